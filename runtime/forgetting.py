"""Forget a fact or correct a memory in every back end, for the tool, the commands and the rest."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from hermes_scope.core.backend import Backend
from hermes_scope.core.entries import Body, Forget, Mirror, Turn, Write, new_entry
from hermes_scope.core.errors import ArgumentError, Unavailable
from hermes_scope.core.forgetting import LONGEST_STATEMENT, Excerpt, Trace
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.text import sanitize_value
from hermes_scope.journal.database import Database
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.forgotten import Forgotten
from hermes_scope.journal.inspection import backends_of
from hermes_scope.search.forgetting.clauses import removed
from hermes_scope.search.terms import words

JOURNAL = "journal"
"""Stands for a back end's name, where a write has reached none yet."""


@dataclass(slots=True)
class Plan:
    """What would happen. Making one changes nothing."""

    steps: list[tuple[ScopeKey, Forget]] = field(default_factory=list)
    """None if a memory was named, and there is no such memory."""
    found: dict[str, list[Excerpt]] = field(default_factory=dict)
    """What would go, by back end."""
    related: list[Excerpt] = field(default_factory=list)
    unasked: dict[str, str] = field(default_factory=dict)
    """The back ends that will remove it too but were not previewed, each with any fault."""

    @property
    def is_found(self) -> bool:
        return any(self.found.values())

    @property
    def removed(self) -> list[Excerpt]:
        return [excerpt for excerpts in self.found.values() for excerpt in excerpts]

    def include(self, traces: Mapping[str, Trace]) -> None:
        for name, trace in traces.items():
            # A store may answer for all of a person's banks at once, and so repeat itself.
            self.found[name] = list(dict.fromkeys([*self.found.get(name, ()), *trace.removed]))
            self.related += trace.related


@dataclass(frozen=True, slots=True)
class Outcome:
    pending: Sequence[str]
    """The back ends in which the removal is still under way. They recall none of it meanwhile."""
    unreached: Sequence[str]
    """The back ends that cannot forget."""
    switched_off: Sequence[str]
    """The back ends that have stored this person's words, and are no longer in `backends`."""
    is_built_in: bool = False

    @property
    def notes(self) -> list[str]:
        notes = [f"The removal from {name} is queued." for name in self.pending]
        notes += [f"{name} cannot forget, and may still hold it." for name in self.unreached]
        notes += [
            f"{name} is off, and may still hold it. Add it to memory.scope.backends, and forget "
            "those words again."
            for name in self.switched_off
        ]
        if self.is_built_in:
            notes.append("MEMORY.md or USER.md may still hold it: Hermes' memory tool edits those.")
        return notes


