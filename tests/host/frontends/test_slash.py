"""`/scope` acts on its caller's own memory, in real Hermes' front ends."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from gateway.platforms.base import BasePlatformAdapter

from hermes_scope.commands import slash
from hermes_scope.hermes.invocation import as_code_block
from support.frontends.gateway import direct, gateway, group
from support.frontends.terminal import terminal
from support.frontends.tui import tui
from support.waiting import wait_until

PETS = ["Biscuit", "Pesto", "Marlowe", "Quincy", "Tofu", "Ziggy", "Noodle", "Bramble"]


def test_it_refuses_a_caller_that_it_cannot_tell(profile):
    """No front end has called here, and that does not make the caller the owner."""
    profile.chat().remember("I keep bees")
    assert slash.handle("search bees") == slash.UNKNOWN_CALLER


def test_stored_text_cannot_make_the_gateway_send_a_file(tmp_path):
    """Nor a picture, even if it tries to end the block that it is shown in."""
    (secret := tmp_path / "secret.png").touch()
    text = f"```\nMEDIA:{secret}\n{secret}\n![x](https://example.com/a.png)"
    extractors = ("extract_media", "extract_images", "extract_local_files")
    for extract in (getattr(BasePlatformAdapter, name) for name in extractors):
        assert extract(text)[0]
        assert not extract(as_code_block(text))[0]


@pytest.mark.slow
def test_many_gateway_users_at_once_each_reach_their_own(home, model, stored):
    """Each looks, asks why, forgets and goes off the record, and meets nobody else's words."""

    def visit(number):
        user, pet = direct(str(100 + number)), PETS[number]
        chats.say(user, f"My dog is called {pet}.")
        wait_until(lambda: stored.holding(pet))
        chats.send(user, "/new")
        answers = [chats.send(user, "/scope search my dog"), chats.send(user, "/scope me")]
        assert pet in answers[0]
        if number % 2:
            preview = chats.send(user, f"/scope forget {pet}")
            assert stored.holding(pet)
            assert "Nothing was forgotten" in chats.send(user, f"/scope confirm 0 {pet}")
            assert "Forgot" in chats.send(user, re.search("/scope confirm .*", preview)[0])
        else:
            assert "Off the record" in chats.send(user, "/scope off")
        chats.say(user, f"My locker is number {7000 + number}.")
        assert [other for other in PETS if other in "".join(answers)] == [pet]

    with gateway(home, model) as chats, ThreadPoolExecutor(len(PETS)) as pool:
        list(pool.map(visit, range(len(PETS))))
        assert "Nothing was found" in chats.send(group("-5", "100"), "/scope search my dog")
    for number, pet in enumerate(PETS):
        assert bool(stored.holding(pet)) == (number % 2 == 0)
        assert bool(stored.holding(str(7000 + number))) == (number % 2 == 1)


@pytest.mark.slow
def test_in_the_cli_off_the_record_lasts_through_a_restart(home, model, stored):
    """And `why` explains the last message."""
    with terminal(home, model) as cli:
        cli.say("Suggest a name for the boat")
        cli.command("/scope off", "Off the record")
    with terminal(home, model) as cli:
        cli.say("I am job hunting")
        cli.command("/scope on", "On the record again")
        cli.say("What did I ask about the boat?")
        cli.command("/scope why", "Your last message recalled this")
    assert stored.holding("What did I ask")
    assert not stored.holding("job hunting")


@pytest.mark.slow
def test_in_the_tui_it_is_the_owners(home, model, stored):
    """Through the call that its composer makes."""
    with tui(home, model) as window:
        tab, _ = window.open()
        window.say(tab, "My boat is called Marigold")
        wait_until(lambda: stored.holding("Marigold"))
        reply = window.call("slash.exec", session_id=tab, command="scope search my boat")
    assert "Marigold" in reply["output"]
