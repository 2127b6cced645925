"""Each turn reaches the server once, whatever the network and the server do."""

import json
import time

import pytest

from hermes_scope.journal import batch_delivery
from hermes_scope.testing.hindsight_server import StandIn
from hermes_scope.testing.unreliable_server import Fault, Reply, UnreliableServer
from support.chat import dm, query
from support.hindsight import is_retain, once
from support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("configure")


def waiting(profile):
    rows = query(profile.journal, "SELECT entry FROM scope_entries ORDER BY seq")
    return [json.loads(entry)["body"]["user"] for (entry,) in rows]


def operations(hindsight):
    return {body["operation_id"] for body in hindsight.sent("/memories")}


SLOW_FAULTS = Fault.HANG, Fault.THROTTLE


@pytest.mark.parametrize(
    "fault", [pytest.param(f, marks=[pytest.mark.slow] * (f in SLOW_FAULTS)) for f in Fault]
)
def test_a_fault_neither_loses_nor_repeats_a_turn(hindsight, profile, configure, delivered, fault):
    """The turn is stored once, by one extraction."""
    configure(timeout=1, auto_recall=False)
    hindsight.proxy.fail(once(fault))
    profile.chat().say("hello")
    delivered()
    assert hindsight.words() == ["hello"]
    assert len(operations(hindsight)) == 1


def test_a_lost_reply_to_a_synchronous_retain_stores_one_document(
    hindsight, profile, configure, delivered
):
    """`retain_async: false` has no operation to ask about, so the repeat replaces the first."""
    configure(retain_async=False)
    hindsight.proxy.fail(once(Fault.DROP_REPLY))
    profile.chat().say("hello")
    delivered()
    assert [body["async"] for body in hindsight.sent("/memories")] == [False, False]
    assert hindsight.words() == ["hello"]


@pytest.mark.slow
def test_nothing_is_sent_until_retry_after_has_passed(standin, profile, configure, delivered):
    """Neither a probe nor the last attempt at shutdown ignores it."""
    configure(auto_recall=False)
    times, throttle = [], once(Fault.THROTTLE)

    def choose(request):
        if times or is_retain(request):
            times.append(time.monotonic())
        return throttle(request)

    standin.proxy.fail(choose)
    chat = profile.chat()
    chat.say("hello")
    wait_until(lambda: times)
    chat.shut_down()
    delivered()
    assert times[1] - times[0] >= 1


@pytest.mark.parametrize("occasion", ["full", "switch", "exit", "quiet", "next process"])
def test_when_a_batch_is_sent(standin, profile, configure, delivered, occasion):
    """Turns wait for each other, and leave as one document."""
    configure(retain_every_n_turns=3)
    profile.application.backends()["hindsight"].quiet_spell = 3600
    chat = profile.chat("a")
    chat.say("one")
    chat.say("two")
    assert waiting(profile) == ["one", "two"]
    match occasion:
        case "full":
            chat.say("three")
        case "switch":
            chat.switch("b")
        case "exit":
            chat.shut_down()
        case "quiet":
            profile.application.backends()["hindsight"].quiet_spell = 0.01
        case "next process":
            profile.restart()
            chat = profile.chat("b")
    delivered()
    assert len(standin.documents()) == 1
    assert standin.words() == ["one", "two", "three"][: 3 if occasion == "full" else 2]


def test_a_turn_is_kept_until_its_extraction_succeeds(standin, profile, delivered):
    """An operation that fails after it was accepted is submitted again, as a new one."""
    standin.store.hold()
    profile.chat().say("hello")
    wait_until(lambda: query(profile.journal, "SELECT 1 FROM scope_entries WHERE receipt NOT NULL"))
    assert waiting(profile) == ["hello"]
    standin.store.release("failed")
    delivered()
    assert standin.words() == ["hello"]
    assert len(operations(standin)) == 2


@pytest.mark.parametrize(
    ("answer", "batch_size"),
    [(422, 1), (422, 3), (413, 3), (403, 1), (500, 1), (502, 1), (Fault.REFUSE, 1)],
)
def test_what_the_server_never_accepts_blocks_nothing_and_is_kept(
    hindsight, profile, configure, delivered, monkeypatch, answer, batch_size
):
    """The turns around it arrive, and the user is told without the turn being quoted."""
    monkeypatch.setattr(batch_delivery, "FIRST_DELAY", 0.001)
    configure(retain_every_n_turns=batch_size, auto_recall=False)
    refusal = answer if isinstance(answer, Fault) else Reply(answer, {"detail": "poison"})
    hindsight.proxy.fail(lambda request: refusal if "poison" in str(request) else None)
    chat = profile.chat()
    for words in ("before", "poison", "after"):
        chat.say(words)
    delivered()
    assert (hindsight.words(), waiting(profile)) == (["before", "after"], ["poison"])
    [warning] = wait_until(lambda: chat.begin("hello") or chat.warnings)
    assert ("no reply" if isinstance(answer, Fault) else str(answer)) in warning
    assert "poison" not in warning


