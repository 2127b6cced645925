"""What the author of a provider tells the machine: where it stores things, and with which tools."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from hermes_scope.testing.record import Record


class Call:
    """A tool call to fill in.

    Text arguments may use `{text}`, a sentence that links a `{topic}` to an `{answer}`. Calls that
    change or remove a memory may also use each field of the JSON reply that saved it.
    """

    def __init__(self, tool: str, /, **arguments: object) -> None:
        self.tool = tool
        self._arguments = arguments

    def arguments(self, values: Mapping[str, Any]) -> dict[str, object]:
        return {
            name: value.format_map(values) if isinstance(value, str) else value
            for name, value in self._arguments.items()
        }


@dataclass(frozen=True, slots=True)
class Toolset:
    """The tools for one kind of memory."""

    save: Call
    find: Sequence[Call] = ()
    change: Call | None = None
    remove: Call | None = None


class Inspector:
    """Reads one store of one scratch Hermes home. Subclass it, and implement `records`."""

    keeps_turns: ClassVar[bool] = True
    """Whether the provider stores what the user says, with no tool call."""
    toolsets: ClassVar[Sequence[Toolset]] = ()
    ports: ClassVar[Collection[int]] = ()
    """Loopback ports of test servers that run in other processes. No others can be reached."""

    def __init__(self, home: Path) -> None:
        """Write whatever settings the provider needs under `home`, and start its test server."""
        self.home = home

    def records(self) -> Iterable[Record]:
        """All that is stored and could still be recalled. Called while the provider is running."""
        raise NotImplementedError(f"{type(self).__name__} must implement records()")

    def close(self) -> None:
        """Stop what `__init__` started."""
