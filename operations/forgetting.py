"""Forget some words or one memory of a person's, outside any conversation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hermes_scope.containers.application import Application
from hermes_scope.core.forgetting import Excerpt
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.moving import Progress, unseen
from hermes_scope.journal import inspection
from hermes_scope.operations import backlog, browsing
from hermes_scope.operations.people import Person
from hermes_scope.runtime.forgetting import Outcome, Plan


@dataclass(frozen=True, slots=True)
class Forgetting:
    """What went, or with no `outcome` what would."""

    plan: Plan
    outcome: Outcome | None = None

    @property
    def removed(self) -> Sequence[tuple[str, Excerpt]]:
        """Each after the name of its back end."""
        return [(name, each) for name, excerpts in self.plan.found.items() for each in excerpts]


def forget(
    application: Application,
    person: Person,
    *,
    text: str = "",
    memory_id: str = "",
    apply: bool = False,
    progress: Progress = unseen,
) -> Forgetting:
    """Preview it, or do it and wait for every back end. The start of an id will do."""
    keys = person.keys
    if memory_id.strip() and not text:
        memory_id, keys = _located(application, person, memory_id.strip())
    forgetter = application.forgetter()
    is_asleep = any(backend.starts_on_use for backend in application.backends().values())
    plan = forgetter.plan(keys, text=text, memory_id=memory_id, ask_servers=apply or not is_asleep)
    if not apply:
        return Forgetting(plan)
    outcome = forgetter.apply(plan)

    def outstanding() -> list[inspection.Waiting]:
        waiting = inspection.waiting(application.database(), person.principal)
        return [w for w in waiting if w.kind == "forget" and w.backend in application.backends()]

    left = backlog.deliver(application, outstanding, progress)
    for backend in application.backends().values():
        backend.drain(backlog.PATIENCE)
    application.database().scrub()
    pending = list(dict.fromkeys(write.backend for write in left))
    return Forgetting(plan, replace(outcome, pending=pending))


def _located(application: Application, person: Person, given: str) -> tuple[str, list[ScopeKey]]:
    """A memory's whole id, and their scopes with its own first: numbers repeat in each bank."""
    memory = browsing.find(application, person, given)
    keys = sorted(person.keys, key=lambda k: (k.bank != memory.bank, k.session != memory.session))
    return given if given == memory.reply_id else memory.id, keys
