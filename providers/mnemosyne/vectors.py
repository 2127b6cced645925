"""A vector for each passage: stored in the bank at a byte a dimension, and searched in memory."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.index import Passage
from hermes_scope.search.corpus import Floats, Integers, Parts
from hermes_scope.search.passages import IDLE, LENGTH, Speaker

Bytes = NDArray[np.int8]

_LOADED_AT_ONCE = 2_048
_COMPARED_AT_ONCE = 256
"""So many fit the processor's cache as floats."""
_WORTH_ONE = f"NOT marks & {IDLE} AND (speaker != {Speaker.ASSISTANT:d} OR start <= {LENGTH})"
"""A long reply is found by meaning through its request and its start, and elsewhere by words."""


def unit(vector: object) -> Floats:
    array = np.asarray(vector, dtype=np.float32)
    return array / (np.linalg.norm(array) or np.float32(1))


def quantize(vector: Floats) -> Bytes:
    """Only its direction counts, so it is scaled to use a byte's whole range."""
    return np.asarray(np.rint(vector * (127 / (np.abs(vector).max() or 1))), np.int8)


@dataclass(frozen=True, slots=True)
class QueryVector:
    """A question's unit vector."""

    model: str
    vector: Floats
    unrelated: float
    """Its cosine with unrelated text, which is near 0 for some models and above 0.7 for others."""
    span: float
    """How much higher the model puts a question's answer, as a rule."""


def exist(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM scope_vectors LIMIT 1").fetchone() is not None


def missing(db: sqlite3.Connection, model: str, after: int, limit: int) -> list[Passage]:
    """The next passages that should have a vector from this model, and have none."""
    rows = db.execute(
        "SELECT id, memory_id, start, stop, terms FROM scope_passages"
        f" WHERE id > ? AND {_WORTH_ONE} AND NOT EXISTS"
        " (SELECT 1 FROM scope_vectors WHERE passage = scope_passages.id AND model = ?)"
        " ORDER BY id LIMIT ?",
        (after, model, limit),
    )
    return [Passage(*row) for row in rows]


def store(db: sqlite3.Connection, model: str, vectors: Iterable[tuple[int, Floats]]) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO scope_vectors (passage, model, vector) VALUES (?, ?, ?)",
        [(passage, model, quantize(vector).tobytes()) for passage, vector in vectors],
    )


def share(db: sqlite3.Connection, memory_id: str, vector: Floats) -> None:
    """Put a vector where Mnemosyne's own search finds it, which only reads JSON."""
    library.store_vector(db, memory_id, vector)
    db.execute(  # It scales what it reads, and whole numbers take a sixth of the room.
        "UPDATE memory_embeddings SET embedding_json = ? WHERE memory_id = ?",
        (json.dumps(quantize(vector).tolist(), separators=(",", ":")), memory_id),
    )


class Vectors:
    """A bank's vectors from one model. Rows are only added, so catching up is reading the new."""

    def __init__(self, model: str, width: int) -> None:
        self.model = model
        self._loaded_to = 0
        self._passages: Integers = np.empty(0, np.int64)
        self._lengths: Floats = np.empty(0, np.float32)
        self._blocks: list[Bytes] = [np.empty((0, width), np.int8)]
        """The matrix, in pieces, so that adding a row does not copy it."""

    @classmethod
    def of_parts(cls, model: str, parts: Parts) -> Self:
        vectors = cls(model, 0)
        vectors._loaded_to, vectors._blocks = parts["loaded_to"].item(), [parts["vectors"]]
        vectors._passages, vectors._lengths = parts["embedded"], parts["lengths"]
        return vectors

    def parts(self) -> dict[str, NDArray[Any]]:
        """All that it holds, as arrays to store."""
        return {
            "loaded_to": np.array(self._loaded_to),
            "vectors": np.concatenate(self._blocks),
            "embedded": self._passages,
            "lengths": self._lengths,
        }

    @property
    def size(self) -> int:
        return len(self._passages)

    @property
    def nbytes(self) -> int:
        return sum(b.nbytes for b in self._blocks) + self._passages.nbytes + self._lengths.nbytes

    def last_stored(self, db: sqlite3.Connection) -> list[tuple[object, ...]]:
        """The bank's row for the last vector that was read."""
        query = "SELECT * FROM scope_vectors WHERE seq = ?"
        return list(map(tuple, db.execute(query, (self._loaded_to,))))

    def load(self, db: sqlite3.Connection) -> bool:
        """Read some more of the stored vectors, and say whether others may be left."""
        width = self._blocks[0].shape[1]
        rows = db.execute(
            "SELECT seq, passage, vector FROM scope_vectors"
            " WHERE seq > ? AND model = ? AND length(vector) = ? ORDER BY seq LIMIT ?",
            (self._loaded_to, self.model, width, _LOADED_AT_ONCE),
        ).fetchall()
        if not rows:
            return False
        numbers, passages, blobs = zip(*rows, strict=True)
        new = np.frombuffer(b"".join(blobs), np.int8).reshape(-1, width)
        is_small = len(self._blocks[-1]) < _COMPARED_AT_ONCE
        self._blocks.append(np.concatenate((self._blocks.pop(), new)) if is_small else new)
        squares = np.einsum("pd,pd->p", new, new, dtype=np.float32)
        self._lengths = np.append(self._lengths, np.sqrt(squares).clip(1))
        self._passages = np.append(self._passages, passages)
        self._loaded_to = numbers[-1]
        return len(rows) == _LOADED_AT_ONCE

    def closeness(self, query_vector: QueryVector, ids: Integers) -> Floats:
        """For each of these passages, in order: 0 if unrelated, 1 if a typical answer, or NaN."""
        products = [
            # Too few at once for BLAS to wake its threads, which would go on spinning.
            np.dot(block[start : start + _COMPARED_AT_ONCE].astype(np.float32), query_vector.vector)
            for block in self._blocks
            for start in range(0, len(block) or 1, _COMPARED_AT_ONCE)
        ]
        by_id = np.full(max(ids[-1], self._passages.max(initial=0)) + 1, np.nan, np.float32)
        by_id[self._passages] = (
            np.concatenate(products) / self._lengths - query_vector.unrelated
        ) / query_vector.span
        return by_id[ids]
