"""One principal's memories as a person browses them: from all their banks, newest first."""

import heapq
import json
import sqlite3
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from hermes_scope import hermes
from hermes_scope.core.backend import Services
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.maintenance import Kind, MemoryFilter, StoredMemory
from hermes_scope.journal.snapshots import reading
from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.maintenance import rows
from hermes_scope.providers.mnemosyne.maintenance.claims import Claims
from hermes_scope.providers.mnemosyne.maintenance.selection import hermes_name, is_hermes_session
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import CONVERSATION, DIGEST, session_id, turn_ids

_USER, _ASSISTANT = "[USER] ", "[ASSISTANT] "
_REPLY = turn_ids("")[1]
_TRIPLE, _CANONICAL = "triple:", "canonical:"
_AMONG = "IN (SELECT value FROM json_each(:{}))".format

# Our reply is named after its question. The stock plugin's is the row after it.
_QUESTION_OF = f"""CASE WHEN {{0}}.id LIKE '%{_REPLY}'
    THEN (SELECT q.id FROM working_memory q
        WHERE q.id = substr({{0}}.id, 1, length({{0}}.id) - {len(_REPLY)}))
    WHEN {{0}}.source = '{CONVERSATION}'
        AND substr({{0}}.content, 1, {len(_ASSISTANT)}) = '{_ASSISTANT}'
    THEN (SELECT q.id FROM working_memory q WHERE q.rowid = {{0}}.rowid - 1
        AND q.session_id = {{0}}.session_id AND q.source = '{CONVERSATION}'
        AND substr(q.content, 1, {len(_USER)}) = '{_USER}') END""".format
_REPLY_TO = f"""(SELECT content FROM working_memory r
    WHERE (r.id = m.id || '{_REPLY}' OR r.rowid = m.rowid + 1) AND {_QUESTION_OF("r")} = m.id)"""
# Each table with the same columns. A digest's originals are kept, so it would list them twice.
_VIEWS = {
    "working_memory": f"""
        SELECT id, timestamp AS stamp, iif(source = '{CONVERSATION}', 'turn', 'saved') AS kind,
            session_id AS session, scope, content, {_REPLY_TO} AS reply,
            coalesce(valid_until, iif(superseded_by NOT NULL, timestamp, NULL)) AS ended
        FROM working_memory m WHERE {_QUESTION_OF("m")} IS NULL""",
    "episodic_memory": f"""
        SELECT id, timestamp AS stamp, 'saved' AS kind, session_id AS session, scope, content,
            NULL AS reply,
            coalesce(valid_until, iif(superseded_by NOT NULL, timestamp, NULL)) AS ended
        FROM episodic_memory WHERE source IS NOT '{DIGEST}'""",
    "canonical_facts": f"""
        SELECT '{_CANONICAL}' || id AS id, replace(valid_from, ' ', 'T') AS stamp, 'saved' AS kind,
            NULL AS session, 'global' AS scope, name || ': ' || body AS content, NULL AS reply,
            valid_until AS ended
        FROM canonical_facts""",
    "triples": f"""
        SELECT '{_TRIPLE}' || id AS id, day_stamp(valid_from, created_at) AS stamp,
            'triple' AS kind, {{author}} AS session, 'global' AS scope,
            json_array(subject, predicate, object) AS content, NULL AS reply,
            day_stamp(valid_until, NULL) AS ended
        FROM triples""",
}
_KINDS: dict[str, set[Kind]] = {"working_memory": {"turn", "saved"}, "triples": {"triple"}}
_AUTHOR = "(SELECT session_id FROM scope_triples WHERE triple = triples.id)"
# The unary plus keeps SQLite on the index of times, so that a page is found without a sort.
_THEIRS = f"""(+session {_AMONG("sessions")} OR +id {_AMONG("turns")} OR :holds AND (
    coalesce(session, '') = '' OR +scope = 'global' AND +session {_AMONG("unclaimed")}))"""


class _Place(NamedTuple):
    """Where a memory comes in a list. Sorting these spares reading every text before a page."""

    stamp: str
    id: str
    bank: str


