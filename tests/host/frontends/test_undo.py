"""/undo, with both back ends on: it takes back what Hermes took back, and nothing else."""

from contextlib import closing

import pytest

from hermes_scope.conformance.stores import HindsightInspector
from hermes_scope.testing.probe import Probe
from support.frontends.gateway import direct, gateway
from support.frontends.terminal import terminal
from support.waiting import wait_until

pytestmark = pytest.mark.slow

TEA, CHESS, JAZZ, ROWING = PROBES = list(map(Probe, ["tea", "chess", "jazz", "rowing"]))
USER = direct("1001")
QUESTION = "Do I like tea, chess, jazz or rowing?"


@pytest.fixture
def kept(home, stored):
    """Turn Hindsight on, and give the turns that each back end holds."""
    home.configure({"memory": {"scope": {"backends": ["mnemosyne", "hindsight"]}}})
    with closing(HindsightInspector(home.hermes_home)) as server:
        yield lambda: [
            [probe for record in store.records() for probe in PROBES if probe.words in record.text]
            for store in (stored, server)
        ]


def recalled(request):
    return [probe for probe in PROBES if probe.words in request.memory]


def test_undo_in_the_cli(home, model, stored, kept):
    """The undone turn leaves both back ends, with what its tools wrote. The one before stays."""
    with terminal(home, model) as cli:
        cli.say(TEA.message)
        cli.say(CHESS.message)
        wait_until(lambda: kept() == [[TEA, CHESS]] * 2)
        cli.command("/undo", "Undid 1 turn")
        assert recalled(cli.say(QUESTION)) == [TEA]
        wait_until(lambda: kept() == [[TEA]] * 2)
    for probe, verdict in ((TEA, "ok"), (CHESS, "lost")):
        assert [landing.verdict for landing in stored.landings(probe, "default")] == [verdict] * 3


def test_undo_then_new_in_the_gateway(home, model, kept):
    """Though the session is never used again, the very next turn recalls nothing undone."""
    with gateway(home, model) as chats:
        chats.say(USER, TEA.words)
        chats.say(USER, CHESS.words, quoting="What do you play?")
        chats.say(USER, JAZZ.words)
        wait_until(lambda: kept() == [[TEA, CHESS, JAZZ]] * 2)
        chats.send(USER, "/undo 2")
        chats.send(USER, "/new")
        assert recalled(chats.say(USER, QUESTION)) == [TEA]
        wait_until(lambda: kept() == [[TEA]] * 2)


def test_undoing_a_repeat_or_an_inherited_turn_keeps_the_original(home, model, kept):
    """The same words said earlier stay, and so does the turn of the session branched from."""
    with gateway(home, model) as chats:
        for line in (TEA.words, CHESS.words, TEA.words, "/undo", "/branch", "/undo", JAZZ.words):
            chats.send(USER, line)
        chats.send(USER, "/new")  # Or the model could see them, and they would not be recalled.
        assert recalled(chats.say(USER, QUESTION)) == [TEA, CHESS, JAZZ]
        wait_until(lambda: kept() == [[TEA, CHESS, JAZZ]] * 2)


@pytest.mark.parametrize("in_place", [True, False])
def test_undo_after_a_compression(home, model, kept, in_place):
    """The last turn before a compression can still be undone, and those compressed stay."""
    home.configure({"compression": {"in_place": in_place, "protect_last_n": 2}})
    with gateway(home, model) as chats:
        for probe in PROBES:
            chats.say(USER, probe.message)
        assert "Compressed" in chats.send(USER, "/compress")
        assert ROWING.words in chats.send(USER, "/undo")
        assert ROWING not in recalled(chats.say(USER, QUESTION))
        wait_until(lambda: kept() == [[TEA, CHESS, JAZZ]] * 2)
