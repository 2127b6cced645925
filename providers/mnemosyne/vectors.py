"""A vector for each passage: stored in the bank, and searched in memory."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hermes_scope.providers.mnemosyne.index import Integers, Passage

Vector = NDArray[np.float32]

_CHUNK = 2000
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS scope_vectors (seq INTEGER PRIMARY KEY AUTOINCREMENT,"
    " passage INTEGER NOT NULL UNIQUE, model TEXT NOT NULL, vector BLOB NOT NULL)",
    "CREATE TRIGGER IF NOT EXISTS scope_vectors_follow AFTER DELETE ON scope_passages"
    " BEGIN DELETE FROM scope_vectors WHERE passage = old.id; END",
)


def create(db: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        db.execute(statement)


def unit(vector: object) -> Vector:
    array = np.asarray(vector, dtype=np.float32)
    return array / (np.linalg.norm(array) or np.float32(1))


@dataclass(frozen=True, slots=True)
class Probe:
    """A question's unit vector."""

    model: str
    vector: Vector
    baseline: float
    """Its cosine with unrelated text, which is near 0 for some models and above 0.7 for others."""

    def closeness(self, cosines: Vector) -> Vector:
        """From 0 for unrelated text to 1 for the same text, whatever the model."""
        return (cosines - self.baseline) / max(1 - self.baseline, 1e-6)


class Vectors:
    """One open bank's vectors. Rows are only ever added, so catching up is reading the new ones."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._filled_to = 0
        self._loaded_to = 0
        self._passages: Integers = np.empty(0, dtype=np.int64)
        self._matrix: Vector = np.empty((0, 0), dtype=np.float32)

    def exist(self) -> bool:
        return self._db.execute("SELECT 1 FROM scope_vectors LIMIT 1").fetchone() is not None

    def missing(self, model: str, limit: int) -> list[Passage]:
        """The next passages that have no vector from this model."""
        (last,) = self._db.execute("SELECT coalesce(max(id), 0) FROM scope_passages").fetchone()
        rows = self._db.execute(
            "SELECT id, memory_id, start, stop FROM scope_passages WHERE id > ? AND NOT EXISTS"
            " (SELECT 1 FROM scope_vectors WHERE passage = scope_passages.id AND model = ?)"
            " ORDER BY id LIMIT ?",
            (self._filled_to, model, limit),
        )
        missing = [Passage(*row) for row in rows]
        self._filled_to = missing[0].id - 1 if missing else last
        return missing

    def store(self, model: str, vectors: Iterable[tuple[Passage, Vector]]) -> None:
        self._db.executemany(
            "INSERT OR REPLACE INTO scope_vectors (passage, model, vector) VALUES (?, ?, ?)",
            [(passage.id, model, unit(vector).tobytes()) for passage, vector in vectors],
        )

    def cosines(self, probe: Probe, size: int) -> Vector:
        """By passage id, up to `size`. Those that have no vector get NaN."""
        while self.load(probe.model, len(probe.vector)):
            pass
        # Not `@`, whose threads would go on spinning long after the answer.
        found = np.einsum("pd,d->p", self._matrix[: len(self._passages)], probe.vector)
        cosines = np.full(max(size, self._passages.max(initial=0) + 1), np.nan, dtype=np.float32)
        cosines[self._passages] = found
        return cosines[:size]

    def load(self, model: str, width: int) -> bool:
        """Read some more of the stored vectors, and say whether others may be left."""
        rows = self._db.execute(
            "SELECT seq, passage, vector FROM scope_vectors"
            " WHERE seq > ? AND model = ? AND length(vector) = ? ORDER BY seq LIMIT ?",
            (self._loaded_to, model, width * 4, _CHUNK),
        ).fetchall()
        used, needed = len(self._passages), len(self._passages) + len(rows)
        if needed >= len(self._matrix):
            (stored,) = self._db.execute("SELECT count(*) FROM scope_vectors").fetchone()
            grown = np.empty((max(needed, stored) * 9 // 8 + 64, width), dtype=np.float32)
            grown[:used] = self._matrix[:used].reshape(used, width)
            self._matrix = grown
        if rows:
            numbers, passages, blobs = zip(*rows, strict=True)
            self._matrix[used:needed] = np.frombuffer(b"".join(blobs), np.float32).reshape(
                -1, width
            )
            self._passages = np.append(self._passages, passages)
            self._loaded_to = numbers[-1]
        return len(rows) == _CHUNK
