"""What `scope` promises beyond any provider: exact banks, lineage, and that undo is obeyed."""

import os
from collections.abc import Hashable

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from hermes_scope.conformance.audit import Trial
from hermes_scope.conformance.frontends import Seat
from hermes_scope.conformance.hosted import HostedMachine
from hermes_scope.conformance.model import OWNER, Fact, Fate, Violation, Write
from hermes_scope.conformance.report import Promise
from hermes_scope.conformance.sessions import PICK, WHO, recorded
from hermes_scope.conformance.world import Origin


class StrictMachine(HostedMachine):
    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self._exported = ""
        self._undone: list[Write] = []

    @initialize(per_session=st.booleans())
    @recorded
    def choose_banks(self, per_session: bool) -> None:
        if per_session:
            self.note('the settings say bank: "{session}"')
            self.world.settings["bank"] = "{session}"

    @rule(bank=st.sampled_from(["", "work", "play"]))
    @recorded
    def export_bank(self, bank: str) -> None:
        self.end_all_turns()
        self._export("MNEMOSYNE_BANK", bank)

    @rule(who=WHO, pick=PICK, change=st.sampled_from(["set", "unset", "set unset", ""]))
    @recorded
    def save_between_turns(self, who: int, pick: int, change: str) -> None:
        """Outside a turn, a change of HERMES_SESSION_ID alone moves the owner's next call."""
        if (seat := self.process.seat(who)).was_interrupted:
            self.join_turn(seat)
        self.end_turn(seat)
        self.process.run_workers(held_too=True)
        seat.live_agent()
        for action in change.split():
            session = f"exported-{self.audit.next_fact().number}" if action == "set" else ""
            self._export("HERMES_SESSION_ID", session)
            if session and seat.person == OWNER:
                self._exported = session
            self.save_by_tool(seat, pick)
        self.save_by_tool(seat, pick + 1)
        self._exported = ""
        self.begin_turn(seat)

    @rule(who=WHO)
    @recorded
    def use_builtin_memory(self, who: int) -> None:
        """What Hermes' own `memory` tool adds is mirrored in every store."""
        self.join_turn(seat := self.process.seat(who))
        fact = self.audit.next_fact()
        self.place(seat, fact, seat.profile.inspectors, Fate.KEPT)
        self.note(f"the model adds {fact} to Hermes' own memory for {seat.person}")
        seat.live_agent().add_to_builtin_memory(fact.words["text"])

    def session_of(self, seat: Seat) -> str:
        return self._exported or seat.session

    def bank_of(self, seat: Seat, store: str) -> Hashable:
        if store == "hindsight":
            return seat.person
        if seat.person == OWNER and (named := os.environ.get("MNEMOSYNE_BANK")):
            return named
        return seat.person, "bank" in self.world.settings and self.session_of(seat)

    def parent_of(self, session: str) -> str:
        return self.world.origins.get(session, Origin()).parent

    def undone(self, seat: Seat, write: Write) -> None:
        """A turn that a branch inherited is still part of the conversation that it came from."""
        session = seat.session
        while session != write.session and (origin := self.world.origins[session]).compressed:
            session = origin.parent
        if session == write.session and write.fate is Fate.KEPT:
            super().undone(seat, write)
            self._undone.append(write)

    def begin_turn(self, seat: Seat, question: str = "") -> list[Fact]:
        """The gateway says nothing of an undo, so it is due at that person's next turn."""
        for write in self._undone:
            if write.person == seat.person:
                self.audit.revise(write.fact, Fate.REMOVED)
        return super().begin_turn(seat, question)

    def read(self, seat: Seat, text: str) -> list[Fact]:
        facts = super().read(seat, text)
        self.audit.judge(
            Violation(Promise.ONCE, f"{fact} was withdrawn but is still recalled")
            for fact in facts
            if self.audit.writes[fact].fate is Fate.REMOVED
        )
        return facts

    def _export(self, name: str, value: str) -> None:
        self.note(f"export {name}={value}" if value else f"unset {name}")
        if value:
            os.environ[name] = value
        else:
            os.environ.pop(name, None)
