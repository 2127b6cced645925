"""Settings and messages as people type them, all the way from Hermes to the bank."""

import pytest
from agent.context_references import preprocess_context_references
from hermes_cli.config import set_config_value
from hermes_cli.profiles import create_profile

from support.chat import Chat, dm


def write_config(profile, text):
    (profile.home / "config.yaml").write_text(f"memory:\n  provider: scope\n{text}\n")


def stored(profile, chat):
    chat.shut_down()
    return [text for *_, text in profile.memories()]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        *(
            (f"  scope:\n    bank: {bank}", '"{principal}"')
            for bank in ('"{{principal}}"', "$principal", "<principal>", "principal")
        ),
        ("  scope:\n    ignore_patterns: a, b", "one pattern or several"),
        ("  scope:\n    owners: telgram:111", "did you mean 'telegram'"),
        ("  Scope:\n    ignore_patterns: [salary]", "memory.Scope"),
        ("  scopes:\n    ignore_patterns: [salary]", "memory.scopes"),
        ("scope:\n  ignore_patterns: [salary]", "scope is"),
    ],
)
def test_a_setting_in_doubt_stores_nothing_and_says_why(profile, typed, told):
    """A guess could share one bank, or store what was to be kept out."""
    write_config(profile, typed)
    chat = profile.chat()
    chat.say("My salary is 90,000")
    assert told in chat.warnings[0]
    assert stored(profile, chat) == []


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("- [private]", "[private] I quit"),
        ("- Note: private", "Note: private. I quit"),
        ('- "\\bconfidential\\b"', "This is confidential"),
    ],
)
def test_a_pattern_keeps_out_what_was_meant(profile, typed, message):
    """Whatever YAML made of it."""
    write_config(profile, f"  scope:\n    ignore_patterns:\n      {typed}")
    chat = profile.chat()
    chat.say(message)
    chat.say("I keep a pet", "")
    assert stored(profile, chat) == ["[USER] I keep a pet"]


def test_a_list_from_hermes_config_set_is_a_list(profile):
    """That command writes it as one text."""
    set_config_value("memory.scope.ignore_patterns", '["^/private", "off the record"]')
    chat = profile.chat()
    for message in ("/private I quit", "Off the record, I quit", "I keep a pet"):
        chat.say(message, "")
    assert stored(profile, chat) == ["[USER] I keep a pet"]


@pytest.mark.parametrize(
    ("typed", "caller"),
    [
        ("\n      - signal: +15551234567", dm("+15551234567", "signal")),
        ("telegram:111 telegram:222", dm("222")),
        ("\n      - telegram: [111, 222]", dm("222")),
    ],
)
def test_an_owner_is_not_taken_for_a_guest(profile, typed, caller):
    """Their words go to the owner's bank."""
    write_config(profile, f"  scope:\n    owners: {typed}")
    chat = profile.chat(**caller)
    chat.say("I keep bees", "")
    chat.shut_down()
    assert [bank for bank, *_ in profile.memories()] == ["default"]


@pytest.mark.parametrize(
    ("message", "reply", "kept"),
    [
        ("[kanban] move the launch card to Friday", "Moved.", None),
        ("My boarding pass is LH1234", "The bus pass is $45.00 per month.", None),
        ("mysql -h db -P3306", "That is port 3306.", None),
        ("passcode is 1234", "See Invoice 912345.", "passcode is [REDACTED]"),
        ("JWT_SECRET=mysupersecret", "Set.", "JWT_SECRET=[REDACTED]"),
        (f"See data:image/png;base64,{'iVBORw0KGgo' * 9}", "Seen.", "See image/png [encoded data]"),
    ],
)
def test_a_message_loses_only_what_is_no_words_to_keep(profile, message, reply, kept):
    """And its reply loses nothing that only looks like them."""
    chat = profile.chat()
    chat.say(message, reply)
    assert stored(profile, chat) == [f"[ASSISTANT] {reply}", f"[USER] {kept or message}"]


def test_a_file_that_hermes_expands_is_not_the_persons_word(profile, tmp_path):
    """Only its name is stored."""
    (tmp_path / "cv.txt").write_text("I am a pilot.\n")
    sent = preprocess_context_references("Sum up @file:cv.txt", cwd=tmp_path, context_length=9999)
    chat = profile.chat()
    chat.say(sent.message, "")
    assert stored(profile, chat) == ["[USER] Sum up\n[Attached: cv.txt]"]


def test_named_facts_follow_a_clone_that_hermes_makes(profile):
    """`hermes profile create --clone-all` copies the bank, under another profile's name."""
    profile.configure(tools="all")
    chat, slot = profile.chat(), {"category": "identity", "name": "name"}
    chat.call("mnemosyne_remember_canonical", **slot, body="Ada")
    chat.shut_down()
    profile.restart()
    clone = create_profile("office", clone_all=True, no_alias=True)
    chat = Chat(clone, "s2", agent_identity="office")
    assert chat.call("mnemosyne_recall_canonical", **slot)["result"]["body"] == "Ada"
    chat.shut_down()
