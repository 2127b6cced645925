"""Each session has its own instance of a wrapped provider, which hears only that session."""

import gc
import json
from contextlib import closing

from agent.secret_scope import get_secret
from hermes_constants import get_hermes_home
from hermes_logging import set_session_context
from hermes_state import SessionDB

from support.chat import Profile, dm
from support.newer_homes import only_on_plain_hermes
from support.recorder import Recorder, install

KEY = "sk-ant-" + "a1B2" * 8


def exchange(text):
    return [{"role": "user", "content": text}, {"role": "assistant", "content": "Noted."}]


def endings(instance):
    return [call.args[0] for call in instance.heard("on_session_end")]


def test_an_instance_lives_as_long_as_its_session(profile, recorder):
    """It is initialized, given its calls in order, then ended and shut down, each once."""
    chat = profile.chat("s1")
    chat.say("one")
    chat.new("s2")
    chat.say("two")
    chat.shut_down()

    turn = ["on_turn_start", "prefetch", "sync_turn", "queue_prefetch"]
    for session, text in [("s1", "one"), ("s2", "two")]:
        instance = recorder.of(session)
        assert instance.hooks == ["initialize", *turn, "on_session_end", "shutdown"]
        assert instance.heard("sync_turn")[0].args == (text, "Noted.")
        assert endings(instance) == [exchange(text)]


def test_a_session_ends_with_its_own_messages(profile, recorder):
    """They are those of its last turn, whatever Hermes has since done with them or passed."""
    messages = exchange("earlier") + exchange("mine")
    chat = profile.chat("s1")
    chat.begin("mine")
    chat.manager.sync_all("mine", "Noted.", session_id="s1", messages=messages)
    assert chat.manager.flush_pending(60)
    messages[0]["content"] = "overwritten"
    chat.manager.on_session_end(exchange("another session's"))
    chat.shut_down()

    assert endings(recorder.of("s1")) == [exchange("earlier") + exchange("mine")]


def test_an_ignored_exchange_is_in_no_later_transcript(profile, recorder):
    """Hermes hands the whole conversation over with each turn."""
    profile.configure(backends=["recorder"], ignore_patterns=["^private"])
    chat = profile.chat("s1")
    chat.begin("mine")
    messages = exchange("earlier") + exchange("private matters") + exchange("mine")
    chat.manager.sync_all("mine", "Noted.", session_id="s1", messages=messages)
    chat.shut_down()

    assert endings(recorder.of("s1")) == [exchange("earlier") + exchange("mine")]


def test_nor_is_a_reply_that_repeats_it(profile, recorder):
    """In the turn, or in the transcript."""
    profile.configure(backends=["recorder"], ignore_patterns=["^private"])
    chat, reply = profile.chat("s1"), "Try soup. It helps after a divorce."
    chat.say("private: my divorce")
    chat.begin("dinner?")
    messages = [{"role": "user", "content": "dinner?"}, {"role": "assistant", "content": reply}]
    chat.manager.sync_all("dinner?", reply, session_id="s1", messages=messages)
    chat.shut_down()

    heard = str(recorder.of("s1").calls)
    assert ("Try soup." in heard, "divorce" in heard) == (True, False)


def test_a_session_that_went_off_the_record_hands_over_only_its_other_turns(profile, recorder):
    """Not its transcript, which holds them all."""
    chat, off_record = profile.chat("s1"), profile.application.off_record()
    off_record.pause("owner")
    chat.say("secret")
    off_record.resume("owner")
    chat.begin("mine")
    messages = exchange("secret") + exchange("mine")
    chat.manager.sync_all("mine", "Noted.", session_id="s1", messages=messages)
    chat.shut_down()

    assert endings(recorder.of("s1")) == [exchange("mine")]


def test_what_may_not_be_stored_is_not_sent_as_a_query(profile, recorder):
    """A provider may keep its queries. Recall from a local bank goes on."""
    profile.configure(backends=["mnemosyne", "recorder"], ignore_patterns=["^private"])
    profile.chat("earlier").remember("Wasps nest in the shed")
    chat, off_record = profile.chat("s1"), profile.application.off_record()
    assert "Wasps nest" in chat.say("private: where do the wasps nest?")
    off_record.pause("owner")
    chat.say("secret")
    off_record.resume("owner")
    chat.say("mine")
    chat.shut_down()

    assert [call.args[0] for call in recorder.of("s1").heard("prefetch")] == ["mine"]


