"""The core tools, with the stock plugin's names, arguments and reply shapes."""

from datetime import date
from itertools import accumulate
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field

from hermes_scope import hermes
from hermes_scope.core.errors import ArgumentError
from hermes_scope.core.forgetting import listed
from hermes_scope.core.members import member_of
from hermes_scope.core.redaction import redact_named
from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.mnemosyne.arguments import Day, Expiry, Share, Veracity
from hermes_scope.providers.mnemosyne.recall_tool import mnemosyne_recall
from hermes_scope.providers.mnemosyne.session import MnemosyneSession
from hermes_scope.search.forgetting.cutter import is_self

MAX_TRIPLES = 50
MAX_PAGE = 20_000
"""Characters, unless one triple alone has more."""


def _day(session: MnemosyneSession, given: date | None) -> str:
    return (given or hermes.now(session.memories.key.home).date()).isoformat()


def _parts(session: MnemosyneSession, args: "Triple") -> dict[str, str | None]:
    """In a group, "user" stands for whoever is speaking."""
    caller = session.memories.speaking.caller
    speaker = " ".join(caller.user_name.split()) or caller.user_id if caller.is_group else ""
    subject, object_ = (
        speaker if speaker and part and is_self(part) else part
        for part in (args.subject, args.object)
    )
    return {"subject": subject, "predicate": args.predicate, "object": object_}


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
    columns, memories = args.columns, session.memories
    content = columns.pop("content", None)
    trace = None if content is None else memories.correct(args.memory_id, content)
    found = trace is None or bool(trace.removed)
    found = found and (not columns or memories.amend("update", args.memory_id, **columns))
    reply: dict[str, object] = {
        "status": "updated" if found else "not_found",
        "memory_id": args.memory_id,
    }
    if trace and (cut := [each for each in trace.removed if each.id != args.memory_id]):
        reply |= {"count": len(cut), "removed": listed(cut)}
    return reply | ({"related": listed(trace.related)} if trace and trace.related else {})


class Triple(Arguments):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    subject: str | None = None
    predicate: str | None = None
    object: str | None = None


class TripleAdd(Triple):
    subject: str
    predicate: str
    object: str
    valid_from: Day | None = Field(None, description="ISO date; default today.")
    valid_until: Day | None = None
    source: str = "inferred"
    confidence: Share = 1.0
    supersede: bool = Field(True, description="false if several objects can hold at once.")


@tool()
def mnemosyne_triple_add(session: MnemosyneSession, args: TripleAdd) -> Reply:
    """Record a dated fact. It ends the earlier one with the same subject and predicate."""
    parts, caller = _parts(session, args), session.memories.speaking.caller
    member = member_of(caller)
    triple = session.triples.add(
        str(parts["subject"]),
        args.predicate,
        redact_named(args.predicate, str(parts["object"])),
        since=_day(session, args.valid_from),
        until=args.valid_until.isoformat() if args.valid_until else None,
        source=f"{args.source}, from {caller.user_name} ({member})" if member else args.source,
        **args.model_dump(include={"confidence", "supersede"}),
        undo=session.memories.undo,
    )
    return {"status": "stored", "triple_id": triple}


class TripleQuery(Triple):
    as_of: Day | None = Field(None, description="ISO date; default today.")
    offset: int = Field(0, ge=0, le=2**31)


@tool(stores=False)
def mnemosyne_triple_query(session: MnemosyneSession, args: TripleQuery) -> Reply:
    """Find the facts that hold on a date. Any part may be left out."""
    day, parts = _day(session, args.as_of), _parts(session, args)
    found = session.triples.query(day, MAX_TRIPLES + 1, args.offset, **parts)
    sizes = accumulate(len(str(triple)) for triple in found[:MAX_TRIPLES])
    page = found[: sum(size <= MAX_PAGE for size in sizes) or 1]
    more = {"next_offset": args.offset + len(page)} if len(found) > len(page) else {}
    return {"count": len(page), "results": page, **more}


class TripleEnd(Triple):
    subject: str
    predicate: str
    valid_until: Day | None = Field(None, description="ISO date; default today.")


@tool()
def mnemosyne_triple_end(session: MnemosyneSession, args: TripleEnd) -> Reply:
    """Mark a fact as no longer true, keeping its history."""
    until, undo = _day(session, args.valid_until), session.memories.undo
    count = session.triples.end(until, undo, **_parts(session, args))
    return {"status": "ended", "count": count}


CORE_TOOLS = (
    mnemosyne_remember,
    mnemosyne_recall,
    mnemosyne_update,
    mnemosyne_triple_add,
    mnemosyne_triple_query,
    mnemosyne_triple_end,
)
