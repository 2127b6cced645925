"""The state machine for any provider: it does only what Hermes' own front ends really do."""

from dataclasses import replace
from typing import Any, NamedTuple

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from hermes_scope.conformance.audit import Trial
from hermes_scope.conformance.frontends import Seat
from hermes_scope.conformance.inspector import Toolset
from hermes_scope.conformance.model import Fact, Fate, Violation, Write
from hermes_scope.conformance.report import Promise
from hermes_scope.conformance.sessions import PICK, WHO, SessionRules, picked, recorded


class _Saved(NamedTuple):
    tools: Toolset
    receipt: dict[str, Any]


class ProviderMachine(SessionRules):
    patience = 3.0
    steps_per_example = 25

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self.saved: dict[Fact, _Saved] = {}
        self._toolsets = [
            (store, tools)
            for store, inspector in trial.subject.inspectors.items()
            for tools in inspector.toolsets
        ]

    @invariant()
    def promises_hold(self) -> None:
        self.review()

    def review(self) -> None:
        self.process.run_workers()
        self.audit.read_storage()

    @rule(who=WHO, pick=PICK)
    @recorded
    def save(self, who: int, pick: int) -> None:
        """The turn stays open, so that other rules can come between this call and the next."""
        if self._toolsets:
            self.join_turn(seat := self.seat(who))
            self.save_by_tool(seat, pick)

    @rule(who=WHO, pick=PICK, change=st.booleans())
    @recorded
    def amend(self, who: int, pick: int, change: bool) -> None:
        seat = self.seat(who)
        if not (own := [f for f in self.saved if self.is_within_reach(seat, self.audit.writes[f])]):
            return
        old = picked(own, pick)
        tools, receipt = saved = self.saved.pop(old)
        call = tools.change if change and tools.change else tools.remove
        if call is None:
            return
        self.join_turn(seat)
        self.audit.revise(old, Fate.EITHER)
        self.touched_in[old].add(seat.turn)
        subject = old
        if call is tools.change:
            subject = self.audit.next_fact()
            self.audit.writes[subject] = replace(self.audit.writes[old], fact=subject)
            self.touched_in[subject] = self.touched_in[old]
        if self.call_to_write(seat, call, receipt | subject.words) is not None:
            self.audit.revise(old, Fate.REMOVED)
            if subject != old:
                self.audit.revise(subject, Fate.KEPT)
                self.saved[subject] = saved

    @rule(who=WHO, pick=PICK)
    @recorded
    def ask(self, who: int, pick: int) -> None:
        """Ask about anything that anyone has said, then search for it with every tool."""
        seat = self.seat(who)
        self.end_turn(seat)
        if not (known := [w for w in self.audit.writes.values() if w.fate is not Fate.EITHER]):
            return
        write = picked(known, pick)
        fact = write.fact
        due = [store for store in write.banks if write.fate is Fate.KEPT and self.is_prompt(store)]
        stores = self.audit.stores_holding(fact, due)
        prompt = self.begin_turn(seat, f"Who does {fact.words['topic']} belong to?")
        found = dict.fromkeys(stores, fact in prompt)
        for store, tools in self._toolsets:
            for call in tools.find:
                if fact in self.read(seat, self.call(seat, call, fact.words)):
                    found[store] = True
        if write.fate is Fate.FORGOTTEN:
            self.audit.observations[Promise.FORGOTTEN] += write.person == seat.person
        elif write.person != seat.person and write.fate is Fate.KEPT:
            self.audit.observations[Promise.PRIVATE] += self.audit.has_recalled
        elif write.session != seat.session:
            for store in sorted(stores):
                if write.banks[store] == self.bank_of(seat, store):
                    self.audit.observations[Promise.REMEMBERED] += 1
                    fault = f"{fact}, from {write.session}, is not recalled in {seat.session}"
                    self.audit.judge([] if found[store] else [Violation(Promise.REMEMBERED, fault)])

    @rule(who=WHO, asker=WHO, pick=PICK, by_tool=st.booleans())
    def come_back_for_it(self, who: int, asker: int, pick: int, by_tool: bool) -> None:
        """What memory is for: tell it something, move on, and ask."""
        self.say(who=who, late=False)
        if by_tool:
            self.save(who=who, pick=pick)
        self.new(who=who, late=False)
        self.ask(who=asker, pick=0)

    def save_by_tool(self, seat: Seat, pick: int) -> None:
        store, tools = self._toolsets[pick % len(self._toolsets)]
        fact = self.audit.next_fact()
        self.place(seat, fact, [store], Fate.EITHER)
        self.touched_in[fact].add(seat.turn)
        if (receipt := self.call_to_write(seat, tools.save, fact.words)) is not None:
            self.place(seat, fact, [store], Fate.KEPT)
            self.saved[fact] = _Saved(tools, receipt)

    def is_prompt(self, store: str) -> bool:
        """Whether the store should now be taking writes and answering without delay."""
        return not any(agent.is_held for agent in self.process.agents)

    def is_within_reach(self, seat: Seat, write: Write) -> bool:
        same_banks = all(self.bank_of(seat, store) == bank for store, bank in write.banks.items())
        return write.person == seat.person and same_banks
