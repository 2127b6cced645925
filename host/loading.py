"""Import the provider's dependencies, which is most of what a new process waits for."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from hermes_scope.hermes import dependencies

if TYPE_CHECKING:
    from hermes_scope.host.applications import Applications

_FROZEN_BY_PYTHON = 1000
"""With more than this, someone else has frozen objects, which must stay so."""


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
            if gc.get_freeze_count() < _FROZEN_BY_PYTHON:
                gc.freeze()  # With the next line, this makes them old without walking them.
                gc.unfreeze()
            gc.enable()
