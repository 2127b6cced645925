"""The back end of the TUI and the desktop app: several of the owner's sessions in one process."""

import shutil

import pytest

from hermes_scope.testing.home import copy_plugin
from hermes_scope.testing.probe import Probe
from support.frontends.stored import Stored
from support.frontends.tui import tui

pytestmark = pytest.mark.slow

TEA, CHESS, JAZZ, ROWING = map(Probe, ["tea", "chess", "jazz", "rowing"])


def test_sessions_opened_at_once_all_have_memory(home, model):
    """Hermes' memory loader is not safe for threads, and the back end builds agents on several."""
    with tui(home, model) as app:
        tabs = [app.open()[0] for _ in range(6)]
        assert all("mnemosyne_recall" in app.say(tab, "Hello").tools for tab in tabs)


def test_open_sessions_each_keep_their_own_writes(home, model, stored):
    """Turns that alternate between sessions land in their own, and a branch names its parent."""
    home.configure({"memory": {"scope": {"bank": "{session}"}}})
    with tui(home, model) as app:
        (left, first), (right, second) = app.open(), app.open()
        app.say(left, TEA.message)
        app.say(right, CHESS.message)
        app.say(left, JAZZ.message)
        app.say(app.call("session.branch", session_id=left)["session_id"], ROWING.message)
        stored.wait_for(TEA, CHESS, JAZZ, ROWING)
    branch = stored.session_of(ROWING)
    assert list(map(stored.bank_of, [TEA, CHESS, JAZZ, ROWING])) == [first, second, first, branch]
    assert stored.parents() == {branch: first}


def test_a_turn_that_compresses_by_itself_moves_on_with_hermes(home, model, stored):
    """When the context fills, the turn and its tool calls land in the session that continues."""
    home.configure(
        {
            "model": {"context_length": 64_000},
            "compression": {"in_place": False, "protect_first_n": 0, "protect_last_n": 2},
            "memory": {"scope": {"bank": "{session}"}},
        }
    )
    padding = " Nothing new today." * 4000
    with tui(home, model) as app:
        tab, first = app.open()
        for probe in (TEA, CHESS, JAZZ, ROWING):
            app.say(tab, f"{probe.message}{padding}")
        stored.wait_for(ROWING)
    [last] = {record.bank for record in stored.holding(ROWING.memory)}
    assert stored.bank_of(TEA) == first
    assert [it.verdict for it in ROWING.landings(stored.records(), last, last)] == ["ok"] * 3
    assert last in stored.parents()


def test_a_session_in_another_profile_writes_there(home, model, stored):
    """The desktop app opens any profile's sessions in the one process."""
    work = home.hermes_home / "profiles" / "work"
    copy_plugin(work)
    shutil.copy(home.config_file, work)
    with tui(home, model) as app:
        tabs = app.open()[0], app.open(profile="work")[0]
        for tab, probe in zip(tabs * 2, (TEA, CHESS, JAZZ, ROWING), strict=True):
            app.say(tab, probe.message)
        stored.wait_for(JAZZ)
        Stored(work).wait_for(ROWING)
    assert stored.bank_of(JAZZ) == Stored(work).bank_of(ROWING) == "default"
    assert not stored.holding(ROWING.memory)
    assert not Stored(work).holding(JAZZ.memory)


def test_the_last_turn_survives_quitting_and_an_undone_one_does_not(home, model, stored):
    """The back end waits for no provider at exit, yet the next run recalls its last turn."""
    with tui(home, model) as app:
        tab, _ = app.open()
        app.say(tab, CHESS.message)
        app.call("command.dispatch", session_id=tab, name="undo")
        app.say(tab, TEA.message)
    with tui(home, model) as app:
        recalled = app.say(app.open()[0], "Do I like chess or tea?").memory
    assert TEA.words in recalled
    assert CHESS.words not in recalled
    assert stored.bank_of(TEA) == "default"


def test_the_apps_own_undo_reaches_memory(home, model, stored):
    """In Hermes 0.19 it only shortens the history, which the next message shows."""
    with tui(home, model) as app:
        tab, _ = app.open()
        for probe in (TEA, CHESS):
            app.say(tab, probe.message)
        stored.wait_for(CHESS)
        app.call("session.undo", session_id=tab)
        assert CHESS.words not in app.say(tab, "Do I like chess?").memory
    for probe, verdict in ((TEA, "ok"), (CHESS, "lost")):
        assert [landing.verdict for landing in stored.landings(probe, "default")] == [verdict] * 3
