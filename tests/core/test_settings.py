"""config.yaml as people write it: a slip is named, and never met with a default bank."""

import re

import pytest
import yaml

from hermes_scope.core.errors import SettingsError
from hermes_scope.core.settings import Settings, section_of

HEAD = "memory:\n  provider: scope\n  scope:\n"


def parse(lines):
    return Settings.parse(yaml.safe_load(lines))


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
        ("    bank: $principal", ['"{principal}"']),
        ("    owners: [telgram:111]", ["'telgram'", "'telegram'"]),
        ("    ignore_patterns: a, b", ["memory.scope.ignore_patterns", "several"]),
        ("  Scope:\n    bank: work", ["memory.Scope", "`scope:`"]),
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
    """A message takes its reply with it, which would give it away. A reply goes alone."""
    profile.configure(ignore_patterns=["^off the record", "x{2,3}"])
    chat = profile.chat()
    chat.say("Off the record: I quit", "Sorry that you quit")
    chat.say("I stay", "xxx")
    chat.shut_down()
    assert [text for *_, text in profile.memories()] == ["[USER] I stay"]


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        *(
            (typed, "{principal}")
            for typed in (
                '"{{principal}}"',
                '"{{ principal }}"',
                "$principal",
                "${principal}",
                "<principal>",
                '"%principal%"',
                "(principal)",
                "principal",
                "Principal",
                "principle",
                "hermes-principal",
                "per-user",
                "user_id",
                "$USER",
                '"{principal"',
            )
        ),
        ("session", "{session}"),
        ("work-$project", "{project}"),
        ('"{principal}-<session>"', "{session}"),
        ('"{user}"', "'principal'"),
        ("${NO_SUCH_BANK}", "NO_SUCH_BANK is not set"),
    ],
)
def test_a_mistyped_field_is_not_taken_for_a_shared_bank(typed, right):
    """The error shows the right form."""
    with pytest.raises(SettingsError, match=r"memory\.scope\.bank") as error:
        parse(f"bank: {typed}")
    assert right in str(error.value)


@pytest.mark.parametrize(
    "name", ["family", "personal", "shared", "my-project", "platform-team", "project2", "Our (old)"]
)
def test_a_plain_name_is_a_shared_bank(name):
    """Even one that holds the name of a field."""
    assert parse(f"bank: {name}").bank.is_shared


@pytest.mark.parametrize(
    ("typed", "ignored"),
    [
        ("""'["^/private", "off the record"]'""", ["/private x", "Off the record, no"]),
        ("""'[''^/private'', ''a{1,3}z'']'""", ["/private x", "aaz"]),
        ("\n- [private]", ["[Private] x"]),
        ("[private]", ["in private"]),
        ("\n- Note: private", ["note: private"]),
        ("\n- Private:", ["private: x"]),
        ('\n- "\\bconfidential\\b"', ["This is confidential."]),
        ("\n- “off the record”", ["off the record"]),
        ("|\n  ^/private\n  off the record", ["/private x", "off the record"]),
        ("(yes,|no,) x{1,2}", ["no, x"]),
        ("['[a-f0-9]{8}', 'gr[aei]y', '^\\[x\\]']", ["0badf00d", "grey", "[x] y"]),
        ("[fu\u0308r mich]", ["nur für mich"]),
        ("'[]'", []),
    ],
)
def test_patterns_match_what_was_meant(typed, ignored):
    """And nothing else, whatever YAML or `hermes config set` made of them."""
    patterns = parse(f"ignore_patterns: {typed}").ignore_patterns
    assert [text for text in [*ignored, "I keep a pet"] if patterns.match(text)] == ignored


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("a, b", "one pattern or several"),
        ("'[secret, private]'", "any one of its letters"),
        ("['[private]']", r"'\[private\]'"),
        ("['^[off the record]']", "any one of its letters"),
        ("""'["a", "b]'""", "not a valid list"),
        ("\n- #private", "comment"),
        ("\n- off", "not text"),
        ("\n- 0123", "not text"),
        ('["\\e"]', "control character"),
        ("['/secret/i']", "slashes"),
        ("['secret|']", "every message"),
        ("['*secret*']", "regular expression"),
        ("${NO_SUCH_PATTERN}", "NO_SUCH_PATTERN is not set"),
    ],
)
def test_a_pattern_in_doubt_is_refused(typed, cause):
    """It would store what was to be kept out, or store nothing at all."""
    with pytest.raises(SettingsError, match=r"memory\.scope\.ignore_patterns") as error:
        parse(f"ignore_patterns: {typed}")
    assert cause in str(error.value)


