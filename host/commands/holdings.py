"""What the back ends hold on one principal, for `export` and `erase`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, TypeVar

from hermes_scope.core.errors import ScopeError
from hermes_scope.host.commands.people import Person
from hermes_scope.host.runtime import Runtime

UNABLE = "it can neither export nor erase; use its own tools"

Record = Mapping[str, Any]
T = TypeVar("T")


def gather(
    runtime: Runtime, person: Person, read: Callable[[Iterable[Record]], T], names: Collection[str]
) -> tuple[dict[str, T], dict[str, str]]:
    """What `read` makes of each back end's records, and why the others gave none."""
    found, failures = {}, {}
    for name in names:
        try:
            if (records := runtime.backends[name].export(person.keys)) is None:
                failures[name] = UNABLE
            else:
                found[name] = read(records)
        except ScopeError as error:
            failures[name] = str(error)
    return found, failures
