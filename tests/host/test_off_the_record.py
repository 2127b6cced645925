"""Off the record, and for callers who cannot be told apart, nothing is stored."""

from support.chat import dm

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
