"""Find and rank the passages that answer a question."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from hermes_scope.providers.mnemosyne import index, library, tables
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.records import Memory
from hermes_scope.providers.mnemosyne.terms import passages, terms
from hermes_scope.providers.mnemosyne.vectors import Vector

_MAX_TERMS = 64
_QUESTION_ENDS = 2000
_FIRST_PAGE = 48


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
class Question:
    terms: tuple[str, ...]
    vector: Vector | None = None
    model: str = ""


@dataclass(frozen=True, slots=True)
class Hit:
    memory: Memory
    start: int
    stop: int
    keyword: float
    """From 0 to 1, relative to the best match."""
    cosine: float = 0.0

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
        if weights.recency and (when := library.read_stamp(self.memory.timestamp)):
            hours = (
                abs((weights.around or datetime.now().astimezone()) - when).total_seconds() / 3600
            )
            score *= 1 + weights.recency * 0.5 ** (hours / weights.halflife_hours)
        return score


def question_terms(text: str) -> tuple[str, ...]:
    """Someone who pastes a long text asks their question before it or after it."""
    if len(text) > 2 * _QUESTION_ENDS:
        text = f"{text[:_QUESTION_ENDS]} {text[-_QUESTION_ENDS:]}"
    found = list(dict.fromkeys(terms(text)))
    half = _MAX_TERMS // 2
    return tuple(found if len(found) <= _MAX_TERMS else found[:half] + found[-half:])


def search(
    bank: Bank, question: Question, is_visible: Callable[[Memory], bool], limit: int
) -> list[Hit]:
    """At least `limit` visible memories' best passages, if the bank has that many matches."""
    page = max(_FIRST_PAGE, 2 * limit)
    while True:
        keyword = index.best_matches(bank.db, question.terms, page)
        near = {}
        if question.vector is not None:
            near = bank.vectors.nearest(question.model, question.vector, page)
        found = index.locate(bank.db, keyword.keys() | near.keys())
        memories = tables.fetch(bank.db, {passage.memory_id for passage in found})
        visible = {id_: memory for id_, memory in memories.items() if is_visible(memory)}
        if len(visible) >= limit or max(len(keyword), len(near)) < page:
            break
        page *= 8  # The best matches were other sessions', expired, or parts of one long text.
    best = (
        max((keyword.get(p.id, 0.0) for p in found if p.memory_id in visible), default=0.0) or 1.0
    )
    farthest = min(near.values(), default=0.0)
    return [
        Hit(
            visible[p.memory_id],
            p.start,
            p.stop,
            keyword.get(p.id, 0.0) / best,
            near.get(p.id, farthest),
        )
        for p in reversed(found)
        if p.memory_id in visible
    ]


def scan(memories: Iterable[Memory], question: Question) -> list[Hit]:
    """Search memories that are in no index."""
    wanted = set(question.terms)
    return [
        Hit(memory, start, stop, len(shared) / len(wanted))
        for memory in memories
        for start, stop in passages(memory.content)
        if (shared := wanted.intersection(terms(memory.content[start:stop])))
    ]


def rank(hits: Iterable[Hit], weights: Weights) -> list[Hit]:
    """Each memory's best passage, best first."""
    best: dict[str, Hit] = {}
    for hit in sorted(hits, key=lambda hit: hit.score(weights), reverse=True):
        best.setdefault(hit.memory.id, hit)
    return list(best.values())


def is_relevant(hit: Hit, question: Question) -> bool:
    """Whether a hit is worth showing unasked."""
    shared = len(set(question.terms).intersection(terms(hit.excerpt)))
    return shared >= 2 or (shared == 1 and len(question.terms) <= 6) or hit.cosine >= 0.75
