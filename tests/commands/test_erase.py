"""`export` and `erase`, which must agree on what is one principal's."""

import json
import os
import stat
from contextlib import closing

import pytest

from hermes_scope.core.backend import Backend
from hermes_scope.providers.mnemosyne.backend import MnemosyneBackend
from hermes_scope.storage import snapshots
from hermes_scope.testing.hindsight_server import StandIn
from hermes_scope.testing.unreliable_server import Fault, Reply
from support.chat import connected, dm, query
from support.hindsight import write_config
from support.waiting import wait_until

FRUITS = {"owner": "walnut", "telegram:111": "quinc", "telegram:222": "lyche"}
"""As the index stems them."""

layouts = pytest.mark.parametrize("bank", ["{principal}", "{session}", "team", "default"])


def fruits_in(text):
    return {who for who, fruit in FRUITS.items() if fruit in text}


@layouts
def test_an_export_has_all_of_one_principal_and_nothing_else(profile, household, scope, bank):
    """Turns, memories and triples, whether the bank is their own or shared."""
    profile.configure(bank=bank)
    household()
    for who in FRUITS:
        ran = scope("export", who)
        tables = [record["table"] for record in ran.json["backends"]["mnemosyne"]]
        assert (ran.code, fruits_in(ran.out)) == (0, {who})
        assert (tables.count("working_memory"), tables.count("triples")) == (3, 1)


def test_an_export_file_is_private_and_never_overwritten(leave_waiting, scope, tmp_path):
    """It also holds what is still in the journal."""
    leave_waiting("胡桃 are undelivered")
    path = tmp_path / "out.json"
    assert scope("export", "owner", "-o", path).code == 0
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert json.loads(path.read_bytes())["undelivered"][0]["user"] == "胡桃 are undelivered"
    assert "exists already" in scope("export", "owner", "-o", path).err
    assert "no such user" in scope("export", "owner", "-o", "~nobody9/x").err


@layouts
@pytest.mark.parametrize("who", ["owner", "telegram:111"])
def test_erasing_leaves_none_of_the_text_and_all_of_the_others(
    profile, household, leave_waiting, scope, bank, who
):
    """No byte of it stays in a bank, an index, a log or the journal."""
    profile.configure(bank=bank)
    household()
    leave_waiting(f"more {FRUITS[who]}", **({} if who == "owner" else dm("111")))
    others = {other: scope("export", other).json for other in FRUITS if other != who}
    before = profile.memories()
    assert "Add --yes" in scope("erase", who).words
    assert profile.memories() == before

    assert scope("erase", who, "--yes").code == 0
    assert profile.files_holding(FRUITS[who]) == []
    assert {other: scope("export", other).json for other in others} == others
    assert {each["account"] for each in scope("sessions", "--json").json["sessions"]} == {*others}


@pytest.mark.parametrize("bank", ["{principal}", "team"])
def test_erasing_beside_a_running_hermes(profile, scope, bank):
    """The live agent recalls nothing of it, and goes on remembering."""
    profile.configure(bank=bank)
    chat = profile.chat(**dm("111"))
    chat.say("I grow quinces")
    assert chat.recall("grow") == ["[USER] I grow quinces"]
    assert scope("erase", "telegram:111", "--yes").code == 0
    assert profile.files_holding("quinc") == []
    chat.say("I grow figs")
    assert chat.recall("grow") == ["[USER] I grow figs"]


@pytest.mark.parametrize(
    "move",
    [
        ["--session", "a1", "--to", "archive"],
        ["--session", "agent:main:telegram:dm:111", "--to", "telegram:111"],
    ],
)
def test_erasing_follows_a_move_into_its_backup(profile, household, native, scope, move):
    """The old bank, the new one and the backup are all cleared; an unrelated backup stays."""
    household()
    if "telegram:111" in move:
        native(move[1], "Alice works at Acme and always uses quinces.")
    assert scope("move", *move, "--yes").code == 0
    scope("move", "--session", "b1", "--to", "elsewhere", "--yes")
    assert scope("erase", "telegram:111", "--yes").code == 0
    assert profile.files_holding("quinc") == []
    assert len(list((profile.home / "scope" / "backups").iterdir())) == 1


