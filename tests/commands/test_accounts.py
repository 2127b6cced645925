"""An account that spoke as a guest, and that setup then makes the owner's."""

import json
from contextlib import closing

import pytest
from hermes_state import SessionDB

from support.chat import connected, dm, query


@pytest.mark.parametrize("bank", ["{principal}", "{session}", "team"])
def test_its_past_is_exported_and_erased_as_the_owners(profile, server, household, scope, bank):
    """In both back ends and the journal. Naming the account alone erases nothing."""
    profile.configure(backends=["mnemosyne", "hindsight"], bank=bank)
    household()
    assert scope("setup", "--yes", "--owner", "telegram:111").code == 0

    stored = scope("export", "owner").json["backends"]
    assert ["quinces" in str(records) for records in stored.values()] == [True, True]
    assert scope("erase", "telegram:111", "--yes").code == 2
    assert scope("erase", "owner", "--yes").code == 0
    assert profile.files_holding("quinc") == []
    assert ["lychees" in document.text for document in server.documents()] == [True]
    assert query(profile.journal, "SELECT session FROM scope_sessions") == [("b1",)]


def test_api_clients_that_sent_a_key_are_merged_too(profile, server, say_once, scope):
    """Only the journal knows of them."""
    say_once("I grow quinces", platform="api_server", gateway_session_key="secret")
    assert scope("setup", "--yes", "--owner", "api_server").code == 0
    assert [bank for bank, _, _ in profile.memories()] == ["default"]
    assert "main" in {document.bank for document in server.documents()}
    assert scope("erase", "owner", "--yes").code == 0
    assert server.documents() == []


def test_a_misspelt_platform_is_refused(profile, scope):
    """Nothing is written to the settings."""
    ran = scope("setup", "--yes", "--owner", "telegarm:111")
    assert (ran.code, "did you mean 'telegram'" in ran.err) == (2, True)
    assert "telegarm" not in (profile.home / "config.yaml").read_text()


@pytest.mark.parametrize("session", ["20250101_120000_0a1b2c3d", "20250101_120000_0a1b2c"])
def test_an_unknown_speakers_triple_waits_to_be_claimed(profile, scope, session):
    """Hermes' old records name a user but no chat, even for a branch, whose id is shorter."""
    triple = {"subject": "diary", "predicate": "is"}
    chat = profile.chat()
    reply = chat.triple(**triple)
    chat.shut_down()
    profile.restart()
    with connected(profile.bank()) as db:
        db.execute("DELETE FROM scope_triples")  # The stock plugin named no writer.
    arguments = json.dumps(triple | {"object": "here"})
    call = {"id": "c1", "function": {"name": "mnemosyne_triple_add", "arguments": arguments}}
    record = SessionDB(profile.home / "state.db")
    record.create_session(session, "telegram", user_id="222")
    record.append_message(session, "assistant", tool_calls=[call])
    record.append_message(session, "tool", json.dumps(reply), tool_call_id="c1")
    record.close()

    def found(**identity):
        return len(profile.chat(**identity).call("mnemosyne_triple_query", **triple)["results"])

    assert session in scope("setup").out
    assert (found(), found(**dm("222"))) == (0, 0)
    for _ in range(2):
        assert scope("setup", "--claim", session).code == 0
    assert profile.triples() == [("default", "diary")]
    assert found() == 1


def test_naming_an_account_only_previews(profile, household, hermes_session, scope):
    """It shows whose the account is, or that no one has used it."""
    household()
    hermes_session("a1", user_name="Ann Lee", **dm("111"))
    before = profile.memories()
    ran = scope("setup", "--owner", "telegram:111", "--owner", "telegram:112")
    assert "telegram:111 (Ann Lee) has 1 session and 3 memories" in ran.words
    assert "telegram:112 has never spoken" in ran.words
    assert "--owner telegram:111 --yes" in ran.words
    assert profile.memories() == before
    assert "telegram" not in (profile.home / "config.yaml").read_text()


