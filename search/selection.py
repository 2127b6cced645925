"""Choose what a message is shown unasked: which exchanges, in what order, or none at all."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from hermes_scope.search import timeline
from hermes_scope.search.hits import Hit, Reader
from hermes_scope.search.passages import Speaker
from hermes_scope.search.periods import Period
from hermes_scope.search.question import Asker, Question
from hermes_scope.search.ranking import Ranking
from hermes_scope.search.relevance import LIKELY, POSSIBLE, relevance
from hermes_scope.search.repeats import is_repeat
from hermes_scope.search.updates import correction, updates

_MOST = 24
"""More than a prefetch holds."""
_EXAMINED = 400
_GRADED = 6
_A_LITTLE = 3
_TAIL = 0.3
"""The share of the best score below which a hit is left out even if there is room."""
_LEADING = 0.6
"""The share of the best score above which a hit may be taken for the answer."""
_FOLLOWED_UP = 3
_ALIKE = 0.5


@dataclass(slots=True)
class Item:
    """What is shown as one: a hit, and any others that it replaces."""

    hit: Hit
    earlier: list[Hit] = field(default_factory=list)
    """Newest first."""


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
    hits = _distinct(reader, question, ranking, is_visible, selection.passed_over)
    odds = [relevance(question, ranking, hit.place) for hit in hits[:_GRADED]]
    if max(odds, default=LIKELY) < LIKELY:
        possible = [hit for hit, each in zip(hits, odds, strict=False) if each >= POSSIBLE]
        possible = hits[:_A_LITTLE] if possible else []
        unrelated = (hit for hit in hits if hit not in possible)
        selection.passed_over += [(hit, "matches too little of the message") for hit in unrelated]
        hits = possible
    selection.items = with_updates(reader, ranking, hits, is_visible)
    return selection


def outline(
    reader: Reader,
    period: Period,
    asker: Asker,
    is_visible: Callable[[str], bool],
    limit: int = _MOST,
) -> list[Hit]:
    """What was said in a period, most telling first."""
    places = timeline.outline(reader.corpus, period, asker)
    reader.load(places[:limit])
    hits = (Hit(place, 0.0, text) for place in places if (text := reader.text(place)))
    return list(islice((hit for hit in hits if not is_visible(hit.text.passage)), limit))


def with_updates(
    reader: Reader, ranking: Ranking, hits: list[Hit], is_visible: Callable[[str], bool]
) -> list[Item]:
    """Put each hit under whatever was said later on its subject, in the better place of the two."""
    corpus = reader.corpus
    groups: list[dict[str, Hit]] = []
    for rank, hit in enumerate(hits):
        leads = rank < _FOLLOWED_UP and hit.score >= _LEADING * hits[0].score
        later = list(_later(reader, ranking, hit, leads))
        if any(is_visible(each.text.passage) for each in later):
            continue  # The model has the later word, and this one could only mislead it.
        found = {each.text.id: each for each in (hit, *later)}
        if group := next((group for group in groups if not found.keys().isdisjoint(group)), None):
            group |= found | group
        else:
            groups.append(found)
    ordered = (
        sorted(group.values(), key=lambda hit: (corpus.said[hit.place], hit.place), reverse=True)
        for group in groups
    )
    return [Item(latest, earlier) for latest, *earlier in ordered]


def _later(reader: Reader, ranking: Ranking, hit: Hit, leads: bool) -> Iterator[Hit]:
    corpus = reader.corpus
    is_reply = corpus.speakers[hit.place] == int(Speaker.ASSISTANT)
    places = updates(corpus, ranking, hit) if leads else []
    for place in (int(corpus.exchange[hit.place]) if is_reply else hit.place, *places):
        while following := correction(corpus, place):
            places.append(place := following)
    for place in places:
        text = reader.text(place)
        if text and not text.has_ended and not is_repeat(text.passage, hit.text.passage):
            yield Hit(place, float(ranking.scores[place]), text)


def _distinct(
    reader: Reader,
    question: Question,
    ranking: Ranking,
    is_visible: Callable[[str], bool],
    passed_over: list[tuple[Hit, str]],
) -> list[Hit]:
    """The best hit of each exchange that has something new for the model."""
    corpus = reader.corpus
    kept: list[tuple[Hit, frozenset[str]]] = []
    exchanges: set[int] = set()
    for hit in islice(reader.best(ranking.scores), _EXAMINED):
        if len(kept) == _MOST or (kept and hit.score < _TAIL * kept[0][0].score):
            break
        if (exchange := corpus.exchange.item(hit.place)) in exchanges:
            continue
        exchanges.add(exchange)
        terms = frozenset(hit.text.terms.split(" "))
        if hit.text.has_ended and not question.is_about_past:
            passed_over.append((hit, "no longer holds"))
        elif is_visible(hit.text.passage):
            passed_over.append((hit, "the model can already see it"))
        elif (twin := _twin(hit, terms, kept)) is None:
            kept.append((hit, terms))
        else:
            # Said again, it outlasts whatever was said in between.
            other = kept[twin][0]
            speaker, said = corpus.speakers[hit.place], corpus.said[hit.place]
            if speaker == corpus.speakers[other.place] and said > corpus.said[other.place]:
                kept[twin], hit = (Hit(hit.place, other.score, hit.text), terms), other
            passed_over.append((hit, "repeats another memory"))
    return [hit for hit, _ in kept]


def _twin(hit: Hit, terms: frozenset[str], kept: list[tuple[Hit, frozenset[str]]]) -> int | None:
    for number, (other, its_terms) in enumerate(kept):
        is_alike = len(terms & its_terms) >= _ALIKE * max(len(terms), len(its_terms))
        if is_alike and is_repeat(hit.text.passage, other.text.passage):
            return number
    return None
