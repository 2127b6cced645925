"""`doctor`, and the `retry` and `drop` that it prescribes."""

import json
import os
import subprocess
from contextlib import closing

import pytest
import yaml
from hermes_state import SessionDB

from hermes_scope.core.errors import Unavailable
from hermes_scope.hermes import dependencies
from hermes_scope.journal.writer import Writer
from hermes_scope.providers.mnemosyne import library
from hermes_scope.testing.unreliable_server import Fault, Reply
from support.chat import connected, query
from support.environments import CURRENT
from support.waiting import wait_until


@pytest.fixture
def faults(profile, scope):
    """Runs `doctor`, after these additions to config.yaml, and gives each fault by subject."""

    def run(**sections):
        path = profile.home / "config.yaml"
        config = yaml.safe_load(path.read_text())
        for name, keys in ({"plugins": {"enabled": ["scope"]}} | sections).items():
            config[name] = config.get(name, {}) | keys
        path.write_text(yaml.safe_dump(config))
        ran = scope("doctor", "--json")
        found = {
            f["subject"]: f"{f['detail']} {f['remedy']}"
            for f in ran.json["findings"]
            if f["remedy"]
        }
        assert ran.code == bool(found)
        return found

    return run


def test_a_healthy_home_has_no_fault(say_once, faults, scope):
    """The versions are shown all the same."""
    say_once("hello")
    assert faults() == {}
    assert "mnemosyne-memory" in scope("doctor").words


def test_a_provider_that_hermes_would_not_use(faults):
    """Another provider being active, and the plugin not being enabled, each have a remedy."""
    assert "hermes plugins enable scope" in faults(plugins={"enabled": []})["Plugin"]
    assert "memory setup scope" in faults(memory={"provider": "hindsight"})["Settings"]


def test_a_misspelt_setting(profile, faults):
    """The nearest valid key is named."""
    profile.configure(bnak="x")
    assert "did you mean 'bank'" in faults()["Settings"]


def test_a_missing_package_is_reported_and_not_installed(faults, monkeypatch):
    """`doctor` runs where the other commands cannot."""
    monkeypatch.setattr(dependencies, "required", lambda: ("sqlalchemy>=999",))
    assert "sqlalchemy>=999" in faults()["Dependencies"]


def test_damage_deep_in_a_bank(profile, say_once, faults, scope):
    """The integrity check finds what opening the bank does not."""
    say_once("hello")
    ((page, size),) = query(
        profile.bank(),
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'scratchpad'",
    )
    with profile.bank().open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert scope("status").code == 0
    assert "Restore it from a backup" in faults()["Bank default"]


def test_hermes_shared_features_matter_once_there_are_others(household, faults):
    """Each is named until it is off."""
    household()
    assert "MEMORY.md, USER.md, session_search" in faults()["Privacy"]
    off = {"memory_enabled": False, "user_profile_enabled": False}
    assert "shares session_search between" in faults(memory=off)["Privacy"]
    assert faults(platform_toolsets={"telegram": ["memory", "web"]}) == {}


def test_an_owners_account_that_still_has_its_own_bank(profile, household, faults, scope):
    """Listing it by hand hides its past: every command says so, until the remedy is taken."""
    household()
    profile.configure(owners=["telegram:111"])
    remedy, search = (
        "setup --owner telegram:111",
        ("search", "quinces", "--principal", "telegram:111"),
    )
    assert remedy in faults()["Owners"]
    assert "would recall nothing" in scope(*search).words
    assert remedy in scope("erase", "owner", "--yes").err
    assert scope(*remedy.split()).code == 0
    assert "Owners" not in faults()
    assert "I grow quinces" in scope(*search).words


def test_api_clients_that_send_no_key(leave_waiting, faults, scope):
    """The remedy that is named ends the finding."""
    leave_waiting("hello", session="keyed", platform="api_server", gateway_session_key="secret")
    assert "API clients" not in faults()
    leave_waiting("hello", session="bare", platform="api_server")
    assert "--owner api_server" in faults()["API clients"]
    assert scope("erase", "api_server", "--yes").code == 0
    assert "API clients" not in faults()


def test_an_old_pending_write_is_stuck_until_retried(profile, leave_waiting, faults, scope):
    """A fresh one is no fault."""
    leave_waiting("walnuts")
    assert faults() == {}
    with connected(profile.journal) as db:
        db.execute("UPDATE scope_entries SET written_at = written_at - 7200")
    assert "2 h ago" in faults()["Stuck writes"]
    assert scope("retry", "--json").json == {"delivered": 1, "left": []}
    assert faults() == {}
    assert len(profile.memories()) == 1


