"""Timing a step on every contender, in turns, so that other load on the machine hits all alike."""

from collections import defaultdict
from statistics import median
from typing import NamedTuple

from contenders import SCOPE, STOCK


class Times(NamedTuple):
    """Milliseconds for one step, by contender."""

    wait: dict[str, float]
    """The median."""
    cpu: dict[str, float]
    """The mean, with background work."""


def waited(worker, step, *arguments):
    """The milliseconds that Hermes waits during a step."""
    before = worker.waited
    step(worker, *arguments)
    return 1000 * (worker.waited - before)


def side_by_side(workers, step, rounds, calls):
    """Time `step(worker, n)`, `calls` times running in each round."""
    waits, cpu = defaultdict(list), defaultdict(float)
    used = {worker: worker.rest() for worker in workers}
    for first in range(0, rounds * calls, calls):
        for worker in workers:
            waits[worker.name] += [waited(worker, step, n) for n in range(first, first + calls)]
            before, used[worker] = used[worker], worker.rest()
            cpu[worker.name] += 1000 * (used[worker] - before) / (rounds * calls)
    return Times({name: median(each) for name, each in waits.items()}, dict(cpu))


def with_ratio(figures):
    """A row's cells, led by how many times smaller scope's is than the better stock plugin's."""
    best = min(figures[each.name] for each in STOCK)
    return {"Best stock ÷ scope": f"{best / figures[SCOPE.name]:.1f}×", **figures}
