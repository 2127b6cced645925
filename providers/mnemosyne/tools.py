"""The core tools, with the stock plugin's names, arguments and reply shapes."""

import re
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from hermes_scope.core.errors import ArgumentError
from hermes_scope.core.redaction import redact_named
from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.mnemosyne.search import Hit, Weights
from hermes_scope.providers.mnemosyne.session import MnemosyneSession

MAX_RESULTS = 100
WHOLE_UP_TO = 4000
"""Recall returns a memory whole up to this length, and past it the passage that matched."""


def _moment(value: object) -> datetime:
    """Models give a year or a month where that is all they know."""
    text = str(value).strip()
    if partial := re.fullmatch(r"(\d{4})(-\d\d)?", text):
        text = f"{partial[1]}{partial[2] or '-01'}-01"
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise ValueError("give an ISO date, such as 2027-01-31") from None


def _on_the_clock(moment: datetime) -> datetime:
    """The calendar's first and last days stand for always and never, and overflow time zones."""
    if 1970 < moment.year < 3000:
        return moment
    return datetime(1971 if moment.year <= 1970 else 2999, 1, 1, tzinfo=UTC)


Moment = Annotated[datetime, BeforeValidator(_moment), AfterValidator(_on_the_clock)]
# "Until Friday" includes Friday.
Expiry = Annotated[
    Moment, BeforeValidator(lambda v: re.sub(r"^(\d{4}-\d\d-\d\d)$", r"\1T23:59:59", str(v)))
]
Day = Annotated[date, BeforeValidator(lambda value: _moment(value).date())]
Share = Annotated[float, Field(ge=0, le=1)]
_Veracities = Literal["stated", "inferred", "tool", "imported", "unknown"]
Veracity = Annotated[
    _Veracities,
    BeforeValidator(
        lambda v: "unknown" if isinstance(v, str) and v not in get_args(_Veracities) else v
    ),
]
Weight = Annotated[float, Field(ge=0)]


def _day(given: date | None) -> str:
    return (given or datetime.now().astimezone().date()).isoformat()


class Remember(Arguments):
    content: str = Field(description="The fact, complete in itself.")
    importance: Share = 0.5
    source: str = "user"
    scope: Literal["global", "session"] = Field("global", description="session: this one only.")
    valid_until: Expiry | None = Field(None, description="ISO date after which it expires.")
    extract_entities: bool = False
    extract: bool = False
    metadata: dict[str, Any] | None = None
    veracity: Veracity = "unknown"


@tool()
def mnemosyne_remember(session: MnemosyneSession, args: Remember) -> Reply:
    """Save a lasting fact, preference or decision for later sessions."""
    return {
        "status": "stored",
        "memory_id": session.memories.write("remember", **args.model_dump(mode="json")),
        "content_preview": args.content[:100],
        **args.model_dump(include={"extract_entities", "extract", "metadata", "veracity"}),
    }


class Recall(Arguments):
    query: str
    limit: int = Field(5, ge=1)
    temporal_weight: Weight = Field(0.0, description="0 to 1: favour memories near query_time.")
    query_time: Moment | None = Field(None, description="ISO time; default now.")
    temporal_halflife: float = Field(24, gt=0, description="Hours.")
    vec_weight: Weight = Weights().vector
    fts_weight: Weight = Weights().keyword
    importance_weight: Weight = Weights().importance
    explain: bool = False


@tool()
def mnemosyne_recall(session: MnemosyneSession, args: Recall) -> Reply:
    """Search saved facts and earlier conversations. Results carry the ids for update and forget."""
    weights = Weights(
        args.fts_weight,
        args.vec_weight,
        args.importance_weight,
        args.temporal_weight,
        args.temporal_halflife,
        args.query_time.astimezone() if args.query_time else None,
    )
    question, hits = session.memories.ask(args.query, min(args.limit, MAX_RESULTS), weights)
    reply = {
        "query": args.query[:WHOLE_UP_TO],
        "count": len(hits),
        "temporal_weight": args.temporal_weight,
        "shared_surface_read": False,
        "results": [result(hit, weights) for hit in hits],
    }
    if args.explain:
        reply["explain"] = {"terms": question.terms, "embeddings": question.vector is not None}
    return reply


