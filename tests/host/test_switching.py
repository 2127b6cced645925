"""The founding faults: state that outlives a switch, and a switch that half happens."""

import gc
from concurrent.futures import ThreadPoolExecutor

import pytest

from hermes_scope import SessionScoped
from hermes_scope.providers.mnemosyne.triples import Triples
from hermes_scope.runtime.ledger_entry import LedgerEntry
from support.chat import dm, query
from support.waiting import wait_until


@pytest.fixture
def chat(profile):
    profile.configure(bank="{session}")
    return profile.chat("one")


def open_sessions(profile):
    return sorted(key.session for key in profile.application.scopes().open_keys)


@pytest.mark.parametrize("action", ["new", "resume", "branch", "compression"])
def test_triples_follow_a_switch(profile, chat, action):
    """A triple lands in its own session's file and no other, before a switch and after it."""
    chat.triple("before")
    chat.new("two") if action == "new" else chat.switch("two", action)
    chat.triple("after")
    assert profile.triples() == [("one", "before"), ("two", "after")]
    assert open_sessions(profile) == ["two"]


def test_the_variable_alone_reroutes_before_the_first_turn(profile, chat, monkeypatch):
    """Changing HERMES_SESSION_ID reroutes the very next call, and unsetting it changes nothing."""
    chat.triple("before")
    monkeypatch.setenv("HERMES_SESSION_ID", "two")
    chat.triple("after")
    monkeypatch.delenv("HERMES_SESSION_ID")
    chat.triple("unset")
    assert profile.triples() == [("one", "before"), ("two", "after"), ("two", "unset")]


def test_the_variable_alone_reroutes_between_turns(profile, chat, monkeypatch):
    """Once a turn has synced, a change of HERMES_SESSION_ID counts again."""
    chat.say("first turn")
    monkeypatch.setenv("HERMES_SESSION_ID", "two")
    chat.triple("after")
    assert profile.triples() == [("two", "after")]


def test_a_subagent_does_not_reroute_its_parent(profile, chat, monkeypatch):
    """A change of the variable during a turn counts neither then nor after it."""
    chat.begin("delegate this")
    monkeypatch.setenv("HERMES_SESSION_ID", "subagent")
    chat.triple("during")
    chat.finish("delegate this")
    chat.triple("later")
    assert profile.triples() == [("one", "during"), ("one", "later")]


def test_gateway_users_ignore_both_variables(profile, monkeypatch):
    """The variables are process-wide, so only the owner heeds them."""
    chat = profile.chat("one", **dm("7"))
    monkeypatch.setenv("HERMES_SESSION_ID", "two")
    monkeypatch.setenv("MNEMOSYNE_BANK", "work")
    chat.remember("mine")
    chat.shut_down()
    [(bank, session, _)] = profile.memories()
    assert bank.startswith("telegram-7-")
    assert session == "hermes_one"


def test_a_late_sync_keeps_the_bank_of_its_turn(profile, monkeypatch):
    """MNEMOSYNE_BANK moves the next call at once, but not a turn that began before it."""
    chat = profile.chat()
    with chat.held_worker():
        chat.say("said at home", "", wait=False)
        monkeypatch.setenv("MNEMOSYNE_BANK", "work")
        chat.triple("at work")
    chat.shut_down()
    assert profile.memories() == [("default", "hermes_s1", "[USER] said at home")]
    assert profile.triples() == [("work", "at work")]


def test_a_turn_overtakes_its_switch(profile, chat):
    """After /new, tools that run before the switch arrives land in the new session."""
    with chat.held_worker():
        chat.new("two", wait=False)
        chat.begin("hurry")
        chat.triple("early")
    assert profile.triples() == [("two", "early")]


def test_a_late_sync_does_not_bring_its_session_back(profile, chat):
    """After /resume the old session's turn is filed there, and the new session stays current."""
    with chat.held_worker():
        chat.say("old words", "", wait=False)
        chat.switch("two")
    chat.triple("new fact")
    chat.shut_down()
    assert profile.memories() == [("one", "hermes_one", "[USER] old words")]
    assert profile.triples() == [("two", "new fact")]


@pytest.mark.parametrize("mid_turn", [False, True])
def test_a_stale_switch_changes_nothing(profile, chat, mid_turn):
    """After /new then /resume, the switch of the /new arrives last and is ignored."""
    with chat.held_worker():
        chat.new("abandoned", wait=False)
        chat.switch("resumed")
        if mid_turn:
            chat.begin("go on")
    chat.triple("fact")
    assert profile.triples() == [("resumed", "fact")]


