"""The Hermes home that an operation works on."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from hermes_scope import hermes

if TYPE_CHECKING:
    from hermes_scope.containers.application import Application


@contextmanager
def opened(home: Path | None = None) -> Iterator["Application"]:
    """The home's application, not started: it delivers nothing and loads no model."""
    from hermes_scope.containers.application import Application
    from hermes_scope.hermes.config import read_settings

    home = (home or hermes.current_home()).resolve()
    with closing(Application(home=home, settings=read_settings(home))) as application:
        yield application
