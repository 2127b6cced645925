"""Score every passage for a question, by weighing the signs that it holds the answer."""

from functools import cached_property
from math import exp
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from hermes_scope.search.corpus import NONE, Corpus, Floats, Integers
from hermes_scope.search.matching import Matching, relative
from hermes_scope.search.passages import ASKS, CHANGES, IDLE, ONLY_ASKS, STANDS, Speaker
from hermes_scope.search.question import Asker, Question, Weights
from hermes_scope.search.timeline import within

_T = TypeVar("_T")
_Column = NDArray[Any] | float

_DAY = 86_400
_SPREAD = 4.0
"""A passage whose log odds are this much below the best one's scores 1/e of it."""
_FAINT, _FAINTER = 2.0, 2.0
"""The log odds of `Ranking.faint`, and what is added where meaning raises them all."""
_USUAL = Weights()


class Signs(NamedTuple, Generic[_T]):
    """For and against a passage holding the answer."""

    rarity: _T
    """How unlikely the message's words that it has are to meet by chance."""
    coverage: _T
    """The share of those words that it has."""
    keyword: _T
    """Its words, relative to the best passage's."""
    clause: _T
    """The same for the clause that it best matches, which a long request would drown."""
    session_keyword: _T
    """The best that the person said in its session."""
    request_keyword: _T
    """If it is a reply, how much better the request matches."""
    closeness: _T
    meaning: _T
    session_meaning: _T
    partner_meaning: _T
    """That of the request to a reply, or of the reply to a request."""
    overlap: _T
    """Words and meaning are largely the same evidence, which must not count twice."""
    length: _T
    is_reply: _T
    is_wanted_reply: _T
    opens_reply: _T
    is_saved: _T
    is_standing: _T
    """It states something lasting, and the message is about what is to come."""
    tells_of_change: _T
    only_asks: _T
    """An earlier question matches best of all, and tells nothing."""
    is_idle: _T
    is_in_period: _T
    is_near_period: _T
    """What happened on a day is often told the day after."""
    project: _T
    """How well it matches: positive in the asker's project, and negative in another."""


# benchmarks/recall/fit.py prints these.
WEIGHTS = Signs(
    rarity=1.1,
    coverage=1.7,
    keyword=0.8,
    clause=2.0,
    session_keyword=0.6,
    request_keyword=2.0,
    closeness=1.5,
    meaning=2.4,
    session_meaning=1.3,
    partner_meaning=0.5,
    overlap=-3.3,
    length=-0.1,
    is_reply=-2.7,
    is_wanted_reply=3.3,
    opens_reply=1.5,
    is_saved=0.9,
    is_standing=2.1,
    tells_of_change=0.3,
    only_asks=-1.1,
    is_idle=-1.0,
    is_in_period=1.8,
    is_near_period=2.0,
    project=2.0,
)


