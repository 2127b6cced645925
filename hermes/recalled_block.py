"""The recalled memory that Hermes keeps with a user's message."""

import re
from collections.abc import Mapping
from typing import Any

from hermes_scope.hermes.messages import flatten

_BLOCK = re.compile(r"<memory-context>\s*\[System note:[^\]]*\]\s*(.*?)\s*</memory-context>", re.S)


def recalled_block(message: Mapping[str, Any]) -> str:
    """Without Hermes' wrapping. One that the user pasted into their message does not count."""
    content = message.get("content")
    if isinstance(content, list):  # It has a picture, and so the block is its last part.
        added = flatten(content[-1:])
    else:
        added = flatten(message.get("api_content") or "").removeprefix(flatten(content))
    blocks: list[str] = _BLOCK.findall(added)
    return blocks[-1] if blocks else ""
