"""Judge a soak: from the banks to counts, and from counts to faults."""

import re
from collections import Counter, defaultdict

from hermes_scope.conformance.stores import MnemosyneInspector
from hermes_scope.testing.probe import Probe

TOPIC = re.compile(r"w(\d+)n\d+")
"""Matches the topic of a probe, and captures its writer."""

_WRONG = ("lost", "duplicated", "misplaced", "leaked", "forgotten", "refused", "damaged")
# How far past its level after warm-up each may end: a fraction of it, plus a fixed amount.
# Bounded thread pools fill on demand, by up to one thread for each that drives them.
_SLACK = {"threads": (0, 16), "open_files": (0.05, 4), "megabytes": (0.1, 10)}


def probe(writer, number):
    """A turn whose writes can be traced to `writer`."""
    return Probe(f"w{writer}n{number}")


def landings(hermes_home, turns):
    """Find the writes of each (topic, bank, session) in `turns`."""
    records = defaultdict(list)
    for record in MnemosyneInspector(hermes_home).records():
        if topic := TOPIC.search(record.text):
            records[topic[0]].append(record)
    for topic, bank, session in turns:
        yield from Probe(topic).landings(records[topic], bank, session)


def tally(found):
    """Count landings by what became of them."""
    verdicts = Counter(landing.verdict for landing in found)
    return {"writes": verdicts.total()} | {name: verdicts[name] for name in _WRONG[:3]}


def faults(crowd, kills):
    """Describe each figure that breaks a promise."""
    for part, figures in {"crowd": crowd, "kills": kills}.items():
        yield from (f"{part}: {figures[name]} {name}" for name in _WRONG if figures.get(name))
    for name, (fraction, amount) in _SLACK.items():
        warm, *_, last = crowd[name]
        if last > warm * (1 + fraction) + amount:
            yield f"crowd: {name} grew from {warm} to {last}"
