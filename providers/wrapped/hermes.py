"""What wrapping asks of Hermes' records. They are optional, as they are to Hermes."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from hermes_scope.core.errors import Unavailable
from hermes_scope.hermes import profile_context
from hermes_scope.hermes.memory_providers import load_provider, provider_names, tool_schemas
from hermes_scope.hermes.transcript import Transcript

__all__ = ["load_provider", "profile_context", "provider_names", "tool_schemas"]


def session_title(home: Path, session: str) -> str:
    with suppress(Unavailable), Transcript(home) as records:
        return records.title(session)
    return ""


def transcript(home: Path, session: str) -> list[dict[str, Any]]:
    """The session's messages, less those that were undone."""
    with suppress(Unavailable), Transcript(home) as records:
        return records.conversation(session)
    return []