class Ranking(Matching):
    def __init__(
        self,
        corpus: Corpus,
        question: Question,
        closeness: Floats | None,
        asker: Asker,
        weights: Weights = _USUAL,
    ) -> None:
        super().__init__(corpus, question, closeness)
        self.corpus, self._question, self._asker = corpus, question, asker
        words, meaning = weights.keyword / _USUAL.keyword, weights.vector / _USUAL.vector
        most = max(words, meaning)
        self._by_words, self._by_meaning = (
            (words / most, meaning / most) if most and closeness is not None else (1.0, 0.0)
        )
        self._clause = self.keyword
        for clause in question.asides:
            self._clause = np.maximum(self._clause, relative(self.credit(clause)))
        period = question.period
        self.is_then = within(corpus, period, asker, margin=_DAY) if period else None
        """By place: whether it was said in the period that the message names, or just after."""
        self.scores: Floats = np.zeros(corpus.size, np.float32)
        """By place: 1 for the best, and 0 for a passage that does not match at all."""
        self.faint = 0.0
        """The score below which a passage is seldom the answer, however poor the best is."""
        if len(places := self.candidates()):
            odds = np.zeros(len(places), np.float32)
            for weight, sign in zip(WEIGHTS, self.signs(places), strict=True) if most else ():
                if isinstance(sign, np.ndarray):  # The others are 0 for all.
                    odds += np.float32(weight) * sign
            faint = _FAINT + _FAINTER * self._by_meaning
            self.faint = exp(min(0, faint - odds.max()) / _SPREAD)
            self.scores[places] = np.exp((odds - odds.max()) / _SPREAD)

    @cached_property
    def changes(self) -> Integers:
        """Those of `matched` that tell of a change."""
        return np.compress(self.corpus.marks[self.matched] & CHANGES, self.matched)

    def candidates(self) -> Integers:
        corpus = self.corpus
        matches = self._clause > 0
        if self._by_meaning:
            matches |= self.meaning > 0
        if self._question.is_about_oneself:
            matches |= (corpus.speakers == int(Speaker.SAVED)) | (corpus.marks & STANDS > 0)
        if self.is_then is not None:
            matches |= self.is_then
        matches[NONE] = False
        return np.flatnonzero(matches & (corpus.is_gone == 0))

    def signs(self, places: Integers) -> Signs[_Column]:
        corpus, question, words = self.corpus, self._question, np.float32(self._by_words)
        speakers, marks = corpus.speakers[places], corpus.marks[places]
        exchanges, threads = corpus.exchange[places], corpus.thread[places]
        is_reply = speakers == int(Speaker.ASSISTANT)
        replies = corpus.reply[exchanges]
        found, keyword, clause = (
            words * each[places] for each in (self.found, self.keyword, self._clause)
        )
        closeness: _Column = 0.0
        meaning = session_meaning = partner_meaning = closeness
        if scale := np.float32(self._by_meaning):
            closeness, meaning = scale * self.closeness[places], scale * self.meaning[places]
            session_meaning = _best_in_session(corpus, threads, meaning)
            # Where nobody else answered a question, the next message does.
            before = corpus.before[places]
            is_open = (corpus.marks[before] & ASKS > 0) & (corpus.reply[before] == NONE)
            partners = np.select([is_reply, is_open], [exchanges, before], replies)
            partner_meaning = scale * self.meaning[np.where(partners, partners, places)]
        period, is_past = question.period, question.is_about_past
        if period and period.last_session:  # With a subject, "last time" may be any time before.
            period = None
        return Signs(
            rarity=found,
            coverage=found / (self.wanted(question.whole).sum() or 1),
            keyword=keyword,
            clause=clause,
            session_keyword=_best_in_session(corpus, threads, keyword * ~is_reply),
            request_keyword=(words * self.keyword[exchanges] - keyword) * is_reply,
            closeness=closeness,
            meaning=meaning,
            session_meaning=session_meaning,
            partner_meaning=partner_meaning,
            overlap=keyword * meaning,
            length=np.log1p(corpus.lengths[places], dtype=np.float32),
            is_reply=is_reply,
            is_wanted_reply=question.wants_reply and is_reply,
            opens_reply=replies == places,
            is_saved=speakers >= int(Speaker.SAVED),
            is_standing=not (is_past or question.whole.looks_back) and marks & STANDS > 0,
            tells_of_change=not is_past and marks & CHANGES > 0,
            only_asks=not question.wants_reply and marks & ONLY_ASKS > 0,
            is_idle=marks & IDLE > 0,
            is_in_period=within(corpus, period, self._asker)[places] if period else 0.0,
            is_near_period=0.0 if self.is_then is None else self.is_then[places],
            project=self._projects(places) * np.maximum(clause, meaning),
        )

    def is_in_project(self, place: int) -> bool:
        """Whether it was said in the asker's project."""
        here = self.corpus.projects.get(self._asker.project)
        return bool(here) and self.corpus.project.item(place) == here

    def _projects(self, places: Integers) -> _Column:
        """1 for the asker's project, -1 for another, and 0 for none."""
        if not self._asker.project or len(self.corpus.projects) == 1:
            return 0.0
        by_project = np.full(len(self.corpus.projects) + 1, -1, np.float32)
        by_project[[0, self.corpus.projects.get(self._asker.project, -1)]] = 0, 1
        found: Floats = by_project[self.corpus.project[places]]
        return found


def _best_in_session(corpus: Corpus, threads: Integers, values: Floats) -> Floats:
    """For each passage, the best value in its session, or its own if it has none."""
    best = np.zeros(len(corpus.threads), np.float32)
    np.maximum.at(best, threads, values)
    return np.where(threads, best[threads], values)
