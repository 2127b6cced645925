"""The SQL that reads a bank's memories, exchanges and triples as one list."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from functools import partial
from typing import Any, NamedTuple

from hermes_scope.core.identity import OWNER
from hermes_scope.core.maintenance import Kind, MemoryFilter
from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection
from hermes_scope.providers.mnemosyne.maintenance.stock_rows import WITHHELD
from hermes_scope.providers.mnemosyne.records import (
    CONVERSATION,
    DIGEST,
    PRINCIPAL,
    session_id,
    turn_ids,
)
from hermes_scope.providers.mnemosyne.sources import TRIPLE

USER, ASSISTANT = "[USER] ", "[ASSISTANT] "

_REPLY = turn_ids("")[1]
_FEWEST = 50
"""Asked for only a few rows, SQLite would sooner read them all than use its index of times."""
_CANONICAL = "canonical:"
_NUMBERED = {TRIPLE: "triples", _CANONICAL: "canonical_facts"}


def _among(name: str) -> str:
    return f"IN (SELECT value FROM json_each(:{name}))"


def _is_said(row: str, label: str) -> str:
    return f"{row}.source = '{CONVERSATION}' AND substr({row}.content, 1, {len(label)}) = '{label}'"


def _question_of(row: str) -> str:
    """Our reply is named after its question. The stock plugin's is the row after it."""
    return f"""CASE
        WHEN {row}.id LIKE '%{_REPLY}' THEN (SELECT q.id FROM working_memory q
            WHERE q.id = substr({row}.id, 1, length({row}.id) - {len(_REPLY)}))
        WHEN {_is_said(row, ASSISTANT)} THEN (SELECT q.id FROM working_memory q
            WHERE q.rowid = {row}.rowid - 1 AND q.session_id = {row}.session_id
                AND {_is_said("q", USER)})
    END"""


def _reply(column: str) -> str:
    return f"""(SELECT r.{column} FROM working_memory r
        WHERE (r.id = m.id || '{_REPLY}' OR r.rowid = m.rowid + 1)
            AND {_question_of("r")} = m.id)"""


_STORED = """id, timestamp AS stamp, session_id AS session, scope, metadata_json AS metadata,
    content, coalesce(valid_until, iif(superseded_by NOT NULL, timestamp, NULL)) AS ended"""
_NO_REPLY = "NULL AS reply, NULL AS reply_id"
# Each table with the same columns. A digest's originals are kept, so it would list them twice.
_VIEWS = {
    "working_memory": f"""
        SELECT {_STORED}, iif(source = '{CONVERSATION}', 'turn', 'saved') AS kind,
            {_reply("content")} AS reply, {_reply("id")} AS reply_id
        FROM working_memory m WHERE {_question_of("m")} IS NULL""",
    "episodic_memory": f"""
        SELECT {_STORED}, 'saved' AS kind, {_NO_REPLY}
        FROM episodic_memory WHERE source IS NOT '{DIGEST}'""",
    "canonical_facts": f"""
        SELECT '{_CANONICAL}' || id AS id, replace(valid_from, ' ', 'T') AS stamp, NULL AS session,
            'global' AS scope, NULL AS metadata, name || ': ' || body AS content,
            valid_until AS ended, 'saved' AS kind, {_NO_REPLY}
        FROM canonical_facts""",
    "triples": f"""
        SELECT '{TRIPLE}' || id AS id, day_stamp(valid_from, created_at) AS stamp,
            {{author}} AS session, 'global' AS scope, NULL AS metadata,
            json_array(subject, predicate, object) AS content,
            day_stamp(valid_until, NULL) AS ended, 'triple' AS kind, {_NO_REPLY}
        FROM triples""",
}
_KINDS: dict[str, set[Kind]] = {
    "working_memory": {"turn", "saved"},
    "episodic_memory": {"saved"},
    "canonical_facts": {"saved"},
    "triples": {"triple"},
}
_AUTHOR = "(SELECT session_id FROM scope_triples WHERE triple = triples.id)"
# The unary plus keeps SQLite on the index of times, so that a page is found without a sort.
_THEIRS = f"""(
    +session {_among("sessions")} OR +id {_among("turns")}
    OR :holds AND coalesce(session, '') = ''
    OR :holds AND +scope = 'global' AND +session {_among("unfiled")}
    OR +session {_among("shared")} AND json_valid(metadata)
        AND json_extract(metadata, '$.{PRINCIPAL}') = :principal
) AND NOT (:principal = '{OWNER}' AND scope IS '{WITHHELD}')"""
# With LIKE, it would use no index.
_STARTS = "{0} >= :prefix AND {0} < :prefix || char(0x10FFFF)".format
_NAMED = {
    "working_memory": f"""id IN (SELECT coalesce({_question_of("named")}, named.id)
        FROM working_memory named WHERE {_STARTS("named.id")})""",
    "episodic_memory": _STARTS("id"),
    **dict.fromkeys(_NUMBERED.values(), "id = :prefix"),
}


