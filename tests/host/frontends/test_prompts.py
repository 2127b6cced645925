"""The prompts that the model gets from real Hermes: the profile, and what is recalled when."""

import pytest

from hermes_scope.testing.script import call
from support.frontends.gateway import direct, gateway, group
from support.frontends.terminal import terminal

pytestmark = pytest.mark.slow

PASSPORT = "My passport is in the blue drawer."
PIXEL = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk"
    "YPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
)


def user(content):
    return {"role": "user", "content": content}


def test_the_profile_is_fixed_for_a_session_and_renewed_in_the_next(home, model):
    """What is said in passing reaches the next session's system prompt, unless USER.md has it."""
    with terminal(home, model) as cli:
        first = cli.say("I'm allergic to sesame, what can I cook?")
        cli.say(call("memory", action="add", target="user", content="User lives in Porto"))
        cli.say("I live in Porto.")
        cli.command("/undo", "Undid")
        assert cli.say("I live in Porto!").system == first.system
        cli.command("/new", "New session started")
        system = cli.say("Find me a pasta recipe").system
    assert "sesame" not in first.system
    assert "user: I'm allergic to sesame" in system
    assert system.count("Porto") == 1


def test_a_profile_is_private(home, model):
    """Each person's profile is theirs alone, and a group's has only what was said in it."""
    ana, bo, club = direct("1"), direct("2"), group("-9", "1")
    with gateway(home, model) as server:
        server.say(ana, "I'm allergic to sesame.")
        server.say(club, "I'm vegan.")
        for source in (ana, club):
            server.send(source, "/new")
        systems = [server.say(source, "What shall I cook?").system for source in (ana, bo, club)]
    found = [("sesame" in system, "I'm vegan" in system) for system in systems]
    assert found == [(True, False), (False, False), (False, True)]


def test_api_clients_that_share_a_session_id_share_no_profile(home, model):
    """Hermes would send one client's stored system prompt to another who began alike."""
    opening = [user("Hello"), {"role": "assistant", "content": "Hi."}]
    with gateway(home, model) as server:
        server.post("I'm allergic to sesame.", session_key="a")
        server.post("Hello", session_key="a")
        other = server.post("What shall I cook?", session_key="b", before=opening)
        own = server.post("What shall I cook?", session_key="a", before=opening)
    assert "sesame" not in str(other.body)
    assert "sesame" in own.memory


@pytest.mark.parametrize("enabled", [["scope"], []], ids=["hook", "state.db"])
def test_nothing_is_recalled_twice_across_a_restart(home, model, enabled):
    """A block in the model's context is not recalled again, until /undo takes it out."""
    home.configure({"plugins": {"enabled": enabled}})
    ana = direct("1")
    with gateway(home, model) as server:
        server.say(ana, PASSPORT)
        server.send(ana, "/new")
        assert PASSPORT in server.say(ana, "Where is my passport?").memory
    with gateway(home, model) as server:
        again = server.say(ana, "Which drawer has my passport?")
        assert str(again.body).count(PASSPORT) == 1
        server.send(ana, "/undo 2")
        assert PASSPORT in server.say(ana, "Where did I put my passport?").memory


def test_a_client_that_keeps_the_history_gets_the_block_again(home, model):
    """An API client's copy of the conversation has no recalled blocks in it."""
    opening = [user("Where is my passport?"), {"role": "assistant", "content": "At home."}]
    with gateway(home, model) as server:
        server.post(PASSPORT, session_key="a")
        assert PASSPORT in server.post("Where is my passport?", session_key="a").memory
        again = server.post("Which drawer has my passport?", session_key="a", before=opening)
    assert PASSPORT in again.memory


def test_a_message_with_a_picture_gets_its_recall(home, model):
    """The block reaches the model once, and is not stored as the user's words."""
    home.configure({"model": {"supports_vision": True}})
    with gateway(home, model) as server:
        server.post(PASSPORT, session_key="a")
        asked = server.post("Is this my passport?", session_key="a", picture=PIXEL)
        later = server.post(call("mnemosyne_recall", query="passport"), session_key="a")
    assert asked.memory.count(PASSPORT) == 1
    assert "image_url" in str(asked.body["messages"][-1])
    assert "Is this my passport?" in later.results[0]
    assert later.results[0].count(PASSPORT) == 1
