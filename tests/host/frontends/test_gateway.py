"""The messaging gateway: many people in one process, and no word to the provider of a switch."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from hermes_scope.testing.home import copy_plugin
from hermes_scope.testing.probe import Probe
from hermes_scope.testing.script import call
from support.frontends.command import one_shot
from support.frontends.gateway import direct, gateway, group
from support.frontends.stored import Stored

pytestmark = pytest.mark.slow

TEA, CHESS, JAZZ, ROWING = map(Probe, ["tea", "chess", "jazz", "rowing"])
USER = direct("1001")

ASK = " ".join(
    [
        "What do I like?",
        call("mnemosyne_recall", query="likes", limit=50),
        call("mnemosyne_triple_query", subject="user"),
    ]
)


def test_people_and_groups_talking_at_once_each_keep_their_own(home, model, stored):
    """Each person and each group has one bank, and is shown all of it and nothing else."""
    circles = [
        {"archery": direct("1001")},
        {"baking": direct("1002")},
        {"cycling": direct("1001", "slack", chat_id="D01")},
        {"darts": group("-500", "1001"), "fencing": group("-500", "1002")},
        {"golf": direct("1001", "slack", chat_id="G01")},  # Slack calls this group a "dm".
    ]
    sources = {topic: source for circle in circles for topic, source in circle.items()}

    def tell(topic):
        chats.say(sources[topic], Probe(topic).message)

    def ask(number, topic):
        chats.send(sources[topic], "/new")
        request = chats.say(sources[topic], f"{ASK} Question {number}.")
        shown = [request.system + request.memory, *request.results]
        return [{topic for topic in sources if topic in text} for text in shown]

    with gateway(home, model) as chats, ThreadPoolExecutor(len(sources)) as people:
        list(people.map(tell, sources))
        answers = dict(zip(sources, people.map(ask, range(99), sources), strict=False))

    banks = [{stored.bank_of(Probe(topic)) for topic in circle} for circle in circles]
    assert [len(used) for used in banks] == [1] * len(circles)
    assert len(set().union(*banks) - {"default"}) == len(circles)
    for circle in circles:
        for topic in circle:
            # In a triple, "user" is whoever is speaking.
            assert answers[topic] == [set(circle), set(circle), {topic}]


def test_writes_follow_new_resume_and_branch(home, model, stored):
    """Each write is filed under its session, and only a branch has a parent."""
    with gateway(home, model) as chats:
        chats.say(USER, TEA.message)
        chats.send(USER, "/new")
        chats.say(USER, CHESS.message)
        chats.send(USER, f"/resume {stored.session_of(TEA)}")
        chats.say(USER, JAZZ.message)
        chats.send(USER, "/branch")
        chats.say(USER, ROWING.message)
    first, second, resumed, branch = map(stored.session_of, [TEA, CHESS, JAZZ, ROWING])
    assert first == resumed
    assert len({first, second, branch}) == 3
    assert len(set(map(stored.bank_of, [TEA, CHESS, JAZZ, ROWING]))) == 1
    assert stored.parents() == {branch: first}


def test_a_compression_names_the_session_that_it_continues(home, model, stored):
    """The gateway compresses with an agent that has no provider, yet the ledger learns of it."""
    home.configure({"compression": {"in_place": False, "protect_last_n": 2}})
    with gateway(home, model) as chats:
        for probe in (TEA, CHESS, JAZZ):
            chats.say(USER, probe.message)
        chats.send(USER, "/compress")
        chats.say(USER, ROWING.message)
    assert len(set(map(stored.bank_of, [TEA, CHESS, JAZZ, ROWING]))) == 1
    assert stored.parents() == {stored.session_of(ROWING): stored.session_of(TEA)}


def test_a_background_task_uses_its_senders_memory(home, model, stored):
    """/background builds an agent of its own, which must be neither the owner nor a stranger."""
    with gateway(home, model) as chats:
        chats.say(USER, TEA.message)
        chats.send(USER, f"/background {CHESS.message}")
        stored.wait_for(CHESS)
    assert stored.bank_of(CHESS) == stored.bank_of(TEA)


def test_broken_settings_are_told_to_the_model_and_stop_writes(home, model, stored):
    """A chat has no warning line, so the fault comes in place of recalled memory."""
    home.configure({"memory": {"scope": {"bnak": "work"}}})
    with gateway(home, model) as chats:
        assert "bnak" in chats.say(USER, TEA.message).memory
    assert stored.records() == []


def test_an_owners_account_shares_the_clis_memory(home, model, stored):
    """A listed account recalls what the CLI saved, but not in a group, and nobody else does."""
    home.configure({"memory": {"scope": {"owners": ["telegram:1001"]}}})
    one_shot(home, model, TEA.message)
    with gateway(home, model) as chats:
        sources = [USER, group("-500", "1001"), direct("1002")]
        recalled = [TEA.memory in chats.say(it, "Do I like tea?").memory for it in sources]
    assert recalled == [True, False, False]


def test_two_profiles_in_one_process_stay_apart(home, model, stored):
    """One user, talking to two profiles' bots, writes to each one's home under its settings."""
    work = home.hermes_home / "profiles" / "work"
    copy_plugin(work)
    config = yaml.safe_load(home.config_file.read_bytes())
    config["memory"]["scope"] = {"bank": "office"}
    config["platforms"] = {"telegram": {"enabled": True, "token": "unused-work"}}
    (work / "config.yaml").write_text(yaml.safe_dump(config))
    home.configure(
        {"memory": {"scope": {"bank": "house"}}, "gateway": {"multiplex_profiles": True}}
    )
    at_work = direct("1001", profile="work")
    with gateway(home, model) as chats:
        chats.say(USER, TEA.message)
        chats.say(at_work, CHESS.message)
        for source in (USER, at_work):
            chats.send(source, "/new")
        asked = [chats.say(source, "Do I like tea or chess?") for source in (USER, at_work)]
    recalled = [request.system + request.memory for request in asked]
    assert [(TEA.memory in it, CHESS.memory in it) for it in recalled] == [
        (True, False),
        (False, True),
    ]
    assert {record.bank for record in stored.holding(TEA.memory)} == {"house"}
    assert {record.bank for record in Stored(work).holding(CHESS.memory)} == {"office"}
    assert not stored.holding(CHESS.memory)
    assert not Stored(work).holding(TEA.memory)
