"""What Hermes is about to send to the model.

A memory provider is told only the new message, and in 0.19 not even that if it has a picture. The
plugin hook `pre_llm_call` gets every message, on the turn's thread and just before `on_turn_start`.
"""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hermes_scope.hermes.memory_files import MEMORY_FILES
from hermes_scope.hermes.messages import as_synced, flatten
from hermes_scope.hermes.profiles import setting

_BLOCK = "<memory-context>\n[System note:"
_handover = threading.local()


@dataclass(frozen=True, slots=True)
class LiveTurn:
    """Hermes' own objects for a turn that is starting."""

    history: Sequence[Mapping[str, Any]]
    content: object
    """Of the new message: a list of parts if it has a picture."""

    @property
    def messages(self) -> Sequence[Mapping[str, Any]]:
        return [*self.history, {"role": "user", "content": self.content}]

    @property
    def has_parts(self) -> bool:
        """Hermes 0.19 adds no recalled memory to such a message."""
        return isinstance(self.content, list)

    @property
    def caption(self) -> str:
        parts = self.content if isinstance(self.content, list) else [self.content]
        return as_synced([part for part in parts if not isinstance(part, dict) or "text" in part])

    def attach(self, recalled: str) -> None:
        """Add the memory as one more part, which is how Hermes adds its own notes."""
        from agent.memory_manager import build_memory_context_block

        if isinstance(parts := self.content, list):
            # A message that is sent again still has the block from its first time.
            parts[:] = [part for part in parts if not flatten([part]).startswith(_BLOCK)]
            block = build_memory_context_block(recalled)
            parts += [{"type": "text", "text": block}] if block else []


def note_turn(
    session_id: str = "", conversation_history: Sequence[Mapping[str, Any]] = (), **_: object
) -> None:
    """The hook."""
    _handover.turn = session_id, conversation_history


def take_turn(session: str) -> LiveTurn | None:
    """The turn that the hook has just seen. None if the plugin is not enabled."""
    noted, messages = vars(_handover).pop("turn", ("", ()))
    if noted != session or not messages or messages[-1].get("role") != "user":
        return None
    return LiveTurn(messages[:-1], messages[-1].get("content"))


def as_sent(message: Mapping[str, Any]) -> str:
    """A message's text with any recalled block, as the model gets it again on each later turn."""
    return flatten(message.get("api_content") or message.get("content"))


def exchanges(messages: Iterable[Mapping[str, Any]]) -> Iterator[tuple[object, object]]:
    """The content of each reply, after that of the last user message before it."""
    asked = None
    for message in messages:
        if message.get("role") == "user":
            asked = message
        elif asked and message.get("role") == "assistant" and not message.get("tool_calls"):
            yield asked.get("content"), message.get("content")
            asked = None


def is_kept_by_client(session: str) -> bool:
    """Whether an API client sends the whole conversation with each request.

    Hermes names such a session after its first message, so strangers can share one. It then sends
    them all the system prompt that it stored for one of them.
    """
    return session.startswith("api-")


def built_in_memory(home: Path) -> str:
    """Those of MEMORY.md and USER.md that Hermes puts in the system prompt."""
    paths = [
        file.path(home)
        for file in MEMORY_FILES
        if setting(home, "memory", file.switch) is not False
    ]
    return "\n§\n".join(path.read_text("utf-8", "replace") for path in paths if path.is_file())
