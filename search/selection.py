"""Choose what a message is shown unasked: which exchanges, in what order, or none at all."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from hermes_scope.search import cues, timeline
from hermes_scope.search.corpus import Corpus
from hermes_scope.search.hits import Hit, Reader
from hermes_scope.search.passages import ASKS, ONLY_ASKS, Speaker
from hermes_scope.search.periods import Period
from hermes_scope.search.question import Asker, Question
from hermes_scope.search.ranking import Ranking
from hermes_scope.search.relevance import LIKELY, POSSIBLE, relevance
from hermes_scope.search.repeats import is_repeat
from hermes_scope.search.updates import correction, possible_update, updates
from hermes_scope.search.variety import Variety

_MOST = 24
"""More than a prefetch holds."""
_EXAMINED = 400
_GRADED = 6
_A_LITTLE = 3
_TAIL = 0.3
"""The share of the best score below which a hit is left out even if there is room."""
_LEADING = 0.6
"""The share of the best score above which a hit may be taken for the answer."""
_FOLLOWED_UP = 4
_LEADERS = 2
_NEAR = 0.4
_GROUPED = 3
_HOUR = 3600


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
    selection.items = with_updates(
        reader, question, ranking, _newest_first(reader, question, ranking, hits), is_visible
    )
    _add_possible_updates(reader, ranking, selection.items, is_visible)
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
        found = {each.text.id: each for each in (hit, *later)}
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


def _add_possible_updates(
    reader: Reader, ranking: Ranking, items: list[Item], is_visible: Callable[[str], bool]
) -> None:
    """Put a change that may concern a leading hit before it. It is too unsure to be marked so."""
    for item in items[:_LEADERS]:
        place = None if item.earlier else possible_update(reader, item.hit)
        if (
            place
            and (text := reader.text(place))
            and not (text.has_ended or is_visible(text.passage))
        ):
            holds = (
                other for other in items if place in (h.place for h in (other.hit, *other.earlier))
            )
            later = next(holds, None) or Item(Hit(place, ranking.scores.item(place), text))
            if later not in items[: items.index(item)]:
                items[:] = [other for other in items if other is not later]
                items.insert(items.index(item), later)


def _newest_first(
    reader: Reader, question: Question, ranking: Ranking, hits: list[Hit]
) -> list[Hit]:
    """Of statements that answer alike, the latest is likeliest to hold."""
    corpus = reader.corpus
    if not hits or question.wants_reply:
        return hits
    first = ranking.coverage(question.whole, hits[0].text.terms.split())
    alike = [
        hit
        for hit in hits[:_GRADED]
        if hit.score >= _LEADING * hits[0].score
        and corpus.project.item(hit.place) in (0, corpus.project.item(hits[0].place))
        and corpus.speakers.item(hit.place) != Speaker.ASSISTANT
        and not corpus.marks.item(hit.place) & ONLY_ASKS
        and ranking.coverage(question.whole, hit.text.terms.split()) >= first > 0
    ]
    latest = sorted(alike, key=lambda hit: corpus.said.item(hit.place) // _HOUR, reverse=True)
    return latest + [hit for hit in hits if hit not in alike]


def _later(
    reader: Reader, question: Question, ranking: Ranking, hit: Hit, leads: bool
) -> Iterator[Hit]:
    corpus = reader.corpus
    is_reply = corpus.speakers[hit.place] == int(Speaker.ASSISTANT)
    places = list(updates(reader, ranking, question.whole, hit)) if leads else []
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
    variety = Variety(corpus)
    exchanges: set[int] = set()
    for hit in islice(reader.best(ranking.scores), _EXAMINED):
        if variety.is_enough or hit.score < _TAIL * variety.best:
            break
        if (exchange := corpus.exchange.item(hit.place)) in exchanges:
            continue
        exchanges.add(exchange)
        if hit.text.has_ended and not question.is_about_past:
            passed_over.append((hit, "no longer holds"))
        elif is_bystander(corpus, question, ranking, hit):
            passed_over.append((hit, "was only said near a match"))
        elif is_visible(hit.text.passage):
            passed_over.append((hit, "the model can see it already"))
        elif repeat := variety.add(hit):
            passed_over.append((repeat, "repeats another memory"))
    return variety.hits


def is_bystander(corpus: Corpus, question: Question, ranking: Ranking, hit: Hit) -> bool:
    """Whether it has only its neighbours' words, and shows no sign of going on from them."""
    place = hit.place
    if corpus.speakers.item(place) != Speaker.USER or question.is_about_oneself:
        return False
    if question.period and not ranking.keyword.item(place):  # It is here for its date.
        return False
    if ranking.terms.keys() & hit.text.terms.split() or ranking.closeness.item(place) >= _NEAR:
        return False
    previous = corpus.exchange.item(corpus.before.item(place))
    asker = (
        corpus.reply_end.item(previous) - 1
        if corpus.reply.item(previous)
        else corpus.before.item(place)
    )
    is_answer = corpus.marks.item(asker) & ASKS
    return not (
        is_answer
        or _has_matching_reply(corpus, ranking, place)
        or cues.POINTS_BACK.search(cues.plain(hit.text.passage))
    )


def _has_matching_reply(corpus: Corpus, ranking: Ranking, place: int) -> bool:
    exchange = corpus.exchange.item(place)
    first, end = ranking.matched.searchsorted([exchange, corpus.reply_end.item(exchange)])
    return bool(first < end)
