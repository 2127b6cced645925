"""A locked, damaged, full or read-only store: a clear message, nothing lost, and no restart."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.chat import connected, dm, locked, query
from support.waiting import wait_until

GARBAGE = b"This is not a database. " * 400


def stored(profile):
    return [text for *_, text in profile.memories()]


def damage(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(GARBAGE)


@pytest.mark.slow
def test_a_locked_bank_loses_nothing_and_delays_nobody_else(profile):
    """Reads still see pending writes, ids still work, and the user hears once of each change."""
    chat, other = profile.chat(), profile.chat(**dm("7"))
    saver = profile.chat("saver")  # A forgotten fact takes its words from the turn that saved it.
    old = saver.remember("old plum")
    chat.recall("plum")
    with locked(profile.bank()):
        chat.say("a plum for the road", "")
        dropped, changed = saver.remember("dropped plum"), saver.remember("unchanged")
        for memory in (old, dropped):
            assert chat.call("mnemosyne_forget", memory_id=memory)["status"] == "deleted"
        chat.call("mnemosyne_update", memory_id=changed, content="changed plum")
        assert sorted(chat.recall("plum")) == ["[USER] a plum for the road", "changed plum"]
        assert other.say("a pear", "") == ""
        wait_until(lambda: "[USER] a pear" in stored(profile))
        chat.say("hi", "")
    expected = ["[USER] a pear", "[USER] a plum for the road", "[USER] hi", "changed plum"]
    wait_until(lambda: sorted(stored(profile)) == expected)
    wait_until(lambda: chat.begin("hi") == "" and len(chat.warnings) == 2)
    assert "database is locked" in chat.warnings[0]
    assert "works again" in chat.warnings[1]


def test_a_damaged_bank_is_left_alone_until_it_is_moved_aside(profile):
    """Turns wait in the journal meanwhile."""
    damage(profile.bank())
    chat = profile.chat()
    chat.say("I keep bees", "")
    assert str(profile.bank()) in chat.triple("bees")["error"]
    [warning] = chat.warnings
    assert "not a database" in warning
    assert "move it aside" in warning
    assert profile.bank().read_bytes() == GARBAGE
    wait_until(lambda: query(profile.journal, "SELECT text FROM scope_notices"))

    profile.bank().rename(profile.home / "damaged")
    assert chat.recall("bees") == ["[USER] I keep bees"]


def test_a_bank_that_is_deleted_while_open_is_made_anew(profile):
    """Writes do not go on into the deleted file."""
    chat = profile.chat()
    chat.triple("lost")
    profile.bank().unlink()
    chat.triple("kept")
    assert profile.triples() == [("default", "kept")]


def test_a_damaged_journal_is_left_alone_until_it_is_moved_aside(profile):
    """A tool's write is refused, turns wait beside it, and the bank can still be read."""
    chat = profile.chat()
    chat.remember("I keep wasps")
    chat.shut_down()
    profile.restart()
    damage(profile.journal)
    chat = profile.chat()
    assert "wasps" in chat.say("I keep bees", "")
    assert "not a database" in chat.call("mnemosyne_remember", content="refused")["error"]
    assert [str(profile.journal) in warning for warning in chat.warnings].count(True) >= 1
    assert profile.journal.read_bytes() == GARBAGE

    profile.journal.rename(profile.home / "damaged")
    wait_until(lambda: stored(profile) == ["I keep wasps", "[USER] I keep bees"])


@pytest.mark.slow
def test_a_locked_journal_does_not_stop_recall(profile):
    """The user hears of it in the next prefetch, and the turn that waited is stored afterwards."""
    chat = profile.chat(**dm("7"))
    profile.chat("earlier", **dm("7")).remember("Wasps nest in my shed")
    assert chat.recall("wasps")
    with locked(profile.journal):
        chat.say("I keep bees", "")
        recalled = chat.begin("my wasps?")
    assert "Wasps nest in my shed" in recalled
    assert "database is locked" in recalled
    wait_until(lambda: "[USER] I keep bees" in stored(profile))


def test_a_journal_from_a_later_release_is_refused(profile):
    """It is stamped with its format, and is not touched by a release that does not know it."""
    profile.chat().remember("bees")
    profile.restart()
    with connected(profile.journal) as db:
        assert db.execute("UPDATE scope_format SET version = 99").rowcount
    assert "has format 99" in profile.chat().call("mnemosyne_remember", content="x")["error"]


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it sets POSIX limits")
@pytest.mark.parametrize(("fault", "words"), [("full", "space"), ("read-only", "writable")])
def test_a_disk_that_takes_no_writes(profile, fault, words):
    """The limits are process-wide, so a child process meets them."""
    script = Path(__file__).parents[1] / "support" / "unwritable.py"
    # Root writes anywhere, unless it gives up that capability.
    humbled = ["setpriv", "--inh-caps=-dac_override", "--bounding-set=-dac_override"]
    child = subprocess.run(
        [*(humbled if os.geteuid() == 0 else ()), sys.executable, script, fault],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])},
        cwd=profile.home,
        capture_output=True,
        text=True,
    )
    assert child.returncode == 0, child.stderr
    refusal, warning, recalled = child.stdout.splitlines()
    assert words in refusal
    assert words in warning
    assert recalled == "['[USER] after', '[USER] before', '[USER] during']"


def test_turns_outlast_a_process_that_never_could_write_the_journal(profile, scope):
    """The next one commits them, once and in order, and leaves no copy."""
    damage(profile.journal)
    chat = profile.chat()
    chat.say("I keep bees", "")
    chat.provider.on_memory_write("add", "user", "Keeps wasps")
    chat.provider.on_memory_write("remove", "user", "", {"old_text": "wasps"})
    profile.restart()
    profile.journal.unlink()
    assert "3 writes could not go into the journal" in scope("status").words
    scope("retry")
    assert stored(profile) == ["[USER] I keep bees"]
    assert profile.files_holding("wasps") == []


@pytest.mark.parametrize("command", [("forget", "wasps"), ("erase", "owner")])
def test_a_removal_reaches_the_turns_that_wait_in_files(profile, scope, command):
    """And a file whose writer was killed part way."""
    profile.chat("s0").say("Hello")
    profile.shut_down()
    profile.restart()
    whole = profile.journal.read_bytes()
    damage(profile.journal)
    profile.chat().say("I keep wasps", "")
    profile.restart()
    profile.journal.write_bytes(whole)
    [waiting] = (profile.home / "scope" / "unsaved").iterdir()
    waiting.with_name("0.json").write_bytes(waiting.read_bytes()[:-5])
    assert scope(*command, "--yes").code == 0
    assert profile.files_holding("wasps") == []
