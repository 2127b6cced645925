"""Timing a step on every contender, in turns, so that other load on the machine hits all alike."""

import statistics
from collections import defaultdict


def summary(seconds, cpu=None):
    """In milliseconds. `cpu` is for all the samples together."""
    ordered = sorted(seconds)
    figures = {"median": statistics.median(ordered), "p95": ordered[int(0.95 * len(ordered))]}
    if cpu is not None:
        figures["cpu"] = cpu / len(ordered)
    return {name: round(1000 * value, 3) for name, value in figures.items()}


def waited(worker, step, *arguments):
    """The seconds that Hermes waits during a step."""
    before = worker.waited
    step(worker, *arguments)
    return worker.waited - before


def side_by_side(workers, step, rounds, calls):
    """Time `step(worker, n)`, `calls` times running in each round. CPU includes background work."""
    seconds, cpu = defaultdict(list), defaultdict(float)
    used = {worker: worker.rest() for worker in workers}
    for first in range(0, rounds * calls, calls):
        for worker in workers:
            seconds[worker] += [waited(worker, step, n) for n in range(first, first + calls)]
            before, used[worker] = used[worker], worker.rest()
            cpu[worker] += used[worker] - before
    return {worker.name: summary(seconds[worker], cpu[worker]) for worker in workers}
