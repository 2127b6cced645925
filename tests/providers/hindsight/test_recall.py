"""Prefetch and the tools, on a server that is well, slow or down."""

import threading
from contextlib import contextmanager

import pytest

from hermes_scope.runtime import prefetch
from hermes_scope.testing.unreliable_server import Fault, Reply
from support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("configure")

NOTHING = {"result": "No relevant memories found."}


def is_recall(request):
    return request.target.endswith("/recall")


@contextmanager
def slow_recall(standin):
    """Questions asked inside the block are answered, with their own words, after it."""
    release = threading.Event()

    def choose(request):
        if is_recall(request):
            release.wait()
            return Reply(200, {"results": [{"text": f"answer to {request.body['query']}"}]})
        return None

    standin.proxy.fail(choose)
    try:
        yield
    finally:
        release.set()


def test_the_three_tools_reply_as_the_stock_ones_do(hindsight, profile, configure, delivered):
    """A new bank and a query with no words are no error, and tags cannot claim another session."""
    configure(retain_tags="home")
    chat = profile.chat("a")
    assert chat.call("hindsight_recall", query="tea") == NOTHING
    reply = chat.call("hindsight_retain", content="Ana drinks tea.", tags=["drink", "session:b"])
    assert reply == {"result": "Memory stored successfully."}
    delivered()
    assert [set(d.tags) for d in hindsight.documents()] == [{"home", "drink", "session:a"}]
    assert chat.call("hindsight_recall", query="tea")["result"].startswith("1. Ana drinks tea.")
    assert chat.call("hindsight_recall", query="???") == NOTHING
    expected = hindsight.request("POST", "/reflect", {"query": "tea"}).json()["text"]
    assert chat.call("hindsight_reflect", query="tea") == {"result": expected}


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({}, "content"),
        ({"content": ["x"]}, "content"),
        ({"content": "x", "tags": {"a": 1}}, "tags"),
    ],
)
def test_a_wrong_argument_is_named(standin, profile, arguments, named):
    """The model can correct its call."""
    assert profile.chat().call("hindsight_retain", **arguments)["error"].startswith(named)


def test_prefetch_answers_this_turns_question(hindsight, profile, configure, delivered):
    """With the stock default of observations only, a new session's first turn gets its answer."""
    configure(recall_types=None)
    profile.chat("a").call("hindsight_retain", content="Ana keeps a heron in Oslo.")
    wait_until(lambda: hindsight.recalled("heron", types=["observation"]))
    assert "Oslo" in profile.chat("b").begin("Where is the heron?")


def test_both_back_ends_answer_and_a_duplicate_shows_once(standin, profile, configure, delivered):
    """What only one of them knows is there too."""
    configure(scope={"backends": ["mnemosyne", "hindsight"]})
    chat = profile.chat("a")
    for content in ("The heron nests in Oslo.", "The heron eats perch at dawn."):
        chat.remember(content)
    for content in ("The heron nests in Oslo.", "The heron is called Gustav by everyone."):
        chat.call("hindsight_retain", content=content)
    delivered()
    recalled = profile.chat("b").begin("What did I say about the heron?")
    assert [recalled.count(word) for word in ("Oslo", "perch", "Gustav")] == [1, 1, 1]


@pytest.mark.slow
def test_a_late_answer_stays_in_its_scope(standin, profile, monkeypatch):
    """It serves the same session's next slow turn, and never the session switched to."""
    chat = profile.chat("a")
    chat.call("hindsight_recall", query="warm up")
    monkeypatch.setattr(prefetch, "DEADLINE", 0.3)

    def slow_turn(words):
        with slow_recall(standin):
            return chat.say(words)

    assert slow_turn("first") == ""
    wait_until(lambda: "answer to again" in slow_turn("again"))
    chat.switch("b")
    assert slow_turn("elsewhere") == ""


def test_small_talk_asks_nothing_and_a_follow_up_names_its_subject(standin, profile):
    """Each request costs the turn a round trip, and the server cannot see the conversation."""
    chat = profile.chat()
    for words in ("Hello!", "thanks", "ok, great"):
        chat.say(words)
    assert standin.sent("/recall") == []
    chat.say("Where does my heron nest?")
    chat.say("And why is that?")
    assert ["heron" in body["query"] for body in standin.sent("/recall")] == [True, True]


def test_without_recall_sync_no_turn_waits(standin, profile, configure):
    """A turn gets the answer to the message before it, once that has come."""
    configure(recall_sync=False)
    chat = profile.chat()
    with slow_recall(standin):
        assert chat.begin("heron") == ""
        wait_until(lambda: standin.sent("/recall"))
    assert "answer to heron" in wait_until(lambda: chat.begin("heron"))


def test_a_query_that_an_old_server_finds_too_long_is_cut(standin, profile, delivered):
    """800 characters of Chinese can be more than its 500 tokens."""
    chat = profile.chat()
    chat.call("hindsight_retain", content="The heron nests in Oslo.")
    delivered()

    def refuse_long(request):
        is_long = is_recall(request) and len(request.body["query"].encode()) > 500
        return Reply(400, {"detail": "Query too long"}) if is_long else None

    standin.proxy.fail(refuse_long)
    assert "Oslo" in profile.chat("b").begin("heron " + "鷺" * 790)


@pytest.mark.parametrize(
    "fault", [Fault.REFUSE, pytest.param(Fault.HANG, marks=pytest.mark.slow), Fault.UNAUTHORIZED]
)
def test_a_server_that_is_down_costs_turns_nothing_and_is_announced_once(
    standin, profile, configure, delivered, fault
):
    """Turns send it no request, tools say why, and its return is announced once too."""
    configure(timeout=2)
    standin.proxy.fail(fault)
    chat = profile.chat()
    wait_until(lambda: chat.begin("hello") or chat.warnings)
    asked = len(standin.sent("/recall"))
    for words in ("one", "two", "three"):
        chat.say(words)
    assert "Hindsight" in chat.call("hindsight_recall", query="tea")["error"]
    assert len(standin.sent("/recall")) == asked
    assert len(chat.warnings) == 1

    standin.proxy.heal()
    delivered()
    assert "three" in chat.begin("three")
    down, back = chat.warnings
    assert ("HINDSIGHT_API_KEY" in down) == (fault is Fault.UNAUTHORIZED)
    assert "Hindsight is back" in back
    assert standin.words() == ["one", "two", "three"]


def test_a_dead_server_does_not_silence_mnemosyne(standin, profile, configure):
    """The other back end still stores and answers."""
    configure(scope={"backends": ["hindsight", "mnemosyne"]})
    standin.proxy.fail(Fault.REFUSE)
    profile.chat("a").say("My heron nests in Oslo.")
    assert "Oslo" in profile.chat("b").begin("Where does my heron nest?")
