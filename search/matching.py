"""How much of a question each passage has: its words, words said nearby, and its meaning.

People name a subject once and then say "it", so the turn that holds an answer often lacks the
question's words, while its neighbours have them.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from hermes_scope.search.corpus import NONE, Corpus, Floats, Integers
from hermes_scope.search.passages import ASKS, Speaker
from hermes_scope.search.question import Clause, Question
from hermes_scope.search.spelling import corrections, roots
from hermes_scope.search.synonyms import synonyms

_UNSEEN = 100
"""A few memories say little about what is usual, so a bank counts as having this many more."""

# What a word counts for, where 1 is a passage that has a word of the question's subject.
_FRAMING = 0.3
_RESPELT, _SYNONYM = 0.9, 0.7
_FORWARD, _BACKWARD = 0.8, 0.6
"""A subject carries further into what follows it than into what led up to it."""
_TO_REPLY, _FROM_REPLY = 0.7, 0.5
_STEPS = 3
_FADE = 0.9
_REACH = 30
"""The number of words over which credit fades to about a third."""
_SUBSTANCE = 2
"""A passage of this many words takes half the credit on offer, and longer ones more."""
_COMMON = 0.25
"""A word in this share of passages is near everything, so that being near it means nothing."""
_MAX_RESPELT = 3
_CLOSE = 0.45
_UNRELATED = 4
"""The average closeness counts so many unrelated passages besides, for a small bank's sake."""


class Matching:
    """Its arrays are by place."""

    def __init__(self, corpus: Corpus, question: Question, closeness: Floats | None) -> None:
        """`closeness` is NaN for a passage that has no vector."""
        words = question.words
        subject = frozenset().union(*(clause.subject for clause in question.clauses))
        forms = _forms(corpus, question, subject)
        credits, rarities, holders = _credits(corpus, forms, list(words))
        self.credits = credits
        """By word: 1 if it has the word, and less for a synonym or a neighbour's word."""
        self.rarities: dict[str, float] = dict(zip(words, rarities.tolist(), strict=True))
        """By word: its inverse document frequency, from 0 to 1, where 1 singles out one passage."""
        self.terms = {term: (word, worth) for word, term, worth in reversed(forms)}
        """The word that each term was searched for, and what it counts for."""
        self.unknown = frozenset(words).difference(word for word, _, _ in forms)
        """The words that no passage has, in any form."""
        self.found = self.credit(question.whole)
        """The rarities of the message's words that it has, added up."""
        self.keyword = relative(self.found)
        """From 0 to 1, relative to the best match."""
        self.closeness: Floats = np.zeros(corpus.size, np.float32)
        """In meaning: 0 for the bank's average, and about 1 for a typical answer."""
        self.meaning = self.closeness
        """From 0 to 1, relative to the closest."""
        if closeness is not None:
            closeness = _centred(closeness)
            lacks_vector = np.isnan(closeness)
            self.closeness = np.where(lacks_vector, np.float32(0), closeness)
            # With no vector it takes its other score, or new memories would rank last.
            self.meaning = np.where(lacks_vector, self.keyword, relative(self.closeness))
        is_matched = self.closeness >= _CLOSE
        is_matched[holders] = True
        self.matched: Integers = np.flatnonzero(is_matched)
        """The places that have one of `terms` themselves, or are close in meaning."""

    def wanted(self, clause: Clause) -> Floats:
        """By word: what it counts for in a clause."""
        return np.array(
            [
                rarity * (1 if word in clause.subject else _FRAMING * (word in clause.words))
                for word, rarity in self.rarities.items()
            ],
            np.float32,
        )

    def credit(self, clause: Clause) -> Floats:
        """As `found`, for one clause."""
        # Not `@`, whose threads would go on spinning long after so small a job.
        found: Floats = np.einsum("w,wp->p", self.wanted(clause), self.credits)
        return found

    def coverage(self, clause: Clause, terms: Iterable[str]) -> float:
        """The share of a clause's subject that these terms have. Rare words count for more."""
        found: dict[str, float] = {}
        for term in self.terms.keys() & terms:
            word, worth = self.terms[term]
            found[word] = max(found.get(word, 0), worth)
        has = sum(self.rarities[word] * found.get(word, 0) for word in clause.subject)
        return has / (sum(self.rarities[word] for word in clause.subject) or 1)


