"""`import FILE`, which merges what `export` wrote."""

import json
import shutil
import tracemalloc
from pathlib import Path

import pytest

from support.chat import connected, dm

RELEASED = Path(__file__).with_name("export_0.1.0.json")
"""Written by release 0.1.0: a turn, a fact, a triple, and a turn that was still undelivered."""


@pytest.fixture
def exported(scope, tmp_path):
    def export(who="owner"):
        path = tmp_path / "export.json"
        assert scope("export", who, "-o", path).code == 0
        return path

    return export


@pytest.fixture
def start_afresh(profile):
    def empty():
        profile.restart()
        for name in ("mnemosyne", "scope"):
            shutil.rmtree(profile.home / name)

    return empty


def added(ran):
    assert ran.code == 0, ran.words
    return sum(counts["added"] for counts in ran.json["counts"].values())


def test_the_first_releases_file_is_recalled(profile, scope):
    """A preview creates nothing, and a second import adds nothing."""
    assert added(scope("import", RELEASED, "--json")) == 5
    assert not profile.journal.exists()
    assert not profile.bank().exists()
    assert [added(scope("import", RELEASED, "--yes", "--json")) for _ in range(2)] == [5, 0]

    assert len(profile.memories()) == 5
    chat = profile.chat("new")
    for question, answer in [("mooring fee", "円"), ("dinghy", "Tansy"), ("moored", "Kelp")]:
        assert answer in str(chat.recall(question))


@pytest.mark.parametrize("bank", ["{principal}", "{session}", "team"])
def test_a_guest_arrives_where_the_new_settings_put_them(
    profile, household, exported, start_afresh, scope, bank
):
    """What they had is theirs again, to export or erase."""
    household()
    path, before = exported("telegram:111"), scope("export", "telegram:111").json
    start_afresh()
    profile.configure(bank=bank)
    assert added(scope("import", path, "--yes", "--json")) == 4

    def rows(document):
        return [(r["table"], r.get("content")) for r in document["backends"]["mnemosyne"]]

    assert rows(scope("export", "telegram:111").json) == rows(before)
    assert "quinces" not in scope("export", "owner").out
    assert scope("erase", "telegram:111", "--yes").code == 0
    assert profile.files_holding("quinc") == []


@pytest.mark.parametrize("is_second_home", [False, True])
def test_what_was_forgotten_stays_out(
    profile, household, exported, start_afresh, scope, is_second_home
):
    """Whether it was first stored here or came from the file."""
    household()
    path = exported()
    if is_second_home:
        start_afresh()
        scope("import", path, "--yes")
    chat = profile.chat("later")
    assert "error" not in chat.call("mnemosyne_forget", text="walnuts")
    chat.shut_down()
    profile.restart()
    assert added(scope("import", path, "--yes", "--json")) == 0
    assert profile.files_holding("walnut") == []


def test_what_was_erased_stays_out(profile, household, exported, scope):
    """Their bank is gone, and with it every other sign of what it held."""
    household()
    path = exported("telegram:111")
    scope("erase", "telegram:111", "--yes")
    assert added(scope("import", path, "--yes", "--json")) == 0
    assert profile.files_holding("quinc") == []


def test_an_erased_members_words_stay_out_of_their_group(profile, exported, say_once, scope):
    """The group's own export has them."""
    say_once("hello", **dm("111"))
    chat = profile.chat("g", platform="telegram", chat_id="-5", chat_type="group", user_id="111")
    chat.say("I grow quinces")
    chat.triple("quinces")
    chat.shut_down()
    profile.restart()
    path = exported("telegram:-5")
    scope("erase", "telegram:111", "--yes")
    assert added(scope("import", path, "--yes", "--json")) == 0
    assert profile.files_holding("quinc") == []


def test_hindsights_documents_reach_a_new_server(server, say_once, exported, start_afresh, scope):
    """Without that back end, the command says what it left out."""
    say_once("I grow quinces", **dm("111"))
    document = json.loads((path := exported("telegram:111")).read_bytes())
    scope("erase", "telegram:111", "--yes")
    start_afresh()
    assert server.documents() == []
    document["backends"]["notebook"] = [{}]
    path.write_text(json.dumps(document))
    ran = scope("import", path, "--yes")
    assert (ran.code, "notebook" in ran.err) == (1, True)
    assert ["quinces" in each.text for each in server.documents()] == [True]


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: "[]", "not a file that"),
        (lambda text: text.replace('"owner"', '"../x"', 1), "not a file that"),
        (lambda text: '{"format": 2,' + text[1:], "later hermes-scope"),
        (lambda text: text.replace('"Kelp Harbour"', "null"), "bad object"),
        (lambda text: text.replace('"turns": 2', '"turns": "two"'), "bad turns"),
    ],
)
def test_a_bad_file_changes_nothing(profile, scope, tmp_path, spoil, complaint):
    """The error names the cause."""
    (path := tmp_path / "bad.json").write_text(spoil(RELEASED.read_text("utf-8")), "utf-8")
    ran = scope("import", path, "--yes")
    assert (ran.code, complaint in ran.words) == (2, True)
    assert not profile.journal.exists()
    assert not profile.bank().exists()


@pytest.mark.slow
def test_neither_command_holds_the_whole_file(profile, say_once, exported, scope):
    """Memory use stays well below the file's size."""
    say_once("hello")
    with connected(profile.bank()) as db:
        db.executemany(
            "INSERT INTO working_memory (id, content, session_id) VALUES (?, ?, ?)",
            ((f"m{n}", f"{n:-<2000}", f"s{n // 50}") for n in range(12_000)),
        )
    scope("import", RELEASED)  # Modules are loaded before the count begins.
    tracemalloc.start()
    try:
        scope("import", path := exported())
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < path.stat().st_size * 2 / 3