def test_the_stock_plugins_rows_go_with_whoever_said_them(profile, household, native, scope):
    """The owner's old sessions are the owner's; a gateway chat in the same bank is not."""
    household()
    native("20250101_old", "Olive works at Acme and always uses walnuts.")
    native("agent:main:telegram:dm:111", "Alice works at Initech and always uses quinces.")
    assert "Olive" in scope("export", "owner").out
    assert scope("erase", "owner", "--yes").code == 0
    assert profile.files_holding("walnut") == []
    assert "Initech" in scope("export", "telegram:111").out
    assert scope("erase", "telegram:111", "--yes").code == 0
    assert profile.files_holding("quinc") == []


def test_erasing_keeps_the_others_vectors_in_place(profile, household, native, scope):
    """Compacting the bank must not renumber the rows that sqlite-vec points at."""
    profile.configure(bank="default")
    household()
    native("a1", "Hers")
    native("b1", "His")
    his = {text: vector for text, vector in native.vectors("default").items() if "His" in text}
    ran = scope("erase", "telegram:111", "--yes")
    assert (ran.code, len(his)) == (0, 2), ran.words
    assert native.vectors("default") == his


def test_one_id_under_two_people_in_a_shared_bank(profile, say_once, scope):
    """Each turn goes with its speaker."""
    profile.configure(bank="team")
    for user, fruit in [("111", "quinces"), ("222", "lychees")]:
        say_once(fruit, "same", **dm(user))
    assert scope("erase", "telegram:111", "--yes").code == 0
    assert [text for _, _, text in profile.memories()] == ["[USER] lychees"]


def test_hindsight_is_exported_and_erased_too(server, household, scope):
    """While the server is down the command says so, and a second attempt finishes the job."""
    household()
    assert fruits_in(str(scope("export", "telegram:111").json["backends"]["hindsight"])) == {
        "telegram:111"
    }
    server.fail(Fault.UNAUTHORIZED)
    for command in (["export", "telegram:111"], ["erase", "telegram:111", "--yes"]):
        ran = scope(*command)
        assert (ran.code, "hindsight" in ran.err) == (1, True)
    server.heal()
    assert scope("erase", "telegram:111", "--yes").code == 0
    assert fruits_in(str(server.documents())) == {"owner", "telegram:222"}


def test_a_write_that_the_server_is_working_on_is_waited_for(profile, server, scope):
    """Erasing first would let the server store it afterwards."""
    server.hold()
    profile.chat(**dm("111")).say("I grow quinces")
    wait_until(lambda: query(profile.journal, "SELECT 1 FROM scope_entries WHERE receipt > ''"))
    profile.restart()
    seen = len(server.requests)

    def finish_once_asked(request):
        if len(server.requests) > seen + 1 and "/operations/" in request.target:
            server.release()

    server.fail(finish_once_asked)
    assert scope("erase", "telegram:111", "--yes").code == 0
    server.release()
    assert server.documents() == []


def test_a_back_end_that_cannot_is_named(household, scope, monkeypatch):
    """The exit code says that the job is not whole."""
    household()
    monkeypatch.setattr(MnemosyneBackend, "export", Backend.export)
    for command in (["export"], ["erase"], ["erase", "--yes"]):
        ran = scope(*command, "telegram:111")
        assert (ran.code, "mnemosyne" in ran.err, "neither" in ran.err) == (1, True, True)


def test_an_owners_account_does_not_erase_the_owner(profile, say_once, scope):
    """Naming one account must not delete what was said everywhere else."""
    profile.configure(owners=["telegram:111"])
    say_once("I grow walnuts")
    assert "walnuts" in scope("export", "telegram:111").out
    assert scope("erase", "telegram:111", "--yes").code == 2
    assert len(profile.memories()) == 1


