import os
import stat
import subprocess
import sys
import threading
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import pytest

from hermes_scope.host.applications import APPLICATIONS
from hermes_scope.providers.mnemosyne.maintenance import edits
from support.chat import Chat, connected, dm, locked, query
from support.waiting import wait_until

SAYING = "Alice works at Acme and always uses Python 3.11. I prefer quinces."


def ledger(profile):
    return query(profile.journal, "SELECT session, bank, turns FROM scope_sessions ORDER BY 1, 2")


def contents(home):
    """Every row of Mnemosyne's in every bank, less the numbers that each bank gives it."""
    found = []
    for path in (home / "mnemosyne").rglob("mnemosyne.db"):
        listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage"
        for (table,) in query(path, listed):
            if not table.startswith(("scope_", "sqlite_", "fts_", "vec_")):
                named = "SELECT name FROM pragma_table_info(?) WHERE NOT (pk AND type = 'INTEGER')"
                columns = ", ".join(name for (name,) in query(path, named, table))
                sql = f"SELECT {columns} FROM {table}"
                if table == "consolidated_facts":  # Its citations move one at a time.
                    sql = f"SELECT subject, object, value FROM {table}, json_each(sources_json)"
                found += [(path.parent.name, table, repr(row)) for row in query(path, sql)]
    return sorted(found)


def interrupted(scope, monkeypatch, *command):
    """Press Ctrl-C in a move's last step, when the memories have gone and the triples have not."""

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(edits, "twins", interrupt)
        assert scope(*command).code == 130


def test_a_preview_counts_and_changes_nothing(profile, household, scope):
    """Without --yes, `move` says what would go, and makes neither a bank nor a backup."""
    household()
    before = contents(profile.home)
    plan = scope("move", "--session", "own", "--to", "work", "--json").json
    assert (plan["from"], plan["memories"], plan["triples"]) == (["default"], 3, 1)
    assert "work, a new bank" in scope("move", "--session", "own", "--to", "work").words
    assert contents(profile.home) == before
    assert not profile.bank("work").parent.exists()
    assert not (profile.home / "scope" / "backups").exists()


def test_a_session_moves_whole_and_alone(profile, scope, monkeypatch):
    """Its memories and triples are recalled in the new bank only, and its neighbour stays."""
    chat = profile.chat("s1")
    chat.say("I grow walnuts")
    chat.triple("walnuts")
    chat.new("s2")
    chat.say("I grow quinces")
    chat.triple("quinces")
    assert scope("move", "--session", "s1", "--to", "work", "--yes").code == 0
    assert profile.triples() == [("default", "quinces"), ("work", "walnuts")]
    assert ledger(profile) == [("s1", "work", 1), ("s2", "default", 1)]
    assert chat.recall("grow") == ["[USER] I grow quinces"]
    monkeypatch.setenv("MNEMOSYNE_BANK", "work")
    assert chat.recall("grow") == ["[USER] I grow walnuts"]


def test_every_tier_and_all_that_was_derived_goes_along(profile, native, scope):
    """Rows that Mnemosyne itself wrote arrive unchanged, and none of their text stays behind."""
    native("old", SAYING)
    before = contents(profile.home)
    assert {"episodic_memory", "gists", "facts", "scratchpad", "memories"} < {
        t for _, t, _ in before
    }
    assert scope("move", "--session", "old", "--to", "work", "--yes").code == 0
    assert contents(profile.home) == [("work", table, row) for _, table, row in before]
    assert profile.bank() not in profile.files_holding("quince")


def test_vectors_still_belong_to_their_memories(profile, native, scope):
    """sqlite-vec knows a memory by its row number, which differs in the new bank."""
    native("first", "Something else entirely")
    native("old", SAYING)
    native("there", "A third thing", bank="work")
    before = native.vectors("default") | native.vectors("work")
    scope("move", "--session", "old", "--to", "work", "--yes")
    assert native.vectors("default") | native.vectors("work") == before
    assert (len(native.vectors("default")), len(native.vectors("work"))) == (2, 4)


