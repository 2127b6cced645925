"""One gateway process, as more and more people talk to it, each with a bank of their own."""

import sqlite3
from contextlib import closing
from itertools import cycle, islice
from statistics import median

import corpus
from contenders import SCOPE
from timing import waited
from workshop import copy_bank

from hermes_scope.core.identity import Caller, principal_of
from hermes_scope.providers.mnemosyne.pool import BankPool

CROWDS = (("keyword", 100, (8, 48, 1000)), ("embeddings", 10_000, (8, 24, 48)))
_WARM_UP, _TURNS = 40, 96


def measure(workshop, results, options):
    for mode, size, counts in CROWDS:
        shrunk = max(100, size // options.shrink)
        title = f"People with {shrunk:,} memories each, by {mode}"
        with results.attempt(title), workshop.install(SCOPE, mode, shrunk) as install:
            install.settle()
            _drop_stock_vectors(install.bank)
            with install.running() as worker:
                crowd = Crowd(install, worker, workshop.conversations)
                crowd.grow_to(counts[0])
                worker.require_mode(mode)
                crowd.talk(_WARM_UP)  # Or the smallest crowd would pay for every first use.
                for count in counts:
                    crowd.grow_to(max(8, count // options.shrink))
                    wait = crowd.talk(max(8, _TURNS // options.shrink))
                    cells = {"A turn's wait (ms)": wait, "The process (MiB)": worker.mebibytes}
                    results.add(title, f"{len(crowd.people):,}", cells)


def _drop_stock_vectors(bank):
    """scope has its own by now, and these would make each copy five times as large."""
    with closing(sqlite3.connect(bank)) as db:
        db.executescript("DELETE FROM memory_embeddings; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")


class Crowd:
    def __init__(self, install, worker, conversations):
        self.people = []
        self._install, self._worker = install, worker
        self._questions = cycle(corpus.shuffled(corpus.banked_questions(conversations)))
        self._replies = cycle(corpus.unbanked(conversations))
        self._recalled = 0

    def grow_to(self, count):
        """Each newcomer gets a copy of the owner's bank, and has a first turn."""
        banks = BankPool(self._install.home.hermes_home)
        for account in map(str, range(len(self.people), count)):
            who = {"platform": "telegram", "chat_type": "dm"}
            who |= {"user_id": account, "chat_id": account}
            copy_bank(self._install.bank, banks.path(principal_of(Caller(**who), "")))
            self._worker.do("start", session := f"chat {account}", who)
            self._turn(self._worker, session)
            self.people.append(session)
        self._worker.rest(lull=0.5)

    def talk(self, turns):
        """The median wait as they speak in a ring, so that each is the least recently heard."""
        self._recalled = 0
        ring = islice(cycle(self.people), turns)
        wait = median(waited(self._worker, self._turn, session) for session in ring)
        if not self._recalled:
            raise RuntimeError("nobody recalled anything")
        return wait

    def _turn(self, worker, session):
        worker.do("resume", session)
        self._recalled += bool(worker.do("prefetch", question := next(self._questions)))
        worker.end_turn(question, next(self._replies))
        worker.rest(lull=0.005)
