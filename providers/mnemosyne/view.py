"""A bank's memories as a change reads them: what is stored, under what has yet to be."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import reduce
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from hermes_scope.providers.mnemosyne import index, library, sources, tables
from hermes_scope.providers.mnemosyne.records import CONVERSATION, Memory
from hermes_scope.search.passages import Speaker

if TYPE_CHECKING:
    from hermes_scope.search.corpus import Corpus, Integers

Words = Sequence[tuple[str, ...]]
"""Each word's terms. A passage has the word if it has any of them."""

_NEARBY = timedelta(days=1)
_FEW = 6


class Change(NamedTuple):
    """With no `old` it adds a memory, and with no `new` it deletes one."""

    old: Memory | None
    new: Memory | None

    @property
    def drops_text(self) -> bool:
        return self.old is not None and (self.new is None or self.new.content != self.old.content)


@dataclass(slots=True)
class View:
    """Make a new one after each write."""

    db: sqlite3.Connection | None
    corpus: "Corpus | None" = None
    """As much of the bank's index as is in memory. The rest is scanned."""
    unstored: dict[str, Memory | None] = field(default_factory=dict)
    _stored: dict[str, Memory | None] = field(default_factory=dict)
    _holders: "dict[str, Integers]" = field(default_factory=dict)

    def take(self, changes: Iterable[Change]) -> None:
        for old, new in changes:
            if memory := old or new:
                self.unstored[memory.id] = new

    def fetch(self, ids: Collection[str]) -> dict[str, Memory]:
        if self.db and (new := set(ids).difference(self._stored, self.unstored)):
            self._stored |= dict.fromkeys(new) | sources.fetch(self.db, new)
        found = ((id_, self.unstored.get(id_, self._stored.get(id_))) for id_ in ids)
        return {id_: memory for id_, memory in found if memory}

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

    def holders(self, words: Words) -> "list[Integers]":
        """For each word, the ids of the stored passages that have it, in order."""
        import numpy as np

        if terms := list({term for word in words for term in word}.difference(self._holders)):
            self._holders |= dict.fromkeys(terms, np.empty(0, np.int64))
            if corpus := self.corpus:
                self._holders |= zip(
                    terms, map(corpus.ids.take, corpus.holders(terms)), strict=True
                )
            for term, ids in self._scanned(terms).items():
                self._holders[term] = np.concatenate((self._holders[term], ids))
        return [reduce(np.union1d, [self._holders[term] for term in word]) for word in words]

    def holding(self, words: Words, least: int, near: int) -> tuple[list[Memory], list[Memory]]:
        """Those that have so many of the words, and the few others that are nearest to that."""
        import numpy as np

        counts = np.bincount(np.concatenate(self.holders(words)))
        ids = np.flatnonzero(counts >= min(least, (len(words) + 1) // 2))[::-1]
        ids = ids[np.argsort(-counts[ids], kind="stable")]
        enough = np.count_nonzero(counts[ids] >= least)
        return self.with_passages(ids[:enough].tolist()), self.with_passages(
            ids[enough:][:near].tolist()
        )

    def with_passages(self, ids: Sequence[int]) -> list[Memory]:
        """In the same order."""
        found = {p.id: p.memory_id for p in index.locate(self.db, ids)} if self.db and ids else {}
        return list(self.fetch([found[id_] for id_ in ids if id_ in found]).values())

    def said_before(self, ids: Sequence[int], moment: datetime) -> set[int]:
        """Those of the passages that are older. A triple's date is not when it was said."""
        query = "SELECT id FROM scope_passages WHERE id IN (SELECT value FROM json_each(?))"
        values = json.dumps(ids), int(moment.timestamp())
        query += f" AND said < ? AND speaker != {Speaker.FACT:d}"
        rows = self.db.execute(query, values) if self.db and ids else ()
        return {row[0] for row in rows}

    def unindexed(self) -> list[Memory]:
        """What no word leads to: the notes, and what has yet to be stored or indexed."""
        query = "SELECT memory_id FROM scope_stale UNION ALL SELECT 'note:' || id FROM scratchpad"
        return self._with_unstored(row[0] for row in (self.db.execute(query) if self.db else ()))

    def around(self, session_id: str, moment: datetime) -> list[Memory]:
        """A session's last few messages and replies up to a time, and its next, oldest first."""
        start, at, end = (library.stamp(moment + step * _NEARBY) for step in (-1, 0, 1))
        ids = tables.said_around(self.db, session_id, (start, at, end), _FEW) if self.db else []
        said = [
            memory
            for memory in self._with_unstored(ids)
            if (memory.session_id, memory.source) == (session_id, CONVERSATION)
            and start < memory.timestamp <= end
        ]
        return sorted(said, key=attrgetter("timestamp", "id"))

    def saved_since(self, turn: Memory) -> Iterator[Memory]:
        """The first few facts that a session saved after one of its turns began."""
        ids = tables.saved_since(self.db, turn.session_id, turn.timestamp) if self.db else []
        for memory in self._with_unstored(ids):
            is_saved = memory.session_id == turn.session_id and memory.source != CONVERSATION
            if is_saved and memory.timestamp >= turn.timestamp:
                yield memory

    def came_later(self, memory_id: str, other: str) -> bool:
        """Whether both are working memories, and the first was written after the other."""
        stored = tables.in_written_order(self.db, [memory_id, other]) if self.db else []
        order = [
            id_ for id_ in dict.fromkeys([*stored, *self.unstored]) if id_ in (memory_id, other)
        ]
        return order == [other, memory_id]

    def _with_unstored(self, ids: Iterable[str]) -> list[Memory]:
        return list(self.fetch(dict.fromkeys([*ids, *self.unstored])).values())

    def _scanned(self, terms: Sequence[str]) -> dict[str, list[int]]:
        """The holders of these terms among the passages that are not in memory yet."""
        found, last = defaultdict(list), self.corpus.ids.item(-1) if self.corpus else 0
        query = (
            "SELECT value, passage FROM (SELECT id AS passage, ' ' || terms || ' ' AS held"
            " FROM scope_passages WHERE id > ? LIMIT -1) CROSS JOIN json_each(?)"
            " WHERE instr(held, value)"
        )
        padded = json.dumps([f" {term} " for term in terms])
        for term, id_ in self.db.execute(query, (last, padded)) if self.db else ():
            found[term[1:-1]].append(id_)
        return found
