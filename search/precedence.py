"""Put later statements before the earlier ones that they may have replaced."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from hermes_scope.search.corpus import NONE
from hermes_scope.search.figures import units
from hermes_scope.search.hits import Hit, Reader, Text
from hermes_scope.search.passages import CHANGES, CORRECTS, ONLY_ASKS, Speaker
from hermes_scope.search.question import Question
from hermes_scope.search.ranking import Ranking
from hermes_scope.search.repeats import is_repeat, may_repeat, substance
from hermes_scope.search.updates import correction, possible_update, updates

_LEADING = 0.6
"""The share of the best score above which a hit may be taken for the answer."""
_TRAILING = 0.3
"""Likewise for a hit that tells of a change, or has a figure like the answer's."""
# How many of the first hits are searched for updates, and for possible ones.
_FOLLOWED_UP, _LEADERS = 4, 2
_GROUPED = 3
_HOUR = 3600


@dataclass(slots=True, eq=False)
class Item:
    """What is shown as one: a hit, and any others that it replaces."""

    hit: Hit
    earlier: list[Hit] = field(default_factory=list)
    """Newest first."""

    def holds(self, place: int) -> bool:
        return any(hit.place == place for hit in (self.hit, *self.earlier))


def in_order(
    reader: Reader,
    question: Question,
    ranking: Ranking,
    hits: list[Hit],
    is_visible: Callable[[str], bool],
) -> list[Item]:
    """`hits` are best first. `is_visible` says whether the model can already see a text."""
    items = with_updates(reader, question, ranking, hits, is_visible)
    for item in items[:_LEADERS]:
        if item.earlier:
            continue
        # A possible update is too unsure to be marked as one, so it only goes first.
        place = possible_update(reader, ranking, question.whole, item.hit)
        text = reader.text(place) if place else None
        if not place or not text or text.has_ended or is_visible(text.passage):
            continue
        before, after = items[: items.index(item)], items[items.index(item) :]
        if not any(other.holds(place) for other in before):
            moved = [other for other in after if other.holds(place)][:1]
            later = moved or [Item(Hit(place, ranking.scores.item(place), text))]
            items = before + later + [other for other in after if other not in moved]
    return items


def with_updates(
    reader: Reader,
    question: Question,
    ranking: Ranking,
    hits: list[Hit],
    is_visible: Callable[[str], bool],
) -> list[Item]:
    """Put each hit under whatever was said later on its subject, in the better place of the two."""
    corpus = reader.corpus
    best = max((hit.score for hit in hits), default=0)
    groups: list[dict[str, Hit]] = []
    for rank, hit in enumerate(hits):
        leads = rank < _FOLLOWED_UP and hit.score >= _LEADING * best
        later = list(_later(reader, question, ranking, hit, leads))
        if not question.is_about_past and any(is_visible(each.text.passage) for each in later):
            continue  # The model has the later word, and this one could only mislead it.
        found = {each.text.id: each for each in (hit, *later, *_corrected(reader, hit))}
        group = next((group for group in groups if not found.keys().isdisjoint(group)), None)
        if group is None:
            groups.append(found)
        elif len(group) < _GROUPED:
            group |= found | group
        elif hit.text.id not in group:  # Its later word is shown above it all the same.
            groups.append({hit.text.id: hit})
    ordered = (
        sorted(group.values(), key=lambda hit: (corpus.said[hit.place], hit.place), reverse=True)
        for group in groups
    )
    return [Item(latest, earlier) for latest, *earlier in ordered]


def newest_first(question: Question, ranking: Ranking, items: list[Item]) -> list[Item]:
    """Of statements that may answer alike, the latest is likeliest to hold."""
    corpus = ranking.corpus
    if not items or question.wants_reply:
        return items
    leaders = sorted((item.hit for item in items), key=lambda hit: -hit.score)[:_LEADERS]
    best = leaders[0]
    first = ranking.coverage(question.whole, best.text.terms.split())
    figures = frozenset().union(*(units(hit.text.passage) for hit in leaders))

    def is_rival(item: Item) -> bool:
        hit, marks = item.hit, corpus.marks.item(item.hit.place)
        if (
            corpus.project.item(hit.place) not in (0, corpus.project.item(best.place))
            or corpus.speakers.item(hit.place) == Speaker.ASSISTANT
            or marks & ONLY_ASKS
        ):
            return False
        if item.earlier or item is items[0] or hit is best:
            return True
        if marks & CHANGES or figures & units(hit.text.passage):
            return hit.score >= _TRAILING * best.score
        covers = ranking.coverage(question.whole, hit.text.terms.split()) >= first > 0
        return covers and hit.score >= _LEADING * best.score

    rivals = list(filter(is_rival, items))
    if items[0] not in rivals:
        return items
    rivals.sort(key=lambda item: corpus.said.item(item.hit.place) // _HOUR, reverse=True)
    return rivals + [item for item in items if item not in rivals]


def _corrected(reader: Reader, hit: Hit) -> Iterator[Hit]:
    """What a correction takes back. Alone, "make that Friday" could be about anything."""
    corpus = reader.corpus
    place = corpus.before.item(hit.place) if corpus.marks.item(hit.place) & CORRECTS else NONE
    if place and (text := reader.text(place)):
        yield Hit(place, 0.0, text)


def _later(
    reader: Reader, question: Question, ranking: Ranking, hit: Hit, leads: bool
) -> Iterator[Hit]:
    corpus = reader.corpus
    is_reply = corpus.speakers.item(hit.place) == Speaker.ASSISTANT
    places = list(updates(reader, ranking, question.whole, hit)) if leads else []
    for place in (corpus.exchange.item(hit.place) if is_reply else hit.place, *places):
        while following := correction(corpus, place):
            places.append(place := following)
    for place in places:
        text = reader.text(place)
        if text and not text.has_ended and not _repeats(text, hit.text):
            yield Hit(place, float(ranking.scores[place]), text)


def _repeats(text: Text, other: Text) -> bool:
    return may_repeat(substance(text.terms), substance(other.terms)) and is_repeat(
        text.passage, other.passage
    )
