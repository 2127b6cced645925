"""Rules for what people and Hermes do to a conversation.

Every rule can run in every state, so any part of a failing example is an example too.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from hermes_scope.conformance.audit import Step
from hermes_scope.conformance.conversation import Conversation
from hermes_scope.conformance.frontends import Seat
from hermes_scope.conformance.model import Fact, Fate, Write
from hermes_scope.conformance.process import Process

T = TypeVar("T")

WHO = st.integers(0, 2)
PICK = st.integers(0, 5)
SELDOM = st.sampled_from([False, False, True])


def one_of(choices: str) -> st.SearchStrategy[Any]:
    """Draw from the attribute of the running machine that has this name."""
    return st.runner().flatmap(lambda machine: st.sampled_from(getattr(machine, choices)))


FRONT_END = one_of("front_ends")


def recorded(method: Callable[..., None]) -> Callable[..., None]:
    """Keep each use of a rule as data, so that the example can be cut down and run again."""

    @functools.wraps(method)
    def run(self: Conversation, **arguments: Any) -> None:
        self.audit.steps.append(Step(method.__name__, arguments))
        method(self, **arguments)

    return run


def picked(items: Sequence[T], pick: int) -> T:
    """Count back from the latest, so that dropping early steps leaves the choice alone."""
    return items[-1 - pick % len(items)]


class SessionRules(Conversation):
    front_ends: Sequence[str] = ("CLI", "gateway", "CLI", "gateway", "CLI", "API server")

    @initialize(front_end=FRONT_END)
    @recorded
    def start(self, front_end: str) -> None:
        self.launch(front_end)

    @rule(front_end=FRONT_END)
    @recorded
    def restart(self, front_end: str) -> None:
        self.exit()
        self.launch(front_end)

    @rule(who=WHO, late=SELDOM)
    @recorded
    def say(self, who: int, late: bool) -> None:
        self.begin_turn(seat := self.seat(who))
        if late:
            self.hold_worker(seat)
        self.end_turn(seat)

    @rule()
    @recorded
    def catch_up(self) -> None:
        if any(agent.is_held for agent in self.process.agents):
            self.note("the sync worker catches up")
        self.process.run_workers(held_too=True)

    @rule(who=WHO, late=st.booleans())
    @recorded
    def new(self, who: int, late: bool) -> None:
        if seat := self._at_prompt(who):
            if late:
                self.hold_worker(seat)
            seat.new()
            self.type(seat, f"/new    # now in {seat.session}")

    @rule(who=WHO, pick=PICK)
    @recorded
    def resume(self, who: int, pick: int) -> None:
        if seat := self._at_prompt(who):
            tips = map(seat.state.resolve_resume_session_id, self.world.sessions_of(seat.user))
            if others := [tip for tip in tips if tip != seat.session and self.can_resume(tip)]:
                self.type(seat, f"/resume {picked(others, pick)}")
                seat.resume(picked(others, pick))

    @rule(who=WHO)
    @recorded
    def branch(self, who: int) -> None:
        if (seat := self._at_prompt(who)) and seat.messages:
            seat.branch()
            self.type(seat, f"/branch    # now in {seat.session}")

    @rule(who=WHO)
    @recorded
    def undo(self, who: int) -> None:
        if (seat := self._at_prompt(who)) and seat.state.list_recent_user_messages(seat.session):
            self.type(seat, "/undo")
            message = seat.undo()
            for fact in Fact.all_in(message):
                self.undone(seat, self.audit.writes[fact])
            for fact, turns in self.touched_in.items():  # Its tools' writes may go with it.
                if message in turns and self.audit.writes[fact].fate is not Fate.FORGOTTEN:
                    self.audit.revise(fact, Fate.EITHER)

    @rule(who=WHO, rotate=st.booleans(), mid_turn=st.booleans())
    @recorded
    def compress(self, who: int, rotate: bool, mid_turn: bool) -> None:
        if (seat := self.seat(who)).has_commands and seat.messages:
            if mid_turn:
                self.join_turn(seat)
            seat.compress(in_place=not rotate)
            self.note(f"Hermes compresses the chat with {seat}, now in {seat.session}")

    @rule(who=WHO, pick=PICK, order=st.permutations(["new", "resume", "say", "compress"]))
    def outrun_the_worker(self, who: int, pick: int, order: list[str]) -> None:
        """Single steps seldom line up like this, and it is where the awkward orderings lie."""
        arguments: dict[str, dict[str, object]] = {
            "new": {"late": False},
            "resume": {"pick": pick},
            "say": {"late": False},
            "compress": {"rotate": False, "mid_turn": True},
        }
        self.say(who=who, late=True)
        for name in order[:3]:
            getattr(self, name)(who=who, **arguments[name])

    @rule(who=WHO, event=st.sampled_from(["delegate", "interrupt", "evict"]))
    @recorded
    def disturb(self, who: int, event: str) -> None:
        self.join_turn(seat := self.seat(who))
        if event == "delegate":
            self.note(f"a subagent works for {seat}")
            seat.live_agent().delegate(f"subagent-of-{seat.session}")
        elif event == "interrupt":
            self.note(f"{seat} interrupted the reply")
            seat.interrupt()
        else:
            self.end_turn(seat)
            seat.evict()
            if not seat.agent:
                self.note(f"Hermes drops its agent for {seat}")

    def can_resume(self, session: str) -> bool:
        return True

    def undone(self, seat: Seat, write: Write) -> None:
        """Hermes does not say what was undone, so a provider may keep it or not."""
        self.audit.revise(write.fact, Fate.EITHER)

    def launch(self, front_end: str) -> None:
        if self.audit.transcript or front_end != "CLI":
            self.note(f"the {front_end} starts")
        self.process = Process(self.world, front_end, self.trial.orderings, self.before_agent)

    def _at_prompt(self, who: int) -> Seat | None:
        seat = self.seat(who)
        self.end_turn(seat)
        return seat if seat.has_commands else None