def test_answers_come_from_the_current_session(profile, recorder):
    """The prompt block, prefetch, tool reply and compression note are this session's."""
    chat = profile.chat("s1")
    chat.switch("s2")

    assert "system_prompt_block of s2" in chat.manager.build_system_prompt()
    assert "prefetch of s2" in chat.begin("hello")
    assert chat.call("recorder_ask") == "handle_tool_call of s2"
    assert "on_pre_compress of s2" in chat.manager.on_pre_compress([])


def test_the_prompt_after_new_is_the_new_sessions(profile, recorder, monkeypatch):
    """Though Hermes has delivered neither the last turn nor the switch."""
    chat = profile.chat("s1")
    with chat.held_worker():
        chat.say("late", wait=False)
        monkeypatch.setenv("HERMES_SESSION_ID", "a subagent")
        assert "system_prompt_block of s1" in chat.manager.build_system_prompt()
        monkeypatch.setenv("HERMES_SESSION_ID", "s2")
        chat.new("s2", wait=False)
        set_session_context("s2")
        assert "system_prompt_block of s2" in chat.manager.build_system_prompt()
        chat.say("early", wait=False)
    chat.shut_down()

    assert endings(recorder.of("s1")) == [exchange("late")]
    assert endings(recorder.of("s2")) == [exchange("early")]


def test_a_late_turn_reaches_the_instance_that_began_it(profile, recorder):
    """After /resume, the old instance stays for its last turn, and only then ends."""
    chat = profile.chat("s1")
    with chat.held_worker():
        chat.say("late", wait=False)
        chat.switch("s2")
        chat.begin("next")
    chat.shut_down()

    assert recorder.of("s1").hooks[-3:] == ["sync_turn", "on_session_end", "shutdown"]
    assert endings(recorder.of("s1")) == [exchange("late")]
    assert recorder.of("s2").heard("sync_turn") == []


def test_a_turn_that_overtakes_its_switch_is_the_new_sessions(profile, recorder):
    """After /new, calls reach the new instance though Hermes has yet to announce it."""
    chat = profile.chat("s1")
    with chat.held_worker():
        chat.new("s2", wait=False)
        chat.begin("early")
        assert chat.call("recorder_ask") == "handle_tool_call of s2"
    chat.shut_down()

    assert recorder.of("s1").hooks == ["initialize", "on_session_end", "shutdown"]
    assert endings(recorder.of("s2")) == [[]]


def test_a_resumed_session_waits_for_its_last_instance_to_end(profile, recorder):
    """Two instances of one session never run at once, while other sessions carry on."""
    recorder.plans["shutdown"] = recorder.hang
    chat = profile.chat("s1")
    chat.switch("s2")
    assert chat.call("recorder_ask") == "handle_tool_call of s2"
    chat.switch("s1")
    chat.switch("s3")
    assert chat.call("recorder_ask") == "handle_tool_call of s3"
    assert [each.session for each in recorder.instances].count("s1") == 1

    recorder.freed.set()
    chat.shut_down()
    assert [each.session for each in recorder.instances].count("s1") == 2


def test_agents_share_an_instance_until_the_last_is_dropped(profile, recorder):
    """Hermes may drop an agent with no shutdown, and its instance still ends."""
    first, second = profile.chat("s1"), profile.chat("s1")
    first.shut_down()
    assert recorder.of("s1").hooks == ["initialize"]

    del second
    gc.collect()
    assert profile.application.background_tasks().wait(60)
    profile.application.drain(60)
    assert recorder.of("s1").hooks == ["initialize", "on_session_end", "shutdown"]


def test_compression_ends_the_session_and_carries_on(profile, recorder):
    """As under Hermes, the instance sees the messages that are about to be summarized."""
    chat = profile.chat("s1")
    chat.manager.on_pre_compress(exchange("long ago"))
    chat.manager.on_session_end(exchange("long ago"))
    chat.switch("s1", reason="compression")
    chat.shut_down()

    instance = recorder.of("s1")
    assert instance.hooks[1:4] == ["on_pre_compress", "on_session_end", "on_session_switch"]
    assert endings(instance) == [exchange("long ago"), []]


def test_undone_turns_are_not_among_the_last_messages(profile, recorder):
    """After /undo, the session ends with what Hermes' record holds, however late the sync."""
    messages = exchange("kept") + exchange("undone")
    chat = profile.chat("s1")
    chat.begin("undone")
    with closing(SessionDB(profile.home / "state.db")) as records:
        records.create_session("s1", "cli")
        rows = [records.append_message("s1", **message) for message in messages]
        records.rewind_to_message("s1", rows[2])
    chat.manager.on_session_switch("s1", rewound=True)
    chat.manager.sync_all("undone", "Noted.", session_id="s1", messages=messages)
    chat.shut_down()

    [last] = endings(recorder.of("s1"))
    assert [message["content"] for message in last] == ["kept", "Noted."]
    assert recorder.of("s1").heard("on_session_switch")[0].kwargs["rewound"]


