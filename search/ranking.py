"""Score every passage for a question: BM25, credit for words said nearby, and meaning.

People name a subject once and then say "it", so the turn that holds an answer often lacks the
question's words, while its neighbours have them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hermes_scope.search.corpus import NONE, Corpus, Floats, Integers
from hermes_scope.search.passages import ASKS, IDLE, ONLY_ASKS, STANDS, Speaker
from hermes_scope.search.question import Asker, Clause, Question, Weights
from hermes_scope.search.spelling import corrections
from hermes_scope.search.synonyms import synonyms
from hermes_scope.search.timeline import within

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
_LENGTH_EFFECT = 0.25
_MAX_RESPELT = 3

# What a passage's score is multiplied by.
_ASSISTANT, _ASSISTANT_WANTED = 0.5, 0.9
_SAVED = 1.15
"""Someone chose to save a fact, and unlike a turn it has no neighbours to speak for it."""
_STANDING = 1.8
_BARE_QUESTION = 0.4
"""An earlier question matches best of all, and tells nothing."""
_OTHER_PROJECT, _NO_PROJECT = 0.55, 0.85
_OTHER_TIME = 0.4
_RIGHT_TIME = 0.15
_ASIDE = 0.75
_CLOSE = 0.45
_UNRELATED = 4
"""The average closeness counts so many unrelated passages besides, for a small bank's sake."""
_DAY = 86_400


@dataclass(frozen=True, slots=True)
class Ranking:
    scores: Floats
    """By place, as are the other arrays. It is 0 for a passage that does not match at all."""
    keyword: Floats
    """From 0 to 1, relative to the best match."""
    meaning: Floats
    """Likewise."""
    closeness: Floats
    """In meaning, whatever else matches: 0 for the average, and about 1 for a typical answer."""
    credits: Floats
    """By word and place: 1 if it has the word, and less for a synonym or a neighbour's word."""
    rarities: Mapping[str, float]
    """By word: its inverse document frequency, from 0 to 1, where 1 singles out one passage."""
    unknown: frozenset[str]
    """The words that no passage has, in any form."""
    terms: Mapping[str, tuple[str, float]]
    """The word that each term was searched for, and what it counts for."""
    matched: Integers
    """The places that have one of those terms themselves, or are close in meaning."""

    def coverage(self, clause: Clause, terms: Iterable[str]) -> float:
        """The share of a clause's subject that these terms have. Rare words count for more."""
        found: dict[str, float] = {}
        for term in self.terms.keys() & terms:
            word, worth = self.terms[term]
            found[word] = max(found.get(word, 0), worth)
        has = sum(self.rarities[word] * found.get(word, 0) for word in clause.subject)
        return has / (sum(self.rarities[word] for word in clause.subject) or 1)


def rank(
    corpus: Corpus, question: Question, closeness: Floats | None, asker: Asker, weights: Weights
) -> Ranking:
    """`closeness` is NaN for a passage that has no vector."""
    words = question.words
    subject = frozenset().union(*(clause.subject for clause in question.clauses))
    forms = _forms(corpus, question, subject)
    credits, rarities, holders = _credits(corpus, forms, list(words))
    by_word = dict(zip(words, rarities.tolist(), strict=True))
    is_reply = corpus.speakers == int(Speaker.ASSISTANT)
    brevity = _brevity(corpus, is_reply)
    keyword = _keyword(question.whole, by_word, credits, brevity)
    for clause in question.clauses[1:]:
        np.maximum(keyword, _ASIDE * _keyword(clause, by_word, credits, brevity), out=keyword)
    if closeness is None:
        closeness = meaning = np.zeros(corpus.size, np.float32)
    else:
        closeness = _centred(closeness)
        meaning, closeness = _relative(closeness, otherwise=keyword), np.nan_to_num(closeness)
        # Where nobody else answered a question, the next message does.
        before = corpus.before
        is_open = (corpus.marks[before] & ASKS > 0) & (corpus.reply[before] == NONE)
        np.maximum(meaning, _FORWARD * meaning[before], out=meaning, where=is_open)
    is_matched = closeness >= _CLOSE
    is_matched[holders] = True
    scores = weights.keyword * keyword + weights.vector * meaning
    if question.is_about_oneself:
        is_standing = (corpus.speakers == int(Speaker.SAVED)) | (corpus.marks & STANDS > 0)
        scores += is_standing
    if question.period:
        # What happened on a day is often told the day after.
        is_then = within(corpus, question.period, asker, margin=_DAY)
        # If nothing then has the question's words, it was put in other words.
        least = 0 if (is_then & is_matched).any() else _RIGHT_TIME
        scores = np.where(is_then, scores + least, scores * _OTHER_TIME)
    places = np.flatnonzero(scores)
    scores[places] *= _priors(corpus, places, question, asker.project)
    terms = {term: (word, worth) for word, term, worth in reversed(forms)}
    unknown = frozenset(words).difference(word for word, _, _ in forms)
    return Ranking(
        scores,
        keyword,
        meaning,
        closeness,
        credits,
        by_word,
        unknown,
        terms,
        np.flatnonzero(is_matched),
    )


