"""The back end of the TUI and the desktop app: several of the owner's sessions in one process."""

from hermes_scope.host.rehearsal.probe import Probe
from support.frontends.tui import tui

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
