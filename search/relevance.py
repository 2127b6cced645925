"""Whether memory has anything for a message, or had better stay silent.

Search always finds a best match, so the test is how much of the message a hit accounts for, and
whether the message is the kind that calls on memory at all. Each measure is a share or a yes or no,
and so holds whatever the size of the bank or the range of the embedding model.
"""

from collections.abc import Mapping
from operator import mul
from typing import NamedTuple

from hermes_scope.search import cues
from hermes_scope.search.corpus import Corpus
from hermes_scope.search.hits import Hit
from hermes_scope.search.passages import ASKS, Speaker
from hermes_scope.search.question import Clause, Question
from hermes_scope.search.ranking import Ranking

POSSIBLE, LIKELY = -0.5, 0.2
"""The relevance from which a few hits are shown, and from which all that fit are."""

_NEAR = 0.2
_NEARBY = 0.3
"""The credit at which a synonym or a neighbour's word counts as the hit's own."""


class Signs(NamedTuple):
    """For and against a hit being what a clause calls for."""

    always: float
    coverage: float
    """The share of the subject that the hit has, with rare words counting for more."""
    rarity: float
    """How unlikely those words are to meet by chance."""
    unknown: float
    """The share of the subject that is nowhere in memory."""
    is_personal: float
    calls_on_memory: float
    is_general: float
    is_question: float
    has_definite: float
    has_name: float
    lacks_name: float
    """The clause names something that is nowhere in memory."""
    closeness: float
    has_vector: float


# A logistic regression on the benchmark's tuning halves, against benchmarks/recall/strangers.txt.
# Those are all impersonal, so the weight of the first person is set lower than it came out.
_WEIGHTS = Signs(
    always=-2.0,
    coverage=2.9,
    rarity=1.6,
    unknown=-1.6,
    is_personal=1.6,
    calls_on_memory=2.1,
    is_general=-2.2,
    is_question=-1.3,
    has_definite=0.8,
    has_name=2.6,
    lacks_name=-0.4,
    closeness=2.5,
    has_vector=-1.2,
)


def relevance(question: Question, ranking: Ranking, place: int) -> float:
    """The log odds that a passage is wanted."""
    if question.is_about_oneself:
        return LIKELY
    credits = dict(zip(ranking.rarities, ranking.credits[:, place].tolist(), strict=True))
    closeness = ranking.closeness.item(place)
    found = (signs(clause, ranking, credits, closeness) for clause in question.clauses)
    return max(sum(map(mul, each, _WEIGHTS)) for each in found)


def is_bystander(corpus: Corpus, question: Question, ranking: Ranking, hit: Hit) -> bool:
    """Whether a message has only its neighbours' words, and shows no sign of going on from them."""
    place = hit.place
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


def signs(
    clause: Clause, ranking: Ranking, credits: Mapping[str, float], closeness: float
) -> Signs:
    rarities, subject = ranking.rarities, clause.subject
    found = {word for word in subject if credits[word] >= _NEARBY}
    rarity = sum(rarities[word] * credits[word] for word in subject)
    return Signs(
        1,
        rarity / (sum(rarities[word] for word in subject) or 1),
        min(rarity, 3),
        len(subject & ranking.unknown) / (len(subject) or 1),
        clause.is_personal,
        clause.calls_on_memory,
        clause.is_general,
        clause.is_question,
        bool(found & clause.definite),
        any(name <= found for name in clause.names),
        any(name & ranking.unknown for name in clause.names),
        min(max(closeness, 0), 2),
        closeness != 0,
    )
