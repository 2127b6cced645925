"""The machine's footing: turns and tool calls, each entered in the model and the transcript."""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from contextlib import ExitStack, closing
from typing import Any

from hypothesis.stateful import RuleBasedStateMachine

from hermes_scope.conformance.audit import Audit, Trial
from hermes_scope.conformance.frontends import Seat
from hermes_scope.conformance.inspector import Call
from hermes_scope.conformance.model import OWNER, Fact, Fate, Write
from hermes_scope.conformance.process import Process
from hermes_scope.conformance.world import Profile, World


class Conversation(RuleBasedStateMachine):
    def __init__(self, trial: Trial) -> None:
        super().__init__()
        self.trial = trial
        self.cleanup = ExitStack()
        self.world = self.cleanup.enter_context(closing(World(trial.subject)))
        self.audit = Audit(trial, self.world)
        self.touched_in: defaultdict[Fact, set[str]] = defaultdict(set)
        """For each fact, the messages of the turns whose tools saved or changed it."""
        self.process = Process(self.world, "CLI", trial.orderings, self.before_agent)

    def teardown(self) -> None:
        """Close Hermes as its user would, then see whether anything is missing."""
        self.trial.examples += bool(self.audit.writes)
        with self.cleanup:
            if self.trial.failure:
                self.process.exit()
            else:
                self.finish()
                self.audit.judge_outcome()

    def finish(self) -> None:
        """End the example, and leave the provider nothing more to wait for."""
        self.exit()

    def exit(self) -> None:
        self.end_all_turns()
        if self.process.agents:
            self.note("Hermes exits")
        self.process.exit()

    def before_agent(self, profile: Profile) -> None:
        """Called each time that Hermes is about to load the provider."""

    def seat(self, who: int) -> Seat:
        """A user's chat. In a group, the last speaker's turn ends first."""
        seat, identity = self.process.seat(who)
        if seat.identity != identity:
            self.end_turn(seat)
            seat.speak_as(identity)
        return seat

    def note(self, event: str) -> None:
        self.audit.transcript.append(f"({event})")

    def type(self, seat: Seat, text: str) -> None:
        self.audit.transcript.append(f"{seat}> {text}")

    def place(self, seat: Seat, fact: Fact, stores: Iterable[str], fate: Fate) -> None:
        """Enter in the model that this fact belongs where the seat now is."""
        served = seat.person == OWNER or self.trial.subject.serves_guests
        session = self.session_of(seat)
        self.audit.writes[fact] = Write(
            fact,
            seat.person,
            session,
            {store: self.bank_of(seat, store) for store in stores},
            fate if served else Fate.EITHER,
            seat.identity.get("gateway_session_key"),
            self.parent_of(session),
            seat.speaker,
        )

    def session_of(self, seat: Seat) -> str:
        return seat.session

    def bank_of(self, seat: Seat, store: str) -> Hashable:
        """A label for the bank that the seat should be using, or None if any will do."""
        return None

    def parent_of(self, session: str) -> str | None:
        """The origin that records of a session must name, or None if any will do."""
        return None

    def begin_turn(self, seat: Seat, question: str = "") -> list[Fact]:
        """Ask the question, or else state a new fact. Returns the facts put in the prompt."""
        self.end_turn(seat)
        fact = self.audit.next_fact()
        if not question:
            self.place(seat, fact, (), Fate.EITHER)
        text = question or fact.words["text"]
        self.type(seat, text)
        return self.read(seat, seat.begin_turn(text))

    def read(self, seat: Seat, text: str) -> list[Fact]:
        """Judge what the provider gave to a person's model, and return the facts in it."""
        return self.audit.read_prompt(seat.person, text)

    def join_turn(self, seat: Seat) -> None:
        if not seat.turn:
            self.begin_turn(seat)

    def end_turn(self, seat: Seat) -> None:
        """Let the model finish, if it is answering. Only now does Hermes hand the turn over."""
        if seat.turn:
            inspectors = seat.profile.inspectors
            stores = [store for store in inspectors if inspectors[store].keeps_turns]
            for fact in Fact.all_in(seat.turn):
                if not self.audit.writes[fact].is_repeated:
                    self.place(seat, fact, stores, Fate.KEPT)
            seat.end_turn()
            self.process.run_workers()

    def end_all_turns(self) -> None:
        for seat in self.process.seats.values():
            self.end_turn(seat)

    def hold_worker(self, seat: Seat) -> None:
        if seat.agent and not seat.agent.is_held:
            self.note("Hermes' sync worker falls behind")
            seat.agent.hold()

    def call(self, seat: Seat, call: Call, values: Mapping[str, Any]) -> str:
        agent, arguments = seat.live_agent(), call.arguments(values)
        self.note(f"the model calls {call.tool} for {seat}: {json.dumps(arguments)}")
        return str(agent.run(agent.manager.handle_tool_call, call.tool, arguments))

    def call_to_write(
        self, seat: Seat, call: Call, values: Mapping[str, Any]
    ) -> dict[str, Any] | None:
        """Return the fields of the reply if it acknowledges the write, and None if it does not."""
        try:
            reply = json.loads(self.call(seat, call, values))
        except json.JSONDecodeError:
            return None
        fields = reply if isinstance(reply, dict) else {}
        refused = "error" in fields or fields.get("status") == "not_found"
        return None if refused else fields
