"""Delivery to a back end that fails in each way it can, and the journal's stored format."""

import os
import subprocess
import sys
import tarfile
import threading
from pathlib import Path

import pytest
from dependency_injector import providers

from hermes_scope import Accepted, Backend, Rejected, Unavailable
from hermes_scope.containers.application import Application
from hermes_scope.journal import batch_delivery, schema
from support.chat import connected, dm, query
from support.waiting import wait_until


class Recorder(Backend):
    """Keeps what it is given, after asking `behave` what to do about it."""

    batch_size = 3
    quiet_spell = 3600

    def __init__(self):
        self.attempts, self.stored = [], []
        self.behave = lambda texts, batch: None

    def deliver(self, batch):
        texts = [entry.body.user for entry in batch.entries]
        self.attempts.append((batch.id, texts))
        outcome = self.behave(texts, batch)
        if outcome is None:
            self.stored.append(texts)
        return outcome


@pytest.fixture
def backend(profile, monkeypatch):
    """A Recorder in Mnemosyne's place, with no patience between attempts."""
    monkeypatch.setattr(batch_delivery, "FIRST_DELAY", 0.001)
    recorder = Recorder()
    with Application.mnemosyne.container.backend.override(providers.Object(recorder)):
        yield recorder


def talk(chat, *texts):
    for text in texts:
        chat.say(text)


def raise_(error):
    raise error


def test_a_part_filled_batch_waits_for_a_switch_or_the_next_process(profile, backend):
    """A full one goes at once."""
    chat = profile.chat()
    talk(chat, "1", "2", "3", "4")
    wait_until(lambda: backend.stored == [["1", "2", "3"]])
    chat.switch("two")
    wait_until(lambda: backend.stored[-1] == ["4"])
    talk(chat, "5")
    profile.restart()
    assert len(backend.stored) == 2
    profile.chat("three")
    wait_until(lambda: backend.stored[-1] == ["5"])


def test_a_batch_keeps_its_members_and_its_place_through_an_outage(profile, backend):
    """Later turns neither join it nor overtake it, however long the outage."""
    backend.behave = lambda *_: raise_(Unavailable("down"))
    chat = profile.chat()
    talk(chat, "1")
    chat.manager.on_session_end([])
    wait_until(lambda: len(backend.attempts) > batch_delivery.MAX_FAILURES)
    talk(chat, "2", "3", "4")
    backend.behave = lambda *_: None
    wait_until(lambda: backend.stored == [["1"], ["2", "3", "4"]])
    assert len({id_ for id_, texts in backend.attempts if "1" in texts}) == 1


def test_a_rejected_entry_is_set_aside_alone(profile, backend):
    """It is kept, its batch's other members are stored, and the user is told."""
    backend.behave = lambda texts, _: raise_(Rejected("too spicy")) if "2" in texts else None
    chat = profile.chat()
    talk(chat, "1", "2", "3")
    wait_until(lambda: backend.stored == [["1"], ["3"]])
    chat.shut_down()
    [(error, entry)] = query(
        profile.journal, "SELECT error, entry FROM scope_entries WHERE set_aside"
    )
    assert (error, '"user":"2"' in entry) == ("too spicy", True)
    assert ["too spicy" in warning for warning in chat.warnings] == [True]


def test_a_batch_that_keeps_failing_stops_blocking_but_stays_whole(profile, backend):
    """The store may have it, so its parts must not be sent under other ids."""
    backend.behave = lambda texts, _: raise_(KeyError()) if "2" in texts else None
    talk(profile.chat(), *"123456")
    wait_until(lambda: backend.stored == [["4", "5", "6"]])
    assert [texts for _, texts in backend.attempts[:-1]] == [
        ["1", "2", "3"]
    ] * batch_delivery.MAX_FAILURES


def test_an_accepted_batch_is_kept_until_it_is_confirmed(profile, backend):
    """Its receipt outlives the process, and it holds up nothing meanwhile."""
    backend.behave = lambda texts, _: Accepted("op-7", 0.05) if "1" in texts else None
    talk(profile.chat(), *"123456")
    wait_until(lambda: backend.stored == [["4", "5", "6"]])
    profile.restart()
    backend.behave = lambda _, batch: None if batch.receipt == "op-7" else raise_(Rejected("lost"))
    profile.chat()
    wait_until(lambda: backend.stored[-1] == ["1", "2", "3"])


