"""Inspectors for the two stores that the machine knows."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from hermes_scope.conformance.inspector import Call, Inspector, Toolset
from hermes_scope.testing.hindsight_server import StandIn, StoredDocument
from hermes_scope.testing.record import Record

_COLUMNS = "SELECT name FROM pragma_table_info(?)"
_MEMORIES = "SELECT content, session_id, content FROM working_memory WHERE valid_until IS NULL"
_TRIPLES = "SELECT object, NULL, '' FROM triples WHERE valid_until IS NULL"
_OUR_TRIPLES = (
    "SELECT object, coalesce(scope_triples.session_id, ''), coalesce(source, '') FROM triples"
    " LEFT JOIN scope_triples ON triple = id WHERE valid_until IS NULL"
)
# A memory starts with "[ann] ", after any role, and a triple's source has "from ann (…)".
_SPEAKER = re.compile(r"(?:\[|, from )(?!USER|ASSISTANT)(\w+)(?:\] | \()")


class MnemosyneInspector(Inspector):
    """Memories and triples, in every bank's SQLite file."""

    toolsets = (
        Toolset(
            save=Call("mnemosyne_remember", content="{text}"),
            find=[Call("mnemosyne_recall", query="{topic}", limit=20)],
            change=Call("mnemosyne_update", memory_id="{memory_id}", content="{text}"),
            remove=Call("mnemosyne_forget", memory_id="{memory_id}"),
        ),
        Toolset(
            save=Call(
                "mnemosyne_triple_add", subject="{topic}", predicate="belongs to", object="{answer}"
            ),
            find=[Call("mnemosyne_triple_query", subject="{topic}")],
            remove=Call("mnemosyne_triple_end", subject="{topic}", predicate="belongs to"),
        ),
    )

    def records(self) -> Iterator[Record]:
        data = self.home / "mnemosyne" / "data"
        for file in [*data.glob("mnemosyne.db"), *data.glob("banks/*/mnemosyne.db")]:
            bank = "default" if file.parent == data else file.parent.name
            for text, session, attribution in _current_rows(file):
                speaker = label[1] if (label := _SPEAKER.search(attribution)) else ""
                yield Record(text, session and session.removeprefix("hermes_"), bank, None, speaker)


def _current_rows(file: Path) -> list[tuple[str, str | None, str]]:
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, timeout=30)) as database:
        is_ours = database.execute(_COLUMNS, ["scope_triples"]).fetchall()
        queries = {"working_memory": _MEMORIES, "triples": _OUR_TRIPLES if is_ours else _TRIPLES}
        # A bank that is being created has only some of its tables and columns yet.
        return [
            row
            for table, query in queries.items()
            if ("valid_until",) in database.execute(_COLUMNS, [table]).fetchall()
            for row in database.execute(query).fetchall()
        ]


class HindsightInspector(Inspector):
    """Documents on a stand-in server, which the home's Hindsight settings point to."""

    toolsets = (
        Toolset(
            save=Call("hindsight_retain", content="{text}"),
            find=[
                Call("hindsight_recall", query="{topic}"),
                Call("hindsight_reflect", query="{topic}"),
            ],
        ),
    )

    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._running = ExitStack()
        self.server = self._running.enter_context(StandIn())
        self.configure()

    def configure(self, **settings: object) -> None:
        """Replace the settings, all but the server's address."""
        file = self.home / "hindsight" / "config.json"
        file.parent.mkdir(exist_ok=True)
        address = {"mode": "local_external", "api_url": self.server.url}
        file.write_text(json.dumps(settings | address), encoding="utf-8")

    def records(self) -> Iterator[Record]:
        for document in self.server.documents():
            tags = dict(tag.partition(":")[::2] for tag in document.tags)
            session = tags.get("session") or document.metadata.get("session_id")
            for text, speaker in _messages(document):
                yield Record(text, session, document.bank, tags.get("parent", ""), speaker)

    def close(self) -> None:
        self._running.close()


def _messages(document: StoredDocument) -> list[tuple[str, str | None]]:
    """Each text with its speaker. Our batch of a group's turns names one in each user message."""
    if "principal" in document.metadata and document.text.startswith('[{"role"'):
        return [
            (each["content"], each.get("speaker", "") if each["role"] == "user" else None)
            for each in json.loads(document.text)
        ]
    return [(document.text, document.metadata.get("user_name", ""))]


STORES: dict[str, type[Inspector]] = {
    "mnemosyne": MnemosyneInspector,
    "hindsight": HindsightInspector,
}
