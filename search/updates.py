"""What was said later on the subject of a statement, and may have replaced it."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from hermes_scope.search import cues
from hermes_scope.search.corpus import Corpus, Integers
from hermes_scope.search.figures import units
from hermes_scope.search.hits import Hit, Reader, Text
from hermes_scope.search.passages import ASKS, CHANGES, CORRECTS, Speaker
from hermes_scope.search.question import Clause
from hermes_scope.search.ranking import Ranking
from hermes_scope.search.repeats import substance
from hermes_scope.search.sentences import split
from hermes_scope.search.terms import terms

_READ = 4
_DAY = 86_400
_ONE_THOUGHT = 200
"""Characters. A longer text may be about several things, so it is compared by the sentence."""
_RARE = 3
"""A word in no more statements than this ties them together."""
_ON_SUBJECT = 0.45
"""The share of the question's subject that a statement must have to be taken for an answer."""
_AS_GOOD = 0.55
"""And the share of the earlier answer's."""
_CLOSE = 0.7
_TIES = 2
"""Shared rare words that tie statements with no sign of a change. Telling ones count twice."""


def correction(corpus: Corpus, place: int) -> int | None:
    """The next message, if it takes this one back, as "Wait, make that Thursday" does."""
    following = corpus.after.item(place)
    while following and corpus.exchange.item(following) == corpus.exchange.item(place):
        following = corpus.after.item(following)
    return following if corpus.marks.item(following) & CORRECTS else None


def updates(reader: Reader, ranking: Ranking, asked: Clause, hit: Hit) -> Iterator[int]:
    """Later statements of a change that answer the question too."""
    answers = ranking.coverage(asked, hit.text.terms.split())
    is_close = _is_one_thought(hit.text) and ranking.closeness[hit.place] >= _CLOSE
    if answers < _ON_SUBJECT and not is_close:
        return
    least = max(_ON_SUBJECT, _AS_GOOD * answers)
    places = _later(reader.corpus, hit.place, ranking.changes)[::-1]
    best = places[np.argsort(-ranking.scores[places], kind="stable")[:_READ]].tolist()
    reader.load(best)
    for place in best:
        if (text := reader.text(place)) is None:
            continue
        is_answer = ranking.coverage(asked, text.terms.split()) >= least
        if _is_one_thought(text):
            # Two statements can be close to a question, and have nothing to do with each other.
            is_as_close = is_close and ranking.closeness[place] >= _CLOSE
            if is_answer or (is_as_close and _have_a_tie(text, hit.text)):
                yield place
        elif is_answer:
            changes = filter(cues.tells_of_change, split(text.passage))
            if any(ranking.coverage(asked, terms(sentence)) >= least for sentence in changes):
                yield place


def possible_update(reader: Reader, ranking: Ranking, asked: Clause, hit: Hit) -> int | None:
    """A later statement that names something that little but the hit names.

    Many changes are told with no word for change. One shared word may then be chance, unless it is
    a name or what the question is about.
    """
    if not _is_one_thought(hit.text):
        return None
    corpus = reader.corpus
    own = [*substance(hit.text.terms)]
    names = (word for word in hit.text.passage.split()[1:] if word[0].isupper())
    telling = asked.subject.union(terms(" ".join(names)))
    ties: Counter[int] = Counter()
    for term, places in zip(own, corpus.holders(own), strict=True):
        if 1 < len(places) <= 4 * _RARE:
            # Replies only echo a word.
            said = places[corpus.speakers[places] != int(Speaker.ASSISTANT)]
            if len(said) <= _RARE:
                ties.update(dict.fromkeys(said.tolist(), _TIES if term in telling else 1))
    later: list[int] = _later(corpus, hit.place, np.array([*ties], np.int64)).tolist()
    later = [place for place in later if not corpus.marks.item(place) & CORRECTS]
    later.sort(key=lambda place: (ties[place], ranking.scores.item(place), place), reverse=True)
    changes = [place for place in later if corpus.marks.item(place) & CHANGES]
    reader.load(read := (changes + later)[:_READ])
    for place in read:
        if (text := reader.text(place)) and _is_one_thought(text):
            is_tied = ties[place] >= _TIES and not corpus.marks.item(place) & ASKS
            is_like = is_tied or units(text.passage) & units(hit.text.passage)
            if place in changes or (is_like and _adds_a_word(text, hit.text)):
                return place
    return None


def _have_a_tie(text: Text, other: Text) -> bool:
    shared = substance(text.terms) & substance(other.terms)
    return bool(shared or units(text.passage) & units(other.passage))


def _adds_a_word(text: Text, earlier: Text) -> bool:
    return any(map(str.isalnum, set(text.terms.split()).difference(earlier.terms.split())))


def _is_one_thought(text: Text) -> bool:
    return text.stop - text.start <= _ONE_THOUGHT


def _later(corpus: Corpus, place: int, among: Integers) -> Integers:
    """What holds in one project changes nothing in another."""
    said, project = corpus.said.item(place), corpus.project.item(place)
    is_triple = corpus.speakers.item(place) == Speaker.FACT
    then, there = corpus.said[among], corpus.project[among]
    is_later: NDArray[np.bool_] = (
        ((then > said) | ((then == said) & (among > place)))
        & ((there == project) | (there == 0) | (project == 0))
        & ((then > said + _DAY) | (not is_triple))  # It has a date, and no time.
        & (corpus.exchange[among] != corpus.exchange.item(place))
    )
    return np.compress(is_later, among)