def test_initialize_gets_the_scopes_keywords(profile, recorder):
    """A branch's instance is told who speaks, in which home, and the session's parent and title."""
    profile.configure(backends=["recorder"], owners=["telegram:7"])
    with closing(SessionDB(profile.home / "state.db")) as records:
        records.create_session("s2", "telegram")
        records.set_session_title("s2", "Holiday")
    chat = profile.chat("s1", **dm("7"), agent_identity="work")
    chat.switch("s2", reason="branch")
    chat.shut_down()

    assert recorder.of("s2").calls[0].kwargs == dm("7") | {
        "session_id": "s2",
        "parent_session_id": "s1",
        "session_title": "Holiday",
        "hermes_home": str(profile.home),
        "agent_identity": "work",
        "agent_workspace": "hermes",
        "agent_context": "primary",
    }


def test_each_profile_has_its_own_home_and_secrets(profile, recorder, tmp_path, monkeypatch):
    """That holds for a scope that opens on Hermes' sync worker, which has neither."""
    monkeypatch.setattr("agent.secret_scope._MULTIPLEX_ACTIVE", True)
    work = Profile(tmp_path / "work")
    work.configure(backends=["recorder"])
    for each, installed in [(profile, recorder), (work, Recorder(work.home))]:
        (each.home / ".env").write_text(f"VENDOR_KEY={each.home.name}\n")
        installed.plans["handle_tool_call"] = lambda *_: [
            str(get_hermes_home()),
            get_secret("VENDOR_KEY"),
        ]
        chat = each.chat("s1")
        chat.new("s2")

        assert chat.call("recorder_ask") == [str(each.home), each.home.name]
        chat.shut_down()


@only_on_plain_hermes
def test_credentials_reach_no_hook(profile, recorder):
    """They are redacted in every text and message, and Hermes' own messages stay as they were."""
    text = f"use {KEY}"
    parts = {"role": "user", "content": [{"type": "text", "text": text}]}
    called = {"role": "assistant", "tool_calls": [{"function": {"arguments": json.dumps([text])}}]}
    chat = profile.chat()
    chat.begin(text)
    chat.manager.sync_all(text, text, session_id="s1", messages=[parts, called])
    chat.manager.queue_prefetch_all(text, session_id="s1")
    chat.call("recorder_ask", question=text)
    chat.manager.on_memory_write("replace", "user", text, {"old_text": text})
    chat.manager.on_delegation(text, text, child_session_id="child")
    chat.manager.on_pre_compress([parts, called])
    chat.shut_down()

    calls = recorder.of("s1").calls
    assert KEY not in repr(calls)
    assert [c.hook for c in calls if "use [REDACTED]" not in repr(c)] == ["initialize", "shutdown"]
    assert KEY in repr(parts)


OLD = """
class Old:
    name = "old"
    def is_available(self): return True
    def get_tool_schemas(self): return [{{"type": "function", "function": {{"name": "old_log"}}}}]
    def initialize(self, session_id): self.log = []
    def on_turn_start(self, number, message): self.log.append(message)
    def sync_turn(self, user, assistant): self.log.append(assistant)
    def on_memory_write(self, action, target, content{extra}): self.log.append([content{extra}])
    def handle_tool_call(self, name, args): return self.log

def register(context): context.register_memory_provider(Old())
"""


def test_older_signatures_get_what_they_take(profile):
    """Missing hooks and keywords are left out, and `metadata` may go by position, as in Hermes."""
    for name, extra, mirrored in [("old3", "", ["tea"]), ("old4", ", meta", ["tea", {"a": 1}])]:
        install(profile.home, name, OLD.format(extra=extra))
        profile.configure(backends=[name])
        chat = profile.chat()
        chat.manager.on_turn_start(1, "hello", model="any")
        chat.manager.sync_all("hello", "Noted.", session_id="s1", messages=exchange("hello"))
        assert chat.manager.flush_pending(60)
        chat.manager.on_memory_write("add", "user", "tea", {"a": 1})

        assert chat.call("old_log") == ["hello", "Noted.", mirrored]
        chat.shut_down()
        assert chat.warnings == []
