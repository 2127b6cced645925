"""The Hermes home that a command works on, found as `hermes` itself finds it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from hermes_scope import hermes
from hermes_scope.core.errors import ScopeError

if TYPE_CHECKING:
    from hermes_scope.containers.application import Application


def enter() -> None:
    """Heed `hermes profile use` and the profile's .env, as Hermes has when it runs a command."""
    from hermes_cli.env_loader import load_hermes_dotenv
    from hermes_cli.profiles import get_active_profile, resolve_profile_env

    if not os.environ.get("HERMES_HOME") and (profile := get_active_profile()) != "default":
        try:
            os.environ["HERMES_HOME"] = resolve_profile_env(profile)
        except (FileNotFoundError, ValueError) as error:
            raise ScopeError(str(error)) from None
    load_hermes_dotenv(hermes_home=hermes.current_home())


def profile_name() -> str:
    from hermes_cli.profiles import get_active_profile_name

    return str(get_active_profile_name())


@contextmanager
def opened(home: Path | None = None) -> Iterator["Application"]:
    """The home's application, not started: it delivers nothing and loads no model."""
    from hermes_scope.containers.application import Application
    from hermes_scope.hermes.config import read_settings

    home = (home or hermes.current_home()).resolve()
    with closing(Application(home=home, settings=read_settings(home))) as application:
        yield application


def asleep(application: "Application", backend: str) -> bool:
    """Whether asking this back end anything would start its daemon."""
    return (
        backend == "hindsight" and application.backend_containers()[backend].settings().is_embedded
    )