def _rarity(holders: Integers, corpus: Corpus) -> Floats:
    """Of terms that so many passages hold: see `Ranking.rarities`."""
    total = corpus.size + _UNSEEN
    return np.asarray(np.log(total / np.maximum(holders, 1)) / np.log(total), np.float32)


def _forms(
    corpus: Corpus, question: Question, subject: frozenset[str]
) -> list[tuple[str, str, float]]:
    """Each term that the bank has for a word, after the word, and with what it counts for."""
    known, words = corpus.vocabulary, question.words
    found = [(word, term, 1.0) for word, terms in words.items() for term in terms if term in known]
    unknown = [
        word for word in words if word in subject and not any(t in known for t in words[word])
    ]
    for word in [word for word in unknown if not synonyms(word)][:_MAX_RESPELT]:
        found += [(word, term, _RESPELT) for term in corrections(question.spelling(word), known)]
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


def _brevity(corpus: Corpus, is_reply: NDArray[np.bool_]) -> Floats:
    """BM25's allowance for length. Replies are long by nature, so they do not set the average."""
    lengths = corpus.lengths.astype(np.float32)
    average = float(np.einsum("p,p->", lengths, ~is_reply)) / np.count_nonzero(~is_reply)
    longest = np.float32(2 * average + _REACH / 3)
    np.minimum(lengths, longest, out=lengths, where=is_reply)
    return np.reciprocal(
        1 - _LENGTH_EFFECT + _LENGTH_EFFECT / (average or 1) * lengths, dtype=np.float32
    )


def _keyword(
    clause: Clause, rarities: Mapping[str, float], credits: Floats, brevity: Floats
) -> Floats:
    wanted = [
        rarity * (1 if word in clause.subject else _FRAMING * (word in clause.words))
        for word, rarity in rarities.items()
    ]
    # Not `@`, whose threads would go on spinning long after so small a job.
    scores: Floats = np.einsum("w,wp->p", np.array(wanted, np.float32), credits) * brevity
    return scores / (scores.max() or np.float32(1))


def _centred(closeness: Floats) -> Floats:
    """Less the bank's average, since some models put all that one person says close together."""
    known = closeness[~np.isnan(closeness)]
    return closeness - np.float32(known.sum() / (len(known) + _UNRELATED))


def _relative(closeness: Floats, otherwise: Floats) -> Floats:
    """From 0 for the bank's average passage to 1 for the nearest.

    A passage that still lacks a vector takes its other score, or new memories would rank last.
    """
    best = np.fmax.reduce(closeness, initial=0) or np.float32(1)
    return np.where(np.isnan(closeness), otherwise, closeness.clip(0) / best)


def _priors(corpus: Corpus, places: Integers, question: Question, project: str) -> Floats:
    """What each passage is worth, apart from how well it matches."""
    reply = _ASSISTANT_WANTED if question.wants_reply else _ASSISTANT
    priors: Floats = np.array([1, reply, _SAVED, _SAVED], np.float32)[corpus.speakers[places]]
    marks = corpus.marks[places]
    priors[marks & STANDS > 0] *= _STANDING
    if not question.wants_reply:
        priors[marks & ONLY_ASKS > 0] *= _BARE_QUESTION
    priors[marks & IDLE > 0] *= _BARE_QUESTION
    if project and len(corpus.projects) > 1:
        by_project = np.full(len(corpus.projects) + 1, _OTHER_PROJECT, np.float32)
        by_project[[0, corpus.projects.get(project, -1)]] = _NO_PROJECT, 1
        priors *= by_project[corpus.project[places]]
    priors[(corpus.is_gone[places] > 0) | (places == NONE)] = 0
    return priors