def test_a_fact_that_two_sessions_stated_is_kept_for_both(profile, native, scope):
    """Each bank ends with the fact, citing only its own memory."""
    native("one", SAYING)
    native("two", f"{SAYING} And more.")
    scope("move", "--session", "one", "--to", "work", "--yes")
    cited = profile.everywhere(
        "SELECT DISTINCT m.session_id FROM consolidated_facts, json_each(sources_json)"
        " LEFT JOIN (SELECT id, session_id FROM working_memory"
        " UNION SELECT id, session_id FROM episodic_memory) m ON m.id = value"
    )
    assert cited == [("default", "hermes_two"), ("work", "hermes_one")]


def test_the_backup_is_whole_private_and_not_a_bank(profile, household, scope):
    """It holds the source as it was, where neither `status` nor `hermes backup` picks it up."""
    from hermes_cli.backup import _should_exclude

    household()
    moved = scope("move", "--session", "own", "--to", "work", "--yes", "--json").json
    copy = Path(moved["backup"], "default.db")
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert stat.S_IMODE(copy.parent.stat().st_mode) == 0o700
    assert query(copy, "SELECT count(*) FROM working_memory") == [(3,)]
    assert _should_exclude(copy.relative_to(profile.home))
    assert len(scope("status", "--json").json["banks"]) == 4
    assert (
        scope("move", "--session", "own", "--to", "work", "--yes", "--json").json["backup"] is None
    )


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the harness forks")
@pytest.mark.slow
def test_a_move_killed_before_any_commit_can_be_rerun(
    profile, native, scope, tmp_path, monkeypatch
):
    """After each kill every row is in some bank, and a rerun ends as an unbroken move does."""
    native("s1", SAYING)
    chat = profile.chat("s1")
    chat.say("I grow walnuts")
    chat.triple("walnuts")
    chat.triple("Ann", "mentions", "Bob")
    chat.shut_down()
    profile.restart()
    everything = {row[1:] for row in contents(profile.home)}
    command = ["move", "--session", "s1", "--to", "work", "--yes"]
    harness = Path(__file__).with_name("killed_moves.py")
    copies = tmp_path / "copies"
    subprocess.run([sys.executable, harness, profile.home, copies, *command], check=True)

    *killed, unbroken = sorted(copies.iterdir())
    assert any(len(contents(home)) > len(contents(unbroken)) for home in killed)
    for home in killed:
        assert {row[1:] for row in contents(home)} == everything
        monkeypatch.setenv("HERMES_HOME", str(home))
        if len(contents(home)) > len(contents(unbroken)):  # Hermes itself finishes such a one.
            assert "cut short" in scope("status").words
            chat = Chat(home, "later")
            assert chat.provider.agent.lifecycle.background_tasks.wait(60)
            assert contents(home) == contents(unbroken)
            APPLICATIONS.close(home)
        assert scope(*command).code == 0
        assert contents(home) == contents(unbroken)
        journal = home / "scope" / "journal.db"
        assert query(journal, "SELECT bank, turns FROM scope_sessions") == [("work", 1)]
        assert query(journal, "SELECT address FROM scope_turns") == [("work",)]


@pytest.mark.slow
def test_a_move_beside_a_session_that_keeps_talking(profile, program):
    """Every turn is stored once, and the journal knows which bank each is in."""
    chat, said, stop = profile.chat("s1"), [], threading.Event()
    chat.say("turn first")

    def talk():
        while not stop.wait(0.02):
            chat.say(text := f"turn {len(said)}", reply="")
            said.append(f"[USER] {text}")

    talker = threading.Thread(target=talk)
    talker.start()
    moved = program("hermes-scope", "move", "--session", "s1", "--to", "work", "--yes")
    stop.set()
    talker.join()
    chat.shut_down()
    assert moved.code == 0, moved.err
    stored = profile.everywhere("SELECT id, content FROM working_memory WHERE id NOT LIKE '%y'")
    assert sorted(row[2] for row in stored) == sorted(["[USER] turn first", *said])
    filed = query(profile.journal, "SELECT address, id FROM scope_turns ORDER BY 1, 2")
    assert [row[:2] for row in stored] == filed
    assert sum(turns for _, _, turns in ledger(profile)) == len(stored)


