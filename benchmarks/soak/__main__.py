"""Soak the provider through Hermes' own loader and `MemoryManager`: python benchmarks/soak

Prints its figures as JSON, and exits with 1 if any of them shows a fault.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import kills
from verdict import faults

from hermes_scope.testing.home import ScratchHome


def main():
    parser = argparse.ArgumentParser(prog="benchmarks/soak", description=__doc__)
    parser.add_argument("--users", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=5, help="each user switches twice a round")
    parser.add_argument("--threads", type=int, default=16)
    parser.add_argument("--processes", type=int, default=4)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if (
        min(options.users, options.threads, options.processes, options.kills, options.rounds - 1)
        < 1
    ):
        parser.error("every count must be positive, and one round must follow the warm-up")
    figures = {"crowd": _in_new_home(_crowd, options), "kills": _in_new_home(kills.run, options)}
    found = list(faults(**figures))
    print(json.dumps({**figures, "faults": found}, indent=2))
    return 1 if found else 0


def _in_new_home(part, options):
    with tempfile.TemporaryDirectory(prefix="soak-") as root:
        started = time.monotonic()
        # No model is ever called.
        figures = part(ScratchHome.create(Path(root), model_url=""), options)
        return {**figures, "seconds": round(time.monotonic() - started)}


def _crowd(home, options):
    counts = (options.users, options.rounds, options.threads, options.seed)
    printed = subprocess.check_output(
        [sys.executable, Path(__file__).with_name("crowd.py"), *map(str, counts)],
        cwd=home.workdir,
        env=home.environment(),
    )
    return json.loads(printed)


sys.exit(main())