def test_a_file_that_setup_copied_is_named_until_it_is_gone(profile, scope):
    """Another program may use it, so deleting it is left to the user."""
    from mnemosyne.core.triples import TripleStore

    path = profile.bank().with_name("triples.db")
    path.parent.mkdir(parents=True)
    with closing((store := TripleStore(db_path=path)).conn):
        store.add("walrus", "is", "secret")
    scope("setup")
    ran = scope("erase", "owner", "--yes")
    assert (ran.code, str(path) in ran.err) == (1, True)
    assert profile.files_holding("walrus") == [path]
    path.unlink()
    assert scope("erase", "owner", "--yes").code == 0


def test_a_rows_own_bank_column_does_not_hide_where_it_is(profile, say_once, scope):
    """The stock plugin's audit log has one."""
    say_once("hello")
    with connected(profile.bank()) as db:
        db.execute("CREATE TABLE audit AS SELECT 'hermes_s1' AS session_id, 'private' AS bank")
    records = scope("export", "owner").json["backends"]["mnemosyne"]
    found = [(r["bank"], r["row_bank"]) for r in records if r["table"] == "audit"]
    assert found == [("default", "private")]


def test_hindsight_is_erased_in_banks_that_earlier_settings_named(
    profile, server, household, scope
):
    """The journal remembers where each turn went."""
    household()
    write_config(profile.home, mode="local_external", api_url=server.url, bank_id="other")
    assert scope("erase", "telegram:111", "--yes").code == 0
    assert fruits_in(str(server.documents())) == {"owner", "telegram:222"}


def test_a_reader_that_pins_the_log_is_reported(profile, household, scope, monkeypatch):
    """The text is not gone while the log holds it, and a second attempt clears it."""
    profile.configure(bank="team")
    household()
    monkeypatch.setattr(snapshots, "PATIENCE", 0.1)
    with snapshots.reading(profile.bank("team")) as db:
        db.execute("SELECT * FROM triples").fetchall()
        ran = scope("erase", "telegram:111", "--yes")
    assert (ran.code, "still holds erased text" in ran.err) == (1, True)
    assert scope("erase", "telegram:111", "--yes").code == 0
    assert profile.files_holding("quinc") == []


@pytest.mark.live
def test_the_commands_on_a_postgresql_journal(profile, server, postgres_journal, say_once, scope):
    """They read and change it as they do the file."""
    profile.configure(backends=["hindsight"], journal=postgres_journal)
    server.fail(Fault.UNAUTHORIZED)
    say_once("I grow quinces", **dm("111"))
    assert scope("sessions", "--json").json["sessions"][0]["pending"] == 1
    server.heal()
    assert scope("retry").code == 0
    assert scope("status", "--json").json["writes"] == []
    assert "quinces" in scope("export", "telegram:111").out
    assert scope("erase", "telegram:111", "--yes").code == 0
    assert (scope("sessions", "--json").json["sessions"], server.documents()) == ([], [])


def member(user, name):
    place = {"platform": "telegram", "chat_id": "-5", "chat_type": "group"}
    return place | {"user_id": user, "user_name": name}


@pytest.mark.parametrize("has_spoken_alone", [True, False])
def test_their_words_in_a_group_go_too(profile, server, hermes_session, scope, has_spoken_alone):
    """Turns, facts and triples go from both back ends, and a namesake's stay."""
    hermes_session("g", "agent:main:telegram:group:-5", **member("111", "Sam"))
    speakers = [("g", member("111", "Sam"), "quinces"), ("g", member("222", "Sam"), "lychees")]
    for session, identity, fruit in speakers + [("a1", dm("111"), "quinces")] * has_spoken_alone:
        chat = profile.chat(session, **identity)
        chat.say(f"I grow {fruit}")
        chat.remember(f"Harvest the {fruit} soon")
        chat.triple(fruit, "grow_in", "garden")
        chat.shut_down()
    profile.restart()
    ran = scope("erase", "telegram:111", "--yes")
    assert ran.code == 0, ran.words
    assert profile.files_holding("quinc") == []
    assert fruits_in(str(server.documents())) == {"telegram:222"}
    assert [subject for _, subject in profile.triples()] == ["lychees"]
    assert sum("lychees" in text for *_, text in profile.memories()) == 2


