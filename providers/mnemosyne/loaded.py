"""One bank's index in memory, and its copy on disk, which is thirty times as quick to read."""

import json
import sqlite3
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Self
from zipfile import BadZipFile, ZipFile

import numpy as np

from hermes_scope.providers.mnemosyne import index, index_cache
from hermes_scope.providers.mnemosyne.bank import BRIEF, Bank
from hermes_scope.providers.mnemosyne.vectors import Vectors
from hermes_scope.search import corpus
from hermes_scope.search.corpus import Corpus
from hermes_scope.storage.files import private_file

_AT_ONCE = 5_000
_FEWEST_CACHED = 1_000
"""Passages. Fewer are read from the bank in a few milliseconds."""
_UNCACHED_ROWS, _UNCACHED_SHARE = 200, 0.01
"""The cache is written again once it lacks this much."""
_LAYOUT = f"1.{corpus.VERSION}"
_UNREADABLE = OSError, EOFError, ValueError, KeyError, BadZipFile, NotImplementedError, RuntimeError


class LoadedIndex:
    """Not thread-safe: use it only while its bank is borrowed."""

    def __init__(self, stamp: index.Stamp) -> None:
        self.corpus = Corpus()
        self.embedded_to = 0
        """The passages up to this id have the vectors that they should."""
        self._stamp = stamp._replace(last=0)
        self._vectors: Vectors | None = None
        self._first_dropped = stamp.dropped
        self._cached_rows = 0

    @classmethod
    def of(cls, bank: Bank, stamp: index.Stamp) -> Self:
        """As much of the index as the cache holds, which is nothing if that is at all in doubt."""
        loaded = cls(stamp)
        with suppress(*_UNREADABLE):
            loaded._read(index_cache.path(bank.path, stamp), bank.db)
            return loaded
        return cls(stamp)

    @property
    def nbytes(self) -> int:
        return self.corpus.nbytes + (self._vectors.nbytes if self._vectors else 0)

    @property
    def is_worth_caching(self) -> bool:
        """Never after a deletion, whose words and vectors are still here, though unused."""
        return (
            self._stamp.dropped == self._first_dropped
            and self.corpus.size > _FEWEST_CACHED
            and self._rows - self._cached_rows > max(_UNCACHED_ROWS, _UNCACHED_SHARE * self._rows)
        )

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
            self._vectors, self.embedded_to, self._cached_rows = Vectors(model, width), 0, 0
        return self._vectors

    def write_cache(self, bank: Bank) -> None:
        """The write lock keeps out a deletion, which would otherwise miss the new file."""
        self._cached_rows = self._rows  # Even if it fails: a full disk is not tried each turn.
        with bank.writing(BRIEF) as db:
            stamp = index.stamp(db)
            if not (self.is_of(stamp) and stamp.dropped == self._first_dropped):
                return
            head = (
                _LAYOUT,
                self._ending(db),
                self.embedded_to,
                self._vectors and self._vectors.model,
            )
            parts = self.corpus.parts() | (self._vectors.parts() if self._vectors else {})
            path = index_cache.path(bank.path, stamp)
            try:
                np.savez(private_file(path), allow_pickle=False, head=json.dumps(head), **parts)
            except OSError:
                with suppress(OSError):
                    path.unlink()

    @property
    def _rows(self) -> int:
        return self.corpus.size + (self._vectors.size if self._vectors else 0)

    def _read(self, path: Path, db: sqlite3.Connection) -> None:
        # Not mapped: a mapped file that is cut short kills the process. Each part has a CRC.
        with ZipFile(path) as archive:  # `np.load` would believe a header before checking it.
            parts = {
                name.removesuffix(".npy"): np.load(BytesIO(archive.read(name)))
                for name in archive.namelist()
            }
        layout, ending, self.embedded_to, model = json.loads(parts["head"].item())
        if layout != _LAYOUT:
            raise ValueError("another release wrote it")
        self.corpus = Corpus.of_parts(parts)
        self._vectors = Vectors.of_parts(model, parts) if model else None
        if ending != self._ending(db):
            raise ValueError("an older copy of the bank was put back")
        self._stamp = self._stamp._replace(last=self.corpus.ids.item(-1))
        self._cached_rows = self._rows

    def _ending(self, db: sqlite3.Connection) -> int:
        """A checksum of the bank's rows for the last passage and vector that are here."""
        vector = self._vectors and self._vectors.last_stored(db)
        return zlib.crc32(repr((index.locate(db, [self.corpus.ids.item(-1)]), vector)).encode())
