"""The Memory tab's one route. Hermes serves it behind the dashboard's login.

Hermes runs this file as the dashboard starts, outside the package and maybe without our
dependencies, so nothing that needs those is imported until a request comes.
"""

import runpy
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

router = APIRouter()

runpy.run_path(str(Path(__file__).parents[1] / "__init__.py"))["make_importable"]()


# A POST keeps what people search for out of access logs. FastAPI gives a plain function a thread.
@router.post("/{name}")
def ask(name: str, arguments: dict[str, Any], request: Request, profile: str = "") -> Response:
    from hermes_scope.core.errors import ArgumentError, ScopeError
    from hermes_scope.hermes import dependencies
    from hermes_scope.hermes.chosen_profile import context_for

    login = getattr(request.state, "session", None)  # There is none on the machine itself.
    account = f"{login.provider}:{login.user_id}" if login else ""
    try:
        dependencies.ensure()
        from hermes_scope.dashboard.requests import answer

        document = context_for(profile).run(answer, name, arguments, account)
    except ScopeError as error:
        raise HTTPException(400 if isinstance(error, ArgumentError) else 409, str(error)) from None
    return Response(document, media_type="application/json")
