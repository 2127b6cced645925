"""Run the machine until each promise is broken or the examples are used up."""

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

STEPS = 30

Machine = type[ProviderMachine]


def search(
    machine: Machine,
    subject: Subject,
    *,
    seed: int,
    examples: int,
    promises: Collection[Promise] = tuple(Promise),
) -> Report:
    """Judge a provider in this process. A broken promise is set aside, and the search goes on."""
    trial = Trial(subject, set(promises), machine.patience)
    failures: dict[Promise, Broken] = {}
    while trial.promises and trial.examples < examples:
        trial.failure = None
        _generate(machine, trial, seed + len(failures), examples - trial.examples)
        if not trial.failure:
            break
        promise = trial.failure.violation.promise
        failures[promise] = shrink(machine, subject, trial.failure)
        trial.promises.remove(promise)
    verdicts = tuple(_verdict(p, trial.observations[p], failures.get(p)) for p in Promise)
    return Report(subject.provider, seed, trial.examples, verdicts, tuple(sorted(trial.orderings)))


def _generate(machine: Machine, trial: Trial, seed: int, examples: int) -> None:
    def build() -> ProviderMachine:
        if trial.failure:  # Hypothesis wants to see it again, but `shrink` is about to.
            raise trial.failure
        return machine(trial)

    settings = hypothesis.settings(
        max_examples=examples,
        stateful_step_count=STEPS,
        phases=[hypothesis.Phase.generate],
        database=None,
        derandomize=False,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    try:
        # Any callable that returns a machine will do, though the annotation asks for a class.
        run_state_machine_as_test(cast(Machine, hypothesis.seed(seed)(build)), settings=settings)
    except (Broken, Flaky):
        if not trial.failure:
            raise


def _verdict(promise: Promise, observations: int, failure: Broken | None) -> Verdict:
    if failure:
        fault, steps = failure.violation.fault, tuple(failure.transcript)
        return Verdict(promise, Status.BROKEN, observations, fault, steps)
    return Verdict(promise, Status.HELD if observations else Status.NOT_OBSERVABLE, observations)
