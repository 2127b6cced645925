"""`status`, `sessions` and `search`."""

import pytest

from hermes_scope.core.identity import Caller, principal_of
from hermes_scope.hermes import dependencies
from hermes_scope.operations import people
from hermes_scope.testing.loopback import guarded_environment
from hermes_scope.testing.unreliable_server import Fault
from support.chat import dm, query

LOOKS = [
    ["status"],
    ["sessions"],
    ["search", "fruit"],
    ["doctor"],
    ["drop"],
    ["export", "owner"],
    ["erase", "owner"],
    ["move", "--subject", "x", "--to", "work"],
]
HOSTILE = "[bold red]x[/] \x1b[2J\x1b]0;title\x07 \x9b31m \u202e"


def test_looking_at_a_new_home_creates_nothing(profile, scope):
    """No journal, no bank and no lock appears."""
    for command in LOOKS:
        assert scope(*command).code in (0, 1), command
    assert not profile.journal.parent.exists()
    assert not profile.bank().parent.exists()


def test_looking_delivers_nothing(profile, leave_waiting, scope):
    """A pending write stays pending and makes no bank, and yet `search` sees it."""
    leave_waiting("my favourite fruit")
    for command in LOOKS:
        scope(*command)
    assert not profile.bank().exists()
    assert "my favourite fruit" in scope("search", "fruit").out


@pytest.mark.parametrize(
    "broken", ["config.yaml", "scope/journal.db", "mnemosyne/data/mnemosyne.db"]
)
def test_every_look_names_a_broken_file(profile, household, scope, broken):
    """None ends in a traceback, the JSON stays JSON, and the file is left as it is."""
    household()
    path = profile.home / broken
    path.write_bytes(damaged := b"memory: [unclosed" * 100)
    runs = {command[0]: scope(*command, "--json") for command in LOOKS}
    for name in ("status", "doctor"):
        assert (runs[name].code, runs[name].json["ok"]) == (1, False)
        assert any(str(path) in f["detail"] and f["remedy"] for f in runs[name].json["findings"])
    assert all(str(path) in ran.out for ran in runs.values() if ran.code)
    assert len(runs["status"].json["banks"]) == (0 if broken == "config.yaml" else 3)
    assert path.read_bytes() == damaged


def test_users_text_stays_text(profile, leave_waiting, scope, monkeypatch):
    """On a terminal, markup is shown as typed and control characters as escapes."""
    chat = profile.chat(HOSTILE)
    chat.say(f"fruit {HOSTILE}")
    chat.triple("x", object=HOSTILE)
    profile.application.notices().report("topic", HOSTILE)
    chat.shut_down()
    leave_waiting(HOSTILE, set_aside=True)
    monkeypatch.setenv("COLUMNS", "300")
    for command in (LOOKS[0], LOOKS[1], LOOKS[2], LOOKS[4], LOOKS[5], LOOKS[7]):
        shown = scope(*command).out
        assert "[bold red]x[/]" in shown, command
        assert shown.replace("\n", "").isprintable(), command


def test_status_counts_banks_and_waiting_writes(household, leave_waiting, scope, alice):
    """A pending write is no fault; a set-aside one is, and its error is shown."""
    household()
    leave_waiting("later")
    ran = scope("status", "--json")
    banks = {bank["name"]: (bank["memories"], bank["triples"]) for bank in ran.json["banks"]}
    assert (ran.code, banks["default"], banks[alice]) == (0, (3, 1), (3, 1))
    leave_waiting("never", set_aside=True)
    (writes,) = scope("status", "--json").json["writes"]
    assert (writes["pending"], writes["set_aside"], writes["last_error"]) == (1, 1, "too odd")
    ran = scope("status")
    assert (ran.code, "by keyword" in ran.words, "too odd" in ran.words) == (1, True, True)


def test_a_dead_server_shows_in_status_and_search(server, household, scope):
    """The other back end still answers."""
    household()
    found = scope("search", "grow", "--json").json["results"]
    assert {result["backend"] for result in found} == {"mnemosyne", "hindsight"}
    server.fail(Fault.UNAUTHORIZED)
    ran = scope("search", "grow")
    assert (ran.code, "walnuts" in ran.out, "401" in ran.err) == (1, True, True)
    assert scope("status").code == 1


@pytest.mark.slow
def test_the_commands_work_through_hermes(household, program):
    """`hermes scope` passes on the exit code, and `hermes memory status` has the summary."""
    household()
    assert "3, with 9 memories" in program("hermes", "memory", "status").out
    assert (
        "quinces" in program("hermes", "scope", "search", "grow", "--principal", "telegram:111").out
    )
    assert program("hermes", "scope", "erase", "nobody").code == 2


