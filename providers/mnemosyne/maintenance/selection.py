"""Which of a bank's rows a command is about."""

from dataclasses import dataclass

from hermes_scope.core.moving import TripleFilter
from hermes_scope.providers.mnemosyne.records import session_id


def hermes_name(stored: str) -> str:
    """Hermes' session id, or the gateway's key, in one of Mnemosyne's session ids."""
    return stored.removeprefix(session_id(""))


def is_hermes_session(stored: str) -> bool:
    """Mnemosyne's own tools, which only the owner can run, give other ids."""
    return hermes_name(stored) != stored


@dataclass(frozen=True, slots=True)
class Selection:
    """The union of these, with all that Mnemosyne derived from the memories among them."""

    sessions: frozenset[str] = frozenset()
    """Everything filed under these of Mnemosyne's session ids."""
    memories: frozenset[str] = frozenset()
    triples: TripleFilter | None = None
    unattributed: bool = False
    """Whatever names no session: older plugins' triples, canonical facts, and leftovers."""
