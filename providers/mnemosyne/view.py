"""A bank's memories as a change reads them: what is stored, under what has yet to be."""

import sqlite3
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import reduce
from itertools import islice
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from hermes_scope.providers.mnemosyne import index, library, sources, tables
from hermes_scope.providers.mnemosyne.records import CONVERSATION, Memory

if TYPE_CHECKING:
    from hermes_scope.search.corpus import Corpus

Words = Sequence[tuple[str, ...]]
"""Each word's terms. A passage has the word if it has any of them."""

_NEARBY = timedelta(days=1)
_BEFORE = 6


class Change(NamedTuple):
    """With no `old` it adds a memory, and with no `new` it deletes one."""

    old: Memory | None
    new: Memory | None

    @property
    def drops_text(self) -> bool:
        return self.old is not None and (self.new is None or self.new.content != self.old.content)


@dataclass(slots=True)
class View:
    db: sqlite3.Connection | None
    corpus: "Corpus | None" = None
    """As much of the bank's index as is in memory. The rest is scanned."""
    unstored: dict[str, Memory | None] = field(default_factory=dict)

    def take(self, changes: Iterable[Change]) -> None:
        for old, new in changes:
            if memory := old or new:
                self.unstored[memory.id] = new

    def fetch(self, ids: Collection[str]) -> dict[str, Memory]:
        stored: Mapping[str, Memory] = sources.fetch(self.db, ids) if self.db and ids else {}
        return {id_: memory for id_ in ids if (memory := self.unstored.get(id_, stored.get(id_)))}

    def from_source(self, source: str) -> list[Memory]:
        found = self._with_unstored(tables.from_source(self.db, source) if self.db else ())
        return [memory for memory in found if memory.source == source]

    def twins(self, memory: Memory) -> list[Memory]:
        """The other saved memories that have the same text."""
        found = self._with_unstored(tables.twins(self.db, memory) if self.db else ())
        return [
            other
            for other in found
            if other.content == memory.content
            and other.id != memory.id
            and other.source != CONVERSATION
        ]

    def holding(self, words: Words, least: int, limit: int | None = None) -> list[Memory]:
        """At least those that have so many of the words, or the `limit` that have the most."""
        if self.db is None or not words:
            return self._with_unstored(())
        counts = self._indexed(words, least, limit) | self._scanned(self.db, words, least)
        best = sorted(counts, key=lambda id_: (-counts[id_], -id_))[:limit]
        ids = [passage.memory_id for passage in index.locate(self.db, best)] if best else []
        if limit is None:
            ids += [row[0] for row in self.db.execute("SELECT memory_id FROM scope_stale")]
        return self._with_unstored(ids)

    def turns_around(
        self, session_id: str, moment: datetime, after: int
    ) -> tuple[list[Memory], list[Memory]]:
        """A session's last few messages and replies up to a time, and its next, oldest first."""
        start, at, end = (library.stamp(moment + step * _NEARBY) for step in (-1, 0, 1))
        ids = []
        if self.db:
            ids += tables.said_between(self.db, session_id, start, at, -_BEFORE)
            ids += tables.said_between(self.db, session_id, at, end, after)
        said = [
            memory
            for memory in self._with_unstored(ids)
            if (memory.session_id, memory.source) == (session_id, CONVERSATION)
        ]
        said.sort(key=attrgetter("timestamp", "id"))
        before = [memory for memory in said if start < memory.timestamp <= at]
        return before[-_BEFORE:], [m for m in said if at < m.timestamp <= end][:after]

    def came_later(self, memory_id: str, other: str) -> bool:
        """Whether both are working memories, and the first was written after the other."""
        stored = tables.in_written_order(self.db, [memory_id, other]) if self.db else []
        order = [
            id_ for id_ in dict.fromkeys([*stored, *self.unstored]) if id_ in (memory_id, other)
        ]
        return order == [other, memory_id]

    def _with_unstored(self, ids: Iterable[str]) -> list[Memory]:
        return list(self.fetch(dict.fromkeys([*ids, *self.unstored])).values())

    def _indexed(self, words: Words, least: int, limit: int | None) -> dict[int, int]:
        if self.corpus is None:
            return {}
        import numpy as np

        found = iter(self.corpus.holders([term for terms in words for term in terms]))
        forms = ([each for each in islice(found, len(terms)) if len(each)] for terms in words)
        if not (holders := [reduce(np.union1d, each) for each in forms if each]):
            return {}
        places, counts = np.unique(np.concatenate(holders), return_counts=True)
        enough = np.flatnonzero(counts >= least)
        best = enough[np.argsort(counts[enough], kind="stable")[::-1][:limit]]
        return dict(zip(self.corpus.ids[places[best]].tolist(), counts[best].tolist(), strict=True))

    def _scanned(self, db: sqlite3.Connection, words: Words, least: int) -> dict[int, int]:
        has = "instr(' ' || terms || ' ', ?) > 0"
        count = " + ".join(f"({' OR '.join([has] * len(terms))})" for terms in words)
        rows = db.execute(
            f"SELECT id, {count} AS held FROM scope_passages WHERE id > ? AND held >= ?",
            [
                *(f" {term} " for terms in words for term in terms),
                self.corpus.ids.item(-1) if self.corpus else 0,
                least,
            ],
        )
        return dict(rows.fetchall())
