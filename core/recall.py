"""What a turn asks of each back end, and what they answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from hermes_scope.core.entries import Turn


def _nothing(text: str) -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Query:
    """A message, in its conversation."""

    text: str
    now: datetime
    """In Hermes' time zone."""
    recent: tuple[Turn, ...] = ()
    """The last turns of the conversation, oldest first."""
    visible: Callable[[str], bool] = _nothing
    """Whether the model can already see a text, so that recalling it would add nothing."""


@dataclass(frozen=True, slots=True)
class Recalled:
    """One answer to a turn's question."""

    text: str
    when: datetime | None = None
    heading: str = ""
    """The user's own preamble for such answers, shown once above them."""
    speaker: str = ""
    """"user", "assistant", "saved", "fact" for a triple, or the name of a group's member."""
    reply: str = ""
    """The part of the assistant's answer to `text` that matters."""
    project: str = ""
    """The name of the project that it comes from, where projects have to be told apart."""
    earlier: tuple["Recalled", ...] = ()
    """What was said before on this subject, and is never shown without it. Newest first."""
    id: str = ""
    """The back end's id for the memory, as its tools take it."""
    reason: str = ""
    """Why it was chosen or passed over, in a few plain words. The model is not shown this."""


@dataclass(frozen=True, slots=True)
class Answer:
    """What a message would be shown, and why not more."""

    shown: Sequence[Recalled] = ()
    near_misses: Sequence[Recalled] = ()
    """Best first. The `reason` of each says why it was passed over."""
