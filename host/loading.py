"""Import the provider's dependencies, which is most of what a new process waits for."""

from typing import TYPE_CHECKING

from hermes_scope.core.heap import import_uncollected
from hermes_scope.hermes import dependencies

if TYPE_CHECKING:
    from hermes_scope.host.applications import Applications


def applications() -> "Applications":
    """The process's applications. Raises a `ScopeError` if a package is missing."""
    dependencies.ensure()
    import_uncollected("hermes_scope.host.applications")
    from hermes_scope.host.applications import APPLICATIONS

    return APPLICATIONS