def test_a_pattern_that_backtracks_is_stopped(profile):
    """That turn is not stored, the user is told which pattern, and the next turn is stored."""
    profile.configure(ignore_patterns=[r"^(\w+\s?)+$", r"^(x|xx)+\1$"])
    chat = profile.chat()
    chat.say("x" * 5000 + "!")
    chat.say("I keep bees, you know.", "")
    chat.shut_down()
    assert [text for *_, text in profile.memories()] == ["[USER] I keep bees, you know."]
    [warning] = chat.warnings
    assert re.search(r"ignore_patterns: '\^\(.* not stored", warning)
    assert "xxx" not in warning


@pytest.mark.parametrize(
    ("typed", "owners"),
    [
        ("\n- signal: +15551234567", ["signal:+15551234567"]),
        ("signal:+1 (555) 123-4567", ["signal:+15551234567"]),
        ("signal：\u202a+15551234567\u202c", ["signal:+15551234567"]),
        ("whatsapp:+15551234567", ["whatsapp:15551234567"]),
        ("telegram:111 telegram:222", ["telegram:111", "telegram:222"]),
        ("'Telegram: 111; api_server'", ["telegram:111", "api_server"]),
        ("\n- telegram: [111, 222]", ["telegram:111", "telegram:222"]),
        ("\n  telegram: 111\n  discord: [2]", ["telegram:111", "discord:2"]),
        ("""'["telegram:111", "slack:U1A"]'""", ["telegram:111", "slack:U1A"]),
        ("\n- matrix:@ada:example.org\n- basic:Alice", ["matrix:@ada:example.org", "basic:Alice"]),
        ("\n- “telegram:111”\n-", ["telegram:111"]),
    ],
)
def test_owners_are_those_that_were_meant(typed, owners):
    """Whatever YAML or `hermes config set` made of them."""
    assert list(parse(f"owners: {typed}").owners) == owners


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("telgram:111", "did you mean 'telegram'"),
        ("telegram:111 222", "not one account"),
        ("telegram:111, 222", "'222' is not"),
        ("telegram:*", "not one account"),
        ("telegram:@ada", "user id"),
        ("\n- telegram:", "platform:user id"),
        ("\n- slack: 1.5", "in quotes"),
        ("api_server:ada", "alone"),
        ("telegram:${NO_SUCH_ID}", "NO_SUCH_ID is not set"),
    ],
)
def test_an_owner_who_could_match_nobody_is_refused(typed, cause):
    """They would silently be a guest."""
    with pytest.raises(SettingsError, match=r"memory\.scope\.owners") as error:
        parse(f"owners: {typed}").require_platforms({"telegram", "slack", "api_server"})
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ("memory: {Scope: {bank: x}}", "memory.Scope"),
        ("memory: {scopes: {bank: x}}", "memory.scopes"),
        ("memory: {hermes-scope: {tools: all}}", "memory.hermes-scope"),
        ("memory: {owners: [a]}", "memory.owners"),
        ("scope: {bank: x}", "scope"),
        ("ignore_patterns: [x]", "ignore_patterns"),
        ("memory.scope.bank: x", "memory.scope.bank"),
        ("Memory: {scope: {bank: x}}", "Memory.scope"),
        ("display: {scope: {owners: [a]}}", "display.scope"),
    ],
)
def test_settings_in_the_wrong_place_are_named(config, named):
    """Hermes would ignore them."""
    with pytest.raises(SettingsError, match=f"^{named} is"):
        section_of(yaml.safe_load(config))


def test_the_settings_of_others_are_left_alone():
    """Hermes' own, and those of other providers, though some have keys like ours."""
    from hermes_cli.config import DEFAULT_CONFIG

    memory = {"mnemosyne": {"ignore_patterns": "x", "tools": []}, "scope": {"bank": "x"}}
    config = DEFAULT_CONFIG | {"memory": DEFAULT_CONFIG["memory"] | memory, "oauth": {"scope": "a"}}
    assert section_of(config) == {"bank": "x"}