def test_a_write_that_the_server_refused_can_be_retried(say_once, server, faults, scope):
    """`retry` fails honestly while the cause lasts, and then delivers the write once."""
    refusal = Reply(422, {"detail": "no"})
    server.fail(lambda request: refusal if request.target.endswith("/memories") else None)
    say_once("I grow walnuts")
    assert "422" in faults()["Stuck writes"]
    assert scope("retry").code == 1
    server.fail(Fault.UNAUTHORIZED)
    assert "401" in scope("retry").out
    server.heal()
    assert scope("retry").code == 0
    assert (len(server.documents()), faults()) == (1, {})
    assert scope("status", "--json").json["notices"] == []


def test_drop_previews_and_then_deletes_only_what_was_named(profile, leave_waiting, scope):
    """Its text leaves the journal's files, and a write that is merely pending is never dropped."""
    leave_waiting("walnuts", set_aside=True)
    leave_waiting("quinces", set_aside=True)
    leave_waiting("lychees")
    listed = {write["text"]: write["id"] for write in scope("drop", "--json").json["writes"]}
    assert list(listed) == ["walnuts", "quinces"]
    assert scope("drop", "nonsense", "--yes").code == 2
    assert scope("drop", listed["walnuts"][:8], "--yes").out == "Dropped 1 write.\n"
    assert profile.files_holding("walnuts") == []
    assert scope("drop", "--yes").code == 0
    assert scope("retry").code == 0
    assert [text for _, _, text in profile.memories()] == ["[USER] lychees"]


def test_writes_for_a_back_end_that_was_removed(profile, server, leave_waiting, faults, scope):
    """Nothing would ever deliver them, so they are a fault and can be dropped."""
    leave_waiting("walnuts")
    profile.configure()
    assert "Put hindsight back" in faults()["Stuck writes"]
    assert scope("retry").code == 1
    assert scope("drop", "--yes").code == 0
    assert faults() == {}


def test_a_deleted_bank_is_a_fault(profile, say_once, hermes_session, faults, scope):
    """It stays one when the next turn makes a new bank, until Hermes' record has refilled that."""
    say_once("I grow figs")
    hermes_session("s1")
    with closing(SessionDB(profile.home / "state.db")) as record:
        record.append_message("s1", "user", "I grow figs")
        record.append_message("s1", "assistant", "Noted.")
    profile.bank().unlink()
    assert scope("status").code == 1
    say_once("hello", "s2")
    assert "lacks 1 turn" in faults()["Bank default"]
    scope("setup", "--rebuild")
    assert faults() == {}
    assert "I grow figs" in scope("search", "figs").out


def test_a_turn_that_was_moved_and_forgotten_is_not_lost(profile, say_once, faults, scope):
    """The bank's mark of its delivery moves with it."""
    say_once("I grow figs")
    scope("move", "--session", "s1", "--to", "attic", "--yes")
    with connected(profile.bank("attic")) as db:
        db.execute("DELETE FROM working_memory")
    assert faults() == {}


def test_turns_that_wait_in_a_process_are_a_fault(profile, faults, monkeypatch):
    """The process can write no notice, and the command may be under no such limit."""

    def refuse(*_, **__):
        raise Unavailable("The disk is full.")

    chat = profile.chat()
    chat.say("before")
    with monkeypatch.context() as patch:
        patch.setattr(Writer, "append", refuse)
        chat.say("during")
        assert "Unsaved turns" in faults()
    chat.shut_down()
    assert faults() == {}


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it limits the size of files")
@pytest.mark.parametrize("has_journal", [True, False])
def test_a_full_disk_is_a_fault(profile, say_once, has_journal):
    """Every file can still be read."""
    import resource

    if has_journal:
        say_once("hello")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    command = [CURRENT.program("hermes-scope"), "status", "--json"]
    done = subprocess.run(
        command,
        capture_output=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, limits[1])),
    )
    assert [f["subject"] for f in json.loads(done.stdout)["findings"] if f["remedy"]] == ["Journal"]


def test_a_failed_download_is_a_fault_with_its_cause(profile, faults, monkeypatch):
    """Only the process that tried knows why."""

    def fail(texts):
        raise RuntimeError("the proxy refused the download")

    monkeypatch.setattr(library, "embedding_model", lambda: "a/model")
    monkeypatch.setattr(library, "embed", fail)
    profile.chat().say("hello")
    wait_until(
        lambda: query(profile.journal, "SELECT 1 FROM scope_notices WHERE text LIKE '%proxy%'")
    )
    assert "the proxy refused the download" in faults()["Embedding model"]
