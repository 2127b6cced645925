"""Which hits are worth showing unasked: plenty, a little, or nothing.

Search always finds a best match, so the test is how much of the message a hit accounts for. Each
measure is a share, and holds whatever the size of the bank or the range of the embedding model.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import accumulate

from hermes_scope.providers.mnemosyne.question import Clause, Question
from hermes_scope.providers.mnemosyne.records import CONVERSATION
from hermes_scope.providers.mnemosyne.search import Hit, Weights

_A_LITTLE = 300
"""Characters, counting the date and the layout of each line."""
_LINE = 14
_MOST, _HALF, _SOME = 0.7, 0.45, 0.25
_PARAPHRASE, _SAME_TOPIC = 0.55, 0.3
_NO_ACCIDENT = 1.3
"""Terms this rare in all would hardly meet in any passage by chance."""
_TELLING = 0.8
"""One word this rare will do for a saved fact, as "peanuts" in a recipe does for an allergy."""
_NEARBY = 0.25
"""The credit at which a neighbour's term counts as the hit's own."""
_TAIL = 0.3
"""The share of the best score below which a hit is left out even if there is room."""


class Grade(IntEnum):
    UNRELATED = 0
    POSSIBLE = 1
    LIKELY = 2


def worth_showing(hits: Sequence[Hit], question: Question, weights: Weights) -> list[Hit]:
    """`hits` are best first. Once memory has something on the subject, near misses help too."""
    possible = []
    for hit in hits:
        grade = max(_grade(hit, clause) for clause in question.clauses)
        if grade is Grade.LIKELY:
            least = _TAIL * hits[0].score(weights)
            return [hit, *(h for h in hits if h is not hit and h.score(weights) >= least)]
        if grade is Grade.POSSIBLE:
            possible.append(hit)
    lengths = accumulate(len(hit.excerpt) + _LINE for hit in possible)
    return possible[: max(1, sum(length <= _A_LITTLE for length in lengths))]


def _grade(hit: Hit, clause: Clause) -> Grade:
    found = {term for term in clause.terms if hit.credits.get(term, 0) >= _NEARBY}
    shared = found & clause.subject
    total = sum(hit.rarities[term] for term in clause.subject)
    rarity = sum(hit.rarities[term] for term in shared)
    coverage = rarity / (total or 1)
    is_named = bool(found & clause.owned) or any(name <= found for name in clause.names)
    if (
        hit.closeness >= _PARAPHRASE
        or (coverage >= _MOST and (len(shared) > 1 or clause.asks_about_speaker))
        or (is_named and len(found) > 1 and (clause.is_question or coverage >= _SOME))
        or (clause.is_question and found & clause.owned)
    ):
        return Grade.LIKELY
    if (
        is_named
        or coverage >= _HALF
        or rarity >= (_NO_ACCIDENT if hit.memory.source == CONVERSATION else _TELLING)
        or (shared and clause.asks_about_speaker)
        or (clause.is_personal and (coverage >= _SOME or hit.closeness >= _SAME_TOPIC))
    ):
        return Grade.POSSIBLE
    return Grade.UNRELATED
