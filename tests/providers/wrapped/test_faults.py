"""A wrapped provider that raises or hangs fails alone, is reported once, and costs little."""

import sys
import threading

import pytest

from hermes_scope.operations import people
from hermes_scope.operations.forgetting import forget
from support.chat import dm, query
from support.waiting import wait_until

TURN_HOOKS = ["initialize", "on_turn_start", "prefetch", "sync_turn", "queue_prefetch"]


def fail(*args, **kwargs):
    raise ValueError("a private thought")


def threads():
    return {thread for thread in threading.enumerate() if thread.name == "scope-wrapped"}


def about_recorder(chat):
    return [warning for warning in chat.warnings if "recorder" in warning]


@pytest.mark.parametrize("hook", [*TURN_HOOKS, "system_prompt_block", "on_session_end", "shutdown"])
def test_a_hook_that_raises_is_reported_once(profile, recorder, hook):
    """The notice does not quote the error, and the other back end works on."""
    profile.configure(backends=["recorder", "mnemosyne"])
    recorder.plans[hook] = fail
    chat = profile.chat("s1")
    for session in ["s2", "s3"]:
        chat.say("My parrot is called Pickle")
        assert "mnemosyne" in chat.manager.build_system_prompt().lower()
        chat.new(session)
    profile.application.drain(60)

    assert "Pickle" in chat.begin("What is my parrot called?")
    [warning] = about_recorder(chat)
    assert "ValueError" in warning
    assert "test_faults.py:" in warning
    assert "private" not in warning


def test_a_failed_start_is_tried_again_by_the_next_call(profile, recorder):
    """The instance that failed is shut down and gets nothing more, and no restart is needed."""
    recorder.plans["initialize"] = fail
    chat = profile.chat()
    assert "recorder did not start (ValueError at " in chat.call("recorder_ask")["error"]
    assert [each.hooks for each in recorder.instances] == [["initialize", "shutdown"]] * 2

    recorder.plans.clear()
    assert chat.call("recorder_ask") == "handle_tool_call of s1"


def test_turns_wait_for_a_provider_that_does_not_start(profile, recorder):
    """It has not seen them, so it is safe to hand them over later."""
    recorder.plans["initialize"] = fail
    chat = profile.chat()
    for text in ("first", "second"):
        chat.say(text)
    profile.application.drain(60)
    recorder.plans.clear()
    chat.shut_down()
    assert [call.args[0] for call in recorder.instances[-1].heard("sync_turn")] == [
        "first",
        "second",
    ]


def synced(recorder):
    return [call.args[0] for each in recorder.instances for call in each.heard("sync_turn")]


def test_the_next_process_hands_over_what_was_queued(profile, recorder, limit):
    """Once each and in order, to an instance of that session, without what was forgotten."""
    limit(earlier_call=0, untaken=0)
    recorder.plans["sync_turn"] = recorder.hang
    chat = profile.chat("s1")
    chat.say("first")
    wait_until(lambda: synced(recorder))
    for text in ("second", "I keep wasps. Third."):
        chat.say(text)
    profile.restart()
    recorder.plans.clear()
    owner = people.find(profile.application, "owner")
    assert forget(profile.application, owner, text="wasps", apply=True).removed
    profile.chat("s2")
    wait_until(lambda: any(i.session == "s1" and i.heard("shutdown") for i in recorder.instances))

    assert synced(recorder) == ["first", "second", "Third."]
    [late] = [each for each in recorder.instances[1:] if each.session == "s1"]
    assert late.hooks == ["initialize", "sync_turn", "sync_turn", "on_session_end", "shutdown"]
    assert query(profile.journal, "SELECT count(*) FROM scope_entries") == [(0,)]


@pytest.mark.parametrize(
    ("command", "handed"), [(["retry"], ["wasps"]), (["erase", "owner", "--yes"], [])]
)
def test_the_commands_reach_turns_that_wait(profile, recorder, limit, scope, command, handed):
    """`retry` hands them over, and `erase` withdraws them."""
    limit(untaken=0.1)
    recorder.available = False
    chat = profile.chat()
    chat.say("wasps")
    chat.shut_down()
    profile.restart()
    recorder.available = True
    scope(*command)

    wait_until(lambda: not any(each.hooks[-1] != "shutdown" for each in recorder.instances))
    assert synced(recorder) == handed
    assert profile.files_holding("wasps") == []


def test_a_provider_cannot_exit_its_thread(profile, recorder):
    """`sys.exit` in a hook is a failure like any other."""
    recorder.plans["sync_turn"] = lambda *args, **kwargs: sys.exit(1)
    chat = profile.chat()
    chat.say("hello")

    assert chat.call("recorder_ask") == "handle_tool_call of s1"


