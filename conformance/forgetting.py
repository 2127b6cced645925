"""Rules for what people ask `scope` to forget."""

import json
from collections.abc import Mapping
from dataclasses import replace

from hypothesis import strategies as st
from hypothesis.stateful import rule

from hermes_scope.conformance.frontends import Seat
from hermes_scope.conformance.inspector import Call
from hermes_scope.conformance.model import Fact, Fate
from hermes_scope.conformance.sessions import PICK, WHO, picked, recorded
from hermes_scope.conformance.stores import MnemosyneInspector
from hermes_scope.conformance.strict import StrictMachine

_REMEMBER = MnemosyneInspector.toolsets[0].save
_BY_TEXT = Call("mnemosyne_forget", text="{topic} belongs to {answer}")
_BY_ID = Call("mnemosyne_forget", memory_id="{memory_id}")


class ForgettingRules(StrictMachine):
    @rule(who=WHO, pick=PICK)
    @recorded
    def forget(self, who: int, pick: int) -> None:
        """Any kind of write, whether it is stored or still on its way."""
        self.end_turn(seat := self.seat(who))
        kept = [write for write in self.audit.writes.values() if write.fate is Fate.KEPT]
        if own := [write.fact for write in kept if self.is_within_reach(seat, write)]:
            fact = picked(own, pick)
            self._ask_to_forget(seat, fact, _BY_TEXT, fact.words)

    @rule(who=WHO, late=st.booleans())
    @recorded
    def save_and_forget(self, who: int, late: bool) -> None:
        """The usual case: the fact is in a message, in a memory and in the reply."""
        self.end_turn(seat := self.seat(who))
        fact = self.audit.next_fact()
        self.begin_turn(seat)
        if (receipt := self.call_to_write(seat, _REMEMBER, fact.words)) is not None:
            seat.reply = f"Saved: {fact.words['text']}."
            if late:
                self.hold_worker(seat)
            self.end_turn(seat)
            self._ask_to_forget(seat, fact, _BY_ID, receipt)

    @rule(who=WHO, pick=PICK, by_id=st.booleans(), move_on=st.booleans())
    def ask_for_the_forgotten(self, who: int, pick: int, by_id: bool, move_on: bool) -> None:
        if by_id:
            self.save_and_forget(who=who, late=False)
        else:
            self.save(who=who, pick=pick)
            self.forget(who=who, pick=0)
        if move_on:
            self.new(who=who, late=False)
        self.ask(who=who, pick=0)

    def _ask_to_forget(
        self, seat: Seat, fact: Fact, call: Call, values: Mapping[str, object]
    ) -> None:
        """The request and its reply both state the fact again, and the turn stays open."""
        self.saved.pop(fact, None)
        everywhere = dict.fromkeys(seat.profile.inspectors)
        write = replace(self.audit.writes[fact], banks=everywhere, is_repeated=True)
        self.audit.writes[fact] = replace(write, fate=Fate.EITHER)
        stated = "{topic} belongs to {answer}".format_map(fact.words)
        self.begin_turn(seat, f"Please forget that {stated}.")
        if "error" not in json.loads(self.call(seat, call, values)):
            self.audit.revise(fact, Fate.FORGOTTEN)
            seat.reply = f"I have forgotten that {stated}."
