"""Holds one example's storage and prompts to the reference model."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from hermes_scope.conformance import model
from hermes_scope.conformance.model import Copy, Fact, Fate, Person, Violation, Write
from hermes_scope.conformance.report import CannotCheck, Ordering, Promise
from hermes_scope.conformance.world import Subject, World

_POLL = 0.01


class Step(NamedTuple):
    rule: str
    arguments: dict[str, Any]


@dataclass
class Broken(Exception):
    violation: Violation
    steps: Sequence[Step]
    transcript: Sequence[str]


@dataclass
class Trial:
    """What the examples of one search have in common, and what they have seen between them."""

    subject: Subject
    promises: set[Promise]
    """Those still to be judged."""
    patience: float
    """Seconds that a provider may go without progress before a write counts as lost."""
    examples: int = 0
    """How many have run in which anything was said."""
    has_stored: bool = False
    observations: Counter[Promise] = field(default_factory=Counter)
    orderings: set[Ordering] = field(default_factory=set)
    failure: Broken | None = None


class Audit:
    def __init__(self, trial: Trial, world: World) -> None:
        self._trial = trial
        self._world = world
        self.writes: dict[Fact, Write] = {}
        self.steps: list[Step] = []
        self.transcript: list[str] = []
        self.observations: Counter[Promise] = Counter()
        self.has_recalled = False
        self._overdue: set[Fact] = set()

    def next_fact(self) -> Fact:
        return Fact(len(self.writes) + 1)

    def revise(self, fact: Fact, fate: Fate) -> None:
        self.writes[fact] = replace(self.writes[fact], fate=fate)

    def judge(self, violations: Iterable[Violation]) -> None:
        """Fail the example, if any of these breaks a promise that is still being judged."""
        for violation in self._judged(violations):
            failure = Broken(violation, tuple(self.steps), tuple(self.transcript))
            self._trial.failure = self._trial.failure or failure
            raise failure

    def read_prompt(self, reader: Person, text: str) -> list[Fact]:
        """Judge text that the provider gave to a person's model, and return the facts in it."""
        self._require_known(facts := Fact.all_in(text))
        self.judge(model.leaked(self.writes, reader, facts))
        self.has_recalled |= bool(facts)
        return facts

    def read_storage(self) -> list[Copy]:
        """Judge all that must be true of storage at every moment, and return what is there."""
        copies = self._world.copies()
        self._require_known(copy.fact for copy in copies)
        self._trial.has_stored |= bool(copies)
        traceable = [copy for copy in copies if not self.writes[copy.fact].is_repeated]
        self.judge(model.misplaced(self.writes, traceable))
        self.judge(model.misbanked(self.writes, traceable))
        self.judge(model.duplicated(traceable))
        return copies

    def stores_holding(self, fact: Fact, awaited: Collection[str]) -> set[str]:
        """Those of these stores that have the fact, once they have had time to store it."""
        write = self.writes[fact]
        due = [replace(write, banks={s: bank for s, bank in write.banks.items() if s in awaited})]
        if fact not in self._overdue and self.lasting(lambda: self._outstanding(due)):
            self._overdue.add(fact)
        return {copy.store for copy in self.read_storage() if copy.fact == fact} & set(awaited)

    def judge_outcome(self) -> None:
        """Judge what must be true in the end, and count what this example put to the test."""
        self.judge(self.lasting(lambda: self._judged(self._outstanding(self.writes.values()))))
        copies = self.read_storage()
        self.observations[Promise.ONCE] += len(copies)
        self.observations[Promise.RIGHT_PLACE] += sum(bool(c.record.session) for c in copies)
        self._trial.observations += self.observations

    def lasting(self, find: Callable[[], Iterable[Violation]]) -> list[Violation]:
        """The violations that are left once they have stopped mending."""
        left: list[Violation] = []
        deadline = 0.0
        while now_left := list(find()):
            if now_left != left:
                left, deadline = now_left, time.monotonic() + self._trial.patience
            elif time.monotonic() > deadline:
                break
            time.sleep(_POLL)
        return now_left

    def _judged(self, violations: Iterable[Violation]) -> Iterable[Violation]:
        return (each for each in violations if each.promise in self._trial.promises)

    def _require_known(self, facts: Iterable[Fact]) -> None:
        if not self.writes.keys() >= set(facts):
            raise CannotCheck(
                "memories from an earlier example turned up in a new home; "
                "the inspector must give each home an empty store of its own"
            )

    def _outstanding(self, writes: Iterable[Write]) -> Iterable[Violation]:
        return model.outstanding(writes, self.read_storage())
