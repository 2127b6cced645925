"""What importing the containers costs, and what it leaves for other users of the library."""

import subprocess
import sys

import pytest

PROGRAM = """
import sys
import hermes_scope.containers.application
assert not {"fastapi", "numpy", "httpx", "dateparser", "mnemosyne"} & sys.modules.keys()

from dependency_injector import containers, providers
from dependency_injector.wiring import Provide, inject
from fastapi import Depends

class Theirs(containers.DeclarativeContainer):
    number = providers.Object(7)

@inject
def route(number=Depends(Provide[Theirs.number])):
    return number

theirs = Theirs()
theirs.wire(modules=[__name__])
assert route() == 7
theirs.unwire()
assert route() != 7
"""


@pytest.mark.slow
def test_slow_libraries_wait_and_wiring_still_works(tmp_path):
    """The containers import no slow library, and another plugin can still wire FastAPI routes."""
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=tmp_path, capture_output=True, text=True, check=False
    )

    assert done.returncode == 0, done.stderr