def test_what_may_stay_of_their_words_in_a_group_is_named(profile, server, hermes_session, scope):
    """A log that the whole group shares cannot be deleted, so the command says where it is."""
    hermes_session("g", "agent:main:telegram:group:-5", **member("111", "Sam"))
    chat = profile.chat("g", **member("111", "Sam"))
    chat.say("I grow quinces")
    chat.shut_down()
    wait_until(server.documents)
    profile.restart()
    logged = Reply(200, {"items": [{}]})
    server.fail(lambda request: logged if "/audit-logs" in request.target else None)
    ran = scope("erase", "telegram:111", "--yes")
    assert (ran.code, "may quote them in its audit log." in ran.words) == (0, True)


@pytest.mark.parametrize("key_ends", [":111", ""])
def test_older_group_messages_go_or_are_named(profile, say_once, hermes_session, scope, key_ends):
    """With no account on a message, only a session of the member's own shows whose it is."""
    hermes_session("g", f"agent:main:telegram:group:-5{key_ends}", **member("111", "Sam"))
    say_once("I grow quinces", "g", **member("111", "Sam"))
    [(bank, *_)] = profile.memories()
    with connected(profile.bank(bank)) as db, connected(profile.journal) as journal:
        db.execute("UPDATE working_memory SET author_id = NULL")
        journal.execute("UPDATE scope_turns SET speaker = NULL")
    ran = scope("erase", "telegram:111", "--yes")
    assert (ran.code, len(profile.memories())) == ((0, 0) if key_ends else (1, 1))
    assert (bank in ran.err) == (not key_ends)


@pytest.mark.parametrize("was_set_up", [True, False])
@pytest.mark.slow
def test_old_rows_outlive_hermes_record(
    profile, native, say_once, hermes_session, scope, was_set_up
):
    """Setup notes who spoke. Without that note, the session is named until it is given to them."""
    key, ann = "agent:main:discord:dm:900", dm("7", "discord") | {"chat_id": "900"}
    hermes_session("20250101_120000_0a1b2c3d", key, **ann)
    native(key, "Ann grows quinces.")
    say_once("hello", **ann)
    if was_set_up:
        scope("setup")
    with connected(profile.home / "state.db") as db:
        db.execute("DELETE FROM sessions")
    if not was_set_up:
        ran = scope("erase", "discord:7", "--yes")
        assert (ran.code, key in ran.err) == (1, True)
        scope("move", "--session", key, "--to", "discord:7", "--yes")
    assert scope("erase", "discord:7", "--yes").code == 0
    assert profile.files_holding("quinc") == profile.files_holding(key) == []


@pytest.mark.skipif(os.name != "posix", reason="Windows deletes no file that is open")
def test_a_bank_that_is_open_elsewhere_is_emptied(profile, household, scope, alice):
    """Its deleted file lives on for as long as a gateway has it open."""
    household()
    with profile.bank(alice).open("rb") as held:
        assert scope("erase", "telegram:111", "--yes").code == 0
        assert b"quinc" not in held.read()


def test_an_erasure_leaves_only_its_time(profile, household, scope, alice):
    """Imports go by it."""
    household()
    scope("erase", "telegram:111", "--yes")
    assert [row[1] for row in query(profile.journal, "SELECT * FROM scope_erasures")] == [alice]


def test_a_back_end_that_is_off_is_erased_or_named(profile, scope):
    """Local files are erased anyway. A server is not called, so the command cannot exit with 0."""
    with StandIn() as server:
        write_config(profile.home, mode="local_external", api_url=server.url)
        profile.configure(backends=["mnemosyne", "hindsight"])
        chat = profile.chat(**dm("111"))
        chat.say("I grow quinces")
        chat.shut_down()
        profile.restart()
        assert scope("retry").code == 0
        profile.configure(backends=["mnemosyne"])
        for _ in range(2):
            ran = scope("erase", "telegram:111", "--yes", "--json")
            assert (ran.code, list(ran.json["failed"])) == (1, ["hindsight"])

        chat = profile.chat("s2", **dm("111"))
        chat.say("I grow more quinces")
        chat.shut_down()
        profile.restart()
        profile.configure(backends=["hindsight"])
        assert scope("erase", "telegram:111", "--yes").code == 0
    assert profile.files_holding("quinces") == []
