"""An index together with the texts that it points to, as one session may see them."""

import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Self

from hermes_scope.providers.mnemosyne import index, sources
from hermes_scope.providers.mnemosyne.loaded import LoadedIndex
from hermes_scope.providers.mnemosyne.records import Memory
from hermes_scope.providers.mnemosyne.sample import Sample
from hermes_scope.providers.mnemosyne.vectors import QueryVector
from hermes_scope.search.corpus import Corpus, Floats
from hermes_scope.search.hits import Reader, Text
from hermes_scope.search.question import Asker, Question
from hermes_scope.search.ranking import Ranking

_BEST = 60


class Store:
    def __init__(
        self,
        corpus: Corpus,
        locate: Callable[[Collection[int]], list[index.Passage]],
        fetch: Callable[[Collection[str]], Mapping[str, Memory]],
        session_id: str,
        now: datetime,
    ) -> None:
        self.corpus = corpus
        self.closeness: Floats | None = None
        self.memories: dict[str, Memory] = {}
        """Those that have been read, by id."""
        self._locate, self._fetch = locate, fetch
        self._session_id, self._now = session_id, now

    @classmethod
    def of_bank(
        cls,
        db: sqlite3.Connection,
        loaded: LoadedIndex,
        query_vector: QueryVector | None,
        session_id: str,
        now: datetime,
    ) -> Self:
        store = cls(
            loaded.corpus, partial(index.locate, db), partial(sources.fetch, db), session_id, now
        )
        if query_vector:
            vectors = loaded.vectors(query_vector.model, len(query_vector.vector))
            while vectors.load(db):
                pass
            store.closeness = vectors.closeness(query_vector, loaded.corpus.ids)
        return store

    @classmethod
    def of_sample(cls, sample: Sample, session_id: str, now: datetime) -> Self:
        return cls(sample.corpus, sample.locate, sample.fetch, session_id, now)

    @property
    def reader(self) -> Reader:
        return Reader(self.corpus, self)

    def best_ids(self, question: Question, asker: Asker) -> list[str]:
        ranking = Ranking(self.corpus, question, self.closeness, asker)
        return [hit.text.id for hit in islice(self.reader.best(ranking.scores), _BEST)]

    def read(self, ids: Sequence[int]) -> dict[int, Text]:
        passages = self._locate(ids)
        memories = self._fetch({passage.memory_id for passage in passages})
        texts = {}
        for id_, memory_id, start, stop, terms in passages:
            if (memory := memories.get(memory_id)) is None:
                continue
            text = sources.spoken(memory)[1]
            if memory.tier == "triple":
                has_ended = sources.has_ended(memory, self._now)
                text += f" (until {memory.valid_until})" if memory.valid_until else ""
                texts[id_] = Text(memory_id, text, 0, len(text), terms, has_ended)
            elif memory.belongs_to(self._session_id) and memory.is_current(self._now):
                texts[id_] = Text(memory_id, text, start, stop, terms)
            self.memories[memory_id] = memory
        return texts