class Row(NamedTuple):
    """Other programs write these columns too, so they may hold anything."""

    id: str
    kind: Kind
    content: object
    reply: object
    reply_id: str | None
    stamp: object
    ended: object
    session: str | None


class Part(NamedTuple):
    """Which of a bank's rows are one principal's."""

    principal: str
    selection: Selection
    shared: Collection[str]
    """Their sessions that others have used too. A row there may say whose it is."""
    unfiled: Collection[str]
    """The sessions that nobody is known to have had, as after a lost journal.

    Whoever holds the bank recalls their global memories, and so must get to see those.
    """


class Listing:
    def __init__(self, db: sqlite3.Connection, part: Part, zone: tzinfo) -> None:
        self._db = db
        db.text_factory = lambda text: text.decode(errors="replace")
        db.create_function("day_stamp", 2, partial(_day_stamp, zone), deterministic=True)
        present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        author = _AUTHOR if "scope_triples" in present else "NULL"
        self._views = {t: view.format(author=author) for t, view in _VIEWS.items() if t in present}
        self._claim = {
            "principal": part.principal,
            "sessions": _json(part.selection.sessions),
            "turns": _json(part.selection.memories),
            "holds": part.selection.unattributed,
            "shared": _json(part.shared),
            "unfiled": _json(part.unfiled),
        }

    def newest(self, chosen: MemoryFilter, limit: int) -> Iterator[tuple[str, str]]:
        """The stamps and ids of at least so many of the newest, in no order."""
        order = f"ORDER BY stamp DESC, id DESC LIMIT {max(limit, _FEWEST):d}"
        return ((str(at or ""), id_) for at, id_ in self._matching(chosen, "stamp, id", order))

    def stamps(self, chosen: MemoryFilter) -> Iterator[str]:
        return (str(stamp) for (stamp,) in self._matching(chosen, "stamp"))

    def rows(self, ids: Collection[str]) -> Iterator[Row]:
        for table in {table for id_ in ids for table in _tables_of(id_)}:
            found = self._select(
                table, ", ".join(Row._fields), [f"id {_among('ids')}"], ids=_json(ids)
            )
            yield from map(Row._make, found)

    def values_of(self, subject: str, predicate: str) -> list[str]:
        """The ids of a triple's values. SQLite would ignore the case of ASCII only."""
        wanted = [subject.casefold(), predicate.casefold()]
        found = self._select("triples", "id, content", [])
        return [id_ for id_, row in found if [p.casefold() for p in triple_of(row)[:2]] == wanted]

    def _matching(self, chosen: MemoryFilter, columns: str, rest: str = "") -> Iterator[Any]:
        sessions = None if chosen.sessions is None else _json(map(session_id, chosen.sessions))
        for table in _tables_of(chosen.id_prefix) if chosen.id_prefix else _VIEWS:
            given = {
                "kinds": (f"kind {_among('kinds')}", chosen.kinds and _json(chosen.kinds)),
                "since": ("stamp >= :since", chosen.since and library.stamp(chosen.since)),
                "before": ("stamp < :before", chosen.before and library.stamp(chosen.before)),
                "chosen": (f"+session {_among('chosen')}", sessions),
                "prefix": (_NAMED[table], chosen.id_prefix),
            }
            conditions = [condition for condition, value in given.values() if value]
            values = {name: value for name, (_, value) in given.items() if value}
            if not chosen.kinds or _KINDS[table].intersection(chosen.kinds):
                yield from self._select(table, columns, conditions, rest, **values)

    def _select(
        self, table: str, columns: str, conditions: list[str], rest: str = "", **values: object
    ) -> list[Any]:
        if table not in self._views:
            return []
        where = " AND ".join([*conditions, _THEIRS])
        query = f"SELECT {columns} FROM ({self._views[table]}) WHERE {where} {rest}"
        return self._db.execute(query, self._claim | values).fetchall()


def triple_of(content: object) -> tuple[str, str, str]:
    subject, predicate, object_ = map(str, json.loads(str(content)))
    return subject, predicate, object_


def _day_stamp(zone: tzinfo, day: object, written: object) -> str | None:
    """A triple has a date and no time. If it was written on that day, it takes that time."""
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.combine(date.fromisoformat(str(day)[:10]), time(), zone)
        with suppress(ValueError):
            exact = datetime.fromisoformat(str(written)).replace(tzinfo=UTC)
            moment = exact if exact.astimezone(zone).date() == moment.date() else moment
        return library.stamp(moment)
    return None


def _tables_of(id_: str) -> list[str]:
    numbered = [table for start, table in _NUMBERED.items() if id_.startswith(start)]
    return numbered or ["working_memory", "episodic_memory"]


def _json(values: Iterable[str]) -> str:
    return json.dumps(list(values))
