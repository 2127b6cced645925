"""What a slow or hung provider may cost. docs/wrapping.md gives these in words."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    threads: int = 8
    waiting_per_session: int = 200
    waiting: int = 2000

    loading: float = 10.0
    """Seconds to import the provider and list its tools, once for the process."""
    answer: float = 3.0
    """Seconds for a call that a turn needs: `initialize`, the prompt block, `on_pre_compress`."""
    earlier_call: float = 1.0
    """The age of any other call at which a turn stops waiting behind it."""
    untaken: float = 30.0
    """Seconds that a turn waits in the journal for the instance that was open when it was said."""
    hung: float = 30.0
    """The age of a call at which nobody waits for it, not even a tool call or an exit."""
