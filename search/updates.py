"""What was said later on the subject of a statement, and may have replaced it."""

import numpy as np

from hermes_scope.search import cues
from hermes_scope.search.corpus import Corpus, Integers
from hermes_scope.search.hits import Hit
from hermes_scope.search.passages import CHANGES, CORRECTS, ONLY_ASKS, Speaker
from hermes_scope.search.ranking import Ranking, rarity

_MOST = 2
_LINKED = 0.8
"""What ties a change to a statement: the rare words that they share, and the question's words."""
_ASKED = 1.5
_RARE = 0.6
_SHORT = 150
_RESTATES, _AS_GOOD = 0.5, 0.85
"""With no word of change, a statement needs this share of the other's words, and of its score."""


def correction(corpus: Corpus, place: int) -> int | None:
    """The next message, if it takes this one back, as "Wait, make that Thursday" does."""
    following = corpus.after.item(place)
    while following and corpus.exchange.item(following) == corpus.exchange.item(place):
        following = corpus.after.item(following)
    return following if corpus.marks.item(following) & CORRECTS else None


def updates(corpus: Corpus, ranking: Ranking, hit: Hit) -> list[int]:
    """Later statements that tell of a change in the hit's subject, or restate it."""
    terms = [term for term in hit.text.terms.split() if term[0] != "~" and term not in cues.empty()]
    if not terms:
        return []
    holders = corpus.holders(terms)
    counts = np.array([len(places) for places in holders])
    rarities = rarity(counts, corpus)
    sharing = np.concatenate(holders)
    shared = np.bincount(sharing, minlength=corpus.size)
    places = _later_statements(corpus, hit.place, np.flatnonzero(ranking.is_matched | (shared > 0)))
    lengths = corpus.lengths[places]
    rare = np.bincount(sharing, np.repeat(rarities * (rarities >= _RARE), counts), corpus.size)
    answers = np.minimum(ranking.scores[places] / hit.score, 1) * ranking.is_matched[places]
    # Long texts share rare words by chance.
    link = rare[places] / np.sqrt((len(terms) * lengths / _SHORT).clip(1)) + _ASKED * answers
    changes = (corpus.marks[places] & CHANGES > 0) & (link >= _LINKED)
    restates = (shared[places] >= _RESTATES * np.maximum(lengths, len(terms))) & (
        answers >= _AS_GOOD
    )
    found = np.flatnonzero(changes | restates)[::-1]
    chosen: list[int] = places[found[np.argsort(-link[found], kind="stable")[:_MOST]]].tolist()
    return chosen


def _later_statements(corpus: Corpus, place: int, among: Integers) -> Integers:
    """What holds in one project changes nothing in another."""
    said, project = corpus.said.item(place), corpus.project.item(place)
    then, there = corpus.said[among], corpus.project[among]
    return among[
        ((then > said) | ((then == said) & (among > place)))
        & ((there == project) | (there == 0) | (project == 0))
        & (corpus.speakers[among] != int(Speaker.ASSISTANT))
        & (corpus.marks[among] & ONLY_ASKS == 0)
        & (corpus.exchange[among] != corpus.exchange.item(place))
    ]
