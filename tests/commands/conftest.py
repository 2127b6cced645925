import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from hermes_state import SessionDB

from hermes_scope.core.entries import Turn
from hermes_scope.core.identity import Caller, principal_name, principal_of
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.mnemosyne import library
from hermes_scope.testing.hindsight_server import StandIn
from support.chat import connected, dm
from support.hindsight import write_config


@pytest.fixture
def alice():
    """The principal, and by default the bank, of telegram:111."""
    return principal_name("telegram", "user", "111")


@pytest.fixture
def say_once(profile):
    """One turn, in a process that then exits."""

    def say(text, session="s1", **identity):
        chat = profile.chat(session, **identity)
        chat.say(text, reply="")
        chat.shut_down()
        profile.restart()

    return say


@pytest.fixture
def household(profile):
    """Fills the home: the owner, telegram:111 and telegram:222 each say and store something."""

    def fill():
        people = [
            ("own", {}, "walnuts"),
            ("a1", dm("111"), "quinces"),
            ("b1", dm("222"), "lychees"),
        ]
        for session, identity, fruit in people:
            chat = profile.chat(session, **identity)
            chat.say(f"I grow {fruit} in the garden")
            chat.remember(f"Harvest the {fruit} before 2027-10-01", extract=True)
            chat.triple(fruit, "grow_in", "garden")
            chat.shut_down()
        profile.restart()

    return fill


@pytest.fixture
def server(profile):
    """A stand-in Hindsight server, as the second back end."""
    with StandIn() as standin:
        profile.configure(backends=["mnemosyne", "hindsight"])
        write_config(profile.home, mode="local_external", api_url=standin.url, bank_id="main")
        yield standin
        profile.restart()


@pytest.fixture
def leave_waiting(profile):
    """Leaves a turn in the journal, as a process does that dies or that a back end refuses."""

    def leave(text, *, set_aside=False, session="s1", **identity):
        caller = Caller(**identity)
        principal = principal_of(caller, session)
        bank = profile.application.settings().bank.fill(principal, session, caller)
        key = ScopeKey(profile.home, principal, bank, session, caller)
        profile.application.delivery().record(key, Turn(text, ""))
        profile.restart()
        if set_aside:
            with connected(profile.journal) as db:
                db.execute(
                    "UPDATE scope_entries SET set_aside = 1, due_at = NULL, error = 'too odd'"
                    " WHERE id = (SELECT id FROM scope_entries ORDER BY seq DESC)"
                )

    return leave


@pytest.fixture
def hermes_session(profile):
    """Adds a session to Hermes' own record, as the gateway does."""

    def add(session, key=None, title=None, platform="cli", **identity):
        with closing(SessionDB(profile.home / "state.db")) as record:
            record.create_session(session, platform, user_id=identity.get("user_id"))
        with connected(profile.home / "state.db") as db:
            db.execute(
                "UPDATE sessions SET session_key = ?, title = ?, chat_id = ?, chat_type = ?,"
                " origin_json = ? WHERE id = ?",
                (
                    key,
                    title,
                    identity.get("chat_id"),
                    identity.get("chat_type"),
                    json.dumps(identity),
                    session,
                ),
            )

    return add


class Native:
    """Writes banks through Mnemosyne's own methods, as the stock plugin does."""

    def __init__(self, profile):
        self._profile = profile

    def __call__(self, session, text, bank="default"):
        """A memory and a summary of it, each with a vector, and a note."""
        from mnemosyne.core.beam import _vec_available, _vec_insert

        with self._opened(bank, session) as memory:
            beam, vector = (
                memory.beam,
                [random.Random(text).gauss(0, 1) + n % 7 for n in range(384)],
            )
            stored = memory.remember(text, extract_entities=True, scope="global")
            beam.consolidate_to_episodic(f"In short: {text}", [stored])
            beam.scratchpad_write(f"Note that {text}")
            library.store_vector(beam.conn, stored, vector)
            if _vec_available(beam.conn):
                (last,) = beam.conn.execute("SELECT max(rowid) FROM episodic_memory").fetchone()
                _vec_insert(beam.conn, last, vector[::-1])
            beam.conn.commit()

    def vectors(self, bank):
        """What sqlite-vec holds for each memory's text."""
        from mnemosyne.core.beam import _vec_available

        with self._opened(bank, "reader") as memory:
            db = memory.beam.conn
            if not _vec_available(db):
                pytest.skip("this Python cannot load sqlite-vec")
            pairs = [("working_memory", "vec_working"), ("episodic_memory", "vec_episodes")]
            joined = "SELECT content, embedding FROM {1} v LEFT JOIN {0} m ON m.rowid = v.rowid"
            return dict(row for pair in pairs for row in db.execute(joined.format(*pair)))

    @contextmanager
    def _opened(self, bank, session):
        from mnemosyne.core.memory import Mnemosyne

        path = self._profile.bank(bank)
        path.parent.mkdir(parents=True, exist_ok=True)
        with ThreadPoolExecutor() as thread:  # Mnemosyne keeps a thread's connection, even closed.
            memory = thread.submit(Mnemosyne, session_id=f"hermes_{session}", db_path=path).result()
        with closing(memory.conn), closing(memory.beam.conn):
            yield memory


@pytest.fixture
def native(profile):
    return Native(profile)