def _rarity(holders: Integers, corpus: Corpus) -> Floats:
    """Of terms that so many passages hold: see `Matching.rarities`."""
    total = corpus.size + _UNSEEN
    return np.asarray(np.log(total / np.maximum(holders, 1)) / np.log(total), np.float32)


def _forms(
    corpus: Corpus, question: Question, subject: frozenset[str]
) -> list[tuple[str, str, float]]:
    """Each term that the bank has for a word, after the word, and with what it counts for."""
    known, words = corpus.vocabulary, question.words
    found = [(word, term, 1.0) for word, terms in words.items() for term in terms if term in known]
    # A stemmer may cut a bare word further than its inflections, as Turkish's does "araba".
    found += [
        (word, bare, 1.0)
        for word, terms in words.items()
        if len(terms) > 1 and (bare := f"~{word}") in known and bare not in terms
    ]
    is_found = {word for word, _, _ in found}.__contains__
    unknown = [word for word in words if word in subject and not is_found(word)]
    for word in [word for word in unknown if not synonyms(word)][:_MAX_RESPELT]:
        meant = [(word, term, _RESPELT) for term in corrections(question.spelling(word), known)]
        found += meant or [(word, term, _SYNONYM) for term in roots(word, known)]
    for word in filter(subject.__contains__, words):
        found += [
            (word, term, _SYNONYM) for term in synonyms(word) if term in known and term not in words
        ]
    return found


def _credits(
    corpus: Corpus, forms: list[tuple[str, str, float]], words: list[str]
) -> tuple[Floats, Floats, Integers]:
    credits = np.zeros((len(words), corpus.size), np.float32)
    if not forms:
        return credits, np.ones(len(words), np.float32), np.empty(0, np.int64)
    holders = corpus.holders([term for _, term, _ in forms])
    counts = np.array([len(places) for places in holders])
    rows = np.array([words.index(word) for word, _, _ in forms])
    worth = np.array([worth for _, _, worth in forms], np.float32)
    most = np.zeros(len(words), np.int64)
    np.maximum.at(most, rows, counts * (worth > _SYNONYM))
    rarities = _rarity(most, corpus)
    # A common synonym says less than the rare word that it stands for.
    worth *= np.minimum(1, _rarity(counts, corpus) / rarities[rows])
    lent = worth * (1 - counts / (corpus.size + _UNSEEN) / _COMMON).astype(np.float32)
    places, starts = np.concatenate(holders), np.repeat(rows * corpus.size, counts)
    flat = credits.reshape(-1)
    np.maximum.at(flat, starts + places, np.repeat(worth, counts))
    lent = np.repeat(lent, counts)
    lends = lent > 0
    for near, share in _neighbours(corpus, places[lends]):
        np.maximum.at(flat, starts[lends] + near, (lent[lends] * share).astype(np.float32))
    credits[:, NONE] = 0
    return credits, rarities, places


def _neighbours(corpus: Corpus, places: Integers) -> list[tuple[Integers, NDArray[np.floating]]]:
    """For each way in which a word carries: where to, from each place, and how much of it."""
    is_reply = corpus.speakers[places] == int(Speaker.ASSISTANT)
    exchanges = corpus.exchange[places]
    found = [
        (
            np.where(is_reply, exchanges, corpus.reply[exchanges]),
            np.where(is_reply, _FROM_REPLY, _TO_REPLY),
        )
    ]
    # A reply's words carry on only if it ends by asking, or it would lend to whatever comes next.
    asked = ~is_reply | (corpus.marks[places] & ASKS > 0)
    for links, share in ((corpus.after, _FORWARD * asked), (corpus.before, _BACKWARD * ~is_reply)):
        near = places
        for _ in range(_STEPS):
            near = links[near]
            lengths = corpus.lengths[near]
            found.append((near, share * lengths / (lengths + _SUBSTANCE)))
            between = lengths + corpus.lengths[corpus.reply[near]]
            share = share * _FADE * np.exp(between / -_REACH)
    return found


def _centred(closeness: Floats) -> Floats:
    """Less the bank's average, since some models put all that one person says close together."""
    known = closeness[~np.isnan(closeness)]
    return closeness - np.float32(known.sum() / (len(known) + _UNRELATED))


def relative(values: Floats) -> Floats:
    """From 0 to 1, where 1 is the highest."""
    scaled: Floats = values.clip(0) / (values.max(initial=0) or np.float32(1))
    return scaled
