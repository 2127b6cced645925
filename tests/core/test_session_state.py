"""The session rules, against a model of Hermes' CLI and its sync worker, which may fall behind."""

import itertools
from collections import deque
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.session_state import PendingTurn, SessionState
from support.machines import run, shrunk_failure

NOW = datetime(2026, 1, 1, tzinfo=UTC)


class Cli(RuleBasedStateMachine):
    rules_under_test = SessionState

    def __init__(self):
        super().__init__()
        self.numbers = itertools.count(1)
        self.sessions = ["first"]
        self.session = self.variable = self.expected = "first"
        self.state = self.rules_under_test.initial("first", "first")
        self.turn = None
        self.was_interrupted = False
        self.queue = deque()

    def key(self, session):
        """Each has a bank of its own, so that it tells one turn from another."""
        return ScopeKey(Path(), "owner", f"bank-{next(self.numbers)}", session)

    def move_to(self, session=None):
        if session is None:
            self.sessions.append(session := f"session-{next(self.numbers)}")
        left = self.session
        self.session = self.variable = self.expected = session
        return left

    @rule(has_picture=st.booleans())
    def begin_turn(self, has_picture):
        self.finish_turn()
        key = self.key(self.session)
        self.turn = PendingTurn("" if has_picture else key.bank, NOW, (key,))
        self.state = self.state.between_turns(self.variable).start(self.turn)
        self.expected, self.was_interrupted = self.session, False

    @precondition(lambda self: self.turn)
    @rule()
    def finish_turn(self):
        turn, session, self.turn = self.turn, self.session, None

        def sync():
            text = turn.fingerprint or "a picture"
            self.state, found = self.state.sync(session, text, self.variable)
            assert found, "the turn was dropped before it synced"
            assert found.keys[0] == turn.keys[0], "the sync was taken for another turn"

        if turn:
            self.queue.append(sync)

    # Two pictures have no text to tell them apart, so the second would pass for the first.
    @precondition(lambda self: self.turn and self.turn.fingerprint)
    @rule()
    def interrupt(self):
        self.turn, self.was_interrupted = None, True

    @precondition(lambda self: self.turn)
    @rule()
    def run_subagent(self):
        self.variable = f"subagent-{next(self.numbers)}"

    @rule()
    def new(self):
        self.finish_turn()
        left, session = self.move_to(), self.session

        def switch():
            self.state = self.state.switch(session, left, self.variable, reset=True)

        self.queue.append(switch)

    @precondition(lambda self: len(self.sessions) > 1)
    @rule(pick=st.integers(0, 2))
    def resume(self, pick):
        self.finish_turn()
        others = [session for session in self.sessions if session != self.session]
        left = self.move_to(others[-1 - pick % len(others)])
        self.state = self.state.switch(self.session, left, self.variable, reset=False)
        self.was_interrupted = False

    @precondition(lambda self: self.turn)
    @rule(in_place=st.booleans())
    def compress(self, in_place):
        left = self.session if in_place else self.move_to()
        key = replace(self.key(self.session), parent="" if in_place else left)
        self.state = self.state.compress(key, self.variable)

    @precondition(lambda self: self.is_idle)
    @rule(is_set=st.booleans())
    def export(self, is_set):
        self.variable = f"exported-{next(self.numbers)}" if is_set else ""
        self.expected = self.variable or self.expected

    @precondition(lambda self: self.queue)
    @rule(at_most=st.sampled_from([100, 1]))
    def run_worker(self, at_most):
        for _ in range(min(at_most, len(self.queue))):
            self.queue.popleft()()

    @property
    def is_idle(self):
        return not (self.turn or self.queue or self.was_interrupted)

    @invariant()
    def a_call_with_no_id_goes_to_the_right_session(self):
        if self.turn or self.is_idle:
            self.state = self.state.observe(self.variable)
            assert self.state.session == self.expected


class ObeysStaleSwitches(SessionState):
    def switch(self, *args, **kwargs):
        return SessionState.switch(replace(self, overtaken=frozenset()), *args, **kwargs)


class FollowsSubagents(SessionState):
    def observe(self, ambient):
        if ambient == self.ambient:
            return self
        return SessionState.observe(replace(self, in_turn=False), ambient)


class LeavesTheTurnBehind(SessionState):
    def compress(self, key, ambient):
        return self.switch(key.session, key.parent, ambient, reset=False)


def test_every_call_and_sync_finds_its_session():
    """However late the worker is, and whatever subagents do to HERMES_SESSION_ID."""
    run(Cli)


@pytest.mark.parametrize(
    ("faulty", "steps"),
    [
        (FollowsSubagents, ["begin_turn", "run_subagent"]),
        pytest.param(ObeysStaleSwitches, ["new", "run_worker"], marks=pytest.mark.slow),
        pytest.param(LeavesTheTurnBehind, ["begin_turn", "compress"], marks=pytest.mark.slow),
    ],
)
def test_a_broken_rule_is_found(faulty, steps):
    """The machine can fail, and its shrunk example holds the fault's cause."""

    class Faulty(Cli):
        rules_under_test = faulty

    assert set(steps) <= set(shrunk_failure(Faulty))
