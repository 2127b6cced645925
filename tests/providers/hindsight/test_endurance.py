"""Many turns over switching sessions, through every fault, while the writers are killed."""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa

from hermes_scope.core.identity import principal_name
from hermes_scope.testing.home import ScratchHome
from hermes_scope.testing.unreliable_server import Fault
from support.hindsight import is_retain, write_config
from support.waiting import wait_until

SESSIONS = 20
BATCH = 4
USERS = ("owner", "1001")
FAULT_RATE = 0.04


class Weather:
    """Chooses faults: each kind in turn for the first retains, then at random for any request."""

    def __init__(self):
        self.met = Counter()
        self.retains = 0
        self._first = list(Fault)
        self._random = random.Random(0)

    def __call__(self, request):
        self.retains += is_retain(request)
        fault = self._random.choice(list(Fault)) if self._random.random() < FAULT_RATE else None
        if self._first and is_retain(request):
            fault = self._first.pop()
        self.met[fault] += 1
        return fault


class Machine:
    """One Hermes home, on which a writer runs until it is killed."""

    def __init__(self, root, hindsight, journal):
        self.name = root.name
        self.acknowledged = {}
        self.in_doubt = {}
        self._random = random.Random(self.name)
        self._place = ("owner", "s0")
        self._home = ScratchHome.create(root, "unused")
        self._home.configure({"memory": {"scope": {"backends": ["hindsight"], "journal": journal}}})
        settings = hindsight.settings(retain_every_n_turns=BATCH, timeout=2, auto_recall=False)
        write_config(self._home.hermes_home, **settings)
        self.journal = journal or f"sqlite:///{self._home.hermes_home / 'scope' / 'journal.db'}"

    def live_and_die(self, turns, weather):
        """Hold some turns, then be killed in the middle of one more, and of a delivery."""
        # Writing is quicker than delivery, which would otherwise mostly come after the last kill.
        enough = weather.retains + turns // BATCH - 1
        with self.writer() as writer:
            for _ in range(turns):
                self._hold_turn(writer)
            wait_until(lambda: weather.retains >= enough, timeout=300)
            self._begin_turn(writer)
            time.sleep(self._random.uniform(0, 0.01))  # Varies where in the turn the kill lands.

    @contextmanager
    def writer(self):
        environment = self._home.environment()
        environment["PYTHONPATH"] += os.pathsep + str(Path(__file__).parents[2])
        command = [sys.executable, "-m", "support.hindsight_writer"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=self._home.workdir, env=environment, **pipes) as writer:
            try:
                yield writer
            finally:
                writer.kill()

    def _hold_turn(self, writer):
        words = self._begin_turn(writer)
        assert writer.stdout.readline().strip() == words
        self.acknowledged[words] = self.in_doubt.pop(words)

    def is_drained(self):
        with sa.create_engine(self.journal, poolclass=sa.NullPool).connect() as connection:
            return not connection.scalar(sa.text("SELECT count(*) FROM scope_entries"))

    def _begin_turn(self, writer):
        if self._random.random() < 0.2:
            self._place = self._random.choice(USERS), f"s{self._random.randrange(SESSIONS)}"
        words = f"{self.name}-{len(self.acknowledged) + len(self.in_doubt)}"
        self.in_doubt[words] = self._place
        print(*self._place, words, file=writer.stdin, flush=True)
        return words


def bank_of(hindsight, user):
    suffix = "" if user == "owner" else f"-{principal_name('telegram', 'user', user)}"
    return hindsight.bank + suffix


def endure(hindsight, machines, turns, kills):
    # Consolidation has no part in delivery, and would take most of the server's time.
    for user in USERS:
        updates = {"updates": {"enable_observations": False}}
        hindsight.request("PATCH", "/config", updates, bank_of(hindsight, user)).raise_for_status()
    weather = Weather()
    hindsight.proxy.fail(weather)

    def work(machine):
        for _ in range(kills // len(machines)):
            machine.live_and_die(-(-turns // kills), weather)

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, machines))
    # One survivor delivers what all the dead left.
    with machines[0].writer() as writer:
        print("owner s0", file=writer.stdin, flush=True)
        wait_until(machines[0].is_drained, timeout=400)
    assert weather.met.keys() >= set(Fault)
    print(weather.met)
    audit(hindsight, machines, turns)


def audit(hindsight, machines, turns):
    acknowledged = {words: at for m in machines for words, at in m.acknowledged.items()}
    said = acknowledged | {words: at for m in machines for words, at in m.in_doubt.items()}
    assert len(acknowledged) >= turns
    stored = hindsight.turns()
    copies = Counter(words for _, _, words in stored)
    assert acknowledged.keys() - copies.keys() == set(), "lost"
    assert [words for words, count in copies.items() if count > 1] == [], "duplicated"

    def place(user, session):
        return bank_of(hindsight, user), {f"session:{session}"}

    assert [turn for turn in stored if turn[:2] != place(*said[turn[2]])] == [], "misfiled"
    extractions = {body["operation_id"] for body in hindsight.sent("/memories")}
    assert len(extractions) == len(hindsight.documents()), "extracted twice"
    print(f"{len(acknowledged)} turns acknowledged, {len(stored)} stored")


@pytest.mark.slow
def test_a_hundred_turns_on_the_stand_in(standin, tmp_path):
    """The short form of the tests below, which needs no server."""
    endure(standin, [Machine(tmp_path / "m", standin, None)], turns=100, kills=2)


@pytest.mark.live
@pytest.mark.parametrize("hindsight", ["real"], indirect=True)
def test_a_thousand_turns_through_twelve_kills(hindsight, tmp_path):
    """Read back from the real server, none is lost, duplicated or misfiled."""
    endure(hindsight, [Machine(tmp_path / "m", hindsight, None)], turns=1000, kills=12)


@pytest.mark.live
@pytest.mark.parametrize("hindsight", ["real"], indirect=True)
def test_four_processes_on_one_postgresql_journal(hindsight, postgres_journal, tmp_path):
    """The same holds when four homes write to the same sessions and deliver each other's turns."""
    machines = [Machine(tmp_path / f"m{n}", hindsight, postgres_journal) for n in range(4)]
    endure(hindsight, machines, turns=1000, kills=12)
