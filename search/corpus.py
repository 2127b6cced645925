"""The passages of a bank in memory: which hold each term, and how they follow one another."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hermes_scope.search.passages import IDLE, Row, Speaker

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]
Parts = Mapping[str, NDArray[Any]]

VERSION = 1
"""Raise it when the same rows give other `parts`, so that cached copies are not used."""
NONE = 0
"""The place of no passage. It has no terms, and every link that leads nowhere leads there."""

_COLUMNS = 13
_RECENT = 20_000
"""Postings that are kept apart, so that adding a turn does not sort them all again."""
_PLACE_BITS = 32
_BYTES_A_NAME = 130


class Corpus:
    """Passages have places, from 1, in the order of their ids. They are added, and never changed.

    An exchange is a user's message and the reply to it, or a memory that stands alone. It is known
    by the place of its first passage.
    """

    def __init__(self) -> None:
        self.size = 1
        self.vocabulary: defaultdict[str, int] = defaultdict(count().__next__)
        self.threads: defaultdict[str, int] = defaultdict(count(1).__next__, {"": 0})
        self.projects: defaultdict[str, int] = defaultdict(count(1).__next__, {"": 0})
        self._table = np.zeros((_COLUMNS, 64), np.int64)
        self._ends: dict[int, tuple[int, int, int]] = {}
        """By thread: its last exchange, its last message, and the last reply to that message."""
        self._postings = np.empty(0, np.int64)
        """Sorted. Each is a term's number, followed by the bits of a place."""
        self._recent = np.empty(0, np.int64)
        self._name_columns()

    @classmethod
    def of_parts(cls, parts: Parts) -> Self:
        corpus = cls()
        *names, ends = json.loads(parts["names"].tobytes())
        corpus.vocabulary, corpus.threads, corpus.projects = (
            defaultdict(count(len(each)).__next__, zip(each, count())) for each in names
        )
        corpus._ends = dict(zip(ends[0], map(tuple, ends[1]), strict=True))
        corpus._table, corpus._postings = parts["table"], parts["postings"]
        corpus.size = corpus._table.shape[1]
        corpus._name_columns()
        return corpus

    def parts(self) -> dict[str, NDArray[Any]]:
        """All that it holds, as arrays to store."""
        ends = list(self._ends), list(self._ends.values())
        names = json.dumps([*map(list, (self.vocabulary, self.threads, self.projects)), ends])
        return {
            "names": np.frombuffer(names.encode(), np.uint8),
            "table": np.ascontiguousarray(self._table[:, : self.size]),
            "postings": _merged(self._postings, self._recent),
        }

    def _name_columns(self) -> None:
        table = self._table[:, : self.size]
        self.ids, self.marks, self.speakers, self.said, self.thread, self.project = table[:6]
        self.lengths: Integers = table[6]
        """In words that carry meaning."""
        self.exchange: Integers = table[7]
        self.before: Integers = table[8]
        """The user's passage before this one in its session."""
        self.after: Integers = table[9]
        """The user's passage after this one in its session."""
        self.reply: Integers = table[10]
        """By exchange: the first passage of its reply."""
        self.reply_end: Integers = table[11]
        """By exchange: the place after the last passage of its reply."""
        self.is_gone: Integers = table[12]

    @property
    def nbytes(self) -> int:
        names = len(self.vocabulary) + len(self.threads) + len(self._ends)
        arrays = self._table.nbytes + self._postings.nbytes + self._recent.nbytes
        return arrays + _BYTES_A_NAME * names

    def add(self, rows: Sequence[Row]) -> None:
        """Their ids must be higher than any so far."""
        if not rows:
            return
        first = self.size
        ids, starts, marks, terms, speakers, said, threads, projects = zip(*rows, strict=True)
        self._grow(len(rows))
        numbers = list(map(self.threads.__getitem__, threads))
        counts = [text.count(" ") + 1 if text else 0 for text in terms]
        self._table[:7, first : self.size] = (
            ids,
            marks,
            speakers,
            said,
            numbers,
            list(map(self.projects.__getitem__, projects)),
            np.subtract(counts, [text.count(" ~") for text in terms]),
        )
        self._link(first, zip(numbers, speakers, starts, marks, strict=True))
        self._post(first, " ".join(filter(None, terms)), counts)

    def keep_only(self, ids: Integers) -> None:
        """Note that the passages with other ids have been deleted. They keep their places."""
        self.is_gone[1:] = ~np.isin(self.ids[1:], ids)
        gone = self.is_gone.astype(np.bool_)
        self._postings = self._postings[~gone[_places(self._postings)]]
        self._recent = self._recent[~gone[_places(self._recent)]]

    def holders(self, terms: Sequence[str]) -> list[Integers]:
        """For each term, the places of the passages that hold it, in order."""
        numbers = np.array([self.vocabulary.get(term, -1) for term in terms], np.int64)
        bounds = np.stack((numbers, numbers + 1), axis=1) << _PLACE_BITS
        old, new = self._postings, self._recent
        return [
            _places(np.concatenate((old[a:b], new[c:d])))
            for (a, b), (c, d) in zip(
                old.searchsorted(bounds).tolist(), new.searchsorted(bounds).tolist(), strict=True
            )
        ]

    def _grow(self, more: int) -> None:
        self.size += more
        if (lacking := self.size - self._table.shape[1]) > 0:
            self._table = np.pad(self._table, ((0, 0), (0, lacking + self.size // 8)))
        self._name_columns()

    def _link(self, first: int, rows: Iterable[tuple[int, int, int, int]]) -> None:
        exchanges, befores = [], []
        afters, replies, reply_ends = {}, {}, {}
        for place, (thread, speaker, start, marks) in enumerate(rows, first):
            exchange, message, reply = self._ends.get(thread, (NONE, NONE, NONE))
            befores.append(message if thread else NONE)
            if speaker != Speaker.ASSISTANT:
                exchange = exchange if start else place
                if thread:
                    afters[message] = afters[reply] = place
                self._ends[thread] = exchange, place, NONE
            else:
                if not start and (reply or not exchange or not thread):
                    exchange = place
                if not start and not marks & IDLE:
                    replies[exchange] = place
                reply_ends[exchange] = place + 1
                self._ends[thread] = exchange, message, place
            exchanges.append(exchange)
        self.exchange[first:], self.before[first:] = exchanges, befores
        for column, links in (
            (self.after, afters),
            (self.reply, replies),
            (self.reply_end, reply_ends),
        ):
            column[list(links)] = list(links.values())
            column[NONE] = NONE

    def _post(self, first: int, terms: str, counts: Sequence[int]) -> None:
        numbers = np.fromiter(
            map(self.vocabulary.__getitem__, terms.split(" ")), np.int64, sum(counts)
        )
        new = numbers << _PLACE_BITS | np.repeat(np.arange(first, self.size), counts)
        self._recent = _merged(self._recent, np.sort(new))
        if len(self._recent) > _RECENT:
            self._postings, self._recent = _merged(self._postings, self._recent), new[:0]


def _merged(one: Integers, other: Integers) -> Integers:
    """A stable sort takes linear time on two sorted runs."""
    merged = np.concatenate((one, other))
    merged.sort(kind="stable")
    return merged


def _places(postings: Integers) -> Integers:
    return postings & (1 << _PLACE_BITS) - 1
