"""Give one of a principal's memories a new text."""

from collections.abc import Sequence
from dataclasses import dataclass

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ArgumentError, ScopeError
from hermes_scope.core.forgetting import Excerpt
from hermes_scope.operations.browsing import Memory, keys_for
from hermes_scope.operations.people import Person
from hermes_scope.operations.remembering import storable_text


@dataclass(frozen=True, slots=True)
class Edit:
    id: str
    before: str
    text: str
    """As it is stored."""
    redacted: bool
    applied: bool = False
    also_removed: Sequence[Excerpt] = ()
    """Where other memories stated what the old text did, such as the turn that it came from."""
    notes: Sequence[str] = ()
    """What is still under way, or out of reach."""


def current_text(application: Application, memory: Memory, *, reply: bool = False) -> str:
    """What an edit would replace. Raise if it cannot be edited."""
    if memory.triple:
        raise ArgumentError(
            "a triple keeps its history, and is not edited: tell Hermes the new value, "
            f"or delete it with `hermes scope forget --id {memory.short_id}`"
        )
    if not application.backends()[memory.backend].is_local:
        raise ArgumentError(
            f"{memory.backend} cannot change a memory in place: have the old words forgotten with "
            "`hermes scope forget`, and save the new with `hermes scope remember`"
        )
    if reply and not memory.reply:
        raise ArgumentError(f"{memory.short_id} has no reply")
    return memory.reply if reply else memory.text


def edit(
    application: Application,
    person: Person,
    memory: Memory,
    text: str,
    *,
    reply: bool = False,
    apply: bool = True,
) -> Edit:
    """Change a memory that `browsing.find` gave, or a turn's reply. Without `apply`, preview it."""
    before, clean = current_text(application, memory, reply=reply), storable_text(text)
    id_, redacted = memory.reply_id if reply else memory.id, clean != text.strip()
    if clean == before.strip():
        return Edit(id_, before, clean, redacted)
    forgetter = application.forgetter()
    plan = forgetter.plan(keys_for(person, memory), memory_id=id_, replacement=clean)
    if not plan.is_found:
        raise ScopeError(f"{memory.short_id} is out of the reach of {person.label}'s sessions")
    others = [excerpt for excerpt in plan.removed if excerpt.id != id_]
    notes = forgetter.apply(plan).notes if apply else []
    if apply:  # The list that is shown next is read from the bank.
        application.delivery().settle(memory.backend, memory.bank)
    return Edit(id_, before, clean, redacted, apply, others, notes)
