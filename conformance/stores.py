"""Inspectors for the two stores that the machine knows."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from hermes_scope.conformance.inspector import Call, Inspector, Record, Toolset
from hermes_scope.testing.hindsight_server import StandIn

_COLUMNS = "SELECT name FROM pragma_table_info(?)"
_CURRENT_ROWS = {
    "working_memory": "SELECT content, session_id FROM working_memory WHERE valid_until IS NULL",
    "triples": "SELECT object, NULL FROM triples WHERE valid_until IS NULL",
}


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
            save=Call("mnemosyne_triple_add", subject="{topic}", predicate="of", object="{answer}"),
            find=[Call("mnemosyne_triple_query", subject="{topic}")],
            remove=Call("mnemosyne_triple_end", subject="{topic}", predicate="of"),
        ),
    )

    def records(self) -> Iterator[Record]:
        data = self.home / "mnemosyne" / "data"
        for file in [*data.glob("mnemosyne.db"), *data.glob("banks/*/mnemosyne.db")]:
            bank = "default" if file.parent == data else file.parent.name
            for text, session in _current_rows(file):
                yield Record(text, session and session.removeprefix("hermes_"), bank)


def _current_rows(file: Path) -> list[tuple[str, str | None]]:
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, timeout=30)) as database:
        # A bank that is being created has only some of its tables and columns yet.
        return [
            row
            for table, query in _CURRENT_ROWS.items()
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
            yield Record(document.text, session, document.bank, tags.get("parent", ""))

    def close(self) -> None:
        self._running.close()


STORES: dict[str, type[Inspector]] = {
    "mnemosyne": MnemosyneInspector,
    "hindsight": HindsightInspector,
}