@pytest.mark.parametrize("hook", TURN_HOOKS)
def test_turns_go_on_past_a_hang(profile, recorder, limit, hook):
    """They end while it lasts, with the other back end's answers, and none is lost to it."""
    limit(answer=0.5, earlier_call=0.5)
    profile.configure(backends=["mnemosyne"])
    earlier = profile.chat("s0")
    earlier.remember("The ladder is in the shed")
    earlier.shut_down()
    profile.configure(backends=["recorder", "mnemosyne"])
    recorder.plans[hook] = recorder.hang
    chat = profile.chat()
    said = [*(f"My parrot has {number} feathers" for number in range(4)), "Where is the ladder?"]
    recalled = [chat.say(text) for text in said]

    assert "shed" in recalled[-1]
    assert len([warning for warning in chat.warnings if f"too long over {hook}," in warning]) == 1
    recorder.freed.set()
    chat.shut_down()
    assert [call.args[0] for call in recorder.of("s1").heard("sync_turn")] == said


def test_a_hang_while_loading_leaves_the_other_back_end(profile, recorder, limit):
    """The agent starts without the provider's tools, and the owner is told."""
    limit(loading=1)
    profile.configure(backends=["recorder", "mnemosyne"])
    recorder.plans["get_tool_schemas"] = recorder.hang
    chat = profile.chat()
    chat.remember("My parrot is called Pickle")

    assert chat.recall("parrot") == ["My parrot is called Pickle"]
    assert not chat.manager.has_tool("recorder_ask")
    assert "too long over loading" in about_recorder(chat)[0]
    recorder.freed.set()


def test_a_tool_call_says_whether_it_may_have_happened(profile, recorder, limit):
    """One that hangs may yet take effect, and one stuck behind it never runs."""
    limit(hung=1)
    recorder.plans["handle_tool_call"] = recorder.hang
    chat = profile.chat()
    profile.application.drain(60)

    assert "may yet take effect" in chat.call("recorder_ask")["error"]
    assert "was not made" in chat.call("recorder_ask")["error"]
    recorder.freed.set()
    wait_until(lambda: chat.begin("hello"))
    assert len(recorder.of("s1").heard("handle_tool_call")) == 1


def test_a_hang_in_one_session_leaves_the_others(profile, recorder):
    """Another person's instance answers while the first's is stuck."""
    profile.configure(backends=["recorder"], serve_everyone=["recorder"])
    recorder.plans["sync_turn"] = recorder.hang
    profile.chat("s1").say("hello")

    assert profile.chat("s2", **dm("7")).call("recorder_ask") == "handle_tool_call of s2"


def test_hangs_pile_up_neither_threads_nor_calls(profile, recorder, limit):
    """Past the limits calls are dropped with a notice, and what did start is still shut down."""
    limit(threads=2, waiting=10, answer=0, earlier_call=0)
    recorder.plans["initialize"] = recorder.hang
    before = threads()
    chat = profile.chat("s0")
    for number in range(1, 50):
        chat.say("hello")
        chat.new(f"s{number}")

    assert len(threads() - before) == 2
    assert len([warning for warning in chat.warnings if "turns must wait" in warning]) == 1
    recorder.freed.set()
    chat.shut_down()
    assert 2 <= len(recorder.instances) <= 10
    assert {each.hooks[-1] for each in recorder.instances} == {"shutdown"}
    profile.restart()
    wait_until(lambda: not threads() - before)


def test_one_session_cannot_fill_the_queue(profile, recorder, limit):
    """Its calls are dropped at its own limit, but not its turns, and a new session is served."""
    limit(waiting_per_session=4, waiting=12, earlier_call=0)
    recorder.plans["sync_turn"] = recorder.hang
    chat = profile.chat("s1")
    for _ in range(20):
        chat.say("hello")
    assert "too far behind" in chat.call("recorder_ask")["error"]

    chat.new("s2")
    assert chat.call("recorder_ask") == "handle_tool_call of s2"
    recorder.freed.set()
    chat.shut_down()
    assert synced(recorder) == ["hello"] * 20


def test_an_exit_waits_only_so_long(profile, recorder):
    """A hang at the end of a session lets the process go, and is reported."""
    recorder.plans["on_session_end"] = recorder.hang
    chat = profile.chat("s1")
    chat.switch("s2")
    wait_until(lambda: any(each.heard("on_session_end") for each in recorder.instances))
    profile.application.drain(0.1)
    chat.begin("hello")

    assert any("too long over on_session_end" in warning for warning in chat.warnings)
