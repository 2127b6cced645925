"""/undo, as Hermes' own SessionDB records it."""

import time

import pytest
from agent.context_compressor import SUMMARY_PREFIX

from hermes_scope.hermes.context import note_turn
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


def test_undone_turns_go_and_nothing_else(profile, record):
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


def undo_now(chat, record, turns=1):
    undo(record, chat.session, turns)
    chat.manager.on_session_switch(chat.session, rewound=True)
    chat.provider.agent.lifecycle.drain(60)


def homes(chat):
    return [row["object"] for row in chat.call("mnemosyne_triple_query", subject="Ann")["results"]]


@pytest.mark.parametrize("is_interrupted", [False, True])
def test_what_its_tools_wrote_goes_with_a_turn(profile, record, is_interrupted):
    """And what they ended holds again. An interrupted turn is known only by those writes."""
    profile.configure(tools="all")
    chat = profile.chat()
    slot = {"category": "identity", "name": "town"}
    for town in ("Lyon", "Oslo", "Riga"):
        record.append_message("s1", "user", f"Ann is in {town}")
        chat.begin(f"Ann is in {town}")
        saved = chat.remember(f"Ann likes {town}")
        chat.triple("Ann", "lives_in", town)
        chat.call("mnemosyne_remember_canonical", **slot, body=town)
        chat.call("mnemosyne_scratchpad_write", content=town)
        chat.call("mnemosyne_shared_remember", content=town)
        chat.call("mnemosyne_batch", operations=[{"action": "remember", "content": f"{town}!"}])
        if town == "Lyon":
            first = saved
        else:
            chat.call("mnemosyne_invalidate", memory_id=first)
        if town != "Riga" or not is_interrupted:
            record.append_message("s1", "assistant", "Noted.")
            chat.finish(f"Ann is in {town}")
    undo_now(chat, record, turns=2)
    assert homes(chat) == ["Lyon"]
    assert chat.call("mnemosyne_recall_canonical", **slot)["result"]["body"] == "Lyon"
    assert "Ann likes Lyon" in chat.recall("Ann likes")
    assert profile.tables_holding("oslo") == profile.tables_holding("riga") == []
    assert chat.call("mnemosyne_shared_recall", query="Lyon Oslo Riga")["count"] == 1


def test_what_another_session_has_stated_too_outlasts_an_undo(profile, record):
    """Until that session undoes it as well."""
    profile.configure(tools="all")
    record.create_session("s2", "cli")
    chats, slot = [profile.chat("s1"), profile.chat("s2")], {"category": "home", "name": "town"}
    old = chats[0].remember("Ann likes Lyon")
    for chat in chats:
        record.append_message(chat.session, "user", "Ann has moved")
        chat.begin("Ann has moved")
        chat.triple("Ann", "lives_in", "Oslo")
        chat.call("mnemosyne_remember_canonical", **slot, body="Oslo")
        chat.call("mnemosyne_shared_remember", content="Oslo")
        chat.call("mnemosyne_invalidate", memory_id=old)
        record.append_message(chat.session, "assistant", "Noted.")
        chat.finish("Ann has moved")
    for chat, stands in zip(chats, (True, False), strict=True):
        undo_now(chat, record)
        assert homes(chat) == ["Oslo"] * stands
        assert chat.call("mnemosyne_recall_canonical", **slot)["found"] == stands
        assert chat.call("mnemosyne_shared_recall", query="Oslo")["count"] == stands
        assert ("Ann likes Lyon" in chat.recall("Ann likes")) != stands


def test_an_undo_does_not_bring_back_what_a_later_fact_replaces(profile, record):
    """It holds again only once that fact is undone too."""
    record.create_session("s2", "cli")
    chats = {"Oslo": profile.chat("s1"), "Riga": profile.chat("s2")}
    chats["Oslo"].triple("Ann", "lives_in", "Lyon", valid_from="2020-01-01")
    for town, chat in chats.items():
        record.append_message(chat.session, "user", town)
        chat.begin(town)
        chat.triple("Ann", "lives_in", town)
        record.append_message(chat.session, "assistant", "Noted.")
        chat.finish(town)
    for chat, left in zip(chats.values(), ("Riga", "Lyon"), strict=True):
        undo_now(chat, record)
        assert homes(chat) == [left]


