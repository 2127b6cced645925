"""Every write is filed under the session and the person that made it."""

import json
from datetime import UTC, datetime

import pytest

from hermes_scope.core.identity import principal_name
from hermes_scope.testing.unreliable_server import Fault
from support.chat import dm
from support.hindsight import is_transcript
from support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("configure")


@pytest.mark.parametrize(
    ("action", "lineage"),
    [("new", set()), ("resume", set()), ("branch", {"parent:a"}), ("compression", {"parent:a"})],
)
def test_after_a_switch_the_state_is_the_new_sessions(
    hindsight, profile, configure, delivered, action, lineage
):
    """Bank, tags and count follow the switch, and the part-filled batch stays with its session."""
    configure(retain_every_n_turns=5, bank_id_template=hindsight.bank + "-{session}")
    chat = profile.chat("a")
    chat.say("one")
    chat.say("two")
    chat.new("b") if action == "new" else chat.switch("b", action)
    chat.say("three")
    chat.call("hindsight_retain", content="a note")
    delivered()
    stored = [(d.bank, set(d.tags), d.metadata["turn_index"]) for d in hindsight.documents()]
    first = (f"{hindsight.bank}-a", {"session:a"}, "2")
    second = (f"{hindsight.bank}-b", {"session:b"} | lineage, "1")
    assert stored == [first, second, second]
    assert hindsight.words() == ["one", "two", "three"]


def test_resuming_overwrites_nothing(hindsight, profile, delivered):
    """In one process or the next, a resumed session adds to its documents and counts on."""
    chat = profile.chat("a")
    chat.say("first")
    chat.switch("b", "branch")
    chat.say("second")
    chat.switch("a", "resume")
    chat.say("third")
    profile.restart()
    profile.chat("b").say("fourth")
    delivered()
    a, b = {"session:a"}, {"session:b", "parent:a"}
    assert [(tags, words) for _, tags, words in hindsight.turns()] == [
        (a, "first"),
        (b, "second"),
        (a, "third"),
        (b, "fourth"),
    ]
    assert sorted(d.metadata["turn_index"] for d in hindsight.documents()) == ["1", "1", "2", "2"]


def test_a_late_sync_is_filed_under_the_session_that_was_left(hindsight, profile, delivered):
    """Hermes can hand a turn over after /resume has moved on."""
    chat = profile.chat("a")
    with chat.held_worker():
        chat.say("late", wait=False)
        chat.switch("b")
    delivered()
    assert hindsight.turns() == [(hindsight.bank, {"session:a"}, "late")]


def test_people_neither_share_a_bank_nor_recall_each_other(hindsight, profile, delivered):
    """It holds even where their sessions have the same id."""
    chats = {"Olga": profile.chat(), "Ana": profile.chat(**dm("1")), "Bo": profile.chat(**dm("2"))}
    for name, chat in chats.items():
        chat.say(f"My locker code word is {name}.")
    delivered()
    guests = [f"{hindsight.bank}-{principal_name('telegram', 'user', user)}" for user in "12"]
    assert [bank for bank, _, _ in hindsight.turns()] == [hindsight.bank, *guests]
    for name, chat in chats.items():
        seen = chat.begin("locker code word") + str(chat.call("hindsight_recall", query="locker"))
        assert [other for other in chats if other in seen] == [name]


def test_each_member_of_a_group_saves_under_their_own_name(hindsight, profile, delivered):
    """Their agents are alive at once, and share the session's scope."""
    group = {"platform": "telegram", "chat_id": "-9", "chat_type": "group"}
    members = {
        name: profile.chat("g", user_id=name[0], user_name=name, **group) for name in ("Ana", "Bo")
    }
    for name, chat in members.items():
        chat.begin("Please save this.")
        chat.call("hindsight_retain", content=f"{name} drinks tea.")
    delivered()
    saved = {d.metadata["user_name"]: d.text for d in hindsight.documents()}
    assert saved == {"Ana": "Ana drinks tea.", "Bo": "Bo drinks tea."}


def test_a_plain_bank_name_shares_the_bank(standin, profile, configure, delivered):
    """Sharing is what the setting asks for."""
    configure(scope={"bank": "team"})
    profile.chat(**dm("1")).say("The office code word is heron.")
    delivered()
    assert "heron" in profile.chat(**dm("2")).begin("office code word")


def test_a_document_says_who_spoke_and_when(hindsight, profile, delivered):
    """The time is that of the turn, and not of a delivery that an outage delayed."""
    hindsight.proxy.fail(Fault.REFUSE)
    before = datetime.now(UTC)
    profile.chat(**dm("7"), user_name="Ana", gateway_session_key="secret").say("hello", "hi")
    after = datetime.now(UTC)
    hindsight.proxy.heal()
    delivered()
    [document] = hindsight.documents()
    asked, answered = json.loads(document.text)
    assert (asked["content"], asked["speaker"]) == ("User: hello", "Ana")
    assert answered["content"] == "Assistant: hi"
    [[item]] = [body["items"] for body in hindsight.sent("/memories")]
    assert before <= datetime.fromisoformat(item["timestamp"]) <= after
    assert (document.metadata["platform"], document.metadata["user_id"]) == ("telegram", "7")
    assert "secret" not in str(item)


def test_the_stock_providers_history_is_untouched_and_recalled(
    hindsight, profile, stock_provider, delivered
):
    """Resuming its session under scope leaves its document as it was."""
    stock_provider(hindsight.settings(), "old", platform="cli").sync_turn("I keep a heron.", "Ok.")
    wait_until(lambda: "heron" in hindsight.recalled("heron"))
    [history] = hindsight.documents()
    assert "heron" in profile.chat("old").say("What do I keep?")
    delivered()
    assert history in hindsight.documents()
    assert hindsight.words() == ["What do I keep?"]


def test_entries_of_the_memory_tool_are_mirrored(hindsight, profile, delivered):
    """Replacing and removing reach an entry that another session added, and no other entry."""

    def change(chat, action, content="", old_text=""):
        metadata = {"session_id": chat.session, "old_text": old_text}
        chat.manager.on_memory_write(action, "user", content, metadata=metadata)

    first, second = profile.chat("a"), profile.chat("b")
    first.say("Ana likes tea.")
    for content in ("Ana likes tea.", "Ana has a cat.", "Ana lives in Oslo."):
        change(first, "add", content)
    change(second, "replace", "Ana likes tea with milk.", "likes tea")
    change(second, "remove", old_text="cat")
    delivered()
    mirrored = [d.text for d in hindsight.documents() if not is_transcript(d)]
    assert sorted(mirrored) == ["Ana likes tea with milk.", "Ana lives in Oslo."]
    assert hindsight.words() == ["Ana likes tea."]
    assert "has a cat" not in hindsight.payloads()
