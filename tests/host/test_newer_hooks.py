"""The hooks that Hermes added to its providers after 0.19, and its dashboard's settings form."""

import pytest
import yaml
from plugins.memory import load_memory_provider

from hermes_scope.core.errors import ScopeError
from support import newer
from support.chat import locked
from support.newer_homes import apply


@pytest.fixture(autouse=True)
def _newer_hermes(monkeypatch):
    apply(monkeypatch, newer.provider_interface, newer.newer_hooks)


def test_the_recall_line_counts_only_this_turns_memories(profile):
    """Also when Hermes asks for no recall at all."""
    profile.chat("s0").remember("The ferry to Utsira leaves at nine")
    chat = profile.chat()
    chat.say("When does the ferry to Utsira leave?")
    assert chat.manager.describe_recall() == "Scope recalled 1"
    chat.say("yes")
    assert chat.manager.describe_recall() == ""


def test_the_signature_changes_with_our_settings_alone_and_hides_them(profile):
    """Hermes asks an instance that it has not initialized."""
    signature = load_memory_provider("scope").identity_signature
    before = signature()
    config = profile.home / "config.yaml"
    config.write_text(config.read_text() + "timezone: Europe/Oslo\n")
    assert signature() == before
    profile.configure(owners=["telegram:7654321"])
    assert signature() != before
    assert "7654321" not in str(signature())


def test_a_backup_is_told_only_of_files_outside_the_home(profile, tmp_path):
    """Hermes takes the rest anyway."""
    profile.chat().remember("so that the journal exists")
    assert load_memory_provider("scope").backup_paths() == []
    profile.configure(journal=f"sqlite:///{tmp_path}/elsewhere.db")
    profile.chat().remember("so that this one exists")
    assert load_memory_provider("scope").backup_paths() == [str(tmp_path / "elsewhere.db")]


def test_the_project_is_the_folder_that_hermes_names(profile, tmp_path):
    """The gateway's own working folder is no session's."""
    profile.configure(bank="{project}")
    for session, folder in (("s1", "atlas"), ("s2", "boreas")):
        profile.chat(session, cwd=str(tmp_path / folder)).remember(f"The build of {folder} is red")
    again = profile.chat("s3", cwd=str(tmp_path / "atlas"))
    assert again.recall("build") == ["The build of atlas is red"]


def checkpoint(chat):
    return chat.manager.on_pre_compress([], require_checkpoint=True)


def test_a_checkpoint_fails_while_a_finished_turn_is_still_with_hermes(profile, monkeypatch):
    """The running turn is not waited for, and an interrupted one cannot block it for good."""
    monkeypatch.setattr("hermes_scope.runtime.agent._CHECKPOINT_WAIT", 0.01)
    chat = profile.chat()
    with chat.held_worker():
        chat.say("first", wait=False)
        chat.begin("second, which is interrupted")
        with pytest.raises(ScopeError, match="not in the memory journal"):
            checkpoint(chat)
    checkpoint(chat)
    chat.begin("third")
    with pytest.raises(ScopeError):
        checkpoint(chat)
    checkpoint(chat)


def test_a_checkpoint_fails_while_the_journal_cannot_be_written(profile, monkeypatch):
    """And saves what was waiting, once it can."""
    monkeypatch.setattr("hermes_scope.journal.database._WAIT", 0.05)
    chat = profile.chat()
    chat.say("so that the journal exists")
    with locked(profile.journal):
        chat.say("The ferry is late")
        with pytest.raises(ScopeError):
            checkpoint(chat)
    checkpoint(chat)
    assert "[USER] The ferry is late" in chat.recall("ferry")


@pytest.fixture
def submit(profile):
    """Submit the dashboard's form, with some of its texts changed. Return our settings."""
    from hermes_cli import web_server

    def submitted(**changes):
        provider = load_memory_provider("scope")
        fields = web_server._memory_provider_payload("scope", provider)["fields"]
        values = {field["key"]: field["value"] for field in fields} | changes
        web_server._write_memory_provider_config_values("scope", provider, values)
        return yaml.safe_load((profile.home / "config.yaml").read_text())["memory"]["scope"]

    return submitted


@pytest.mark.slow
def test_the_dashboard_writes_only_what_was_changed_and_is_valid(profile, submit):
    """Through Hermes' own form, which shows a list as Python would print it."""
    profile.configure(owners=["telegram:7"])
    assert submit() == {"owners": ["telegram:7"]}
    with pytest.raises(ValueError, match="telegram"):
        submit(tools="all", owners="telgram:7")
    assert submit(owners="['telegram:7', 'slack:U1']") == {"owners": ["telegram:7", "slack:U1"]}
    assert not submit(owners="")["owners"]
