"""A vector for each passage: stored in the bank, and searched in memory."""

import sqlite3
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from hermes_scope.providers.mnemosyne.index import Passage

Vector = NDArray[np.float32]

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


class Vectors:
    """One open bank's vectors. Rows are only ever added, so catching up is reading the new ones."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._filled_to = 0
        self._loaded_to = 0
        self._passages: list[int] = []
        self._matrix: Vector = np.empty((0, 0), dtype=np.float32)

    def exist(self) -> bool:
        return self._db.execute("SELECT 1 FROM scope_vectors LIMIT 1").fetchone() is not None

    def missing(self, model: str, limit: int) -> list[Passage]:
        """The next passages that have no vector from this model."""
        (last,) = self._db.execute("SELECT coalesce(max(id), 0) FROM scope_passages").fetchone()
        rows = self._db.execute(
            "SELECT * FROM scope_passages WHERE id > ? AND NOT EXISTS (SELECT 1 FROM scope_vectors"
            " WHERE passage = scope_passages.id AND model = ?) ORDER BY id LIMIT ?",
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

    def nearest(self, model: str, query: Vector, limit: int) -> dict[int, float]:
        """The ids of the nearest passages, with their cosines. Some may since have been deleted."""
        self._load(model, len(query))
        cosines = self._matrix[: len(self._passages)] @ unit(query)
        best = (
            np.argpartition(-cosines, limit)[:limit]
            if len(cosines) > limit
            else range(len(cosines))
        )
        return {self._passages[row]: float(cosines[row]) for row in best}

    def _load(self, model: str, width: int) -> None:
        rows = self._db.execute(
            "SELECT seq, passage, vector FROM scope_vectors"
            " WHERE seq > ? AND model = ? AND length(vector) = ? ORDER BY seq",
            (self._loaded_to, model, width * 4),
        ).fetchall()
        used, needed = len(self._passages), len(self._passages) + len(rows)
        if needed >= len(self._matrix):
            grown = np.empty((needed + needed // 8 + 64, width), dtype=np.float32)
            grown[:used] = self._matrix[:used].reshape(used, width)
            self._matrix = grown
        for place, (self._loaded_to, passage, vector) in enumerate(rows, used):
            self._matrix[place] = np.frombuffer(vector, dtype=np.float32)
            self._passages.append(passage)