def answer(chat, history, message, reply, *towns, hook=True):
    """One turn on a history that Hermes may have cut short. Returns the new one, and the recall."""
    said = [*history, {"role": "user", "content": message}]
    if hook:
        note_turn(chat.session, said)
    recalled = chat.begin(message)
    for town in towns:
        chat.remember(f"Ann likes {town}")
        chat.triple("Ann", "lives_in", town, supersede=False)
    said = [*said, {"role": "assistant", "content": reply}]
    chat.manager.sync_all(message, reply, session_id=chat.session, messages=said)
    assert chat.manager.flush_pending(60)
    return said, recalled


def saved(profile, chat):
    chat.provider.agent.lifecycle.drain(60)
    return [text for *_, text in profile.memories()]


def test_a_retry_starts_afresh(profile):
    """It is not reminded of the first answer, and only its own tools' writes stay."""
    chat = profile.chat()
    answer(chat, [], "Where is Ann?", "Ann is in Oslo.", "Oslo", "Lyon")
    assert answer(chat, [], "Where is Ann?", "In Lyon.", "Lyon")[1] == ""
    assert saved(profile, chat) == [
        "Ann likes Lyon",
        "[ASSISTANT] In Lyon.",
        "[USER] Where is Ann?",
    ]
    assert homes(chat) == ["Lyon"]


def test_a_retry_that_is_noticed_late_keeps_the_triple_that_it_found(profile):
    """Without the plugin's hook, only its sync shows it to be a retry. Other triples go."""
    chat = profile.chat()
    for towns in (["Lyon", "Oslo"], ["Lyon"]):
        answer(chat, [], "Where is Ann?", "In Lyon.", *towns, hook=False)
    assert saved(profile, chat).count("Ann likes Lyon") == 1
    assert homes(chat) == ["Lyon"]


def test_a_retry_during_an_outage_replaces_its_turn(profile):
    """Though neither was in the journal at the time."""
    profile.journal.parent.mkdir()
    profile.journal.write_bytes(b"This is not a database. " * 400)
    chat = profile.chat()
    for reply in ("In Oslo.", "In Lyon."):
        answer(chat, [], "Where is Ann?", reply)
    profile.journal.unlink()
    assert saved(profile, chat) == ["[ASSISTANT] In Lyon.", "[USER] Where is Ann?"]


@pytest.mark.parametrize(("platform", "left"), [("tui", 2), ("acp", 4)])
def test_an_undo_with_no_record_shows_at_the_next_message(profile, platform, left):
    """In the TUI. An editor's /reset also shortens the history, and undoes nothing."""
    chat = profile.chat(platform=platform)
    kept = history = answer(chat, [], "first fruit", "")[0]
    for message in ("second fruit", "third fruit"):
        history = answer(chat, history, message, "")[0]
    recalled = answer(chat, kept, "which fruit?", "")[1]
    assert ("second" in recalled) == (platform == "acp")
    assert len(saved(profile, chat)) == left


def test_a_turn_that_is_undone_in_a_branch_stays_only_for_the_others(profile, record):
    """The session that it was said in still holds it."""
    chat = profile.chat()
    say(chat, record, "My favourite fruit is the quince")
    record.create_session("s2", "cli", model_config={"_branched_from": "s1"})
    record.replace_messages("s2", record.get_messages_as_conversation("s1"))
    chat.switch("s2", "branch")
    undo_now(chat, record)
    assert chat.begin("What is my favourite fruit?") == ""
    assert "quince" in profile.chat("s3").begin("What is my favourite fruit?")
