"""One bank's index in memory."""

import sqlite3

import numpy as np

from hermes_scope.providers.mnemosyne import index
from hermes_scope.providers.mnemosyne.vectors import Vectors
from hermes_scope.search.corpus import Corpus

_AT_ONCE = 20_000


class LoadedIndex:
    """Not thread-safe: use it only while its bank is borrowed."""

    def __init__(self, stamp: index.Stamp) -> None:
        self.corpus = Corpus()
        self.embedded_to = 0
        """The passages up to this id have the vectors that they should."""
        self._stamp = stamp._replace(last=0)
        self._vectors: Vectors | None = None

    @property
    def nbytes(self) -> int:
        return self.corpus.nbytes + (self._vectors.nbytes if self._vectors else 0)

    def is_of(self, stamp: index.Stamp) -> bool:
        """Whether the bank has only moved on since, and was not rebuilt, replaced or restored."""
        return (
            stamp.generation == self._stamp.generation
            and stamp.dropped >= self._stamp.dropped
            and stamp.last >= self._stamp.last
        )

    def behind(self, stamp: index.Stamp) -> int:
        """At most how many passages have yet to be read."""
        return stamp.last - self._stamp.last

    def load(self, db: sqlite3.Connection, stamp: index.Stamp) -> bool:
        """Read some more of the index, and say whether any is left."""
        last = self._stamp.last
        if stamp.dropped != self._stamp.dropped:
            self.corpus.keep_only(np.fromstring(index.all_ids(db), dtype=np.int64, sep=","))
        rows = index.rows_after(db, last, _AT_ONCE) if stamp.last > last else []
        self.corpus.add(rows)
        is_left = len(rows) == _AT_ONCE
        last = max(self.corpus.ids.item(-1), 0 if is_left else stamp.last)
        self._stamp = stamp._replace(last=last)
        return is_left

    def vectors(self, model: str, width: int) -> Vectors:
        if self._vectors is None or self._vectors.model != model:
            self._vectors, self.embedded_to = Vectors(model, width), 0
        return self._vectors
