"""/undo, as Hermes' own SessionDB records it."""

import time

import pytest
from agent.context_compressor import SUMMARY_PREFIX

from support import newer
from support.chat import dm
from support.newer_homes import apply


def say(chat, record, text, *, wait=True):
    record.append_message(chat.session, "user", text)
    chat.begin(text)
    record.append_message(chat.session, "assistant", "Noted.")
    chat.finish(text, "Noted.", wait=wait)


def undo(record, session, turns=1):
    record.rewind_to_message(session, record.list_recent_user_messages(session)[turns - 1]["id"])


def test_undone_turns_go_and_tool_writes_stay(profile, record):
    """Of two turns with the same words, only the undone one goes."""
    chat = profile.chat()
    for text in ("red fruit", "red fruit", "green fruit"):
        say(chat, record, text)
    chat.remember("saved fruit")
    undo(record, "s1", turns=2)
    chat.manager.on_session_switch("s1", rewound=True)
    assert sorted(chat.recall("fruit")) == ["[USER] red fruit", "saved fruit"]
    assert len(profile.memories()) == 3


def test_a_sync_that_arrives_after_its_undo_is_retracted(profile, record):
    """Hermes' worker can be slower than the user."""
    chat = profile.chat()
    with chat.held_worker():
        say(chat, record, "hasty fruit", wait=False)
        undo(record, "s1")
        chat.manager.on_session_switch("s1", rewound=True)
    assert chat.recall("fruit") == []


def test_an_unannounced_undo_is_seen_from_another_session(profile, record):
    """The gateway drops the agent and says nothing."""
    say(profile.chat("s1", **dm("7")), record, "hasty fruit")
    undo(record, "s1")
    assert profile.chat("s2", **dm("7")).begin("which fruit?") == ""


def test_compression_retracts_nothing_but_its_turns_can_be_undone(profile, record):
    """A turn that a compression carried into a new session is retracted from the old one."""
    chat = profile.chat()
    for text in ("first fruit", "second fruit", "third fruit"):
        say(chat, record, text)
    messages = record.get_messages_as_conversation("s1")
    record.archive_and_compact("s1", messages[2:])
    chat.manager.on_session_switch("s1", rewound=True)
    assert len(chat.recall("fruit")) == 3

    record.end_session("s1", "compression")
    record.create_session("s2", "cli", parent_session_id="s1")
    for message in messages[4:]:
        record.append_message("s2", message["role"], message["content"])
    chat.switch("s2", "compression")
    undo(record, "s2")
    chat.manager.on_session_switch("s2", rewound=True)
    assert sorted(chat.recall("fruit")) == ["[USER] first fruit", "[USER] second fruit"]


def test_a_turn_that_hermes_masked_can_be_undone(profile, record, monkeypatch):
    """Though it no longer matches state.db. Another masked turn stays."""
    apply(monkeypatch, newer.masked_turns, newer.no_decode_content)
    chat = profile.chat()
    say(chat, record, "The fruit shop is on +4512345678")
    say(chat, record, "The fruit farm is on +4587654321")
    undo(record, "s1")
    chat.manager.on_session_switch("s1", rewound=True)
    [kept] = chat.recall("fruit")
    assert "shop" in kept
    assert "+4512345678" not in kept


@pytest.mark.parametrize("step", [5, 3600])
def test_a_turn_in_which_the_clock_stepped_back_can_be_undone(profile, record, step):
    """Its reply seems to come before it."""
    chat = profile.chat()
    say(chat, record, "red fruit")
    record.append_message("s1", "user", "green fruit")
    chat.begin("green fruit")
    record.append_message("s1", "assistant", "Noted.", timestamp=time.time() - step)
    chat.finish("green fruit")
    undo(record, "s1")
    chat.manager.on_session_switch("s1", rewound=True)
    assert chat.recall("fruit") == ["[USER] red fruit"]


def test_a_retry_replaces_its_turn_and_a_repeat_does_not(profile):
    """Hermes 0.19 records neither, but a retry's messages have lost the first answer."""
    chat = profile.chat()

    def ask(history, reply):
        said = [{"role": "user", "content": "a fruit?"}, {"role": "assistant", "content": reply}]
        chat.begin("a fruit?")
        chat.manager.sync_all("a fruit?", reply, session_id="s1", messages=history + said)
        assert chat.manager.flush_pending(60)
        return history + said

    ask([], "Try the quince.")
    history = ask([], "Try the medlar.")
    ask(history, "Try the damson.")
    ask(history, "Try the loquat.")
    chat.shut_down()
    replies = [text for *_, text in profile.memories() if "Try" in text]
    assert replies == ["[ASSISTANT] Try the loquat.", "[ASSISTANT] Try the medlar."]


def test_a_turn_that_was_compacted_while_it_ran_can_be_undone(profile, record):
    """The summary comes next in the record, but it is not the reply."""
    chat = profile.chat()
    record.append_message("s1", "user", "hasty fruit")
    chat.begin("hasty fruit")
    summary = {"role": "assistant", "content": f"{SUMMARY_PREFIX} Nothing yet."}
    record.archive_and_compact("s1", [summary, {"role": "user", "content": "hasty fruit"}])
    record.append_message("s1", "assistant", "Noted.")
    chat.finish("hasty fruit")
    undo(record, "s1")
    chat.manager.on_session_switch("s1", rewound=True)
    assert chat.recall("fruit") == []
