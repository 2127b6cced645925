"""What a back end says that forgetting would do, before anything is done."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from hermes_scope.core.entries import Forget
from hermes_scope.core.identity import Caller

LONGEST_STATEMENT = 4000
"""Of a longer memory, only so many characters are looked for in others."""

_SHOWN = 12
_TEXT_SHOWN = 200

TextKind = Literal["saved", "message", "reply"]
"""In order of how closely a text must state a fact to be cut, when nothing else is known of it."""

TurnRole = Literal["elsewhere", "later", "near", "source", "request"]
"""What is known of a turn, from least to most: nothing; that its session had the fact in view; that
it may have told it; that it did; or that it had it forgotten."""


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A memory, or the part of it that is concerned."""

    id: str
    kind: Literal["saved", "message", "reply", "triple", "built-in"]
    """The last is a copy of an entry in Hermes' MEMORY.md or USER.md."""
    text: str
    turn: str = ""
    """The id that a message and its reply share."""


@dataclass(frozen=True, slots=True)
class Trace:
    """Where one store has a fact."""

    forget: Forget
    """As it was given, with any wordings of the fact that the store has added."""
    removed: Sequence[Excerpt] = ()
    related: Sequence[Excerpt] = ()
    """Memories that share some of its words, and that stay."""


def is_urgent(removed: Iterable[Excerpt]) -> bool:
    """Whether a tool's reply waits for the removal. Triples are read without the pending writes."""
    return any(excerpt.kind == "triple" for excerpt in removed)


def speaker_of(caller: Caller) -> str:
    """The name that a group's member has before their words. Outside a group there is none."""
    return " ".join(caller.user_name.split()) if caller.is_group else ""


def listed(excerpts: Sequence[Excerpt]) -> list[dict[str, str]]:
    """The first few, for a tool's reply."""
    return [{"id": e.id, "kind": e.kind, "text": e.text[:_TEXT_SHOWN]} for e in excerpts[:_SHOWN]]
