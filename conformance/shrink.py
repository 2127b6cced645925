"""Cut a failing example down to the few steps that matter.

Hypothesis' own shrinker takes hundreds of runs, and each run here starts a real provider.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from hermes_scope.conformance.audit import Broken, Step, Trial
from hermes_scope.conformance.machine import ProviderMachine
from hermes_scope.conformance.world import Subject

_HURRIED_PATIENCE = 0.2


def replay(machine: type[ProviderMachine], trial: Trial, steps: Sequence[Step]) -> Broken | None:
    """Run these steps as one example, and return its failure."""
    state = machine(trial)
    with suppress(Broken):
        try:
            for rule, arguments in steps:
                getattr(state, rule)(**arguments)
                state.review()
        finally:
            state.teardown()
    return trial.failure


def shrink(machine: type[ProviderMachine], subject: Subject, failure: Broken) -> Broken:
    """Drop ever smaller runs of steps, then simplify what is left, while the promise breaks."""

    hurried = _HURRIED_PATIENCE if failure.violation.overdue else machine.patience

    def attempt(steps: Sequence[Step], patience: float = hurried) -> Broken | None:
        return replay(machine, Trial(subject, {failure.violation.promise}, patience), steps)

    best, size = failure, len(failure.steps)
    while size > 1:
        size, end = (size + 1) // 2, len(best.steps)
        while end > 0:
            start = max(end - size, 0)
            best = attempt([*best.steps[:start], *best.steps[end:]]) or best
            end = min(start, len(best.steps))
    while simpler := next(filter(None, map(attempt, _simplifications(best.steps))), None):
        best = simpler
    # In a hurry, a slow write can pass for a lost one.
    return attempt(best.steps, machine.patience) or failure


def _simplifications(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """The same steps, with one left out or with one of its numbers or flags at zero."""
    for index, (rule, arguments) in enumerate(steps):
        before, after = steps[:index], steps[index + 1 :]
        yield [*before, *after]
        for name, value in arguments.items():
            if value and isinstance(value, int):
                yield [*before, Step(rule, arguments | {name: type(value)()}), *after]
