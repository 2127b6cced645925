"""`hermes import` gives back the backup, whole, whatever was running or has crashed."""

import gc
import os
import subprocess
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from zipfile import ZipExtFile, ZipFile

import pytest
from hermes_cli.backup import _EXCLUDED_DIRS, run_backup, run_import

from hermes_scope.core.names import is_safe
from hermes_scope.providers.mnemosyne.pool import RENAMED
from support.chat import query

# It dies with its logs full, as after a power cut.
CRASH = """
import os, pathlib
from support.chat import Chat
chat = Chat(pathlib.Path(os.environ["HERMES_HOME"]), "later")
for number in range(40):
    chat.remember(f"Miso {number} " * 200)
    chat.triple(f"Miso {number}")
os._exit(0)
"""


@pytest.fixture
def restore(profile, tmp_path):
    """Back up a home that holds one fact, and give the command that restores it."""
    chat = profile.chat("first")
    chat.remember("My boat is called Marigold")
    chat.shut_down()
    run_backup(Namespace(output=str(tmp_path / "backup.zip")))
    return lambda: run_import(Namespace(zipfile=str(tmp_path / "backup.zip"), force=True))


def assert_is_the_backup(profile, chat):
    assert chat.recall("Marigold") == ["My boat is called Marigold"]
    assert chat.recall("Miso") == []
    chat.remember("My dog is called Biscuit")
    chat.shut_down()
    profile.restart()
    assert len(profile.memories()) == 2
    assert profile.triples() == []
    for path in (profile.bank(), profile.journal):
        assert query(path, "PRAGMA integrity_check") == [("ok",)]


def write_more(profile, chat):
    for number in range(40):
        chat.remember(f"Miso {number} " * 200)
        chat.triple(f"Miso {number}")
    assert chat.recall("Miso")
    profile.application.drain(60)


def test_beside_a_running_process(profile, restore):
    """That process goes on in the restored files."""
    chat = profile.chat("later")
    write_more(profile, chat)
    restore()
    assert_is_the_backup(profile, chat)


def test_beside_a_write_that_is_under_way(profile, restore):
    """Its commit makes the old log newer than the restored file."""
    chat = profile.chat("later")
    write_more(profile, chat)
    with profile.application.database().transaction() as connection:
        connection.exec_driver_sql("UPDATE scope_sessions SET turns = 99")
        restore()
    assert_is_the_backup(profile, chat)
    assert query(profile.journal, "SELECT session FROM scope_sessions WHERE turns >= 99") == []


def test_before_mnemosynes_dropped_connections_are_collected(profile, restore):
    """They would keep the running process on a log that no other process sees."""
    profile.restart()
    gc.disable()
    try:
        chat = profile.chat("later")
        write_more(profile, chat)
        restore()
        chat.triple("walnuts")
        count = "import sqlite3, sys; print(*sqlite3.connect(sys.argv[1]).execute(sys.argv[2]))"
        command = [sys.executable, "-Ic", count, profile.bank(), "SELECT subject FROM triples"]
        assert subprocess.check_output(command, text=True) == "('walnuts',)\n"
    finally:
        gc.enable()


def test_a_write_waits_while_hermes_has_emptied_the_file(profile, restore, monkeypatch):
    """It unpacks each file only after that. The write then goes into the restored one."""
    chat, read = profile.chat("later"), ZipExtFile.read
    write_more(profile, chat)
    with ThreadPoolExecutor() as pool:
        writes = []

        def slow_read(member, *size):
            if member.name.endswith("data/mnemosyne.db"):
                writes.append(pool.submit(chat.triple, "walnuts"))
                wait(writes, timeout=0.5)
            return read(member, *size)

        monkeypatch.setattr(ZipExtFile, "read", slow_read)
        restore()
    assert [write.result().get("status") for write in writes] == ["stored"]
    assert profile.triples() == [("default", "walnuts")]


def test_beside_a_process_that_then_exits(profile, restore):
    """Closing a connection would replay the log too."""
    write_more(profile, profile.chat("later"))
    restore()
    profile.restart()
    assert_is_the_backup(profile, profile.chat("last"))


def crash():
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    subprocess.run([sys.executable, "-P", "-c", CRASH], env=environment, check=True)


@pytest.mark.slow
def test_after_a_crash(profile, restore):
    """The logs that it left are discarded."""
    profile.restart()
    crash()
    assert Path(f"{profile.bank()}-wal").stat().st_size
    restore()
    assert_is_the_backup(profile, profile.chat("last"))


@pytest.mark.slow
def test_a_crash_after_a_restore_loses_nothing(profile, restore):
    """Those logs are the restored files' own."""
    profile.restart()
    restore()
    crash()
    for path in (profile.bank(), profile.journal):
        path.touch()
    profile.chat("last").shut_down()
    assert (len(profile.memories()), len(profile.triples())) == (41, 40)


def test_a_bank_with_a_name_that_hermes_skips_is_backed_up(profile, scope, tmp_path):
    """One that an earlier release made stays where it is, and `status` says what to do."""
    skipped = {name for name in _EXCLUDED_DIRS - {"hermes-agent"} if is_safe(name)}
    for name in skipped:
        profile.configure(bank=name)
        chat = profile.chat(name)
        chat.remember(name)
        chat.shut_down()
    profile.restart()
    run_backup(Namespace(output=str(tmp_path / "backup.zip")))
    with ZipFile(tmp_path / "backup.zip") as archive:
        assert sum(name.endswith("/mnemosyne.db") for name in archive.namelist()) == len(skipped)
    assert {bank["name"] for bank in scope("status", "--json").json["banks"]} == skipped

    profile.bank(RENAMED["venv"]).parent.rename(profile.bank("venv").parent)
    profile.configure(bank="venv")
    assert profile.chat().recall("venv") == ["venv"]
    assert "rename that folder" in scope("status").words
