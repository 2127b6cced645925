"""The back end inside real Hermes processes, on a scripted model."""

import pytest

from hermes_scope.testing.home import ScratchHome
from hermes_scope.testing.model import ScriptedModel
from hermes_scope.testing.unreliable_server import Fault
from support.frontends.command import one_shot
from support.frontends.gateway import direct, gateway
from support.frontends.terminal import terminal
from support.hindsight import is_retain, write_config
from support.waiting import wait_until

HERON, OTTER = "I saw a wild heron today.", "I saw a wild otter today."
QUESTION = "Which wild animal did I see today?"


@pytest.fixture
def model():
    with ScriptedModel() as running:
        yield running


@pytest.fixture
def home(tmp_path, model, server):
    home = ScratchHome.create(tmp_path / "user", model.url)
    home.configure({"memory": {"scope": {"backends": ["mnemosyne", "hindsight"]}}})
    write_config(home.hermes_home, **server.settings(retain_every_n_turns=2))
    return home


@pytest.mark.slow
def test_a_one_shot_run_hands_its_turn_over_or_leaves_it_to_the_next(hindsight, home, model):
    """`hermes -z` exits although the server hangs, and sends a part-filled batch if it can."""
    hindsight.proxy.fail(lambda request: Fault.HANG if is_retain(request) else None)
    one_shot(home, model, HERON)
    assert hindsight.words() == []
    hindsight.proxy.heal()
    one_shot(home, model, OTTER)
    wait_until(lambda: hindsight.words() == [HERON, OTTER])


@pytest.mark.live
def test_undo_and_branch_in_the_cli(hindsight, home, model):
    """Neither back end recalls the undone turn, and a branch names its true parent."""
    with terminal(home, model) as cli:
        cli.say(HERON)
        cli.say(OTTER)
        wait_until(lambda: hindsight.words() == [HERON, OTTER])
        cli.command("/undo", "Undid 1 turn")
        cli.command("/branch", "Branched session")
        assert "otter" not in cli.say(QUESTION).memory
    wait_until(lambda: hindsight.words() == [HERON, QUESTION])
    (_, [trunk], _), (_, branch, _) = hindsight.turns()
    assert trunk.replace("session:", "parent:") in branch
    assert trunk not in branch


@pytest.mark.live
def test_undo_in_the_gateway(hindsight, home, model):
    """The gateway tells providers nothing, yet its very next turn does not recall the undone."""
    user = direct("1001")
    with gateway(home, model) as chats:
        chats.say(user, HERON)
        chats.say(user, OTTER)
        wait_until(lambda: hindsight.words() == [HERON, OTTER])
        chats.send(user, "/undo")
        assert "otter" not in chats.say(user, QUESTION).memory
        wait_until(lambda: OTTER not in hindsight.words())
    assert hindsight.words()[0] == HERON