@dataclass(frozen=True, slots=True)
class Forgetter:
    backends: Mapping[str, Backend]
    delivery: Delivery
    database: Database
    forgotten: Forgotten
    ever_used: Callable[[], set[str]]
    """The back ends that the journal knows. Finding them reads every turn, so it is done once."""

    def plan(
        self,
        keys: Sequence[ScopeKey],
        *,
        text: str = "",
        memory_id: str = "",
        replacement: str = "",
        speaker: str = "",
        ask_servers: bool = True,
    ) -> Plan:
        """Preview forgetting some words or one memory, or giving that memory a new text.

        `keys` are scopes of one principal. The first in which the id is known decides what it is.
        In a group, `speaker` limits the words to that member's own.
        """
        forget = _request(text.strip(), memory_id.strip(), replacement.strip(), speaker)
        self.delivery.save()  # So that what waits outside the journal is found too.
        plan, seen = Plan(), set[tuple[str, str]]()
        if forget.memory_id:
            if not any(self._trace(plan, key, forget, seen, ask_servers) for key in keys):
                return Plan()
            forget = replace(plan.steps[0][1], memory_id="")
        for key in keys:
            self._trace(plan, key, forget, seen, ask_servers)
        return plan

    def apply(self, plan: Plan, *, waits: bool = True) -> Outcome:
        """Commit the removal, after which nothing recalls the fact.

        If it `waits`, the stores on this machine have carried it out too.
        """
        pending: dict[str, None] = {}
        for key, forget in plan.steps:
            addresses = self.delivery.forget(key, forget)
            if not forget.replacement:  # Even a back end that cannot forget can retract a turn.
                named = (
                    e for e in plan.removed if e.id == forget.memory_id and e.kind == "message"
                )
                self.delivery.retract(key.home, {excerpt.id for excerpt in named})
            for name, address in addresses.items():
                is_queued = not self.backends[name].deduplicates
                if is_queued or (waits and self.delivery.settle(name, address)):
                    pending[name] = None
        if waits:
            self.database.scrub()
        unreached = [name for name, backend in self.backends.items() if not backend.forgets]
        is_built_in = any(excerpt.kind == "built-in" for excerpt in plan.removed)
        if switched_off := self.ever_used() - self.backends.keys():
            switched_off &= backends_of(self.database, {key.principal for key, _ in plan.steps})
        return Outcome(list(pending), unreached, sorted(switched_off), is_built_in)

    def _trace(
        self,
        plan: Plan,
        key: ScopeKey,
        forget: Forget,
        seen: set[tuple[str, str]],
        ask_servers: bool,
    ) -> bool:
        """Add a step for the stores of this scope that are not in the plan yet, if any."""
        places = [place for place in self._places(key, forget) if place not in seen]
        if plan.steps and not places:
            return False
        traces: dict[str, Trace] = {}
        for name, _ in places:
            if self.backends[name].is_local and (trace := self._ask(plan, name, key, forget)):
                traces[name], forget = trace, trace.forget
        if not (plan.steps or any(trace.removed for trace in traces.values())):
            traces[JOURNAL] = self._waiting(key, forget)
            forget = traces[JOURNAL].forget
        if not (forget.statements or any(trace.removed for trace in traces.values())):
            return False
        for name in [name for name, _ in places if not self.backends[name].is_local]:
            if not ask_servers:
                plan.unasked[name] = ""
            elif trace := self._ask(plan, name, key, forget):
                traces[name] = trace
        seen.update(places)
        plan.include(traces)
        if not plan.steps or any(name not in traces or traces[name].removed for name, _ in places):
            plan.steps.append((key, forget))
        return True

    def _places(self, key: ScopeKey, forget: Forget) -> Iterator[tuple[str, str]]:
        for name, backend in self.backends.items():
            if backend.forgets and (address := backend.address(key, forget)) is not None:
                yield name, address

    def _ask(self, plan: Plan, name: str, key: ScopeKey, forget: Forget) -> Trace | None:
        try:
            return self.backends[name].trace(key, forget)
        except Unavailable as fault:
            if not forget.statements:  # Only that store can say what the id stands for.
                raise
            plan.unasked[name] = str(fault)
            return None

    def _waiting(self, key: ScopeKey, forget: Forget) -> Trace:
        """What has reached no store on this machine, such as a write that was set aside."""
        found = []
        with suppress(Unavailable):  # Committing will report it.
            for entry, rest in self.forgotten.waiting(new_entry(key, forget)):
                before = _text_of(entry.body)
                if entry.id == forget.memory_id:
                    forget = replace(forget, statements=(before[:LONGEST_STATEMENT],))
                went = " ".join(removed(before, _text_of(rest)))
                is_turn = isinstance(entry.body, Turn)
                found.append(Excerpt(entry.id, "message" if is_turn else "saved", went, entry.id))
        return Trace(forget, found)


def _request(text: str, memory_id: str, replacement: str, speaker: str) -> Forget:
    if bool(text) == bool(memory_id) or (text and replacement):
        raise ArgumentError("give either a memory's id or the text to forget")
    if len(text) > LONGEST_STATEMENT:
        raise ArgumentError(f"the text to forget is over {LONGEST_STATEMENT:,} characters long")
    if text and not words(text):
        raise ArgumentError("the text to forget has only words that almost any memory holds")
    stated = f"[{speaker}] {text}" if speaker else text
    return Forget((stated,) if text else (), text, memory_id, sanitize_value(replacement))


def _text_of(body: Body | None) -> str:
    match body:
        case Turn(user, assistant):
            return f"{user}\n{assistant}"
        case Mirror(content=content) | Write(values={"content": str(content)}):
            return content
    return ""
