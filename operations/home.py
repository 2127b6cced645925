"""The Hermes home that an operation works on."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from hermes_scope import hermes
from hermes_scope.hermes.profiles import in_home

if TYPE_CHECKING:
    from hermes_scope.containers.application import Application


def profile_name(home: Path) -> str:
    return in_home(home, hermes.profile_name)


@contextmanager
def opened(home: Path | None = None) -> Iterator["Application"]:
    """The home's application, not started: it delivers nothing and loads no model."""
    from hermes_scope.containers.application import Application
    from hermes_scope.hermes.config import read_settings

    home = (home or hermes.current_home()).resolve()
    with closing(Application(home=home, settings=read_settings(home))) as application:
        yield application
