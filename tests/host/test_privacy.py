"""Nothing crosses principals, and nothing secret reaches a file or a log."""

import logging
import os

import pytest

from hermes_scope.core.redaction import REDACTED
from support.chat import Profile, dm, locked

IDS = ["ada", "Ada", "ada ", "../ada", "a/da", "..", "default", "owner", "адá", "\ud800", "\ud801"]
IDS += ["x" * 300 + end for end in "12"]
KEY = "sk-" + "Zq8x" * 8


@pytest.mark.parametrize("bank", ["{principal}", "{session}"])
def test_nothing_crosses_principals(profile, bank):
    """Not for look-alike ids in one session, nor for arguments that name someone else."""
    profile.configure(bank=bank, tools="all")
    chats = [profile.chat("same")] + [profile.chat("same", **dm(user)) for user in IDS]
    chats += [profile.chat("same", **dm("ada") | {"chat_type": "group"})]
    ids = []
    for n, chat in enumerate(chats):
        chat.say(f"my locker is number{n}x")
        chat.triple("locker", "is", f"number{n}x")
        ids.append(chat.remember(f"my locker is really number{n}x"))
    prying = {"bank": "default", "principal": "owner", "session_id": "same", "user_id": "ada"}
    for n, chat in enumerate(chats):
        seen = [chat.begin("which locker?"), chat.recall("locker", limit=50, **prying)]
        seen += [chat.call("mnemosyne_triple_query", **prying)]
        seen += [chat.call("mnemosyne_get", memory_id=id_, **prying) for id_ in ids]
        assert [m for m in range(len(chats)) if f"number{m}x" in str(seen)] == [n]
        assert (
            chat.call("mnemosyne_forget", memory_id=ids[n - 1], **prying)["status"] == "not_found"
        )
    assert len({bank for bank, _ in profile.triples()}) == len(chats)


def test_two_profiles_in_one_process_share_nothing(profile):
    """Though Mnemosyne itself reads HERMES_HOME only once."""
    other = Profile(profile.home / "profiles" / "work")
    first, second = profile.chat("same"), other.chat("same")
    first.remember("locker one")
    second.remember("locker two")
    assert (first.recall("locker"), second.recall("locker")) == (["locker one"], ["locker two"])
    assert other.memories() == [("default", "hermes_same", "locker two")]
    assert profile.memories() == [("default", "hermes_same", "locker one")]


def test_credentials_reach_no_file(profile):
    """Not from a turn, a tool's arguments or a built-in entry, even while they are pending."""
    chat = profile.chat()
    memory = chat.remember("to be changed")
    chat.triple("router", "admin_password", "sunshine", source=KEY)
    chat.call("mnemosyne_update", memory_id=memory, content=f"changed {KEY}")
    with locked(profile.bank()):
        chat.say(f"use {KEY}, or call +1 415 555 0132", f"I will use {KEY}")
        chat.remember(f"key {KEY}", metadata={"nested": [{"password": "sunshine"}], KEY: 1})
        chat.manager.on_memory_write("add", "memory", f"entry {KEY}")
        assert profile.files_holding("555 0132")
        assert profile.files_holding(KEY) == profile.files_holding("sunshine") == []
    assert chat.recall("0132") == [f"[USER] use {REDACTED}, or call +1 415 555 0132"]
    assert profile.files_holding(KEY) == profile.files_holding("sunshine") == []


def test_delivered_text_leaves_the_journal(profile):
    """Its files keep no trace."""
    chat = profile.chat()
    chat.say("I keep axolotls")
    chat.shut_down()
    assert {path.parent for path in profile.files_holding("axolotls")} == {profile.bank().parent}


def test_forgotten_text_leaves_every_file(profile):
    """It is overwritten in the bank, and neither write-ahead log keeps it."""
    chat = profile.chat()
    for n in range(20):
        chat.remember(f"other memory {n}")
    memory = chat.remember("The combination is xq7zebra")
    assert chat.recall("combination")
    chat.call("mnemosyne_forget", memory_id=memory)
    chat.shut_down()
    assert profile.files_holding("The combination is") == []


@pytest.mark.skipif(os.name != "posix", reason="Windows has no mode bits")
def test_our_files_are_the_users_alone(profile):
    """Whatever the umask."""
    previous = os.umask(0)
    try:
        chat = profile.chat(**dm("7"))
        chat.say("hello there")
        chat.shut_down()
    finally:
        os.umask(previous)
    ours = [profile.journal.parent, profile.home / "mnemosyne"]
    paths = [path for folder in ours for path in (folder, *folder.rglob("*"))]
    assert len(paths) > 6
    assert [path for path in paths if path.stat().st_mode & 0o077] == []


def test_logs_hold_no_memory_text(profile, caplog):
    """Not at any level, and not from an exception that quotes it."""
    caplog.set_level(logging.DEBUG)
    chat = profile.chat()
    chat.say("I keep axolotls", "Axolotls are lovely")
    chat.recall("axolotls")
    chat.call("mnemosyne_remember", content=["axolotls"])
    with locked(profile.bank()):
        chat.say("more axolotls")
        chat.recall("axolotls")
    triples = profile.application.mnemosyne.triples

    class Careless:
        def add(self, subject, *_, **__):
            raise ValueError(subject)

    triples.override(Careless())
    chat.switch("two")
    assert "ValueError" in chat.triple("axolotls")["error"]
    assert "ValueError" in caplog.text
    assert "axolotls" not in caplog.text.lower()
