"""A small index made on the spot, for when the bank's own lacks something that has been written."""

import sqlite3
from collections.abc import Collection, Iterable
from datetime import UTC, datetime

from hermes_scope.providers.mnemosyne import library, sources
from hermes_scope.providers.mnemosyne.index import Passage
from hermes_scope.providers.mnemosyne.records import Memory
from hermes_scope.search.corpus import Corpus
from hermes_scope.search.passages import Row, Speaker, passages
from hermes_scope.search.periods import Period
from hermes_scope.search.question import Question

_BY_WORDS, _LATEST, _TRIPLES = 60, 40, 200
_NEVER = datetime.fromtimestamp(0, UTC)


class Sample:
    def __init__(self, memories: Iterable[Memory]) -> None:
        self.corpus = Corpus()
        self.memories = {memory.id: memory for memory in memories}
        self._passages: list[Passage] = []
        rows: list[Row] = []
        for memory in sorted(self.memories.values(), key=_order):
            if source := sources.source(memory):
                for start, stop, marks, terms in passages(
                    source.text, Speaker(source.origin.speaker)
                ):
                    self._passages.append(Passage(len(rows) + 1, memory.id, start, stop, terms))
                    rows.append((len(rows) + 1, start, marks, terms, *source.origin))
        self.corpus.add(rows)

    def locate(self, ids: Collection[int]) -> list[Passage]:
        return [self._passages[id_ - 1] for id_ in ids]

    def fetch(self, ids: Collection[str]) -> dict[str, Memory]:
        return self.memories


def likely(db: sqlite3.Connection, question: Question, period: Period | None) -> set[str]:
    """The ids of memories that may answer, found without our index: by Mnemosyne's, and by date."""
    # Its index has whole words, which a stem finds as their start.
    starts = {*question.words, *map(question.spelling, question.words)}
    match = " OR ".join('"{}"*'.format(start.replace('"', '""')) for start in sorted(starts))
    by_words = (
        "SELECT id FROM fts_working WHERE fts_working MATCH :match ORDER BY rank LIMIT :words",
        "SELECT id FROM episodic_memory WHERE rowid IN (SELECT rowid FROM fts_episodes"
        " WHERE fts_episodes MATCH :match ORDER BY rank LIMIT :words)",
    )
    queries = (
        *(by_words if match else ()),
        "SELECT id FROM working_memory WHERE timestamp >= :since AND timestamp < :until"
        " ORDER BY timestamp DESC LIMIT :latest",
        "SELECT id FROM working_memory ORDER BY rowid DESC LIMIT :latest",
        f"SELECT '{sources.TRIPLE}' || id FROM triples ORDER BY id DESC LIMIT :triples",
        "SELECT 'canonical:' || id FROM canonical_facts ORDER BY id DESC LIMIT :triples",
    )
    values = {
        "match": match,
        "since": library.stamp(period.since) if period and period.since else "",
        "until": library.stamp(period.until) if period and period.until else "~",
        "words": _BY_WORDS,
        "latest": _LATEST,
        "triples": _TRIPLES,
    }
    return {row[0] for query in queries for row in db.execute(query, values)}


def with_partners(ids: Iterable[str]) -> set[str]:
    """And the other half of each turn."""
    requests = {id_.removesuffix("-reply") for id_ in ids if id_}
    return requests | {f"{id_}-reply" for id_ in requests}


def _order(memory: Memory) -> tuple[datetime, str]:
    return library.read_stamp(memory.timestamp) or _NEVER, memory.id
