"""What can go wrong. Each message names the cause and, where there is one, the remedy."""

from collections.abc import Iterable
from difflib import get_close_matches


class ScopeError(Exception):
    """A failure that the user or the model may read. Its message never quotes a memory."""


class SettingsError(ScopeError):
    """The settings cannot be used, so nothing is written until they are mended."""


class ArgumentError(ScopeError):
    """A tool was called with arguments that it cannot take."""


class WiringError(ScopeError):
    """A container is declared or used in a way that would let state outlive its session."""


class OpenError(ScopeError):
    """One of a session's resources could not be built, so none of them is open."""


class Unavailable(ScopeError):
    """A store is out of reach for now. Writes to it wait, in order, for as long as it takes."""

    def __init__(self, message: str, *, retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Rejected(ScopeError):
    """A store has kept nothing of this batch and never will. The entry at fault is set aside."""


def explain(error: BaseException) -> str:
    """Describe an error for a log or a notice.

    Other people's messages may quote the text being stored, so only their type is given.
    """
    if isinstance(error, BaseExceptionGroup):
        return "; ".join(map(explain, error.exceptions))
    if isinstance(error, ScopeError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return type(error).__name__


def unknown(what: str, given: str, valid: Iterable[str]) -> str:
    """Name a misspelt word and the nearest valid one."""
    nearest = get_close_matches(given.lower(), list(valid), n=1, cutoff=0)
    return f"unknown {what} {given!r}" + (f"; did you mean {nearest[0]!r}?" if nearest else "")
