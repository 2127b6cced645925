"""The passages that a ranking puts first, read from wherever they are kept."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from hermes_scope.search.corpus import Corpus, Floats, Integers

_PAGE = 22


class Text(NamedTuple):
    """A passage's place in its memory."""

    id: str
    """The memory's."""
    whole: str
    start: int
    stop: int
    terms: str
    has_ended: bool = False
    """Whether it is a triple that no longer holds."""

    @property
    def passage(self) -> str:
        return self.whole[self.start : self.stop]

    def marked(self) -> str:
        """The passage, with an ellipsis where the memory goes on."""
        goes_on = self.stop < len(self.whole.rstrip())
        return "…" * (self.start > 0) + self.passage.strip() + "…" * goes_on


class Store(Protocol):
    def read(self, ids: Sequence[int]) -> Mapping[int, Text]:
        """Those of these passages that the asker may see."""


@dataclass(frozen=True, slots=True)
class Hit:
    place: int
    score: float
    text: Text


class Reader:
    """Reads each passage at most once, by its place in a corpus."""

    def __init__(self, corpus: Corpus, store: Store) -> None:
        self.corpus = corpus
        self._store = store
        self._read: dict[int, Text | None] = {}

    def load(self, places: Sequence[int]) -> None:
        """Many at once cost little more than one."""
        if unread := [place for place in places if place not in self._read]:
            ids = self.corpus.ids[unread].tolist()
            texts = self._store.read(ids)
            self._read |= {place: texts.get(id_) for place, id_ in zip(unread, ids, strict=True)}

    def text(self, place: int) -> Text | None:
        self.load([place])
        return self._read[place]

    def reply(self, place: int, scores: Floats | None) -> Text | None:
        """The best passage of the reply to a message, or else the first."""
        exchange = self.corpus.exchange.item(place)
        first, end = self.corpus.reply.item(exchange), self.corpus.reply_end.item(exchange)
        if not first or first <= place:
            return None
        return self.text(first if scores is None else first + int(scores[first:end].argmax()))

    def best(self, scores: Floats, page: int = _PAGE) -> Iterator[Hit]:
        """All that score, best first. Newest first among equals, as the better answer."""
        places = np.flatnonzero(scores > 0)
        while len(places):
            chosen, places = _split_best(places, scores[places], page)
            self.load(chosen.tolist())
            for place, score in zip(chosen.tolist(), scores[chosen].tolist(), strict=True):
                if text := self._read[place]:
                    yield Hit(place, score, text)
            page *= 2  # The best were other sessions', expired, repeats, or parts of one text.


def _split_best(places: Integers, scores: Floats, count: int) -> tuple[Integers, Integers]:
    least = np.partition(scores, -count)[-count] if len(places) > count else 0
    good = np.flatnonzero(scores >= least)[::-1]
    best = good[np.argsort(-scores[good], kind="stable")[:count]]
    return places[best], np.delete(places, best)
