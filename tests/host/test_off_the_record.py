"""Off the record, and for callers who cannot be told apart, nothing is stored."""

import pytest

from hermes_scope.operations.history_import import import_history
from support.chat import connected, dm

API = {"platform": "api_server"}


def stored(profile, chat):
    chat.shut_down()
    return sorted(text for *_, text in profile.memories())


def test_nothing_is_stored_until_it_ends(profile):
    """Neither turns, nor tools' writes, nor mirrored entries. Recall and forgetting go on."""
    chat, off_record = profile.chat(), profile.application.off_record()
    old = chat.remember("I keep wasps")
    chat.remember("I keep bees")
    assert off_record.pause("owner")
    chat.say("I keep hornets", "")
    for refused in (chat.call("mnemosyne_remember", content="Hornets"), chat.triple("hornets")):
        assert "/scope on" in refused["error"]
    chat.provider.on_memory_write("add", "user", "Keeps hornets")
    assert chat.recall("bees") == ["I keep bees"]
    assert chat.call("mnemosyne_forget", memory_id=old)["status"] == "deleted"
    assert off_record.resume("owner")
    chat.say("A fine day", "")
    assert stored(profile, chat) == ["I keep bees", "[USER] A fine day"]
    assert profile.triples() == []


def test_it_lasts_through_a_restart_and_is_one_persons_alone(profile):
    """A new agent says that it is still on."""
    profile.application.off_record().pause("owner")
    profile.restart()
    chat, other = profile.chat("two"), profile.chat("three", **dm("7"))
    chat.say("mine", "")
    other.say("theirs", "")
    assert ["off the record" in warning for warning in chat.warnings] == [True]
    assert stored(profile, chat) == ["[USER] theirs"]


def test_a_turn_counts_by_when_it_was_said(profile):
    """However late its sync is."""
    chat, off_record = profile.chat(), profile.application.off_record()
    with chat.held_worker():
        chat.say("before", "", wait=False)
        off_record.pause("owner")
        chat.say("during", "", wait=False)
        off_record.resume("owner")
    assert stored(profile, chat) == ["[USER] before"]


def test_an_ignored_message_is_not_saved_by_a_tool_either(profile):
    """The next turn's tools work again."""
    profile.configure(ignore_patterns=["^private"])
    chat = profile.chat()
    chat.begin("Private: I am leaving")
    assert "ignore_patterns" in chat.call("mnemosyne_remember", content="Leaving")["error"]
    chat.finish("Private: I am leaving")
    chat.begin("I like tea")
    chat.remember("Likes tea")
    assert stored(profile, chat) == ["Likes tea"]


def test_api_clients_with_no_key_share_nothing(profile):
    """They get no memory, and the line that turns it on."""
    chat = profile.chat("one", **API)
    assert "setup --owner api_server" in chat.say("My salary is 90,000")
    assert "X-Hermes-Session-Key" in chat.manager.build_system_prompt()
    assert "X-Hermes-Session-Key" in chat.call("mnemosyne_recall", query="salary")["error"]
    assert chat.provider.get_tool_schemas() == []
    assert profile.chat("two", **API).begin("What is my salary?") == ""
    assert stored(profile, chat) == []


def test_api_clients_with_no_key_can_all_be_the_owner(profile):
    """That is what the line does."""
    profile.configure(owners=["api_server"])
    profile.chat("one", **API).say("My bicycle is a Brompton")
    assert "Brompton" in profile.chat("two").begin("What is my bicycle?")


def test_a_journal_that_was_out_of_use_does_not_put_a_turn_on_the_record(profile):
    """The turn waits in memory, and is checked when it is committed."""
    profile.application.off_record().pause("owner")
    profile.restart()
    whole = profile.journal.read_bytes()
    profile.journal.write_bytes(b"This is not a database. " * 400)
    chat = profile.chat()
    chat.say("I am job hunting", "")
    assert not profile.application.delivery().is_saved
    profile.journal.write_bytes(whole)
    assert stored(profile, chat) == []
    assert profile.application.delivery().is_saved


def test_the_command_counts_when_hermes_sends_it_as_a_message(profile):
    """As the gateway does while it is answering. Any other /scope is said not to have run."""
    chat = profile.chat(**dm("7"))
    assert "did not run" in chat.begin("/scope forget my locker")
    assert "off the record" in chat.say("/scope off\nI am job hunting", "")
    chat.say("At Globex", "")
    assert "on the record again" in chat.begin("/scope on")
    chat.say("The manual says:\n/scope off", "")
    assert stored(profile, chat) == ["[USER] The manual says:\n/scope off"]