@pytest.mark.parametrize("bank", ["{principal}", "{session}", "team"])
@pytest.mark.slow
def test_a_merge_can_be_reversed(profile, server, household, say_once, hermes_session, scope, bank):
    """The account gets back what it had, and what it has said since."""
    profile.configure(backends=["mnemosyne", "hindsight"], bank=bank)
    household()
    before = profile.memories(), profile.triples()
    scope("setup", "--yes", "--owner", "telegram:111")
    hermes_session("a2", **dm("111"))
    say_once("More quinces", "a2", **dm("111"))
    for _ in range(2):
        assert scope("setup", "--disown", "telegram:111").code == 0

    assert (
        [row for row in profile.memories() if row[1] != "hermes_a2"],
        profile.triples(),
    ) == before
    assert "quinces" not in scope("export", "owner").out
    for records in scope("export", "telegram:111").json["backends"].values():
        assert "More quinces" in str(records)
        assert "I grow quinces" in str(records)


def test_what_names_no_session_goes_back_too(profile, scope, alice):
    """Canonical facts record no writer, but the merge's backup shows whose they were."""
    profile.configure(tools="all")
    for name, identity in [("boat", {}), ("parrot", dm("111"))]:
        chat = profile.chat(name, **identity)
        chat.call("mnemosyne_remember_canonical", category="pets", name=name, body="Quill")
        chat.shut_down()
    profile.restart()
    facts = "SELECT name FROM canonical_facts"
    scope("setup", "--yes", "--owner", "telegram:111")
    assert profile.everywhere(facts) == [("default", "boat"), ("default", "parrot")]
    scope("setup", "--disown", "telegram:111")
    assert profile.everywhere(facts) == [("default", "boat"), (alice, "parrot")]


def test_what_keyless_clients_stored_can_be_taken(leave_waiting, scope):
    """They share a memory no longer, but what they said before is kept."""
    leave_waiting("My kettle is called Whistler", platform="api_server")
    scope("retry")
    assert scope("setup", "--yes", "--owner", "api_server").code == 0
    assert "Whistler" in scope("search", "kettle").out


def test_hermes_own_notes_are_kept_when_they_are_turned_off(profile, scope):
    """The owner recalls them, a guest does not, and a second run adds nothing."""
    (profile.home / "memories").mkdir(exist_ok=True)
    (profile.home / "memories" / "USER.md").write_text("Keeps bees\n§\nSails a ketch", "utf-8")
    for _ in range(2):
        assert "Next:" in scope("setup", "--private").out
    assert [(bank, text) for bank, _, text in profile.memories()] == [
        ("default", "Keeps bees"),
        ("default", "Sails a ketch"),
    ]


def test_history_follows_an_account_that_is_named_later(profile, hermes_session, scope, alice):
    """A gateway's owner is as a rule imported as a guest first. Nothing is then stored twice."""
    hermes_session("20250101_120000_0a1b2c3d", "agent:main:telegram:dm:111", **dm("111"))
    with closing(SessionDB(profile.home / "state.db")) as record:
        record.append_message("20250101_120000_0a1b2c3d", "user", "I grow quinces")
        record.append_message("20250101_120000_0a1b2c3d", "assistant", "Noted.")
    scope("setup", "--no-history")
    assert profile.memories() == []
    assert "Imported 1 turn" in scope("setup").words
    assert [bank for bank, *_ in profile.memories()] == [alice] * 2
    scope("setup", "--owner", "telegram:111", "--yes")
    assert [bank for bank, *_ in profile.memories()] == ["default"] * 2
    assert "I grow quinces" in scope("search", "quinces").out


def test_history_goes_to_a_server_only_when_chosen(profile, server, hermes_session, scope):
    """Each turn costs an extraction there."""
    hermes_session("s1")
    with closing(SessionDB(profile.home / "state.db")) as record:
        record.append_message("s1", "user", "I grow quinces")
        record.append_message("s1", "assistant", "Noted.")
    assert "hermes scope import --yes" in scope("setup").out
    scope("retry")
    assert (len(profile.memories()), server.documents()) == (2, [])