def test_a_hanging_address_holds_up_no_other(profile, backend):
    """Nor does it take more than one thread, however many of its sessions wait."""
    backend.batch_size, backend.concurrency, release = 1, 2, threading.Event()
    backend.behave = lambda texts, _: release.wait() and None if texts[0] < "a" else None
    try:
        for session in "123":
            talk(profile.chat(session), session)
        wait_until(lambda: backend.attempts)
        talk(profile.chat("other", **dm("7")), "a", "b")
        wait_until(lambda: backend.stored == [["a"], ["b"]])
    finally:
        release.set()
    wait_until(lambda: len(backend.stored) == 5)


def test_once_the_settings_change_only_the_new_back_end_is_delivered_to(profile, backend):
    """Also for an agent from before the change, whose own may be a server that was given up."""
    older, newer = profile.chat("older"), Recorder()
    profile.configure(tools="all")
    with Application.mnemosyne.container.backend.override(providers.Object(newer)):
        talk(profile.chat("newer"), "1", "2", "3")
    talk(older, "4", "5", "6")
    wait_until(lambda: len(newer.stored) == 2)
    assert backend.attempts == []


def test_a_back_end_that_fails_to_start_stops_no_delivery(profile, backend):
    """The user is told, and the next agent starts it."""
    starts = iter([lambda: raise_(OSError(24, "Too many open files")), lambda: None])
    backend.start = lambda: next(starts)()
    chat = profile.chat()
    talk(chat, "1", "2", "3")
    wait_until(lambda: backend.stored == [["1", "2", "3"]])
    assert ["did not start (Too many open files)" in text for text in chat.warnings] == [True]
    assert profile.chat("two").warnings == ["Memory: mnemosyne has started."]


@pytest.mark.slow
def test_a_kill_between_the_bank_and_the_journal_doubles_nothing(profile):
    """Nor does the second delivery bring back a memory that was forgotten meanwhile."""
    script = """
import os, sys, pathlib
from hermes_scope.journal.backlog import Backlog
from support.chat import Chat
Backlog.finish = lambda *_: os._exit(9)
chat = Chat(pathlib.Path(os.environ["HERMES_HOME"]), "s1")
chat.say("kept", "deleted")
chat.shut_down()
"""
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    child = subprocess.run([sys.executable, "-c", script], env=environment, cwd=profile.home)
    assert (child.returncode, len(profile.memories())) == (9, 2)
    assert query(profile.journal, "SELECT count(*) FROM scope_entries") == [(1,)]
    with connected(profile.bank()) as db:
        db.execute("DELETE FROM working_memory WHERE content LIKE '%deleted'")
    profile.chat("s2").shut_down()
    assert profile.memories() == [("default", "hermes_s1", "[USER] kept")]
    assert query(profile.journal, "SELECT count(*) FROM scope_entries") == [(0,)]


def test_a_home_of_0_2_0_opens_whole(profile):
    """Its bank, and its pending turn, saved fact, mirrored entry, retraction and forgetting."""
    with tarfile.open(Path(__file__).with_name("home_0.2.0.tar.xz")) as home:
        for member in home:
            (profile.home / member.name).parent.mkdir(parents=True, exist_ok=True)
            (profile.home / member.name).write_bytes(home.extractfile(member).read())
    kinds = {kind for (kind,) in query(profile.journal, "SELECT kind FROM scope_entries")}
    assert kinds == {"turn", "write", "mirror", "retraction", "forget"}
    chat = profile.chat("later")
    assert "I keep bees" in chat.begin("Do I keep bees?")
    assert chat.triple("Ann", "lives_in", "Oslo")["status"] == "stored"
    chat.shut_down()
    assert [text for *_, text in profile.memories()] == [
        "Drinks tea",
        "Plays the oboe",
        "[USER] I grow leeks",
        "[USER] I keep bees.",
    ]
    assert query(profile.bank(), "SELECT object FROM triples") == [("Lyon",), ("Oslo",)]
    assert query(profile.journal, "SELECT count(*) FROM scope_entries") == [(0,)]
    assert query(profile.journal, f"SELECT version FROM {schema.stamp.name}") == [(schema.FORMAT,)]


def test_a_journal_of_format_1_opens_whole(profile):
    """What any release left pending is delivered by every later one."""
    profile.journal.parent.mkdir()
    with connected(profile.journal) as db:
        db.executescript(Path(__file__).with_name("journal_format_1.sql").read_text())
    profile.chat("later").shut_down()
    texts = ["Drinks tea", "I keep bees", "[ASSISTANT] Hello", "[USER] Hi"]
    assert profile.memories() == [("default", "hermes_s1", text) for text in texts]