def test_pending_and_set_aside_writes_follow_their_session(profile, leave_waiting, scope):
    """A pending write is delivered and moved; a set-aside one is retried in the new bank."""
    leave_waiting("walnuts", set_aside=True)
    leave_waiting("quinces")
    moved = scope("move", "--session", "s1", "--to", "work", "--yes", "--json").json
    assert moved["waiting"] == 1
    assert scope("retry").code == 0
    assert {(bank, text) for bank, _, text in profile.memories()} == {
        ("work", "[USER] walnuts"),
        ("work", "[USER] quinces"),
    }


def test_an_undo_after_a_move_finds_the_turn(profile, scope):
    """The retraction goes to the bank that the turn is in now."""
    chat = profile.chat("s1")
    chat.say("I grow walnuts")
    scope("move", "--session", "s1", "--to", "work", "--yes")
    profile.application.delivery().retract(
        profile.home, query(profile.journal, "SELECT id FROM scope_turns")[0]
    )
    chat.shut_down()
    assert profile.memories() == []


def test_an_undo_during_an_interrupted_move_is_honoured(profile, scope, monkeypatch):
    """It looked in the old bank after the turn had left, so the rerun removes the turn."""
    chat = profile.chat("s1")
    chat.say("I grow walnuts")
    interrupted(scope, monkeypatch, "move", "--session", "s1", "--to", "work", "--yes")
    profile.application.delivery().retract(
        profile.home, query(profile.journal, "SELECT id FROM scope_turns")[0]
    )
    chat.shut_down()
    assert len(profile.memories()) == 2
    scope("move", "--session", "s1", "--to", "work", "--yes")
    assert profile.memories() == []


def test_an_interrupted_move_of_an_old_session_is_finished(profile, native, scope, monkeypatch):
    """By then the ledger lists the session, but only under the bank that it was moving to."""
    native("old", SAYING)
    command = ["move", "--session", "old", "--to", "work", "--yes"]
    interrupted(scope, monkeypatch, *command)
    assert {bank for bank, _, _ in contents(profile.home)} == {"data", "work"}
    assert scope(*command).code == 0
    assert {bank for bank, _, _ in contents(profile.home)} == {"work"}


@pytest.mark.parametrize("bank", ["{principal}", "team"])
def test_an_id_that_two_people_used_needs_a_principal(profile, say_once, scope, bank):
    """Only the named one's turns move, even out of a bank that they share."""
    profile.configure(bank=bank)
    say_once("walnuts", "same", **dm("111"))
    say_once("quinces", "same", **dm("222"))
    command = ["move", "--session", "same", "--to", "work", "--yes"]
    refused = scope(*command)
    assert (refused.code, "telegram:111 or telegram:222" in refused.err) == (2, True)
    assert scope(*command, "--principal", "telegram:222").code == 0
    assert [text for name, _, text in profile.memories() if name == "work"] == ["[USER] quinces"]


def test_a_stock_gateway_chat_moves_to_its_person(profile, household, native, scope, alice):
    """The target can be named by account, and the ledger then lists the session as theirs."""
    household()
    native(key := "agent:main:telegram:dm:111", SAYING)
    assert scope("move", "--session", f"hermes_{key}", "--to", "telegram:111", "--yes").code == 0
    assert {bank for bank, session, _ in profile.memories() if key in session} == {alice}
    listed = scope("sessions", "--principal", "telegram:111", "--json").json["sessions"]
    assert {each["session"] for each in listed} == {"a1", key}


def test_a_stock_chat_is_recalled_once_it_is_with_its_person(profile, native, scope):
    """They need not have spoken since, and what setup withheld is theirs again."""
    native(key := "agent:main:telegram:dm:111", SAYING)
    native(key, "The parrot is called Quill")
    with connected(profile.bank()) as db:
        db.execute("UPDATE working_memory SET scope = 'session' WHERE content LIKE '%Quill%'")
    scope("setup")
    assert scope("move", "--session", key, "--to", "telegram:111", "--yes").code == 0
    chat = profile.chat(**dm("111"))
    assert SAYING in chat.recall("quinces")
    assert "The parrot is called Quill" in chat.recall("parrot")


@pytest.mark.parametrize("whose", ["api_server", "Owner", "Default"])
def test_a_target_without_a_colon_can_be_a_principal(say_once, leave_waiting, scope, whose):
    """The rows go where that principal looks, and not to a new bank of that name."""
    leave_waiting("I own a kettle", session="api-1", platform="api_server")
    say_once("I grow walnuts")
    say_once("I own a boat", "lost", **dm("111"))
    assert scope("move", "--session", "lost", "--to", whose, "--yes").code == 0
    assert "boat" in scope("search", "boat", "--principal", whose.replace("Default", "owner")).out


