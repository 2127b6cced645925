"""`mnemosyne_recall`, with the stock plugin's arguments and reply shape."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from hermes_scope.core.errors import ArgumentError
from hermes_scope.core.recall import Query
from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.arguments import Moment
from hermes_scope.providers.mnemosyne.search import Found, Search
from hermes_scope.providers.mnemosyne.session import MnemosyneSession
from hermes_scope.search.periods import Period, moment
from hermes_scope.search.question import Question, Weights

MAX_RESULTS = 100
WHOLE_UP_TO = 4000
"""Recall returns a memory whole up to this length, and past it the passage that matched."""

_SPARE = 4
"""Candidates beyond those asked for, which importance may yet move up."""
_WIDE_PAGE = 256
_SHOWN = ("id", "source", "timestamp", "tier", "importance", "scope", "veracity", "valid_until")

Weight = Annotated[float, Field(ge=0)]


class Recall(Arguments):
    query: str = ""
    limit: int = Field(5, ge=1)
    since: str | None = Field(None, description="A date or period, such as 2027-01 or last week.")
    until: str | None = Field(None, description="Likewise; included.")
    temporal_weight: Weight = Field(0.0, description="0 to 1: favour memories near query_time.")
    query_time: Moment | None = Field(None, description="ISO time; default now.")
    temporal_halflife: float = Field(24, gt=0, description="Hours.")
    vec_weight: Weight = Weights().vector
    fts_weight: Weight = Weights().keyword
    importance_weight: Weight = 0.05
    explain: bool = False


@tool(stores=False)
def mnemosyne_recall(session: MnemosyneSession, args: Recall) -> Reply:
    """Search saved facts and earlier conversations, by query, by dates or by both.

    Results carry the ids for update and forget.
    """
    now = session.now()
    question = Question.of(Query(args.query, now))
    results = recall(session.search, question, args, now)
    reply = {
        "query": args.query[:WHOLE_UP_TO],
        "count": len(results),
        "temporal_weight": args.temporal_weight,
        "shared_surface_read": False,
        "results": results,
    }
    if args.explain:
        reply["explain"] = {"terms": list(question.words), "embeddings": session.search.by_meaning}
    return reply


def recall(
    search: Search, question: Question, args: Recall, now: datetime
) -> list[dict[str, object]]:
    limit = min(args.limit, MAX_RESULTS)
    bounds = _bounds(args, now)
    if not (bounds or args.query.strip()):
        raise ArgumentError("give a query, or else since or until")
    # With neither weight, importance alone orders the memories that have the words.
    weights = Weights(args.fts_weight, args.vec_weight)
    wanted = _WIDE_PAGE if args.temporal_weight else limit + _SPARE
    found = search.find(question, now, wanted, weights, bounds)
    scores = {each.memory.id: _score(each, args, now) for each in found}
    # A later word comes before what it replaces, unless some time is to be favoured.
    for each in () if args.temporal_weight else found:
        scores[each.memory.id] = max(
            scores.get(id_, 0) for id_ in (each.memory.id, *each.match.replaces)
        )
    if any(each.match.hit.score for each in found):  # An outline of a period has its own order.
        firsts = {each.memory.content: each for each in reversed(found)}
        found.sort(
            key=lambda each: (firsts[each.memory.content] is not each, -scores[each.memory.id])
        )
    return [_result(each, scores[each.memory.id]) for each in found[:limit]]


def _bounds(args: Recall, now: datetime) -> Period | None:
    since = _moment("since", args.since, now)[0] if args.since else None
    until = _moment("until", args.until, now)[1] if args.until else None
    if since and until and until < since:
        raise ArgumentError("until is before since")
    return Period(since, until, False, "") if since or until else None


def _moment(name: str, text: str, now: datetime) -> tuple[datetime, datetime]:
    if (found := moment(text, now)) is None:
        raise ArgumentError(f"{name}: give a date or a period, such as 2027-01-31 or last week")
    return found


def _score(found: Found, args: Recall, now: datetime) -> float:
    memory = found.memory
    importance = memory.importance if isinstance(memory.importance, float) else 0.5
    score = found.match.hit.score + args.importance_weight * importance
    if args.temporal_weight and (when := library.read_stamp(memory.timestamp)):
        around = args.query_time or now
        hours = (
            abs(around.replace(tzinfo=around.tzinfo or now.tzinfo) - when).total_seconds() / 3600
        )
        score *= 1 + args.temporal_weight * 0.5 ** (hours / args.temporal_halflife)
    return score


def _result(found: Found, score: float) -> dict[str, object]:
    memory, match = found.memory, found.match
    return {
        **{name: getattr(memory, name) for name in _SHOWN},
        "content": memory.content
        if len(memory.content) <= WHOLE_UP_TO
        else match.hit.text.marked(),
        **({"reply": match.reply} if match.reply else {}),
        **({"later_than": list(match.replaces)} if match.replaces else {}),
        "score": round(score, 4),
        "keyword_score": round(match.keyword, 4),
        "dense_score": round(match.meaning, 4),
        "bank": "private",
    }
