"""Run a Hypothesis state machine briefly, and read the steps of its smallest failure."""

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test


def run(machine, examples=40, steps=30):
    quick = settings(
        max_examples=examples,
        stateful_step_count=steps,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=[HealthCheck.too_slow],
    )
    run_state_machine_as_test(machine, settings=quick)


def shrunk_failure(machine):
    """The rules that Hypothesis' shortest failing example calls, by name."""
    with pytest.raises(AssertionError) as failure:
        run(machine, examples=2000, steps=10)
    calls = (note.partition("state.")[2].partition("(")[0] for note in failure.value.__notes__)
    rules = {rule.function.__name__ for rule in machine.setup_state().rules}
    return [call for call in calls if call in rules]
