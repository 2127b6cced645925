"""What we take from a home's own settings: its clock, its journal mode, and our section."""

import sqlite3
from datetime import UTC, datetime, timedelta

import pytest

from hermes_scope import hermes
from hermes_scope.core.errors import SettingsError
from hermes_scope.hermes.config import read_settings
from support import newer
from support.chat import query
from support.newer_homes import apply, only_on_plain_hermes


@pytest.fixture
def home_with(tmp_path, monkeypatch):
    monkeypatch.delenv("HERMES_TIMEZONE", raising=False)

    def write(config, name="home"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "config.yaml").write_text(config)
        return tmp_path / name

    return write


def test_each_home_has_its_own_zone_unless_the_variable_is_set(home_with, monkeypatch):
    """A name that is no zone gives the machine's, as in Hermes."""
    tokyo, lima = home_with("timezone: Asia/Tokyo", "a"), home_with("timezone: America/Lima", "b")
    assert [hermes.now(home).utcoffset() / timedelta(hours=1) for home in (tokyo, lima)] == [9, -5]
    machine = datetime.now(UTC).astimezone().utcoffset()
    assert hermes.now(home_with("timezone: ../Atlantis")).utcoffset() == machine
    monkeypatch.setenv("HERMES_TIMEZONE", "Asia/Tokyo")
    assert hermes.now(lima).utcoffset() == timedelta(hours=9)


@pytest.mark.parametrize(
    ("version", "mode"),
    [((3, 40, 1), "delete"), ((3, 44, 6), "wal"), ((3, 51, 2), "delete"), ((3, 51, 3), "wal")],
)
def test_a_sqlite_that_hermes_distrusts_gets_no_log(home_with, monkeypatch, version, mode):
    """We pass Hermes the version that this Python has."""
    apply(monkeypatch, newer.no_log_on_faulty_sqlite)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    assert hermes.journal_mode(home_with("")) == mode


@only_on_plain_hermes
def test_hermes_019_trusts_every_sqlite(home_with):
    """It gives its own files a log."""
    assert hermes.journal_mode(home_with("")) == "wal"


def test_the_configured_journal_mode_reaches_the_journal(profile):
    """For file systems on which a log is not safe."""
    config = profile.home / "config.yaml"
    config.write_text(config.read_text() + "database: {journal_mode: ' DELETE'}\n")
    chat = profile.chat()
    chat.say("The ferry is late")
    assert chat.recall("ferry") == ["[USER] The ferry is late"]
    assert query(profile.journal, "PRAGMA journal_mode") == [("delete",)]


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        ("memory:\n  scope: [", "line 3, is not valid YAML"),
        ("memory: {}\nmemory: {}", "line 2, is not valid YAML: `memory` is given twice"),
        ("memory:\n  scope:\n    bank: a\n    bank: b", "line 4.*`bank` is given twice"),
        ("memory: {scope: {owners: ['telgram:7']}}", "did you mean 'telegram'"),
    ],
)
def test_a_broken_file_names_its_fault(home_with, monkeypatch, config, complaint):
    """Whichever YAML library Hermes uses."""
    apply(monkeypatch, newer.ruamel_errors)
    with pytest.raises(SettingsError, match=complaint):
        read_settings(home_with(config))


def test_owners_may_be_on_a_platform_that_a_plugin_adds(home_with):
    """Bundled or the user's own, though that registers itself only in the gateway."""
    config = "plugins: {enabled: [xmpp-platform]}\nmemory: {scope: {owners: ['irc:me', 'xmpp:me']}}"
    assert read_settings(home_with(config)).owners == ("irc:me", "xmpp:me")