@dataclass(frozen=True, slots=True)
class _Part:
    """One principal's part of one open bank."""

    db: sqlite3.Connection
    views: dict[str, str]
    claim: dict[str, object]

    def select(
        self, table: str, columns: str, conditions: Iterable[str], rest: str = "", **values: object
    ) -> list[sqlite3.Row]:
        if table not in self.views:
            return []
        where = " AND ".join([*conditions, _THEIRS])
        query = f"SELECT {columns} FROM ({self.views[table]}) WHERE {where} {rest}"
        return self.db.execute(query, self.claim | values).fetchall()

    def matching(self, chosen: MemoryFilter, columns: str, rest: str = "") -> Iterator[sqlite3.Row]:
        conditions, values = _conditions(chosen)
        for table in self.views:
            is_of_kind = not chosen.kinds or _KINDS.get(table, {"saved"}) & set(chosen.kinds)
            if is_of_kind and (not chosen.id_prefix or table in _tables_of(chosen.id_prefix)):
                yield from self.select(table, columns, conditions, rest, **values)


class Browser:
    """It reads snapshots of its own, so that no turn waits for it."""

    def __init__(self, keys: Sequence[ScopeKey], pool: BankPool, services: Services) -> None:
        ledger = services.outbox.scopes(services.home)
        self._pool = pool
        self._zone = hermes.zone(services.home)
        self._claims = claims = Claims(keys, services)
        self._filed = {session_id(key.session) for key in ledger}
        self._projects = {key.session: key.project for key in keys}
        self._banks = [name for name in pool.names() if name in claims.banks or claims.holds(name)]

    def page(self, chosen: MemoryFilter, limit: int, offset: int = 0) -> list[StoredMemory]:
        places: list[_Place] = []
        order = f"ORDER BY stamp DESC, id DESC LIMIT {offset + limit:d}"
        for bank in self._banks:
            with self._part(bank) as part:
                found = part.matching(chosen, "coalesce(stamp, ''), id", order)
                places += (_Place(str(stamp), id_, bank) for stamp, id_ in found)
        return self._read(heapq.nlargest(offset + limit, places)[offset:])

    def one(self, id_: str) -> StoredMemory | None:
        """A reply's id gives its whole exchange."""
        found = self.page(MemoryFilter(id_prefix=id_), 2) if id_ else []
        return next((m for m in found if m.id in (id_, id_.removesuffix(_REPLY))), None)

    def history(self, subject: str, predicate: str) -> list[StoredMemory]:
        wanted = [subject.casefold(), predicate.casefold()]
        places: list[_Place] = []
        for bank in self._banks:
            with self._part(bank) as part:
                found = part.select("triples", "id, content", ())
                ids = [id_ for id_, parts in found if _folded(parts)[:2] == wanted]
                dated = part.select("triples", "stamp, id", [f"id {_AMONG('ids')}"], ids=_json(ids))
                places += (_Place(stamp or "", id_, bank) for stamp, id_ in dated)
        # Of two values from one second, the one with the higher number is the later.
        return self._read(sorted(places, key=lambda p: (p.stamp, len(p.id), p.id), reverse=True))

    def counts_by_day(self, chosen: MemoryFilter) -> dict[date, int]:
        stamps: list[str] = []
        for bank in self._banks:
            with self._part(bank) as part:
                stamps += (str(row[0]) for row in part.matching(chosen, "stamp"))
        stamps.sort()
        counts: Counter[date] = Counter()
        start = 0
        while start < len(stamps):  # One stamp is read for each day, since reading is slow.
            stop = start + 1
            if when := self._moment(stamps[start]):
                with suppress(OverflowError):
                    midnight = datetime.combine(when.date() + timedelta(1), time(), self._zone)
                    stop = bisect_left(stamps, library.stamp(midnight), stop)
                counts[when.date()] += stop - start
            start = stop
        return dict(counts)

    @contextmanager
    def _part(self, bank: str) -> Iterator[_Part]:
        with reading(self._pool.path(bank)) as db:
            db.text_factory = lambda text: text.decode(errors="replace")
            db.create_function("day_stamp", 2, self._day_stamp, deterministic=True)
            present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            author = _AUTHOR if "scope_triples" in present else "NULL"
            views = {t: view.format(author=author) for t, view in _VIEWS.items() if t in present}
            sessions = rows.sessions(db)
            selection = self._claims.within(bank, sessions)
            claim = {
                "sessions": _json(selection.sessions),
                "turns": _json(selection.memories),
                "holds": selection.unattributed,
                # As after a lost journal. What the bank's holder recalls, they must get to see.
                "unclaimed": _json(sessions.keys() - self._filed),
            }
            yield _Part(db, views, claim)

    def _read(self, places: Sequence[_Place]) -> list[StoredMemory]:
        wanted: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for place in places:
            for table in _tables_of(place.id):
                wanted[place.bank][table].append(place.id)
        found = {}
        columns = "id, kind, content, reply, stamp, ended, session"
        for bank, tables in wanted.items():
            with self._part(bank) as part:
                for table, ids in tables.items():
                    for row in part.select(table, columns, [f"id {_AMONG('ids')}"], ids=_json(ids)):
                        found[bank, row[0]] = self._memory(bank, row)
        return [found[p.bank, p.id] for p in places if (p.bank, p.id) in found]

    def _memory(self, bank: str, row: sqlite3.Row) -> StoredMemory:
        id_, kind, content, reply, stamp, ended, session = row
        text, speaker, triple = str(content), "", None
        if kind == "triple":
            subject, predicate, object_ = triple = tuple(map(str, json.loads(text)))
            text = f"{subject} {predicate.replace('_', ' ')} {object_}"
        elif kind == "turn":
            speaker = "assistant" if text.startswith(_ASSISTANT) else "user"
            text = text.removeprefix(_ASSISTANT if speaker == "assistant" else _USER)
        session = hermes_name(session) if session and is_hermes_session(session) else ""
        return StoredMemory(
            id_,
            kind,
            text,
            self._moment(stamp),
            reply=str(reply or "").removeprefix(_ASSISTANT),
            speaker=speaker,
            bank=bank,
            session=session,
            project=self._projects.get(session, "") if session else "",
            triple=triple and (subject, predicate, object_),
            ended=self._moment(ended),
        )

    def _moment(self, stamp: object) -> datetime | None:
        with suppress(OverflowError):
            return (moment := library.read_stamp(stamp)) and moment.astimezone(self._zone)
        return None

    def _day_stamp(self, day: object, written: object) -> str | None:
        """A triple has a date and no time. If it was written on that day, it takes that time."""
        with suppress(ValueError, OverflowError, OSError):
            moment = datetime.combine(date.fromisoformat(str(day)[:10]), time(), self._zone)
            with suppress(ValueError):
                exact = datetime.fromisoformat(str(written)).replace(tzinfo=UTC)
                moment = exact if exact.astimezone(self._zone).date() == moment.date() else moment
            return library.stamp(moment)
        return None