def test_a_server_that_answers_but_refuses_writes_is_announced(
    standin, profile, delivered, monkeypatch
):
    """A spent quota is no outage and no entry's fault, yet the user hears of it."""
    monkeypatch.setattr(batch_delivery, "LONGEST_DELAY", 0.01)
    standin.proxy.fail(lambda request: Reply(429, {}) if is_retain(request) else None)
    chat = profile.chat()
    chat.say("hello")
    wait_until(lambda: chat.begin("???") or chat.warnings)
    standin.proxy.heal()
    delivered()
    chat.begin("???")
    refused, taken = chat.warnings
    assert "429" in refused
    assert "again" in taken
    assert standin.words() == ["hello"]


@pytest.mark.slow
def test_a_bank_that_gives_no_reply_is_no_outage(standin, profile, configure, monkeypatch):
    """Only the person whose bank it is waits, and only they are told."""
    monkeypatch.setattr(batch_delivery, "LONGEST_DELAY", 0.01)
    configure(auto_recall=False)
    owners = f"/{standin.bank}/"
    standin.proxy.fail(lambda request: Fault.REFUSE if owners in request.target else None)
    owner, guest = profile.chat("a"), profile.chat("b", **dm("1"))
    owner.say("stuck")
    guest.say("fine")
    wait_until(lambda: owner.begin("hello") or owner.warnings)
    wait_until(lambda: standin.words() == ["fine"])
    for _ in range(20):
        assert "fine" in guest.call("hindsight_recall", query="fine")["result"]
    guest.begin("hello")
    assert guest.warnings == []


@pytest.mark.parametrize("hanging", ["owner", "guest"])
def test_a_hanging_bank_holds_up_no_other(standin, profile, configure, delivered, hanging):
    """The other's turn is stored while the request to the first is still unanswered."""
    configure(auto_recall=False, timeout=3600)
    chats = {"owner": profile.chat("a"), "guest": profile.chat("b", **dm("1"))}
    bank = f"/{standin.bank}/" if hanging == "owner" else f"/{standin.bank}-"
    standin.proxy.fail(lambda request: Fault.HANG if bank in request.target else None)
    chats.pop(hanging).say("stuck")
    wait_until(lambda: any(bank in request.target for request in standin.proxy.requests))
    chats.popitem()[1].say("fine")
    wait_until(lambda: standin.words() == ["fine"])
    standin.proxy.heal()
    delivered()
    assert standin.words() == ["stuck", "fine"]


def test_a_server_on_this_machine_is_not_reached_through_a_proxy(
    standin, profile, configure, delivered, monkeypatch
):
    """HTTP_PROXY is meant for the internet."""
    with UnreliableServer(lambda _: Reply(502, {})) as web_proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", web_proxy.url)
        profile.chat().say("hello")
        delivered()
    assert (standin.words(), web_proxy.requests) == (["hello"], [])


@pytest.mark.parametrize(
    "reply", [Reply(500, {}), Reply(404, {"detail": "Not Found"}), Reply(200, "a login page")]
)
def test_a_sick_or_wrong_server_sets_nothing_aside(standin, profile, delivered, monkeypatch, reply):
    """An error that every request gets is an outage, however many attempts it outlasts."""
    monkeypatch.setattr(batch_delivery, "LONGEST_DELAY", 0.001)
    chat = profile.chat()
    chat.begin("hello")
    standin.proxy.fail(lambda _: reply)
    chat.finish("hello")
    progress = "SELECT failures FROM scope_entries WHERE attempts > 20"
    assert wait_until(lambda: query(profile.journal, progress)) == [(0,)]
    standin.proxy.heal()
    delivered()
    assert standin.words() == ["hello"]


@pytest.mark.parametrize(
    "words", ["\ud800 lone \0 nul", "🍵", '"] {x} \\ %s', "长" * 20_000], ids=len
)
def test_odd_text_is_stored(hindsight, profile, delivered, words):
    """Nothing that a person can type is refused, in a turn or in its prefetch."""
    chat = profile.chat("a/b c\n?")
    chat.say(words)
    delivered()
    [stored] = hindsight.words()
    assert stored.endswith(words[-3:])
    assert chat.warnings == []


def test_a_process_with_no_new_agent_follows_new_settings(standin, profile, configure, delivered):
    """It delivers other processes' writes too, which must not go to the server that was left."""
    chat = profile.chat()
    old = chat.provider.agent.delivery
    with StandIn() as store:
        configure(api_url=store.url)
        wait_until(lambda: old.drain(0))  # Only a retired worker answers at once.
        chat.say("I saw a wild heron today.")
        delivered()
    assert standin.words() == []