def result(hit: Hit, weights: Weights) -> dict[str, object]:
    memory = hit.memory
    shown = ("id", "source", "timestamp", "tier", "importance", "scope", "veracity", "valid_until")
    return {
        **{name: getattr(memory, name) for name in shown},
        "content": memory.content if len(memory.content) <= WHOLE_UP_TO else hit.excerpt,
        "score": round(hit.score(weights), 4),
        "keyword_score": round(hit.keyword, 4),
        "dense_score": round(hit.cosine, 4),
        "bank": "private",
    }


class ById(Arguments):
    memory_id: Annotated[str, AfterValidator(str.strip)]


class Update(ById):
    content: str | None = None
    importance: Share | None = None

    @property
    def columns(self) -> dict[str, Any]:
        if columns := self.model_dump(exclude={"memory_id"}, exclude_none=True):
            return columns
        raise ArgumentError("give content or importance")


@tool()
def mnemosyne_update(session: MnemosyneSession, args: Update) -> Reply:
    """Correct a memory's content or importance."""
    found = session.memories.amend("update", args.memory_id, **args.columns)
    return {"status": "updated" if found else "not_found", "memory_id": args.memory_id}


@tool()
def mnemosyne_forget(session: MnemosyneSession, args: ById) -> Reply:
    """Delete a memory for good."""
    found = session.memories.amend("forget", args.memory_id)
    return {"status": "deleted" if found else "not_found", "memory_id": args.memory_id}


class TripleAdd(Arguments):
    subject: str
    predicate: str
    object: str = Field(coerce_numbers_to_str=True)
    valid_from: Day | None = Field(None, description="ISO date; default today.")
    valid_until: Day | None = None
    source: str = "inferred"
    confidence: Share = 1.0
    supersede: bool = Field(True, description="false if several objects can hold at once.")


@tool()
def mnemosyne_triple_add(session: MnemosyneSession, args: TripleAdd) -> Reply:
    """Record a dated fact. It ends the earlier one with the same subject and predicate."""
    triple = session.triples.add(
        args.subject,
        args.predicate,
        redact_named(args.predicate, args.object),
        since=_day(args.valid_from),
        until=args.valid_until.isoformat() if args.valid_until else None,
        **args.model_dump(include={"source", "confidence", "supersede"}),
    )
    return {"status": "stored", "triple_id": triple}


class TripleQuery(Arguments):
    subject: str | None = None
    predicate: str | None = None
    object: str | None = None
    as_of: Day | None = Field(None, description="ISO date; default today.")


@tool()
def mnemosyne_triple_query(session: MnemosyneSession, args: TripleQuery) -> Reply:
    """Find the facts that hold on a date. Any part may be left out."""
    results = session.triples.query(_day(args.as_of), **args.model_dump(exclude={"as_of"}))
    return {"count": len(results), "results": results}


class TripleEnd(Arguments):
    subject: str
    predicate: str
    object: str | None = None
    valid_until: Day | None = Field(None, description="ISO date; default today.")


@tool()
def mnemosyne_triple_end(session: MnemosyneSession, args: TripleEnd) -> Reply:
    """Mark a fact as no longer true, keeping its history."""
    count = session.triples.end(_day(args.valid_until), **args.model_dump(exclude={"valid_until"}))
    return {"status": "ended", "count": count}


CORE_TOOLS = (
    mnemosyne_remember,
    mnemosyne_recall,
    mnemosyne_update,
    mnemosyne_forget,
    mnemosyne_triple_add,
    mnemosyne_triple_query,
    mnemosyne_triple_end,
)
