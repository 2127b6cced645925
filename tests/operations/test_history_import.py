"""Hermes' past conversations come in once, by the same rules as live turns."""

import time
from contextlib import closing
from datetime import UTC, datetime

import pytest
from hermes_state import SessionDB

from hermes_scope.journal.delivery import Delivery
from hermes_scope.operations.history_import import LeftOut, import_history
from hermes_scope.operations.home import opened
from support.chat import connected, dm, query

JUNE = datetime(2026, 6, 10, 12, tzinfo=UTC).timestamp()


@pytest.fixture
def past(profile):
    """Writes a session into state.db, as Hermes does."""

    def write(session, *turns, source="cli", at=JUNE, **columns):
        with closing(SessionDB(profile.home / "state.db")) as db:
            db.create_session(session, source, **columns)
            for number, (message, reply) in enumerate(turns):
                db.append_message(session, "user", message, timestamp=at + 10 * number)
                db.append_message(session, "assistant", reply, timestamp=at + 10 * number + 1)

    return write


def run(profile, *, write=True):
    with opened(profile.home) as application:
        return import_history(application, application.backends(), write=write)


def said(profile):
    return sorted(text for *_, text in profile.memories() if text.startswith("[USER]"))


def private(user):
    return {"source": "telegram", "user_id": user, "chat_id": user, "chat_type": "dm"}


def test_a_past_conversation_is_recalled_with_its_own_date_and_project(profile, past, tmp_path):
    """A preview changes nothing, and a second import adds nothing."""
    (tmp_path / "shop" / ".git").mkdir(parents=True)
    past(
        "old", ("Name my sourdough starter", "Call it Clint Yeastwood."), cwd=str(tmp_path / "shop")
    )
    assert run(profile, write=False).turns == 1
    assert not profile.bank().exists()

    assert run(profile).turns == 1
    assert run(profile).left_out == {LeftOut.STORED: 1}
    recalled = profile.chat("new").begin("What did you name my sourdough starter?")
    assert "Clint Yeastwood" in recalled
    assert "2026-06-10" in recalled
    ledger = "SELECT project, started_at, turns FROM scope_sessions WHERE session = 'old'"
    assert query(profile.journal, ledger) == [(str(tmp_path / "shop"), JUNE, 1)]


def test_each_persons_turns_go_to_their_own_bank(profile, past):
    """Those whose speaker is unknown, and those that no person said, go nowhere."""
    past("a", ("My salary is 90,000", "Noted."), **private("7"))
    past("b", ("An old group message", "Noted."), source="telegram", user_id="8")
    past("c", ("From some API client", "Noted."), source="api_server")
    past("d", ("Check the feeds", "Done."), source="cron")
    past("e", ("Research this", "Done."), source="subagent")

    report = run(profile)
    assert report.left_out == {LeftOut.UNKNOWN_SPEAKER: 2, LeftOut.NOT_A_PERSON: 2}
    assert said(profile) == ["[USER] My salary is 90,000"]
    assert profile.chat("mine").begin("What is my salary?") == ""
    assert "90,000" in profile.chat("theirs", **dm("7")).begin("What is my salary?")


def test_a_shared_group_session_is_not_all_its_first_speakers(profile, past):
    """Hermes labelled those messages itself. In a member's own session it did not."""
    group = {"source": "telegram", "user_id": "1", "chat_id": "-5", "chat_type": "group"}
    for session, key, text in (("a", "-5", "[Bo] I am vegan"), ("b", "-5:1", "I drive a van")):
        past(session, (text, ""), session_key=f"agent:main:telegram:group:{key}", **group)
    with connected(profile.home / "state.db") as db:
        db.execute("""UPDATE sessions SET origin_json = '{"user_name": "Ada"}'""")
    run(profile)
    assert said(profile) == ["[USER] [Ada] I drive a van", "[USER] [Bo] I am vegan"]


def test_the_filters_of_live_turns_apply(profile, past):
    """Credentials, ignored messages, summaries and undone turns stay out, and are counted."""
    profile.configure(ignore_patterns=["^private"])
    secret = "x9" + "Kq7mZ2" * 2
    past(
        "old",
        (f"My password is {secret}", f"I will not repeat {secret}."),
        ("Private: a thing", "I see."),
        ("[CONTEXT COMPACTION — REFERENCE ONLY] Earlier turns", "Fine."),
        ("A slip", "Oh."),
    )
    with connected(profile.home / "state.db") as db:
        db.execute("UPDATE messages SET active = 0 WHERE content IN ('A slip', 'Oh.')")

    report = run(profile)
    assert report.left_out == {LeftOut.IGNORED: 1, LeftOut.SUMMARY: 1, LeftOut.UNDONE: 1}
    assert said(profile) == ["[USER] My password is [REDACTED]"]
    assert [path.name for path in profile.files_holding(secret)] == ["state.db"]


def test_turns_that_were_heard_live_are_not_stored_again(profile, past):
    """Even one that Hermes masked first. A repeat from before the plugin came is still added."""
    chat, earlier = profile.chat("s1"), time.time() - 3600
    past("s1", ("yes", "One."), at=earlier)
    for heard, recorded in (("yes", "yes"), ("Call +1555****567", "Call +15551234567")):
        chat.say(heard, "Two.")
        past("s1", (recorded, "Two."), at=time.time() - 1)
    chat.shut_down()

    assert run(profile).turns == 1
    assert said(profile) == ["[USER] Call +1555****567", "[USER] yes", "[USER] yes"]


def test_what_the_stock_plugin_stored_is_not_stored_again(profile, past):
    """It kept only the start of a long message."""
    long = "My allotment plan, in full. " * 40
    past("old", (long, "Noted."), ("And the shed?", "Paint it."))
    profile.chat().triple("bank")
    with connected(profile.bank()) as db:
        db.execute(
            "INSERT INTO working_memory (id, content, source, session_id) VALUES (?, ?, ?, ?)",
            ("0" * 16, f"[USER] {long[:500]}", "conversation", "hermes_old"),
        )
    assert run(profile).left_out == {LeftOut.STORED: 1}
    assert len(said(profile)) == 2


def test_nothing_forgotten_erased_or_off_the_record_comes_back(profile, past, scope):
    """Whether or not it had been imported before."""
    past("a", ("My biopsy came back benign. The weather is awful.", "Good news."))
    past("b", ("I owe Sam money", "Noted."), **private("7"))
    chat, off_record = profile.chat("now"), profile.application.off_record()
    chat.call("mnemosyne_forget", memory_id=chat.remember("My biopsy came back benign"))
    assert scope("erase", "telegram:7", "--yes").code == 0
    off_record.pause("owner")
    past("c", ("I am job hunting", "Noted."), at=time.time())
    off_record.resume("owner")

    assert run(profile).left_out == {LeftOut.FORGOTTEN: 1, LeftOut.OFF_THE_RECORD: 1}
    assert said(profile) == ["[USER] The weather is awful."]


def test_an_import_that_was_cut_short_is_finished_by_the_next(profile, past, monkeypatch):
    """In the middle of a session, too."""
    monkeypatch.setattr("hermes_scope.operations.history_import._TURNS_AT_ONCE", 2)
    turns = [("again", f"Reply {number}") for number in range(5)]
    past("old", *turns)
    with monkeypatch.context() as killed, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        killed.setattr(Delivery, "settle", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        run(profile)

    assert run(profile).turns == 3
    replies = sorted(text for *_, text in profile.memories() if "Reply" in text)
    assert replies == [f"[ASSISTANT] {reply}" for _, reply in turns]
