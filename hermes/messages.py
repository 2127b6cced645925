"""The forms that a message's content takes in Hermes."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

Messages = Sequence[Mapping[str, Any]]

_JSON_MARK = "\0json:"
_TEXT_PARTS = ("text", "input_text", "output_text")
_IMAGE_PARTS = ("image_url", "input_image")


def decode(stored: object) -> object:
    """A message's content, from the form that it has in state.db."""
    if isinstance(stored, str) and stored.startswith(_JSON_MARK):
        with suppress(ValueError):
            return json.loads(stored.removeprefix(_JSON_MARK))
    return stored


def flatten(content: object) -> str:
    """Content as plain text, with a count in place of any pictures."""
    if not isinstance(content, list):
        return "" if content is None else str(content)
    parts = [{"type": "text", "text": part} if isinstance(part, str) else part for part in content]
    typed = [(part.get("type"), part.get("text")) for part in parts if isinstance(part, dict)]
    text = "\n".join(str(text) for kind, text in typed if kind in _TEXT_PARTS and text).strip()
    if images := sum(kind in _IMAGE_PARTS for kind, _ in typed):
        return f"[{images} image{'s' * (images > 1)}] {text}".rstrip()
    return text


def as_synced(message: object) -> str:
    """A user message as `sync_turn` gets it: flattened, and without a skill's scaffolding."""
    from agent.skill_commands import extract_user_instruction_from_skill_message

    return str(extract_user_instruction_from_skill_message(flatten(message)) or "")


def place_of(user: str, messages: Messages | None) -> str:
    """Identify where a synced turn stands in its `messages`. Empty if they do not show it.

    Hermes 0.19 leaves no mark of a /retry or the TUI's undo, but the new turn stands where the old
    one stood.
    """
    said = list(messages or ())
    asked = [i for i, message in enumerate(said) if message.get("role") == "user"]
    # Hermes may add messages in the user's name during the turn.
    ours = (
        n for n in reversed(range(len(asked))) if as_synced(said[asked[n]].get("content")) == user
    )
    if (count := next(ours, None)) is None:
        return ""
    # After a compression the count can come round again, but not with the same messages before it.
    before = [said[i] for i in (*asked[:count], asked[count] - 1)] if count else ()
    place = repr((count, [flatten(message.get("content")) for message in before]))
    return hashlib.sha256(place.encode(errors="replace")).hexdigest()[:12]
