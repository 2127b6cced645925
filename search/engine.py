"""The two ways to ask a corpus: for a prefetch, and for a list of matches."""

from collections.abc import Iterator
from dataclasses import dataclass

from hermes_scope.core.recall import Answer, Query
from hermes_scope.search import selection, timeline
from hermes_scope.search.corpus import Floats
from hermes_scope.search.excerpts import excerpt
from hermes_scope.search.hits import Hit, Reader
from hermes_scope.search.layout import Layout
from hermes_scope.search.passages import ASKS, LENGTH, Speaker
from hermes_scope.search.periods import Period
from hermes_scope.search.precedence import Item, newest_first, with_updates
from hermes_scope.search.question import Asker, Question, Weights
from hermes_scope.search.ranking import Ranking
from hermes_scope.search.relevance import is_bystander

_REPEATS = 2000


@dataclass(frozen=True, slots=True)
class Match:
    hit: Hit
    keyword: float = 0.0
    meaning: float = 0.0
    reply: str = ""
    """The start of the assistant's answer, if the hit is a request."""
    replaces: tuple[str, ...] = ()
    """The ids of the matches on which this one is a later word."""


def answer(
    reader: Reader,
    query: Query,
    question: Question,
    asker: Asker,
    closeness: Floats | None,
    *,
    explain: bool,
) -> Answer:
    """What a message is shown unasked, and if `explain`, what it narrowly is not."""
    if question.period and question.wants_period_only:
        ranking = None
        hits = selection.outline(reader, question.period, asker, query.visible)
        chosen = selection.Selection([Item(hit) for hit in hits])
    else:
        ranking = Ranking(reader.corpus, question, closeness, asker)
        chosen = selection.select(reader, question, ranking, query.visible)
    layout = Layout(reader, query, question, asker, ranking, explain=explain)
    fitted, left_out = layout.fit(chosen.items)
    order = newest_first(question, ranking, list(fitted)) if ranking else list(fitted)
    shown = [fitted[item] for item in order]
    missed = chosen.passed_over + [(item.hit, "there was no room") for item in left_out]
    return Answer(shown, layout.passed_over(missed) if explain else ())


def matches(
    reader: Reader,
    question: Question,
    asker: Asker,
    closeness: Floats | None,
    *,
    weights: Weights,
    bounds: Period | None,
    limit: int,
) -> list[Match]:
    """Up to `limit` memories within the bounds, best first, however poor the best is."""
    corpus = reader.corpus
    period = question.period if question.wants_period_only else None if question.words else bounds
    if period:
        hits = selection.outline(reader, period, asker, lambda _: False, limit)
        return [Match(hit, reply=_reply(reader, hit, None)) for hit in hits]
    ranking = Ranking(corpus, question, closeness, asker, weights)
    # A reply that has only its request's words comes with that request.
    is_lent = corpus.speakers == int(Speaker.ASSISTANT)
    is_lent[ranking.matched] = False
    ranking.scores[is_lent] = 0
    inside = timeline.within(corpus, bounds, asker) if bounds else None
    if inside is not None:
        ranking.scores[~inside] = 0
    best = reader.best(ranking.scores, page=limit + limit // 2)
    wanted = (hit for hit in best if not is_bystander(question, ranking, hit))
    hits = list(_memories(wanted, question, limit))
    found = []
    for item in with_updates(reader, question, ranking, hits, lambda _: False):
        for hit in (item.hit, *item.earlier):
            if inside is None or inside[hit.place]:
                found.append(
                    Match(
                        hit,
                        float(ranking.keyword[hit.place]),
                        float(ranking.meaning[hit.place]),
                        _reply(reader, hit, ranking.scores),
                        tuple(each.text.id for each in item.earlier if hit is item.hit),
                    )
                )
    return found


def _memories(hits: Iterator[Hit], question: Question, limit: int) -> Iterator[Hit]:
    """Each memory's best passage. A text's repeats come after all that is new."""
    ids: set[str] = set()
    texts: set[str] = set()
    repeats = []
    for hit in hits:
        if hit.text.id in ids or (hit.text.has_ended and not question.is_about_past):
            continue
        ids.add(hit.text.id)
        if hit.text.whole in texts:
            repeats.append(hit)
        else:
            texts.add(hit.text.whole)
            yield hit
        if len(texts) == limit or len(repeats) > _REPEATS:
            break
    yield from repeats[: limit - len(texts)]


def _reply(reader: Reader, hit: Hit, scores: Floats | None) -> str:
    reply = reader.reply(hit.place, scores) if reader.corpus.marks[hit.place] & ASKS else None
    return excerpt(reply, {}, LENGTH) if reply else ""
