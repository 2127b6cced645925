"""The core tools, with the stock plugin's names, arguments and reply shapes."""

from datetime import date, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from hermes_scope.core.errors import ArgumentError
from hermes_scope.core.redaction import redact_named
from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.mnemosyne.arguments import Day, Expiry, Share, Veracity
from hermes_scope.providers.mnemosyne.recall_tool import mnemosyne_recall
from hermes_scope.providers.mnemosyne.session import MnemosyneSession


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
