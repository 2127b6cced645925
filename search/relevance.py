"""Whether memory has anything for a message, or had better stay silent.

Search always finds a best match, so the test is how much of the message a hit accounts for, and
whether the message is the kind that calls on memory at all. Each measure is a share or a yes or no,
and so holds whatever the size of the bank or the range of the embedding model.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from operator import mul
from typing import NamedTuple

from hermes_scope.search import cues
from hermes_scope.search.hits import Hit
from hermes_scope.search.passages import ASKS, Speaker
from hermes_scope.search.question import Question
from hermes_scope.search.ranking import Ranking

POSSIBLE, LIKELY = -0.6, 0.2
"""The relevance from which a few hits are shown, and from which all that fit are."""

_GRADED = 6
_NEAR = 0.2
_NEARBY = 0.3
"""The credit at which a synonym or a neighbour's word counts as the hit's own."""


class Signs(NamedTuple):
    """For and against a hit being what a clause calls for."""

    always: float
    # Of the message.
    sounds_personal: float
    sounds_idle: float
    cites_reply: float
    only_tells: float
    """It asks for nothing."""
    # Of the clause.
    calls_on_memory: float
    is_general: float
    is_question: float
    unknown: float
    """The share of the subject that is nowhere in memory, less what meaning or date makes up."""
    lacks_name: float
    """It names something that is nowhere in memory."""
    # Of the hit.
    coverage: float
    """The share of the subject that the hit has, with rare words counting for more."""
    rarity: float
    """How unlikely those words are to meet by chance."""
    has_one_word: float
    """And the subject has more."""
    has_definite: float
    has_name: float
    closeness: float
    has_vector: float
    is_then: float
    """It was said in the period that the message names."""
    is_in_project: float
    is_reply: float


# benchmarks/recall/fit.py prints these.
WEIGHTS = Signs(
    always=-0.3,
    sounds_personal=1.1,
    sounds_idle=-1.7,
    cites_reply=2.7,
    only_tells=-1.3,
    calls_on_memory=1.4,
    is_general=-1.4,
    is_question=-1.5,
    unknown=-2.2,
    lacks_name=-1.0,
    coverage=2.2,
    rarity=1.1,
    has_one_word=-0.4,
    has_definite=0.9,
    has_name=1.0,
    closeness=1.8,
    has_vector=-1.2,
    is_then=1.9,
    is_in_project=0.6,
    is_reply=-1.0,
)


def relevance(question: Question, ranking: Ranking, places: Sequence[int]) -> float:
    """The log odds that one of these passages, which are best first, is wanted."""
    if question.is_about_oneself:
        return LIKELY
    found = signs(question, ranking, places)
    return max((sum(map(mul, each, WEIGHTS)) for each in found), default=LIKELY)


def is_bystander(question: Question, ranking: Ranking, hit: Hit) -> bool:
    """Whether a message has only its neighbours' words, and shows no sign of going on from them."""
    corpus, place = ranking.corpus, hit.place
    is_here_for_its_date = question.period and not ranking.keyword.item(place)
    if (
        corpus.speakers.item(place) != Speaker.USER
        or question.is_about_oneself
        or is_here_for_its_date
    ):
        return False
    if ranking.terms.keys() & hit.text.terms.split() or ranking.closeness.item(place) >= _NEAR:
        return False
    exchange, previous = corpus.exchange.item(place), corpus.before.item(place)
    if corpus.reply.item(earlier := corpus.exchange.item(previous)):
        previous = corpus.reply_end.item(earlier) - 1
    first, end = ranking.matched.searchsorted([exchange, corpus.reply_end.item(exchange)])
    has_matching_reply, is_answer = first < end, corpus.marks.item(previous) & ASKS
    points_back = cues.POINTS_BACK.search(cues.plain(hit.text.passage))
    return not (has_matching_reply or is_answer or points_back)


def signs(question: Question, ranking: Ranking, places: Sequence[int]) -> Iterator[Signs]:
    """For each of the first passages and each of the message's clauses."""
    rarities, lower = ranking.rarities, cues.plain(question.text)
    only_tells, cites_reply = not cues.asks(lower), cues.CITES_REPLY.search(lower)
    # "Wi" and "Fi" are not missing from a memory that has "wifi".
    known = rarities.keys() - ranking.unknown
    parts = {part for part in ranking.unknown if any(part in word for word in known)}
    for place, clause in product(places[:_GRADED], question.clauses):
        credits = dict(zip(rarities, ranking.credits[:, place].tolist(), strict=True))
        subject, closeness = clause.subject - parts, max(ranking.closeness.item(place), 0)
        # A date alone does not answer "who won the election in May?".
        is_open = clause.looks_back or not (clause.definite or clause.names or clause.is_general)
        is_then = is_open and ranking.is_then is not None and ranking.is_then.item(place)
        found = {word for word in subject if credits[word] >= _NEARBY}
        unknown = subject & ranking.unknown
        rarity = sum(rarities[word] * credits[word] for word in subject)
        yield Signs(
            always=1,
            sounds_personal=question.intent.personal,
            sounds_idle=question.intent.idle,
            cites_reply=bool(cites_reply),
            only_tells=only_tells,
            calls_on_memory=clause.calls_on_memory,
            is_general=clause.is_general,
            is_question=clause.is_question,
            unknown=len(unknown) / (len(subject) or 1) * max(1 - closeness - is_then, 0),
            lacks_name=any(name & unknown for name in clause.names),
            coverage=rarity / (sum(rarities[word] for word in subject) or 1),
            rarity=min(rarity, 3),
            has_one_word=len(found) == 1 < len(subject),
            has_definite=bool(found & clause.definite),
            has_name=any(name <= found for name in clause.names),
            closeness=min(closeness, 2),
            has_vector=ranking.closeness.item(place) != 0,
            is_then=is_then,
            is_in_project=ranking.is_in_project(place),
            is_reply=ranking.corpus.speakers.item(place) == Speaker.ASSISTANT,
        )
