"""Each setting has its effect on what the server is sent."""

import json

import pytest

from hermes_scope.testing.unreliable_server import Reply
from support.hindsight import write_config

pytestmark = pytest.mark.usefixtures("configure")


def test_retain_settings_shape_the_document(hindsight, profile, configure, delivered):
    """The server accepts them all, and the key goes with every request."""
    configure(
        api_key="key",
        retain_tags="a,b",
        retain_source="laptop",
        retain_context="a chat",
        retain_user_prefix="Ana",
        retain_assistant_prefix="Bot",
        observation_scopes=[["a"], ["a", "b"]],
        bank_mission="Advise.",
        bank_retain_mission="Keep decisions.",
    )
    profile.chat("s").say("hello", "hi")
    delivered()
    [document] = hindsight.documents()
    assert [m["content"] for m in json.loads(document.text)] == ["Ana: hello", "Bot: hi"]
    assert (set(document.tags), document.metadata["source"]) == ({"a", "b", "session:s"}, "laptop")
    [item] = hindsight.sent("/memories")[0]["items"]
    assert (item["context"], item["observation_scopes"]) == ("a chat", [["a"], ["a", "b"]])
    bank = hindsight.request("GET", "/config").json()["config"]
    assert (bank["reflect_mission"], bank["retain_mission"]) == ("Advise.", "Keep decisions.")
    assert {request.authorization for request in hindsight.proxy.requests} == {"Bearer key"}


def test_recall_settings_shape_the_question(hindsight, profile, configure, delivered):
    """The preamble heads the answer."""
    configure(
        retain_tags="a",
        recall_tags="a",
        recall_tags_match="all_strict",
        recall_budget="low",
        recall_types="world",
        recall_max_tokens=99,
        recall_max_input_chars=5,
        recall_prompt_preamble="From the archive",
    )
    chat = profile.chat()
    chat.call("hindsight_retain", content="The heron nests in Oslo.")
    delivered()
    recalled = chat.begin("heron, where?")
    assert recalled.index("From the archive") < recalled.index("Oslo")
    filters = {"types": ["world"], "tags": ["a"], "tags_match": "all_strict"}
    [sent] = hindsight.sent("/recall")
    assert sent.items() >= ({"query": "heron", "budget": "low", "max_tokens": 99} | filters).items()


def test_times_are_in_hermes_zone(hindsight, profile, delivered):
    """The server works out "today" and "tomorrow" from the offset that it is given."""
    path = profile.home / "config.yaml"
    path.write_text(path.read_text() + "timezone: Asia/Kathmandu\n")
    profile.chat().say("The heron comes tomorrow.")
    delivered()
    [document] = hindsight.documents()
    stored = hindsight.request("GET", f"/documents/{document.id}").json()
    [asked] = hindsight.sent("/recall")
    times = [stored["retain_params"]["event_date"], asked["query_timestamp"]]
    times += [message["timestamp"] for message in json.loads(document.text)]
    assert {time[-6:] for time in times} == {"+05:45"}


@pytest.mark.parametrize(
    ("config", "posted", "has_tools"),
    [
        ({}, {"recall", "memories"}, True),
        ({"memory_mode": "context"}, {"recall", "memories"}, False),
        ({"memory_mode": "tools"}, {"memories"}, True),
        ({"auto_recall": False}, {"memories"}, True),
        ({"auto_retain": False}, {"recall"}, True),
        ({"recall_prefetch_method": "reflect"}, {"reflect", "memories"}, True),
    ],
)
def test_modes_decide_what_a_turn_does(standin, profile, configure, config, posted, has_tools):
    """A turn makes just the requests that the mode calls for."""
    configure(**config)
    chat = profile.chat()
    chat.say("Where is the heron?")
    chat.shut_down()
    assert {r.target.split("/")[-1] for r in standin.proxy.requests if r.body} == posted
    assert chat.manager.has_tool("hindsight_recall") == has_tools


def test_settings_that_have_no_effect_are_named(standin, profile, configure, delivered):
    """So are missions that the server will not take. Neither holds up the turn."""
    configure(recal_budget="low", bank_mission="Advise.")
    standin.proxy.fail(lambda request: Reply(404, {}) if request.method == "PATCH" else None)
    chat = profile.chat()
    chat.say("hello")
    delivered()
    chat.begin("again")
    misspelt, mission = chat.warnings
    assert "did you mean 'recall_budget'" in misspelt
    assert "bank_mission" in mission
    assert standin.words() == ["hello"]


def test_a_broken_file_stops_writes_until_it_is_mended(standin, profile, configure, delivered):
    """The user is told which file, and the same agent then carries on."""
    path = write_config(profile.home)
    path.write_text('{"mode": ')
    chat = profile.chat()
    chat.say("unsent")
    [warning] = chat.warnings
    assert str(path) in warning
    assert standin.proxy.requests == []
    configure()
    chat.say("sent")
    delivered()
    assert standin.words() == ["sent"]


def test_a_new_key_applies_without_a_restart(standin, profile, delivered):
    """What waited for a key that the server takes is delivered by the next agent."""
    standin.proxy.fail(lambda request: None if request.authorization else Reply(401, {}))
    profile.chat().say("hello")
    (profile.home / ".env").write_text("HINDSIGHT_API_KEY=key\n")
    profile.chat()
    delivered()
    assert standin.words() == ["hello"]


def test_the_settings_are_not_read_while_the_back_end_is_off(standin, profile):
    """A broken file does not trouble someone who uses Mnemosyne alone."""
    write_config(profile.home).write_text("{")
    profile.configure()
    chat = profile.chat()
    chat.say("hello")
    assert (chat.warnings, standin.proxy.requests) == ([], [])
