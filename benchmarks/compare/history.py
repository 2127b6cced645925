"""A short and a long history in Hermes' state.db: importing it, then commands and the dashboard."""

import json
import random
import sqlite3
import time
from contextlib import closing
from itertools import cycle
from statistics import median

import corpus
from contenders import SCOPE, Worker
from timing import waited

MESSAGES = (1000, 100_000)
UNDONE_IN = (300, 3000)
_TURNS_IN_A_SESSION = 20
_SENTENCES_IN_A_REPLY = 5
_FACT = "My neighbour is called Ottoline."
_COMMANDS = "`hermes scope …`, with Hermes' own start"


def measure(workshop, results, options):
    for messages in MESSAGES:
        turns = max(_TURNS_IN_A_SESSION, messages // 2 // options.shrink)
        size = f"{2 * turns:,} messages"
        with results.attempt(size), workshop.install(SCOPE) as install:
            _write(install, workshop.conversations, turns, _TURNS_IN_A_SESSION)
            install.compile()
            if (
                json.loads(_command(results, size, install, "import --yes --json"))["turns"]
                != turns
            ):
                raise RuntimeError("not every turn was imported")
            install.settle()
            with results.attempt("dashboard"):
                _dashboard(results, size, install)
            for command in ("list", "search dance studio", "status", "export owner -o all.json"):
                with results.attempt(command):
                    _command(results, size, install, command)
            if not json.loads(_command(results, size, install, "forget Ottoline --yes --json"))[
                "removed"
            ]:
                raise RuntimeError("nothing was forgotten")
    for turns in (max(3, each // options.shrink) for each in UNDONE_IN):
        with results.attempt(f"undo in {turns}"), workshop.install(SCOPE) as install:
            wait = _after_undo(install, workshop.conversations, turns)
            title = "A new process's first turn, after an undo"
            results.add(title, f"In a session of {turns:,} turns", {"Wait (ms)": wait})


def _command(results, size, install, command):
    done = install.hermes("scope", *command.split())
    cells = {f"{size} (s)": done.seconds, f"{size} (peak MiB)": done.mebibytes}
    results.add(_COMMANDS, f"`{command.split()[0]}`", cells)
    return done.printed


def _dashboard(results, size, install):
    with install.running() as worker:
        newest = worker.do("dashboard", "memories", {})["memories"][0]["id"]
        for route, arguments in {
            "memories": {},
            "days": {},
            "search": {"text": "dance studio"},
            "show": {"id": newest},
            "profile": {},
            "sessions": {},
            "people": {},
            "health": {},
        }.items():
            with results.attempt(route):
                request = "dashboard", route, arguments
                wait = median(waited(worker, Worker.do, *request) for _ in range(3))
                results.add("The dashboard's routes (ms)", f"`{route}`", {size: wait})


def _after_undo(install, conversations, turns):
    _write(install, conversations, turns, turns)
    install.hermes("scope", "import", "--yes")
    install.settle()
    with closing(sqlite3.connect(install.home.hermes_home / "state.db")) as db, db:
        db.execute("UPDATE messages SET active = 0 WHERE id > (SELECT max(id) - 2 FROM messages)")
        db.execute("UPDATE sessions SET rewind_count = 1")
    with install.running() as worker:
        worker.do("start", "past 0")
        wait = waited(worker, Worker.do, "prefetch", corpus.FIRST_QUESTION)
        worker.do("stop")
    if install.memories != 2 * (turns - 1):
        raise RuntimeError(f"{install.memories} memories are left of {turns} turns")
    return wait


def _write(install, conversations, turns, in_a_session):
    """Rows go straight into a state.db that Hermes made, without its own full-text index."""
    with install.running() as worker:
        worker.do("create_state_db")
    said, sentences = cycle(corpus.utterances(conversations)), corpus.sentences(conversations)
    chance, began = random.Random(0), time.time() - 600 * (turns + 1)
    with closing(sqlite3.connect(install.home.hermes_home / "state.db")) as db, db:
        for (name,) in db.execute(
            "SELECT name FROM sqlite_master WHERE type = 'trigger'"
        ).fetchall():
            db.execute(f"DROP TRIGGER {name}")
        for n in range(turns):
            session, at = f"past {n // in_a_session}", began + 600 * n
            user = _FACT if n == turns // 2 else next(said)
            reply = " ".join(chance.sample(sentences, _SENTENCES_IN_A_REPLY))
            db.execute(
                "INSERT OR IGNORE INTO sessions (id, source, started_at) VALUES (?, 'cli', ?)",
                (session, at),
            )
            db.executemany(
                "INSERT INTO messages (session_id, role, content, timestamp) VALUES (?, ?, ?, ?)",
                [(session, "user", user, at), (session, "assistant", reply, at + 1)],
            )
