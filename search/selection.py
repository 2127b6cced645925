"""Choose what a message is shown unasked: which exchanges, in what order, or none at all."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from hermes_scope.search import timeline
from hermes_scope.search.hits import Hit, Reader
from hermes_scope.search.periods import Period
from hermes_scope.search.precedence import Item, in_order
from hermes_scope.search.question import Asker, Question
from hermes_scope.search.ranking import Ranking
from hermes_scope.search.relevance import LIKELY, POSSIBLE, is_bystander, relevance
from hermes_scope.search.variety import MOST, Variety

_EXAMINED = 400
_A_LITTLE = 3
_GUESSES = 4
_TAIL = 0.25
"""The share of the best score below which a hit is left out even if there is room."""


@dataclass(slots=True)
class Selection:
    items: list[Item] = field(default_factory=list)
    passed_over: list[tuple[Hit, str]] = field(default_factory=list)
    """Each with the reason."""


def select(
    reader: Reader, question: Question, ranking: Ranking, is_visible: Callable[[str], bool]
) -> Selection:
    """`is_visible` says whether the model can already see a text."""
    selection = Selection()
    hits = distinct(reader, question, ranking, is_visible, selection.passed_over)
    best = relevance(question, ranking, [hit.place for hit in hits])
    if best < LIKELY or question.is_order:
        count = _A_LITTLE if best >= POSSIBLE else 0
        selection.passed_over += [
            (hit, "matches too little of the message") for hit in hits[count:]
        ]
        del hits[count:]
    selection.items = in_order(reader, question, ranking, hits, is_visible)
    return selection


def outline(
    reader: Reader,
    period: Period,
    asker: Asker,
    is_visible: Callable[[str], bool],
    limit: int = MOST,
) -> list[Hit]:
    """What was said in a period, most telling first."""
    places = timeline.outline(reader.corpus, period, asker)
    reader.load(places[:limit])
    hits = (Hit(place, 0.0, text) for place in places if (text := reader.text(place)))
    return list(islice((hit for hit in hits if not is_visible(hit.text.passage)), limit))


def distinct(
    reader: Reader,
    question: Question,
    ranking: Ranking,
    is_visible: Callable[[str], bool],
    passed_over: list[tuple[Hit, str]],
) -> list[Hit]:
    """The best hit of each exchange that has something new for the model."""
    corpus = reader.corpus
    variety = Variety(corpus)
    exchanges: set[int] = set()
    for hit in islice(reader.best(ranking.scores), _EXAMINED):
        is_faint = len(variety) >= _GUESSES and hit.score < ranking.faint
        if variety.is_enough or is_faint or hit.score < _TAIL * variety.best:
            break
        if (exchange := corpus.exchange.item(hit.place)) in exchanges:
            continue
        exchanges.add(exchange)
        if hit.text.has_ended and not question.is_about_past:
            passed_over.append((hit, "no longer holds"))
        elif is_bystander(question, ranking, hit):
            passed_over.append((hit, "was only said near a match"))
        elif is_visible(hit.text.passage):
            passed_over.append((hit, "the model can see it already"))
        elif repeat := variety.add(hit):
            passed_over.append((repeat, "repeats another memory"))
    return variety.hits
