"""What we assume of Hermes and Mnemosyne beyond their documented interfaces."""

import ast
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import packages_distributions

import pytest
from agent.memory_manager import MemoryManager
from hermes_logging import set_session_context
from hermes_state import SessionDB

from hermes_scope import hermes
from hermes_scope.hermes import features
from hermes_scope.hermes.messages import flatten
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.providers.mnemosyne import library
from hermes_scope.testing.home import PLUGIN_SOURCE
from support import newer
from support.chat import query
from support.newer_homes import apply, only_on_plain_hermes


@pytest.fixture
def beam(profile):
    """Mnemosyne's own wrapper on the default bank."""
    profile.chat().triple("so that the bank exists")
    opened, _ = library.open_bank(profile.bank())
    with closing(opened.conn):
        yield opened


def test_hermes_names_the_turns_session_and_its_sync_worker(profile):
    """By its log records' tag, and by a thread's name."""
    set_session_context("abc")
    assert hermes.turn_session() == "abc"
    seen, manager = [], MemoryManager()
    manager._submit_background(
        lambda: seen.append((hermes.on_sync_worker(), hermes.turn_session()))
    )
    manager.flush_pending(60)
    assert (hermes.on_sync_worker(), seen) == (False, [(True, "")])


def test_a_picture_message_reads_back_as_it_is_synced(profile):
    """So that its turn can be undone."""
    parts = [{"type": "text", "text": "look"}, {"type": "image_url", "image_url": {"url": "x"}}]
    with closing(SessionDB(profile.home / "state.db")) as state:
        state.create_session("s", "cli")
        state.append_message("s", "user", parts)
    with Transcript(profile.home) as transcript:
        [message] = transcript.context("s")
    assert hermes.as_synced(message["content"]) == "[1 image] look"


@pytest.mark.parametrize(
    "content",
    [None, "text", [], ["a", {"type": "input_text", "text": "b"}, 3], [{"type": "image_url"}] * 2],
)
def test_we_flatten_a_message_as_hermes_does(content):
    """Its own function is private."""
    from agent.codex_responses_adapter import _summarize_user_message_for_log

    assert flatten(content) == _summarize_user_message_for_log(content, sep="\n")


@pytest.mark.slow
def test_one_private_name_of_hermes_is_imported_and_in_one_module():
    """test_dependencies.py pins it, and shows what its absence costs."""
    theirs = {top for top, owners in packages_distributions().items() if "hermes-agent" in owners}
    ours = [top for top in PLUGIN_SOURCE.glob("[a-z]*/") if top.name not in ("tests", "benchmarks")]
    private = {
        (path.name, alias.name)
        for folder in ours
        for path in folder.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] in theirs
        for alias in node.names
        if alias.name.startswith("_")
    }
    # The demo's player has to end the CLI as the CLI does.
    assert private - {("player.py", "_run_cleanup")} == {("installers.py", "_venv_pip_install")}


@only_on_plain_hermes
def test_doctor_lists_what_this_hermes_lacks(monkeypatch):
    """By looking for each thing, since a version from Git has no number of its own."""
    assert "checkpoints before compression" in features.lacking()
    apply(monkeypatch, newer.provider_interface, newer.package_manager)
    assert features.lacking() == [
        "a record of the TUI's /undo",
        "the repair of missing packages without a restart",
    ]


def test_mnemosyne_reads_what_we_write(profile, beam):
    """With the same visibility, from another session."""
    chat = profile.chat("one")
    memory = chat.remember("The lighthouse keeper is Ingrid")
    chat.remember("The lighthouse key is hidden", scope="session")
    chat.remember("The lighthouse is closed", valid_until="2001")
    chat.shut_down()
    theirs = library.for_session(beam, "hermes_two")
    assert [row["id"] for row in theirs.recall("lighthouse")] == [memory]
    assert theirs.get(memory)["session_id"] == "hermes_one"


def test_we_read_what_mnemosyne_writes(profile, beam):
    """Its summaries too, and not what it invalidates, which it stamps as we do."""
    theirs, chat = library.for_session(beam, "hermes_old"), profile.chat()
    gone = theirs.remember("The ferry leaves at nine", scope="global")
    theirs.remember("The ferry is private", scope="session")
    theirs.consolidate_to_episodic("The ferry is blue", [], scope="global")
    assert len(chat.recall("ferry")) == 2
    theirs.invalidate(gone)
    assert chat.recall("ferry") == ["The ferry is blue"]
    age = datetime.now(UTC) - library.read_stamp(theirs.get(gone)["timestamp"])
    assert abs(age.total_seconds()) < 900


def test_forgetting_takes_what_mnemosyne_derived(profile, beam):
    """No table of Mnemosyne's goes on quoting the memory."""
    text = "Zanzibar is my cat. I prefer Zanzibar. Always feed Zanzibar 3 times on 2020-01-02."
    memory = beam.remember(text, scope="global", extract_entities=True)
    beam.consolidate_to_episodic(text, [memory], scope="global")
    assert profile.chat().call("mnemosyne_forget", memory_id=memory)["status"] == "deleted"
    profile.application.drain(60)
    assert profile.tables_holding("zanzibar") == []


def test_copies_of_a_wrapper_share_no_session_state(beam):
    """All that they share is immutable, or belongs to the bank."""
    first, second = library.for_session(beam, "a"), library.for_session(beam, "b")
    assert (first.session_id, first.channel_id, beam.session_id) == ("a", "a", "default")
    shared = [value for name, value in vars(first).items() if value is vars(second)[name]]
    assert not [value for value in shared if isinstance(value, list | dict | set)]
    assert not [value for value in shared if hasattr(value, "session_id")]


def test_a_transaction_holds_back_mnemosynes_own_commits(profile, beam):
    """Or a kill could leave half of a write."""

    def fail_half_way():
        with library.transaction(beam.conn):
            beam.scratchpad_write("half")
            beam.conn.execute("no such statement")

    with pytest.raises(sqlite3.OperationalError):
        fail_half_way()
    assert query(profile.bank(), "SELECT * FROM scratchpad") == []


def test_each_opened_bank_has_its_own_connection(profile, beam):
    """Mnemosyne would share one between everything built on a thread."""
    other, triples = library.open_bank(profile.bank())
    with closing(other.conn):
        assert triples.conn is other.conn is not beam.conn
