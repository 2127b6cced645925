"""Several processes write to one bank, and each is killed at a random moment and replaced."""

import random
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

from verdict import TOPIC, landings, tally

_WRITER = [sys.executable, Path(__file__).with_name("writer.py")]
_PATIENCE = 300
_LONGEST_LIFE = 2.0


def run(home, options):
    """Return what became of the writes."""
    with ThreadPoolExecutor(options.processes) as pool:
        logs = list(pool.map(partial(_live_and_die, home, options.seed), range(options.kills)))
    subprocess.run([*_WRITER, "last"], cwd=home.workdir, env=home.environment(), check=True)
    events = {tuple(line.split()) for log in logs for line in log.splitlines()}
    turns = [(topic, "default", TOPIC.match(topic)[1]) for topic, what in events if what == "begun"]
    # A write that a kill cut short may be missing. If it is there, it is judged like any other.
    owed = [
        landing
        for landing in landings(home.hermes_home, turns)
        if landing.found or (landing.topic, landing.kind) in events
    ]
    return {
        "processes": options.processes,
        "kills": len(logs),
        **tally(owed),
        "refused": sum(what == "refused" for _, what in events),
        "damaged": sum(map(_is_damaged, home.hermes_home.rglob("*.db"))),
    }


def _live_and_die(home, seed, number):
    log = home.root / f"{number}.log"
    log.touch()
    command, deadline = [*_WRITER, str(number), log], time.monotonic() + _PATIENCE
    with subprocess.Popen(command, cwd=home.workdir, env=home.environment()) as writer:
        try:
            while " turn\n" not in log.read_text("ascii"):
                if writer.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"writer {number} never finished a turn")
                time.sleep(0.05)
            time.sleep(random.Random(f"{seed} {number}").uniform(0, _LONGEST_LIFE))
            if writer.poll() is not None:
                raise RuntimeError(f"writer {number} ended before it was killed")
        finally:
            writer.kill()
    return log.read_text("ascii")


def _is_damaged(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
