"""The interactive CLI, typed at through a pseudo-terminal."""

import pytest

from hermes_scope.testing.probe import Probe
from hermes_scope.testing.script import call
from support.frontends.command import one_shot
from support.frontends.terminal import terminal

pytestmark = pytest.mark.slow

TEA, CHESS, JAZZ, ROWING = map(Probe, ["tea", "chess", "jazz", "rowing"])


def test_writes_follow_new_resume_and_branch(home, model, stored):
    """With a bank for each session, every write is in its own, and only a branch has a parent."""
    home.configure({"memory": {"scope": {"bank": "{session}"}}})
    with terminal(home, model) as cli:
        cli.say(TEA.message)
        cli.command("/new", "New session started")
        cli.say(CHESS.message)
        cli.command(f"/resume {stored.session_of(TEA)}", "Resumed session")
        cli.say(JAZZ.message)
        cli.command("/branch", "Branched session")
        cli.say(ROWING.message)
    first, second, resumed, branch = map(stored.session_of, [TEA, CHESS, JAZZ, ROWING])
    assert first == resumed
    assert len({first, second, branch}) == 3
    assert list(map(stored.bank_of, [TEA, CHESS, JAZZ, ROWING])) == [first, second, first, branch]
    assert stored.parents() == {branch: first}


@pytest.mark.parametrize("in_place", [True, False])
def test_compression_retracts_nothing(home, model, stored, in_place):
    """Every turn survives a compression, and a session that continues another names it."""
    home.configure({"compression": {"in_place": in_place, "protect_last_n": 2}})
    earlier = [TEA, CHESS, JAZZ]
    with terminal(home, model) as cli:
        for probe in earlier:
            cli.say(probe.message)
        cli.command("/compress", "Compressed:")
        cli.say(ROWING.message)
    assert {stored.bank_of(probe) for probe in [*earlier, ROWING]} == {"default"}
    before, after = stored.session_of(TEA), stored.session_of(ROWING)
    assert (before == after) == in_place
    assert stored.parents() == ({} if in_place else {after: before})


def test_broken_settings_show_on_the_screen(home, model):
    """The user sees the misspelt key without looking in any log."""
    home.configure({"memory": {"scope": {"bnak": "work"}}})
    with terminal(home, model) as cli:
        cli.command("Hello", "bnak")


def test_delegation_moves_nothing_and_its_notice_is_not_the_users(home, model, stored):
    """A subagent overwrites HERMES_SESSION_ID, and Hermes reports its result as the user."""
    home.configure({"memory": {"scope": {"bank": "{session}"}}})
    with terminal(home, model) as cli:
        cli.say(f"{call('delegate_task', goal='Count the lockers')} {TEA.message}")
        cli.hear("[ASYNC DELEGATION")
        cli.say(CHESS.message)
    session = stored.session_of(TEA)
    assert stored.bank_of(TEA) == stored.bank_of(CHESS) == session
    assert {record.bank for record in stored.records()} == {session}
    assert not stored.holding("ASYNC DELEGATION")


def test_the_built_in_memory_tool_is_mirrored(home, model, stored):
    """What `memory` adds, replaces or removes, in this run or a later one, changes the bank too."""
    entries = {"Drinks oolong", "Drinks sencha", "Owns a canoe"}

    def after(*changes):
        one_shot(home, model, " ".join(call("memory", target="user", **it) for it in changes))
        return sorted(record.text for record in stored.records() if record.text in entries)

    assert after(
        {"action": "add", "content": "Drinks oolong"}, {"action": "add", "content": "Owns a canoe"}
    ) == ["Drinks oolong", "Owns a canoe"]
    assert after(
        {"action": "replace", "old_text": "oolong", "content": "Drinks sencha"},
        {"action": "remove", "old_text": "canoe"},
    ) == ["Drinks sencha"]