def _tables_of(id_: str) -> tuple[str, ...]:
    if id_.startswith((_TRIPLE, _CANONICAL)):
        return ("triples" if id_.startswith(_TRIPLE) else "canonical_facts",)
    return "working_memory", "episodic_memory"


def _conditions(chosen: MemoryFilter) -> tuple[list[str], dict[str, object]]:
    prefix = chosen.id_prefix.removesuffix(_REPLY)
    is_numbered = prefix.startswith((_TRIPLE, _CANONICAL))
    # The other way to write a prefix, with LIKE, would use no index.
    starts = "id = :prefix" if is_numbered else "id >= :prefix AND id < :prefix || char(0x10FFFF)"
    sessions = None if chosen.sessions is None else _json(map(session_id, chosen.sessions))
    given = {
        "kinds": (f"kind {_AMONG('kinds')}", chosen.kinds and _json(chosen.kinds)),
        "since": ("stamp >= :since", chosen.since and library.stamp(chosen.since)),
        "before": ("stamp < :before", chosen.before and library.stamp(chosen.before)),
        "chosen": (f"+session {_AMONG('chosen')}", sessions),
        "prefix": (starts, prefix),
    }
    used = {name: pair for name, pair in given.items() if pair[1]}
    return [sql for sql, _ in used.values()], {name: value for name, (_, value) in used.items()}


def _folded(triple: str) -> list[str]:
    return [str(part).casefold() for part in json.loads(triple)]


def _json(values: Iterable[str]) -> str:
    return json.dumps(list(values))
