"""Tools that inspect, correct and tidy a bank's memories."""

from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import Field

from hermes_scope.core.entries import Forget, Write
from hermes_scope.core.errors import ArgumentError
from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.mnemosyne import consolidation, library, tables
from hermes_scope.providers.mnemosyne.memories import Perform
from hermes_scope.providers.mnemosyne.session import MnemosyneSession
from hermes_scope.providers.mnemosyne.tools import ById, Remember, Update


@tool(core=False, stores=False)
def mnemosyne_get(session: MnemosyneSession, args: ById) -> Reply:
    """Read one memory, whole, by its id."""
    with session.memories.bank() as (_, beam):
        memory = beam.get(args.memory_id)
    return {"status": "ok", "memory": memory} if memory else {"status": "not_found", **dict(args)}


@tool(core=False, stores=False)
def mnemosyne_stats(session: MnemosyneSession, args: Arguments) -> Reply:
    """Count the memories in this bank."""
    with session.memories.bank() as (_, beam):
        sizes = {**counts(beam), "memoria": beam.get_memoria_stats()}
    return {"provider": "mnemosyne", "session_id": session.memories.session_id, **sizes}


def counts(beam: library.Beam) -> dict[str, Any]:
    return {"working": beam.get_working_stats(), "episodic": beam.get_episodic_stats()}


class Invalidate(ById):
    replacement_id: str | None = None

    @property
    def columns(self) -> dict[str, Any]:
        return {
            "valid_until": library.stamp(datetime.now(UTC)),
            "superseded_by": self.replacement_id,
        }


@tool(core=False)
def mnemosyne_invalidate(session: MnemosyneSession, args: Invalidate) -> Reply:
    """Stop recalling a memory that is no longer true, but keep it."""
    found = session.memories.amend("update", args.memory_id, **args.columns)
    return {"status": "invalidated" if found else "memory_not_found", "memory_id": args.memory_id}


class Validate(ById):
    action: Literal["attest", "update", "invalidate", "delete"]
    validator: str | None = None
    new_content: str | None = None
    note: str | None = None
    store: Literal["private"] = "private"
    bank: Literal["private"] = "private"


@tool(core=False)
def mnemosyne_validate(session: MnemosyneSession, args: Validate) -> Reply:
    """Confirm, correct, invalidate or delete a memory, and record who did."""
    if args.action == "update" and not args.new_content:
        raise ArgumentError("new_content is needed to update")
    memories = session.memories
    validator = args.validator or memories.key.caller.agent_identity
    change = {
        "update": Update(memory_id=args.memory_id, content=args.new_content),
        "invalidate": Invalidate(memory_id=args.memory_id),
        "delete": ById(memory_id=args.memory_id),
    }.get(args.action)
    with memories.transaction() as perform, memories.borrow() as (bank, beam):
        if (memory := beam.get(args.memory_id)) is None:
            return {"error": "memory_not_found", "memory_id": args.memory_id}
        if change:
            _perform(perform, change)
        if args.action != "delete":
            tables.note_validation(bank.db, args.memory_id, validator, args.action, args.note)
    return {
        "status": f"validation_{args.action}",
        **args.model_dump(include={"memory_id", "store", "bank"}),
        "validator": validator,
        "previous_content": memory["content"][:200],
    }


class Operations(Arguments):
    operations: list[dict[str, Any]] = Field(
        min_length=1,
        max_length=50,
        description="Each: an action (remember, update, forget or invalidate) and its arguments.",
    )
    dry_run: bool = False


# For each action: its arguments, and its status when done and when only tried.
_ACTIONS: dict[str, tuple[type[Arguments], str, str]] = {
    "remember": (Remember, "stored", "would_store"),
    "update": (Update, "updated", "would_update"),
    "forget": (ById, "deleted", "would_delete"),
    "invalidate": (Invalidate, "invalidated", "would_invalidate"),
}


@tool(core=False)
def mnemosyne_batch(session: MnemosyneSession, args: Operations) -> Reply:
    """Make several changes to memories: all of them, or none."""
    results: list[dict[str, object]] = []
    try:
        with session.memories.transaction() as perform:
            for index, operation in enumerate(args.operations):
                action = str(operation.get("action"))
                if action not in _ACTIONS:
                    raise ArgumentError(f"action must be one of {', '.join(_ACTIONS)}")
                model, done, tried = _ACTIONS[action]
                parsed = model.parse(operation)
                result: dict[str, object] = {"index": index, "action": action, "status": tried}
                if not args.dry_run:
                    result |= {"status": done, "memory_id": _perform(perform, parsed)}
                results.append(result)
    except ArgumentError as error:
        return {"status": "error", "failed_index": len(results), "error": str(error)}
    status = "dry_run" if args.dry_run else "ok"
    return {"status": status, "operations_count": len(results), "results": results}


def _perform(perform: Perform, args: Any) -> str | None:
    if isinstance(args, Remember):
        return perform(Write("remember", args.model_dump(mode="json")))
    columns = args.columns if isinstance(args, Update | Invalidate) else {}
    bodies: list[Write | Forget] = []
    if "content" in columns or not columns:
        bodies.append(Forget((), memory_id=args.memory_id, replacement=columns.pop("content", "")))
    if columns:
        bodies.append(Write("update", {"memory_id": args.memory_id, **columns}))
    if not all(map(perform, bodies)):
        raise ArgumentError("memory_not_found")
    return str(args.memory_id)


class Sleep(Arguments):
    all_sessions: bool = False
    dry_run: bool = False
    force: bool = Field(False, description="Include recent memories.")


@tool(core=False)
def mnemosyne_sleep(session: MnemosyneSession, args: Sleep) -> Reply:
    """Consolidate old memories, in the background. The originals are kept."""
    memories = session.memories
    whose = None if args.all_sessions else memories.session_id
    before = datetime.now(UTC) - consolidation.AGE * (not args.force)
    with memories.bank() as (bank, beam):
        due, sizes = len(consolidation.candidates(bank.db, whose, before)), counts(beam)
    status = "no_op" if not due else "dry_run" if args.dry_run else "scheduled"
    if status == "scheduled":
        memories.write("consolidate", session_id=whose, before=before.isoformat())
    return {"status": status, "result": {"status": status, "items_consolidated": due}, **sizes}


TOOLS = (
    mnemosyne_get,
    mnemosyne_stats,
    mnemosyne_invalidate,
    mnemosyne_validate,
    mnemosyne_batch,
    mnemosyne_sleep,
)