def test_the_active_profile_and_its_variables_are_heeded(profile, program, tmp_path):
    """`hermes-scope` looks where `hermes` would."""
    work = profile.home / "profiles" / "work"
    work.mkdir(parents=True)
    (work / ".env").write_text("MNEMOSYNE_BANK=office\n")
    (profile.home / "active_profile").write_text("work\n")
    ran = program("hermes-scope", "search", "x", "--json", HERMES_HOME=None)
    assert ran.json["bank"] == "office"


def test_sessions_are_a_tree_for_each_principal(profile, leave_waiting, scope, monkeypatch):
    """Branches hang under their parents, with turn counts and what is undelivered."""
    monkeypatch.chdir(profile.home)
    chat = profile.chat("root")
    chat.say("one")
    for step, reason in [
        ("left", "branch"),
        ("leaf", "branch"),
        ("root", "resume"),
        ("right", "branch"),
    ]:
        chat.switch(step, reason)
        chat.say("two")
    chat.shut_down()
    leave_waiting("three", session="right")
    leave_waiting("four", set_aside=True, **dm("111"))
    shown = scope("sessions", "--principal", "owner").out.splitlines()
    assert [" ".join(line.replace(profile.home.name, "").split()) for line in shown[3:7]] == [
        "root default 2 done",
        "├ left default 1 done",
        "│ └ leaf default 1 done",
        "└ right default 2 1 pending",
    ]
    latest = scope("sessions", "--limit", "1").words
    assert all(part in latest for part in ("telegram:111", "1 set aside", "latest 1 of 5"))


def test_search_gives_what_the_prefetch_would(profile, household, scope):
    """It shows one principal's memories, and a session's own only when asked in that session."""
    household()
    chat = profile.chat("a1", **dm("111"))
    chat.remember("The garden gate code is blue", scope="session")
    asked = ["search", "garden", "--principal", "telegram:111", "--json"]
    assert scope(*asked).json["prefetch"] == profile.chat("a2", **dm("111")).begin("garden") != ""
    assert "gate" not in scope(*asked).out
    assert "gate" in scope(*asked, "--session", "a1").out


@pytest.mark.slow
def test_search_downloads_no_model(profile, household, program, tmp_path):
    """With embeddings on and no model on disk, it says so and searches by keyword."""
    household()
    guarded = guarded_environment(tmp_path / "guard")
    ran = program("hermes-scope", "search", "grow", **guarded | {"MNEMOSYNE_NO_EMBEDDINGS": None})
    assert (ran.code, "walnuts" in ran.out) == (0, True)
    assert ran.err == "The embedding model is not ready, so this search is by keyword.\n"


@pytest.mark.parametrize(
    ("identity", "account"),
    [
        (dm("111"), "telegram:111"),
        (dm("+15550100", "signal"), "signal:+15550100"),
        ({**dm("U0AB", "slack"), "chat_id": "D1"}, "slack:U0AB"),
        ({"platform": "telegram", "chat_id": "-100123", "chat_type": "group"}, "telegram:-100123"),
        ({"platform": "webhook", "user_id": "webhook:deploy"}, "webhook:deploy"),
        ({"platform": "api_server"}, "api_server"),
        (dm("@ann:example.org", "matrix"), "matrix:@ann:example.org"),
    ],
)
def test_a_principal_answers_to_its_account_its_name_and_its_label(identity, account):
    """Whatever `sessions` shows can be typed back."""
    name = principal_of(Caller(**identity), "s1")
    for given in (account, name, people.label(name), f" {account[0].upper()}{account[1:]} "):
        assert people.resolve(given, {name}, owners=()) == name


@pytest.mark.parametrize(("slip", "meant"), [("telegram:112", "telegram:111"), ("ownr", "owner")])
def test_a_slip_in_a_principal_gets_the_nearest(profile, household, scope, slip, meant):
    """Nothing is done for it."""
    household()
    ran = scope("erase", slip, "--yes")
    assert (ran.code, f"did you mean {meant!r}" in ran.err) == (2, True)
    assert len(query(profile.journal, "SELECT * FROM scope_sessions")) == 3


def test_people_go_by_their_names(household, hermes_session, scope):
    """`sessions` shows names and titles, and a name that two people have is refused."""
    household()
    hermes_session("a1", title="Orchard plans", user_name="Ann Lee", **dm("111"))
    shown = scope("sessions", "--principal", "ann  lee").words
    assert all(part in shown for part in ("telegram:111 (Ann Lee)", "Orchard plans"))
    assert "quinces" in scope("export", "Ann Lee").out
    hermes_session("b1", user_name="ann lee", **dm("222"))
    ran = scope("erase", "Ann Lee", "--yes")
    assert (ran.code, "telegram:111" in ran.err, "telegram:222" in ran.err) == (2, True, True)


def test_the_version_is_shown(scope):
    """It needs no command."""
    assert scope("--version").out == f"hermes-scope {dependencies.VERSION}\n"
