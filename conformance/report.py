"""What a check found."""

from dataclasses import dataclass
from enum import StrEnum

from hermes_scope.core.errors import ScopeError


class Promise(StrEnum):
    RIGHT_PLACE = "Right place"
    TOGETHER = "Together"
    ONCE = "Once"
    PRIVATE = "Private"
    REMEMBERED = "Remembered"
    OUT_OF_THE_WAY = "Out of the way"
    FORGOTTEN = "Forgotten"


class Ordering(StrEnum):
    """The awkward orders in which Hermes really calls a provider."""

    TURN_BEFORE_SWITCH = "after /new, the next turn starts before the switch arrives"
    LATE_SYNC = "after /resume, the old session's turn arrives late"
    STALE_SWITCH = "after /new and /resume, the stale switch arrives last"
    END_BEFORE_SYNC = "the session's end overtakes its last turn"
    SHARED_SESSION = "several live agents have one session id"


class Status(StrEnum):
    HELD = "held"
    BROKEN = "broken"
    NOT_OBSERVABLE = "not observable"


class CannotCheck(ScopeError):
    """The check could not run, or could observe nothing. The message says why."""


@dataclass(frozen=True, slots=True)
class Verdict:
    promise: Promise
    status: Status
    observations: int
    """How many times the promise was put to the test, in conversations that ran to their end."""
    fault: str = ""
    steps: tuple[str, ...] = ()
    """A short conversation that shows the fault."""


@dataclass(frozen=True, slots=True)
class Report:
    provider: str
    seed: int
    examples: int
    verdicts: tuple[Verdict, ...]
    orderings: tuple[Ordering, ...]
    """Those that the provider was put through."""

    def __getitem__(self, promise: Promise) -> Verdict:
        return next(verdict for verdict in self.verdicts if verdict.promise == promise)

    @property
    def broken(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.status == Status.BROKEN]

    @property
    def faults(self) -> str:
        """Each broken promise with its conversation, as text. Empty if none broke."""
        return "\n\n".join(
            "\n    ".join([f"{verdict.promise}: {verdict.fault}", *verdict.steps])
            for verdict in self.broken
        )
