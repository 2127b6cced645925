"""Import the provider's dependencies, which is most of what a new process waits for."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from hermes_scope.hermes import dependencies

if TYPE_CHECKING:
    from hermes_scope.host.applications import Applications


def applications() -> "Applications":
    """The process's applications. Raises a `ScopeError` if a package is missing."""
    dependencies.ensure()
    _import_all()
    from hermes_scope.host.applications import APPLICATIONS

    return APPLICATIONS


@cache
def _import_all() -> None:
    with _collector_paused():
        import hermes_scope.host.applications  # noqa: F401


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Imports make many objects and no garbage, and each full collection walks all of Hermes."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