SECRET = (
    "I am interviewing at Globex",
    "Good luck. Their offers start at 95,000 with generous equity.",
)
ECHOES = (
    "Roast a chicken. It will calm you before the interview. Serve it with leeks. "
    "On 95,000 you could eat out. Generous equity helps too."
)


def go_off_the_record(profile, chat, record=None):
    profile.application.off_record().pause("owner")
    chat.say(*SECRET, record=record)
    profile.application.off_record().resume("owner")


def test_the_model_cannot_put_it_on_the_record_afterwards(profile):
    """It still sees those turns. What repeats them is cut from replies, and refused from tools."""
    chat = profile.chat()
    go_off_the_record(profile, chat)
    chat.begin("Dinner ideas?")
    for refused in (
        chat.call("mnemosyne_remember", content="Has interviews soon"),
        chat.triple("user", "applied_to", "Globex"),
    ):
        assert "kept out of memory" in refused["error"]
    chat.provider.on_memory_write("add", "user", "Wants to join Globex")
    chat.remember("Cooks at home")
    chat.finish("Dinner ideas?", ECHOES)
    assert stored(profile, chat) == [
        "Cooks at home",
        "[ASSISTANT] Roast a chicken. Serve it with leeks.",
        "[USER] Dinner ideas?",
    ]
    assert profile.triples() == []


def test_a_long_turn_does_not_take_the_rest_of_the_session_with_it(profile):
    """Its names, figures, rare words and phrases are kept out. A word in common is not enough."""
    chat = profile.chat()
    profile.application.off_record().pause("owner")
    chat.say(
        "Ivo says that the best way forward is mediation, because a tribunal would take a long "
        "time and cost 18,500, and my colleagues might refuse to give evidence about the bullying "
        "that happened during the restructuring of our department, so I need a good plan.",
        "### Next Steps\n1. **Review Options**: list them in 10 minutes, then keep a grievance "
        "diary. Ask for a reference from Acme, and make time to rest.",
    )
    profile.application.off_record().resume("owner")
    innocent = "The best pan is iron. Let it rest. Review the steps. It serves 10."
    echoes = "Invite Ivo. It is under 18,500. Eat before the tribunal. Acme has a canteen."
    chat.say("How do I fry a steak?", f"{innocent} {echoes} Note it in the grievance diary.")
    assert stored(profile, chat)[0] == f"[ASSISTANT] {innocent}"


def test_the_person_can_and_a_new_session_is_free(profile):
    """Their own words are on the record, and so is a reply that uses only those."""
    chat = profile.chat()
    go_off_the_record(profile, chat)
    chat.say("Where is Globex?", "Globex is in Ohio. Dress well for the interview.")
    chat.new("s2")
    chat.say("A film?", "Try The Interview.")
    replies = [text for text in stored(profile, chat) if "[ASSISTANT]" in text]
    assert replies == ["[ASSISTANT] Globex is in Ohio.", "[ASSISTANT] Try The Interview."]


@pytest.mark.parametrize("moved", ["restart", "compaction", "branch"])
def test_a_later_agent_learns_it_from_hermes_record(profile, record, moved):
    """Though copies of the turn have a time that is on the record. So does the import."""
    go_off_the_record(profile, profile.chat(), record)
    copies = [{"role": r, "content": t} for r, t in zip(("user", "assistant"), SECRET, strict=True)]
    if moved == "compaction":
        record.archive_and_compact("s1", copies)
    if moved == "branch":
        record.create_session("s2", "cli", model_config={"_branched_from": "s1"})
        record.replace_messages("s2", copies)
    profile.restart()
    chat = profile.chat("s2" if moved == "branch" else "s1")
    chat.say("Dinner ideas?", ECHOES, record=record)
    expected = ["[ASSISTANT] Roast a chicken. Serve it with leeks.", "[USER] Dinner ideas?"]
    assert stored(profile, chat) == expected

    profile.restart()
    profile.bank().unlink()
    with connected(profile.journal) as db:
        db.execute("DELETE FROM scope_turns")
    import_history(profile.application, ["mnemosyne"], write=True)
    assert stored(profile, chat) == expected


def test_an_ignored_message_is_not_repeated_either(profile):
    """It is kept out in the same way."""
    profile.configure(ignore_patterns=["^private"])
    chat = profile.chat()
    chat.say(f"Private: {SECRET[0]}", SECRET[1])
    chat.say("Dinner ideas?", ECHOES)
    assert stored(profile, chat)[0] == "[ASSISTANT] Roast a chicken. Serve it with leeks."
