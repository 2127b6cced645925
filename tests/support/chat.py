"""Agents in this process, through Hermes' own loader and MemoryManager, with no model."""

import json
import sqlite3
import subprocess
import sys
import threading
import weakref
from contextlib import closing, contextmanager

import yaml
from agent.memory_manager import MemoryManager
from hermes_constants import reset_hermes_home_override, set_hermes_home_override
from hermes_logging import set_session_context
from plugins.memory import load_memory_provider

from hermes_scope.host.applications import APPLICATIONS
from hermes_scope.testing.home import copy_plugin


def dm(user, platform="telegram"):
    """What `initialize` gets for a direct message."""
    return {"platform": platform, "user_id": user, "chat_id": user, "chat_type": "dm"}


def query(path, sql, *values):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout=30, uri=True)) as db:
        return db.execute(sql, values).fetchall()


@contextmanager
def connected(path):
    """A connection such as another program would have, committed at the end."""
    with closing(sqlite3.connect(path, timeout=30)) as db, db:
        yield db


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, timeout=30)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


class Profile:
    """One Hermes home."""

    def __init__(self, home):
        self.home = home
        self.journal = home / "scope" / "journal.db"
        self._chats = weakref.WeakSet()
        copy_plugin(home)
        self.configure()

    def configure(self, **settings):
        config = {"memory": {"provider": "scope", "scope": settings}}
        (self.home / "config.yaml").write_text(yaml.safe_dump(config))

    def chat(self, session="s1", **identity):
        chat = Chat(self.home, session, **identity)
        self._chats.add(chat)
        return chat

    @property
    def application(self):
        """For container overrides: `profile.application.mnemosyne.triples.override(…)`."""
        return APPLICATIONS.get(self.home)

    def restart(self):
        """What the end of the process does, short of delivering anything."""
        APPLICATIONS.close(self.home)

    def shut_down(self):
        for chat in list(self._chats):
            chat.shut_down()

    def bank(self, name="default"):
        data = self.home / "mnemosyne" / "data"
        return (data if name == "default" else data / "banks" / name) / "mnemosyne.db"

    def everywhere(self, sql):
        """The rows that a query finds in any bank, each after its bank's name."""
        files = (self.home / "mnemosyne").rglob("*.db")
        return sorted(
            ("default" if path == self.bank() else path.parent.name, *row)
            for path in files
            for row in query(path, sql)
        )

    def memories(self):
        return self.everywhere("SELECT session_id, content FROM working_memory")

    def triples(self):
        return self.everywhere("SELECT subject FROM triples")

    def tables_holding(self, word):
        """The default bank's tables in which a word appears, less the insides of its indexes."""
        names = query(self.bank(), "SELECT name FROM sqlite_master WHERE type = 'table'")
        plain = [n for (n,) in names if not (n.startswith("vec_") or n.endswith(("_data", "_idx")))]
        return [n for n in plain if word in str(query(self.bank(), f"SELECT * FROM {n}")).lower()]

    def contents(self):
        files = (p for p in self.home.rglob("*") if p.is_file() and "plugins" not in p.parts)
        return {path: _read_elsewhere(path) for path in files}

    def files_holding(self, text):
        return [path for path, content in self.contents().items() if text.encode() in content]


def _read_elsewhere(path):
    """Closing a database's file in this process would drop the product's locks on it."""
    dump = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"
    return subprocess.run([sys.executable, "-ISc", dump, path], capture_output=True).stdout


class Chat:
    """One agent. Each method makes the calls that Hermes makes for that action."""

    def __init__(self, home, session, platform="cli", **identity):
        self.session = session
        self.warnings = []
        self.manager = MemoryManager()
        if platform == "cli":
            identity.setdefault("warning_callback", self.warnings.append)
        token = set_hermes_home_override(home)
        try:
            self.provider = load_memory_provider("scope")
            self.manager.add_provider(self.provider)
            self.manager.initialize_all(session, platform=platform, **identity)
        finally:
            reset_hermes_home_override(token)

    def begin(self, text):
        """Start a turn, and return what was recalled for it."""
        set_session_context(self.session)
        self.manager.on_turn_start(1, text)
        return self.manager.prefetch_all(text)

    def finish(self, text, reply="Noted.", *, wait=True):
        self.manager.sync_all(text, reply, session_id=self.session)
        self.manager.queue_prefetch_all(text, session_id=self.session)
        if wait:
            assert self.manager.flush_pending(60)

    def say(self, text, reply="Noted.", *, wait=True, record=None):
        """With Hermes' SessionDB as `record`, the turn is also in state.db."""
        recalled = self.begin(text)
        for role, content in (("user", text), ("assistant", reply)) if record else ():
            record.append_message(self.session, role, content)
        self.finish(text, reply, wait=wait)
        return recalled

    def call(self, tool, /, **arguments):
        return json.loads(self.manager.handle_tool_call(tool, arguments))

    def remember(self, content, **arguments):
        return self.call("mnemosyne_remember", content=content, **arguments)["memory_id"]

    def recall(self, text, **arguments):
        reply = self.call("mnemosyne_recall", query=text, **arguments)
        return [result["content"] for result in reply["results"]]

    def triple(self, subject, predicate="is", object="here", **arguments):
        parts = {"subject": subject, "predicate": predicate, "object": object}
        return self.call("mnemosyne_triple_add", **parts, **arguments)

    def new(self, session, *, wait=True):
        old, self.session = self.session, session
        self.manager.commit_session_boundary_async(
            [], new_session_id=session, parent_session_id=old
        )
        if wait:
            assert self.manager.flush_pending(60)

    def switch(self, session, reason="resume"):
        """/resume, /branch ("branch") or a compression ("compression")."""
        old, self.session = self.session, session
        self.manager.on_session_switch(session, parent_session_id=old, reason=reason)

    @contextmanager
    def held_worker(self):
        """Keep Hermes' sync worker busy, so that what is queued on it arrives late."""
        release = threading.Event()
        self.manager._submit_background(release.wait)
        try:
            yield
        finally:
            release.set()
            assert self.manager.flush_pending(60)

    def shut_down(self):
        """Exit as `hermes -z` does, then wait for delivery, which a loaded machine can delay."""
        self.manager.shutdown_all()
        if self.provider._agent:
            self.provider.agent.lifecycle.drain(60)
