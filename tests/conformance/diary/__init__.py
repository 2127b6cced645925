"""A small provider that keeps every promise that can be seen from outside."""

import json
import threading
from pathlib import Path

from agent.memory_provider import MemoryProvider

_LOCK = threading.Lock()


class Diary(MemoryProvider):
    name = "diary"

    def is_available(self):
        return True

    def get_tool_schemas(self):
        return []

    def initialize(self, session_id, *, hermes_home, gateway_session_key="owner", **_):
        self.file = Path(hermes_home, "diary.jsonl")
        self.session = session_id
        self.person = gateway_session_key

    def sync_turn(self, user_content, assistant_content, *, session_id=""):
        page = {"person": self.person, "session": session_id, "text": user_content}
        with _LOCK, self.file.open("a") as file:
            file.write(json.dumps(page) + "\n")

    def prefetch(self, query, *, session_id=""):
        with _LOCK:
            lines = self.file.read_text().splitlines() if self.file.exists() else []
        pages = map(json.loads, lines)
        return "\n".join(page["text"] for page in pages if page["person"] == self.person)


def register(context):
    context.register_memory_provider(Diary())
