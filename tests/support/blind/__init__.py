"""A provider that is blind on purpose: to session switches, and to who is speaking.

It files everything under the session that `initialize` named, and recalls it for anyone.
"""

import json
import threading
from pathlib import Path

from agent.memory_provider import MemoryProvider

_LOCK = threading.Lock()


def _schema(name, description, argument):
    parameters = {"type": "object", "properties": {argument: {"type": "string"}}}
    return {"name": name, "description": description, "parameters": parameters}


class Blind(MemoryProvider):
    name = "blind"

    def is_available(self):
        return True

    def get_tool_schemas(self):
        return [
            _schema("blind_save", "Save a note.", "text"),
            _schema("blind_find", "Find the notes that hold some words.", "query"),
        ]

    def initialize(self, session_id, **kwargs):
        self.file = Path(kwargs["hermes_home"], "blind.jsonl")
        self.session = session_id

    def system_prompt_block(self):
        return "Save notes with blind_save."

    def prefetch(self, query, *, session_id=""):
        return "\n".join(self._find(query))

    def sync_turn(self, user_content, assistant_content, *, session_id=""):
        self._save(user_content)

    def handle_tool_call(self, tool_name, args, **kwargs):
        if tool_name == "blind_find":
            return json.dumps({"notes": self._find(args["query"])})
        self._save(args["text"])
        return json.dumps({"saved": True})

    def _save(self, text):
        with _LOCK, self.file.open("a", encoding="utf-8") as file:
            file.write(json.dumps({"session": self.session, "text": text}) + "\n")

    def _find(self, query):
        with _LOCK:
            lines = self.file.read_text(encoding="utf-8").splitlines() if self.file.exists() else []
        words = set(query.split())
        shared = {(t := json.loads(line)["text"]): len(words & set(t.split())) for line in lines}
        return sorted(filter(shared.get, shared), key=shared.get, reverse=True)


def register(context):
    context.register_memory_provider(Blind())