@pytest.mark.parametrize(
    ("selector", "moved"),
    [
        (["--subject", "ÉMILE"], ["Émile"]),
        (["--source", "import"], ["Bob", "Émile"]),
        (["--until", "2020-06-30"], ["Bob"]),
        (["--source", "import", "--since", str(date.today() - timedelta(1))], ["Émile"]),  # noqa: DTZ011
        (["--subject", "%"], []),
    ],
)
def test_selectors_pick_triples(profile, scope, selector, moved):
    """A triple moves if it meets every selector, and no memory moves with it."""
    chat = profile.chat()
    chat.remember("Émile and Bob are friends")
    for subject, source in [("Émile", "import"), ("Bob", "import"), ("Cy", "chat")]:
        chat.triple(subject, source=source)
    chat.shut_down()
    with connected(profile.bank()) as db:
        db.execute("UPDATE triples SET created_at = '2020-06-15 12:00:00' WHERE subject = 'Bob'")
    assert all(name in scope("move", *selector, "--to", "work").out for name in moved)
    assert scope("move", *selector, "--to", "work", "--yes").code == 0
    assert [subject for bank, subject in profile.triples() if bank == "work"] == moved
    assert (len(profile.triples()), profile.memories()[0][0]) == (3, "default")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--session", "owm", "--to", "work"], "did you mean 'own'"),
        (["--to", "work"], "give either --session"),
        (["--session", "own", "--subject", "x", "--to", "work"], "give either --session"),
        (["--subject", "x", "--from", "defualt", "--to", "work"], "did you mean 'default'"),
        (["--subject", "x", "--to", "default"], "both the bank default"),
        (["--subject", "caf\udce9", "--to", "work"], "not text in this locale"),
        (["--since", "yesterday", "--to", "work"], "not a date"),
        (["--session", "own", "--principal", "telegram:111", "--to", "w"], "belongs to owner"),
    ],
)
def test_a_slip_is_named_and_moves_nothing(profile, household, scope, arguments, complaint):
    """Each gets exit code 2, and a message that says what to type."""
    household()
    ran = scope("move", *arguments, "--yes")
    assert (ran.code, complaint in ran.words) == (2, True), ran.words
    assert not profile.bank("work").exists()


def test_a_bank_name_stays_a_name(profile, household, scope):
    """A path as --to gets a safe name inside the banks' folder."""
    household()
    target = scope("move", "--session", "own", "--to", "../My Work", "--yes", "--json").json["to"]
    assert target.startswith("my-work-h")
    assert (target, "walnuts") in profile.triples()


@pytest.mark.slow
def test_a_locked_target_loses_nothing(profile, household, scope, alice):
    """The move fails with the remedy, and the source is as it was."""
    household()
    before = contents(profile.home)
    with locked(profile.bank(alice)):
        ran = scope("move", "--session", "own", "--to", alice, "--yes")
    assert (ran.code, "locked" in ran.err) == (2, True)
    assert contents(profile.home) == before


def test_moved_memories_are_found_by_meaning_at_once(profile, scope, monkeypatch):
    """`search` uses a model that is at hand, and the new bank needs no embedding afresh."""
    from mnemosyne.core import embeddings

    def vector(text):
        about_pets = "dog" in text or "hound" in text
        return np.eye(384, dtype=np.float32)[0 if about_pets else 1 + len(text) % 383]

    monkeypatch.setattr(embeddings, "available", lambda: True)
    monkeypatch.setattr(embeddings, "embed", lambda texts: np.array([*map(vector, texts)]))
    monkeypatch.setattr(embeddings, "embed_query", vector)
    chat = profile.chat()
    chat.remember("My dog is called Rex")
    wait_until(lambda: chat.recall("Which hound?"))
    profile.restart()
    scope("move", "--session", "s1", "--to", "work", "--yes")
    monkeypatch.setenv("MNEMOSYNE_BANK", "work")
    assert "My dog is called Rex" in scope("search", "Which hound?").out
