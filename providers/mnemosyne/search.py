"""Find and rank the passages that answer a question."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from hermes_scope.providers.mnemosyne import index, library, tables
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.keywords import BARE_QUESTION, UNSEEN, Matches
from hermes_scope.providers.mnemosyne.question import Question
from hermes_scope.providers.mnemosyne.records import CONVERSATION, Memory
from hermes_scope.providers.mnemosyne.terms import passages, terms
from hermes_scope.providers.mnemosyne.vectors import Vector

_SPARE = 8
"""Candidates beyond those asked for, which importance may yet move up."""
_WIDE_PAGE = 256
_SAVED = 1.15
"""Someone chose to save a fact, and unlike a turn it has no neighbours to speak for it."""


@dataclass(frozen=True, slots=True)
class Weights:
    """How much each kind of evidence counts. `mnemosyne_recall` lets the model choose."""

    keyword: float = 0.55
    vector: float = 0.4
    importance: float = 0.05
    recency: float = 0.0
    halflife_hours: float = 24.0
    around: datetime | None = None


@dataclass(frozen=True, slots=True)
class Hit:
    memory: Memory
    start: int
    stop: int
    credits: Mapping[str, float]
    """For each of the question's terms: 1 if it has it, and less if a neighbour does."""
    rarities: Mapping[str, float]
    keyword: float
    """From 0 to 1, relative to the best match."""
    cosine: float = 0.0
    """Likewise, by meaning."""
    closeness: float = 0.0
    """In meaning, whatever else matches: see `Probe.closeness`."""

    @property
    def excerpt(self) -> str:
        """The matching passage, marked where the memory goes on."""
        content = self.memory.content
        return (
            "…" * (self.start > 0)
            + content[self.start : self.stop]
            + "…" * (self.stop < len(content))
        )

    def score(self, weights: Weights) -> float:
        importance = self.memory.importance if isinstance(self.memory.importance, float) else 0.5
        score = (
            weights.keyword * self.keyword
            + weights.vector * self.cosine
            + weights.importance * importance
        )
        if self.memory.source != CONVERSATION:
            score *= _SAVED
        if weights.recency and (when := library.read_stamp(self.memory.timestamp)):
            hours = (
                abs((weights.around or datetime.now().astimezone()) - when).total_seconds() / 3600
            )
            score *= 1 + weights.recency * 0.5 ** (hours / weights.halflife_hours)
        return score


def search(
    bank: Bank,
    question: Question,
    is_visible: Callable[[Memory], bool],
    limit: int,
    weights: Weights,
) -> list[Hit]:
    """At least `limit` visible memories' best passages, if the bank has that many matches."""
    bank.layout.catch_up()
    size = len(bank.layout.sizes)
    holders = {term: index.holders(bank.db, term, size) for term in question.terms}
    matches = Matches.of(holders, bank.layout)
    keyword = matches.scores(question)
    closeness = cosine = np.zeros(size, np.float32)
    if question.vector is not None:
        closeness = question.vector.closeness(bank.vectors.cosines(question.vector, size))
        closeness[bank.layout.only_asks] *= BARE_QUESTION
        cosine = _relative(closeness, otherwise=keyword)
    order = weights.keyword * keyword + weights.vector * cosine
    candidates = np.flatnonzero((keyword > 0) | (cosine > 0))
    page = max(limit + _SPARE, _WIDE_PAGE if weights.recency else 0)
    found = _best_visible(bank, candidates, order[candidates], is_visible, limit, page)
    ids = [passage.id for passage, _ in found]
    rarities = dict(zip(matches.terms, matches.rarities.tolist(), strict=True))
    credits = [
        dict(zip(matches.terms, row, strict=True)) for row in matches.credits.T[ids].tolist()
    ]
    # The best of all may be one that this session cannot see.
    scores = [
        _scaled(keyword[ids]).tolist(),
        cosine[ids].tolist(),
        np.nan_to_num(closeness[ids]).tolist(),
    ]
    return [
        Hit(memory, passage.start, passage.stop, credit, rarities, *score)
        for (passage, memory), credit, *score in zip(found, credits, *scores, strict=True)
    ]


def _relative(closeness: Vector, otherwise: Vector) -> Vector:
    """From 0 for the bank's average passage to 1 for the nearest.

    A passage that still lacks a vector takes its other score, or new memories would rank last.
    """
    is_known = ~np.isnan(closeness)
    known = closeness[is_known]
    average = float(known.sum()) / (len(known) + UNSEEN)
    best = float(known.max(initial=average)) - average
    return np.where(is_known, (closeness - average).clip(0) / (best or 1), otherwise)


def _scaled(scores: Vector) -> Vector:
    return scores / (scores.max(initial=0) or np.float32(1))


def _best_visible(
    bank: Bank,
    ids: index.Integers,
    scores: Vector,
    is_visible: Callable[[Memory], bool],
    limit: int,
    page: int,
) -> list[tuple[index.Passage, Memory]]:
    """Newest first, since that is the better of two equal answers."""
    while True:
        least = np.partition(scores, -page)[-page] if len(ids) > page else 0
        better = ids[scores > least]
        best = np.append(better, ids[scores == least][::-1][: page - len(better)])
        found = index.locate(bank.db, best.tolist())
        memories = tables.fetch(bank.db, {passage.memory_id for passage in found})
        visible = {id_: memory for id_, memory in memories.items() if is_visible(memory)}
        distinct = visible if page >= _WIDE_PAGE else {m.content for m in visible.values()}
        if len(distinct) >= limit or len(ids) <= page:
            return [(p, visible[p.memory_id]) for p in reversed(found) if p.memory_id in visible]
        page *= 8  # The best were other sessions', expired, repeats, or parts of one long text.


def scan(memories: Iterable[Memory], question: Question) -> list[Hit]:
    """Search memories that are in no index."""
    rarities = dict.fromkeys(question.terms, 1.0)
    return [
        Hit(memory, start, stop, dict.fromkeys(shared, 1.0), rarities, len(shared) / len(rarities))
        for memory in memories
        for start, stop in passages(memory.content)
        if (shared := rarities.keys() & terms(memory.content[start:stop]))
    ]


def rank(hits: Iterable[Hit], weights: Weights) -> list[Hit]:
    """Each memory's best passage, best first. A text's repeats come after all that is new."""
    best: dict[str, Hit] = {}
    for hit in sorted(hits, key=lambda hit: hit.score(weights), reverse=True):
        best.setdefault(hit.memory.id, hit)
    firsts = {hit.memory.content: hit for hit in reversed(best.values())}
    return sorted(best.values(), key=lambda hit: firsts[hit.memory.content] is not hit)
