"""config.yaml as people write it: a slip is named, and never met with a default bank."""

import pytest

HEAD = "memory:\n  provider: scope\n  scope:\n"


def write(profile, lines, encoding="utf-8"):
    (profile.home / "config.yaml").write_bytes(f"{HEAD}{lines}\n".encode(encoding))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("    bnak: work", ["'bnak'", "'bank'"]),
        ('    bank: "{sesion}"', ["'sesion'", "'session'"]),
        ('    bank: "{principal:.3}"', ["{principal}"]),
        ('    bank: "{session"', ["memory.scope.bank", "}"]),
        ('    bank: ""', ["memory.scope.bank", "empty"]),
        ("    bank: [a, b]", ["memory.scope.bank", "text"]),
        ("    bank: {session}-x", ["line 4", "YAML"]),
        ("  bank: work", ["memory.bank", "memory.scope"]),
        ("    backends: [mnemosine]", ["'mnemosine'", "'mnemosyne'"]),
        ("    backends: []", ["at least one"]),
        ("    tools: [mnemosyne_recal]", ["'mnemosyne_recal'", "'mnemosyne_recall'"]),
        ("    tools: al", ["'al'", "'all'"]),
        ("    owners: [12345]", ["memory.scope.owners", "platform:"]),
        ("    ignore_patterns: ['(a']", ["'(a'", "regular expression"]),
        ("    journal: not a url", ["memory.scope.journal"]),
        ("    journal: 'sqlite://'", ["SQLite file"]),
        ("    journal: postgresql+psycopg://127.0.0.1/x", ["backends: [hindsight]"]),
    ],
)
def test_a_slip_is_named_and_stops_writes(profile, lines, words):
    """The model and the user are both told, the user once, and nothing is created."""
    write(profile, lines)
    chat = profile.chat()
    chat.say("I keep bees")
    error = chat.call("mnemosyne_remember", content="I keep bees")["error"]
    [warning] = chat.warnings
    assert all(word in error and word in warning for word in words), error
    assert not (profile.home / "mnemosyne").exists()
    assert not profile.journal.exists()


def test_mended_settings_work_with_no_restart(profile):
    """The agent has kept track of its session meanwhile."""
    write(profile, "    bnak: '{session}'")
    chat = profile.chat("one")
    chat.switch("two")
    write(profile, "    bank: '{session}'\n")
    chat.triple("bees")
    assert profile.triples() == [("two", "bees")]


def test_with_no_callback_the_notice_is_in_the_next_prefetch(profile):
    """Once."""
    write(profile, "    bnak: work")
    chat = profile.chat(platform="tui")
    assert "'bnak'" in chat.say("hello")
    assert chat.say("hello") == ""


@pytest.mark.parametrize(
    ("lines", "encoding"),
    [
        ("    bank: {session}", "utf-8"),
        (
            "    bank: ' {session} '\r\n    journal:\r\n    owners: Telegram:1, api_server",
            "utf-8-sig",
        ),
        ("    bank: '{session}'\n    backends: mnemosyne\n    owners: [telegram: 1]", "utf-16"),
        ("    bank: ${BANK_TEMPLATE}\n    backends: '[\"mnemosyne\"]'", "utf-8"),
    ],
)
def test_a_file_as_people_type_it_works(profile, monkeypatch, lines, encoding):
    """Missing quotes and brackets, empty values, variables, and what Windows editors save."""
    monkeypatch.setenv("BANK_TEMPLATE", "{session}")
    write(profile, lines, encoding)
    chat = profile.chat("one")
    chat.triple("bees")
    assert (profile.triples(), chat.warnings) == ([("one", "bees")], [])


def test_a_new_agent_gets_changed_settings(profile):
    """A live agent keeps those that it began with, as it does all of Hermes'."""
    before = profile.chat("one")
    profile.configure(bank="work", tools=["mnemosyne_triple_add"])
    after = profile.chat("two")
    before.triple("old")
    after.triple("new")
    assert profile.triples() == [("default", "old"), ("work", "new")]
    assert after.manager.get_all_tool_names() == {"mnemosyne_triple_add"}


def test_the_journal_can_be_another_file(profile):
    """A relative path is under the Hermes home."""
    profile.configure(journal="sqlite:///elsewhere/j.db")
    chat = profile.chat()
    chat.remember("bees")
    assert chat.recall("bees")
    assert (profile.home / "elsewhere" / "j.db").exists()
    assert not profile.journal.exists()


def test_ignored_messages_are_not_stored(profile):
    """Each side of a turn is judged by itself."""
    profile.configure(ignore_patterns=["^off the record", "x{2,3}"])
    chat = profile.chat()
    chat.say("Off the record: I quit", "Understood")
    chat.say("I stay", "xxx")
    chat.shut_down()
    assert [text for *_, text in profile.memories()] == ["[ASSISTANT] Understood", "[USER] I stay"]
