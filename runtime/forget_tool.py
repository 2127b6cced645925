"""The tool that forgets. It keeps the stock plugin's name, and serves every back end."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pydantic import Field

from hermes_scope.core.errors import Unavailable
from hermes_scope.core.forgetting import is_urgent, listed, speaker_of
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.tools import Arguments, Reply, Tool, tool
from hermes_scope.runtime.forgetting import Forgetter, Plan
from hermes_scope.search.terms import words

HANDFUL = 8
"""The most memories that some words may change. A turn counts as one."""

_SPECIFIC = 3
"""So many words are unlikely to be found together in more than a handful."""


@dataclass(frozen=True, slots=True)
class Requester:
    forgetter: Forgetter
    key: ScopeKey


class Target(Arguments):
    memory_id: str = ""
    text: str = Field(
        "",
        coerce_numbers_to_str=True,
        description="In place of an id: every clause that holds all these words goes.",
    )


@tool(stores=False)
def mnemosyne_forget(requester: Requester, args: Target) -> Reply:
    """Forget a fact for good: the memory, and wherever conversations state it."""
    # A server's copy of a memory that was named needs no preview, and no turn should wait for one.
    plan = requester.forgetter.plan(
        [requester.key],
        **dict(args),
        speaker=speaker_of(requester.key.caller),
        ask_servers=bool(args.text),
    )
    asked = args.model_dump(exclude_defaults=True)
    if plan.unasked and not plan.is_found and len(words(args.text)) < _SPECIFIC:
        fault = next(iter(plan.unasked.values()))
        raise Unavailable(f"{fault} Nothing was forgotten: try later, or give more of its words.")
    if args.text and (count := _count(plan)) > HANDFUL:
        error = (
            f"This would change {count:,} memories, so nothing was forgotten. Give more of the "
            "fact's words, or ask the user to run `hermes scope forget`."
        )
        return {"status": "refused", **asked, "count": count, "error": error}
    if not plan.steps:
        return {"status": "not_found", **asked}
    notes = requester.forgetter.apply(plan, waits=is_urgent(plan.removed)).notes
    reply = {"status": "deleted" if plan.is_found or plan.unasked else "not_found", **asked}
    if [excerpt.id for excerpt in plan.removed] != [args.memory_id]:  # Else that says it all.
        reply |= {"count": len(plan.removed), "removed": listed(plan.removed)}
    if plan.related:
        reply["related"] = listed(plan.related)
        notes.append("The related memories were kept. If one still tells it, forget those words.")
    return reply | ({"note": " ".join(notes)} if notes else {})


def forget_tool(forgetter: Forgetter, call_key: Callable[[], ScopeKey]) -> Tool:
    """The tool, acting for whoever calls it, whichever back end's session it is handed."""
    return replace(
        mnemosyne_forget,
        run=lambda _, args: mnemosyne_forget.run(Requester(forgetter, call_key()), args),
    )


def _count(plan: Plan) -> int:
    """Back ends hold copies of the same things."""
    return max((len({e.turn or e.id for e in found}) for found in plan.found.values()), default=0)