def test_a_turn_continues_through_a_compression(profile, chat, monkeypatch):
    """It goes on in the new session, where a subagent still cannot move it."""
    chat.begin("long task")
    chat.switch("two", "compression")
    monkeypatch.setenv("HERMES_SESSION_ID", "subagent")
    chat.triple("fact")
    chat.finish("long task", "")
    chat.shut_down()
    assert profile.triples() == [("two", "fact")]
    assert profile.memories() == [("two", "hermes_two", "[USER] long task")]


def test_a_failed_constructor_leaves_nothing_half_switched(profile, chat):
    """The call gets a clear error and writes nowhere, and the next call tries again."""
    container = profile.application.mnemosyne
    failures = [OSError(24, "Too many open files")] * 2
    closed = []

    def ledger_entry(key):
        yield LedgerEntry(key, profile.application.ledger())
        closed.append(key.session)

    def triples(key, pool):
        if failures:
            raise failures.pop()
        return Triples(key, pool)

    chat.triple("before")
    profile.application.session.ledger_entry.override(SessionScoped(ledger_entry, container.key))
    container.triples.override(SessionScoped(triples, container.key, container.pool))
    chat.switch("two")
    assert "triples failed (Too many open files)" in chat.triple("refused")["error"]
    assert (open_sessions(profile), closed) == (["one"], ["two", "two"])
    assert "did not open" in chat.warnings[0]

    assert chat.triple("retried")["status"] == "stored"
    assert profile.triples() == [("one", "before"), ("two", "retried")]
    assert open_sessions(profile) == ["two"]


def test_a_failed_finalizer_is_reported_and_stops_nothing(profile):
    """The switch goes through, and the user hears of the failure."""
    container = profile.application.mnemosyne

    def triples(key, pool):
        yield Triples(key, pool)
        raise OSError(5, "Input/output error")

    container.triples.override(SessionScoped(triples, container.key, container.pool))
    chat = profile.chat("one")
    chat.switch("two")
    assert open_sessions(profile) == ["two"]
    assert "did not close cleanly: Input/output error" in chat.warnings[0]


def test_a_scope_lasts_until_its_last_agent_is_collected(profile):
    """Agents that share a key share the scope, and need not be shut down."""
    first, second = profile.chat("one"), profile.chat("one")
    first.shut_down()
    assert open_sessions(profile) == ["one"]
    del second
    gc.collect()
    wait_until(lambda: not open_sessions(profile))


def test_many_threads_switch_and_write_at_once(profile):
    """Every write of every agent lands once, in the session that it was made in."""
    profile.configure(bank="{session}")
    plan = [[f"s{(agent + step) % 5}" for step in range(15)] for agent in range(8)]

    def run(agent):
        chat = profile.chat("start")
        for step, session in enumerate(plan[agent]):
            chat.switch(session)
            chat.begin("next")
            assert "error" not in chat.triple(f"{session} {agent} {step}")
            chat.finish(f"{session} {agent} {step}", "", wait=False)
        chat.shut_down()

    with ThreadPoolExecutor(len(plan)) as pool:
        list(pool.map(run, range(len(plan))))
    written = sorted(
        (s, f"{s} {a} {i}") for a, steps in enumerate(plan) for i, s in enumerate(steps)
    )
    assert profile.triples() == written
    assert profile.memories() == [(s, f"hermes_{s}", f"[USER] {text}") for s, text in written]


def test_the_ledger_knows_the_true_parent(profile):
    """A branch and a compression have a parent. A resumed or new session has none."""
    chat = profile.chat("root")
    for session, reason in [("b", "branch"), ("c", "compression"), ("old", "resume")]:
        chat.switch(session, reason)
        chat.say("words")
    chat.new("fresh")
    chat.say("words")
    rows = query(profile.journal, "SELECT session, parent, turns FROM scope_sessions")
    assert sorted(rows) == [("b", "root", 1), ("c", "b", 1), ("fresh", "", 1), ("old", "", 1)]


def test_a_session_keeps_the_project_of_its_first_turn(profile, tmp_path, monkeypatch):
    """{project} is the Git root. Resumes and branches keep it, from any folder and process."""
    profile.configure(bank="{project}")
    for folder in ("shop/.git", "shop/src", "blog"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.setenv("TERMINAL_CWD", str(tmp_path / "shop/src"))
    profile.chat("one").say("first", "")
    profile.restart()

    monkeypatch.setenv("TERMINAL_CWD", str(tmp_path / "blog"))
    chat = profile.chat("two")
    chat.say("second", "")
    chat.switch("one")
    chat.switch("three", "branch")
    chat.say("third", "")
    chat.shut_down()
    placed = [(bank.split("-")[0], session) for bank, session, _ in profile.memories()]
    assert placed == [("blog", "hermes_two"), ("shop", "hermes_one"), ("shop", "hermes_three")]
