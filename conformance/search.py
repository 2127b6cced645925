"""Run the machine until each promise is broken or the examples are used up."""

import itertools
from collections.abc import Collection
from typing import cast

import hypothesis
from hypothesis.errors import Flaky
from hypothesis.stateful import run_state_machine_as_test

from hermes_scope.conformance.audit import Broken, Trial
from hermes_scope.conformance.machine import ProviderMachine
from hermes_scope.conformance.report import Promise, Report, Status, Verdict
from hermes_scope.conformance.shrink import shrink
from hermes_scope.conformance.world import Subject

# In a longer run, Hypothesis spends four examples in five on near copies of earlier ones, which a
# few dozen examples cannot afford. So each run has two: its empty first example, and a fresh one.
_SETTINGS = hypothesis.settings(
    max_examples=2,
    phases=[hypothesis.Phase.generate],
    database=None,
    derandomize=False,
    deadline=None,
    report_multiple_bugs=False,
    suppress_health_check=list(hypothesis.HealthCheck),
    verbosity=hypothesis.Verbosity.quiet,
)

Machine = type[ProviderMachine]


def search(
    machine: Machine,
    subject: Subject,
    *,
    seed: int,
    examples: int,
    promises: Collection[Promise] = tuple(Promise),
    shrinking: bool = True,
) -> Report:
    """Judge a provider in this process. A broken promise is set aside, and the search goes on."""
    trial = Trial(subject, set(promises), machine.patience)
    failures: dict[Promise, Broken] = {}
    for draw in itertools.count():
        if not trial.promises or trial.examples >= examples:
            break
        if failure := _run_one(machine, trial, f"{seed}/{draw}"):
            promise = failure.violation.promise
            failures[promise] = shrink(machine, subject, failure) if shrinking else failure
            trial.promises.remove(promise)
    verdicts = tuple(_verdict(p, trial.observations[p], failures.get(p)) for p in Promise)
    return Report(subject.provider, seed, trial.examples, verdicts, tuple(sorted(trial.orderings)))


def _run_one(machine: Machine, trial: Trial, seed: str) -> Broken | None:
    def build() -> ProviderMachine:
        if trial.failure:  # Hypothesis wants to see it again, but `shrink` is about to.
            raise trial.failure
        return machine(trial)

    trial.failure = None
    settings = hypothesis.settings(_SETTINGS, stateful_step_count=machine.steps_per_example)
    try:
        # Any callable that returns a machine will do, though the annotation asks for a class.
        run_state_machine_as_test(cast(Machine, hypothesis.seed(seed)(build)), settings=settings)
    except (Broken, Flaky):
        if not trial.failure:
            raise
    return trial.failure


def _verdict(promise: Promise, observations: int, failure: Broken | None) -> Verdict:
    if failure:
        fault, steps = failure.violation.fault, tuple(failure.transcript)
        return Verdict(promise, Status.BROKEN, observations, fault, steps)
    return Verdict(promise, Status.HELD if observations else Status.NOT_OBSERVABLE, observations)
