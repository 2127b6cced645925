"""Tools for canonical facts: named slots that each hold one current value, and its history."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from pydantic import Field

from hermes_scope.core.errors import ArgumentError
from hermes_scope.core.redaction import redact_named
from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.mnemosyne import tables
from hermes_scope.providers.mnemosyne.arguments import Share
from hermes_scope.providers.mnemosyne.session import MnemosyneSession

_TASKS = "task:progress"


@contextmanager
def _slots(session: MnemosyneSession) -> Iterator[tuple[Any, str]]:
    """The bank's store, and the owner id that the stock plugin files under: the profile's name."""
    owner = session.memories.key.caller.agent_identity
    with session.memories.bank() as (bank, beam):
        tables.adopt_canonical(bank.db, owner)
        bank.db.commit()
        yield beam.canonical, owner


@contextmanager
def _changing(session: MnemosyneSession, category: str, name: str) -> Iterator[tuple[Any, str]]:
    """The same, for a change to one slot, which /undo can take back."""

    def current() -> set[str]:
        row = store.recall(owner, category, name)
        return {f"canonical:{row['id']}"} if row else set()

    with _slots(session) as (store, owner):
        old = current()
        yield store, owner
        new = current()
    with session.memories.bank() as (bank, _), bank.writing() as db:
        session.memories.undo.note(db, new - old, dict.fromkeys(old - new), restated=old & new)


class Slot(Arguments):
    category: str
    name: str


class SlotValue(Slot):
    body: str
    source: str = "canonical_tool"
    confidence: Share = 1.0


@tool(core=False)
def mnemosyne_remember_canonical(session: MnemosyneSession, args: SlotValue) -> Reply:
    """Set the one current value of a named fact, such as identity/name."""
    body = redact_named(args.name, args.body)
    with _changing(session, args.category, args.name) as (store, owner):
        row = store.remember(owner, **dict(args) | {"body": body})
    if not row:
        raise ArgumentError("Mnemosyne's own ignore_patterns or write filter refused it")
    return {
        "status": row.get("status", "stored"),
        "owner_id": owner,
        **args.model_dump(include={"category", "name"}),
        "version": row.get("version"),
        "body_preview": body[:120],
    }


class SlotQuery(Arguments):
    category: str | None = None
    name: str | None = None
    query: str | None = None
    include_history: bool = False
    limit: int = Field(10, ge=1, le=100)


@tool(core=False, stores=False)
def mnemosyne_recall_canonical(session: MnemosyneSession, args: SlotQuery) -> Reply:
    """Read a named fact or its history, list a category, or search by text."""
    with _slots(session) as (store, owner):
        asked = {"owner_id": owner, **args.model_dump(include={"category", "name", "query"})}
        if args.query:
            mode, results = "search", store.search(owner, args.query, limit=args.limit)
        elif not (args.category and args.name):
            mode, results = "list", store.list(owner, category=args.category)
        elif args.include_history:
            mode, results = "history", store.history(owner, args.category, args.name)
        else:
            row = store.recall(owner, args.category, args.name)
            return {"mode": "recall", **asked, "found": row is not None, "result": row}
    return {"mode": mode, **asked, "count": len(results), "results": results}


@tool(core=False, stores=False)
def mnemosyne_forget_canonical(session: MnemosyneSession, args: Slot) -> Reply:
    """Retire a named fact, keeping its history."""
    with _changing(session, args.category, args.name) as (store, owner):
        return {"retired": store.forget(owner, **dict(args)), "owner_id": owner, **dict(args)}


class Card(Arguments):
    category: str
    title: str | None = None
    names: list[str] | None = None


@tool(core=False, stores=False)
def mnemosyne_model_card(session: MnemosyneSession, args: Card) -> Reply:
    """Show a category's current named facts as one card."""
    with _slots(session) as (store, owner):
        return dict(store.model_card(owner, args.category, args.title, args.names or None))


class Progress(Arguments):
    action: Literal["set", "get", "list", "clear"]
    task: str | None = None
    state: str | None = None
    metadata: dict[str, Any] | None = None


@tool(core=False)
def mnemosyne_task_progress(session: MnemosyneSession, args: Progress) -> Reply:
    """Keep the state of a long task across sessions."""
    if args.action != "list" and not args.task:
        raise ArgumentError(f"task is needed to {args.action}")
    is_change = args.action in ("set", "clear")
    slots = _changing(session, _TASKS, args.task or "") if is_change else _slots(session)
    with slots as (store, owner):
        match args.action:
            case "list":
                tasks = [_task(row) for row in store.list(owner, category=_TASKS)]
                return {"tasks": tasks, "count": len(tasks)}
            case "get" if row := store.recall(owner, _TASKS, args.task):
                return {"status": "found", "owner_id": owner, **_task(row)}
            case "get":
                return {"status": "not_found", "task": args.task}
            case "clear":
                store.forget(owner, _TASKS, args.task)
                return {"status": "cleared", "task": args.task}
        if not args.state:
            raise ArgumentError("state is needed to set")
        details = f"\n{json.dumps(args.metadata)}" if args.metadata else ""
        store.remember(owner, _TASKS, args.task, args.state + details)
    return {"status": "set", "owner_id": owner, "task": args.task, "state": args.state}


def _task(row: dict[str, Any]) -> dict[str, Any]:
    dates = {name: row[name] for name in ("valid_from", "created_at")}
    return {"task": row["name"], "state": row["body"], **dates}


TOOLS = (
    mnemosyne_remember_canonical,
    mnemosyne_recall_canonical,
    mnemosyne_forget_canonical,
    mnemosyne_model_card,
    mnemosyne_task_progress,
)
