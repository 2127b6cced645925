"""What a back end says that forgetting would do, before anything is done."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from hermes_scope.core.entries import Forget

LONGEST_STATEMENT = 4000
"""Of a longer memory, only so many characters are looked for in others."""

TurnRole = Literal["near", "source", "request"]
"""A turn that may be about a fact, the one in which it was said, or the one that asks to forget it.
In the last two, less of the fact is enough for a sentence to be cut."""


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
