"""What the scripted model says: it makes the tool calls that the user spells out, then replies."""

import json
import re
from dataclasses import dataclass
from typing import Any

_CALL = re.compile(r"CALL (\w+) (?=\{)")
_MEMORY_BLOCK = "<memory-context>"


def call(tool: str, /, **arguments: object) -> str:
    """Return words that, anywhere in a user's message, make the model call `tool`."""
    return f"CALL {tool} {json.dumps(arguments)}"


@dataclass(frozen=True)
class Request:
    """One request for a chat completion, as Hermes sent it."""

    body: dict[str, Any]

    @property
    def tools(self) -> list[str]:
        """The tools on offer. Hermes offers none when it asks for a title or a summary."""
        return [tool["function"]["name"] for tool in self.body.get("tools") or ()]

    @property
    def system(self) -> str:
        """The system prompt."""
        return "\n".join(_text(m) for m in self.body["messages"] if m["role"] == "system")

    @property
    def said(self) -> str:
        """The user's latest message, without the memory that Hermes appended to it."""
        return _text(self._turn[0]).partition(_MEMORY_BLOCK)[0].strip()

    @property
    def memory(self) -> str:
        """What the memory provider recalled for the latest message."""
        return _text(self._turn[0]).partition(_MEMORY_BLOCK)[2]

    @property
    def results(self) -> list[str]:
        """What the tools have returned since the latest message."""
        return [_text(message) for message in self._turn if message["role"] == "tool"]

    @property
    def _turn(self) -> list[dict[str, Any]]:
        messages: list[dict[str, Any]] = self.body["messages"]
        start = max((i for i, m in enumerate(messages) if m["role"] == "user"), default=0)
        return messages[start:]


@dataclass(frozen=True)
class Exchange:
    """A request and its place in the order of arrival, which together decide the answer."""

    number: int
    request: Request

    @property
    def reply(self) -> str:
        """The words that end a turn. No two are alike, so one can be waited for on a screen."""
        return f"Noted ({self.number})."

    @property
    def tool_call(self) -> dict[str, Any] | None:
        """The first call that the user asked for and that has no result yet."""
        said, done = self.request.said, len(self.request.results)
        position = 0
        while self.request.tools and (cue := _CALL.search(said, position)):
            arguments, position = json.JSONDecoder().raw_decode(said, cue.end())
            if done == 0:
                function = {"name": cue[1], "arguments": json.dumps(arguments)}
                return {"id": f"call_{self.number}", "type": "function", "function": function}
            done -= 1
        return None


def _text(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(p.get("text", "") for p in content)
