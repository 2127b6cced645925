"""Tools for the shared surface, a bank that all of the owner's profiles and agents can read."""

import json
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import Field

from hermes_scope.core.text import fingerprint
from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.mnemosyne import library, tables
from hermes_scope.providers.mnemosyne.arguments import Share, Veracity
from hermes_scope.providers.mnemosyne.extras.curation import counts
from hermes_scope.providers.mnemosyne.recall_tool import MAX_RESULTS, Recall, recall
from hermes_scope.providers.mnemosyne.records import Memory
from hermes_scope.providers.mnemosyne.session import MnemosyneSession
from hermes_scope.providers.mnemosyne.tools import ById
from hermes_scope.search.question import Question


class SharedFact(Arguments):
    content: str
    kind: Literal["meta", "preference", "correction", "identity"] = "meta"
    importance: Share = 0.8
    veracity: Veracity = "unknown"
    metadata: dict[str, Any] | None = None


@tool(core=False, owner_only=True)
def mnemosyne_shared_remember(session: MnemosyneSession, args: SharedFact) -> Reply:
    """Save a short fact for all of the owner's profiles and agents."""
    content = f"Surface {args.kind}: {args.content}"
    memory = Memory(
        f"sf_{fingerprint(content)}",
        content,
        "surface_manual",
        library.stamp(datetime.now(UTC)),
        session.surface.session_id,
        args.importance,
        veracity=args.veracity,
        metadata_json=json.dumps({**(args.metadata or {}), "surface_kind": args.kind}),
    )
    with session.surface.bank() as (bank, _), bank.writing() as db:
        known = tables.fetch(db, [memory.id]).keys()
        tables.insert(db, [memory])
        session.surface.undo.note(db, {memory.id} - known, restated=known)
    status = "existing_shared" if known else "stored_shared"
    details = args.model_dump(include={"kind", "veracity"})
    return {"status": status, "memory_id": memory.id, "content_preview": content[:120], **details}


class SharedQuery(Arguments):
    query: str
    limit: int = Field(5, ge=1, le=MAX_RESULTS)


@tool(core=False, owner_only=True, stores=False)
def mnemosyne_shared_recall(session: MnemosyneSession, args: SharedQuery) -> Reply:
    """Search the facts that the owner's profiles and agents share."""
    asked = Recall.parse(dict(args))
    found = recall(session.search.surface(), Question.literal(args.query), asked, session.now())
    results = [result | {"bank": "surface", "shared_surface": True} for result in found]
    return {"query": args.query, "count": len(results), "results": results}


@tool(core=False, owner_only=True, stores=False)
def mnemosyne_shared_forget(session: MnemosyneSession, args: ById) -> Reply:
    """Delete a shared fact."""
    found = session.surface.amend("forget", args.memory_id)
    return {"status": "deleted" if found else "not_found", "memory_id": args.memory_id}


@tool(core=False, owner_only=True, stores=False)
def mnemosyne_shared_stats(session: MnemosyneSession, args: Arguments) -> Reply:
    """Count the shared facts."""
    with session.surface.bank() as (bank, beam):
        return {"provider": "mnemosyne_shared", "shared_db": str(bank.path), **counts(beam)}


TOOLS = (
    mnemosyne_shared_remember,
    mnemosyne_shared_recall,
    mnemosyne_shared_forget,
    mnemosyne_shared_stats,
)
