"""One principal's memories as a person browses them: from all their banks, newest first."""

import heapq
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import NamedTuple

from hermes_scope import hermes
from hermes_scope.core.backend import Services
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.maintenance import MemoryFilter, StoredMemory
from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.maintenance import rows
from hermes_scope.providers.mnemosyne.maintenance.claims import Claims
from hermes_scope.providers.mnemosyne.maintenance.listing import (
    ASSISTANT,
    USER,
    Listing,
    Part,
    Row,
    triple_of,
)
from hermes_scope.providers.mnemosyne.maintenance.selection import hermes_name, is_hermes_session
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import project_of, session_id
from hermes_scope.storage.snapshots import reading


class _Place(NamedTuple):
    """Where a memory comes in a list. Sorting these spares reading every text before a page."""

    stamp: str
    id: str
    bank: str


class Browser:
    """It reads snapshots of its own, so that no turn waits for it."""

    def __init__(self, keys: Sequence[ScopeKey], pool: BankPool, services: Services) -> None:
        self._principal = keys[0].principal
        self._keys = {key.session: key for key in keys if key.session}
        self._pool = pool
        self._zone = hermes.zone(services.home)
        self._claims = claims = Claims(keys, services)
        self._services = services
        self._parts: dict[str, Part] = {}
        self._banks = [name for name in pool.names() if name in claims.banks or claims.holds(name)]

    def page(self, chosen: MemoryFilter, limit: int, offset: int = 0) -> list[StoredMemory]:
        places: list[_Place] = []
        for bank in self._banks:
            with self._listing(bank) as listing:
                places += (_Place(*found, bank) for found in listing.newest(chosen, offset + limit))
        wanted = heapq.nlargest(offset + limit, places)[offset:]
        ids = defaultdict(list)
        for place in wanted:
            ids[place.bank].append(place.id)
        read: dict[tuple[str, str], StoredMemory] = {}
        for bank in ids:
            with self._listing(bank) as listing:
                read |= {(bank, row.id): self._memory(bank, row) for row in listing.rows(ids[bank])}
        return [read[p.bank, p.id] for p in wanted if (p.bank, p.id) in read]

    def one(self, id_: str) -> StoredMemory | None:
        """A reply's id gives its whole exchange."""
        found = self.page(MemoryFilter(id_prefix=id_), 2) if id_ else []
        return next((memory for memory in found if id_ in (memory.id, memory.reply_id)), None)

    def history(self, subject: str, predicate: str) -> list[StoredMemory]:
        values: list[tuple[str, Row]] = []
        for bank in self._banks:
            with self._listing(bank) as listing:
                values += ((bank, r) for r in listing.rows(listing.values_of(subject, predicate)))
        # Of two values from one second, the one with the higher number is the later.
        values.sort(key=lambda value: (str(value[1].stamp or ""), len(value[1].id), value[1].id))
        return [self._memory(bank, row) for bank, row in reversed(values)]

    def counts_by_day(self, chosen: MemoryFilter) -> dict[date, int]:
        stamps: list[str] = []
        for bank in self._banks:
            with self._listing(bank) as listing:
                stamps += listing.stamps(chosen)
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
    def _listing(self, bank: str) -> Iterator[Listing]:
        with reading(self._pool.path(bank)) as db:
            if bank not in self._parts:
                self._parts[bank] = self._part(bank, set(rows.sessions(db)))
            yield Listing(db, self._parts[bank], self._zone)

    def _part(self, bank: str, sessions: set[str]) -> Part:
        selection = self._claims.within(bank, sessions)
        shared = set(map(session_id, self._keys)) - selection.sessions
        others = sessions - selection.sessions
        return Part(self._principal, selection, shared, others - self._filed if others else ())

    @cached_property
    def _filed(self) -> set[str]:
        return {
            session_id(key.session) for key in self._services.outbox.scopes(self._services.home)
        }

    def _memory(self, bank: str, row: Row) -> StoredMemory:
        session = hermes_name(row.session) if row.session and is_hermes_session(row.session) else ""
        memory = StoredMemory(
            row.id,
            row.kind,
            str(row.content),
            self._moment(row.stamp),
            reply=str(row.reply or "").removeprefix(ASSISTANT),
            reply_id=row.reply_id or "",
            bank=bank,
            session=session,
            project=project_of(self._keys[session]) if session in self._keys else "",
            ended=self._moment(row.ended),
        )
        if row.kind == "triple":
            subject, predicate, object_ = triple = triple_of(row.content)
            text = f"{subject} {predicate.replace('_', ' ')} {object_}"
            return replace(memory, text=text, triple=triple)
        if row.kind == "turn" and memory.text.startswith(ASSISTANT):
            return replace(memory, text=memory.text.removeprefix(ASSISTANT), speaker="assistant")
        if row.kind == "turn":
            return replace(memory, text=memory.text.removeprefix(USER), speaker="user")
        return memory

    def _moment(self, stamp: object) -> datetime | None:
        with suppress(OverflowError):
            return (moment := library.read_stamp(stamp)) and moment.astimezone(self._zone)
        return None
