"""`forget`, as the owner runs it."""

import pytest

from support.chat import dm, query
from support.recorder import Recorder


def contents(profile):
    return [content for _, _, content in profile.memories()]


def test_it_previews_and_then_removes_those_words_from_one_person(profile, scope, say_once):
    """The rest of the turn stays, and so does what another person said."""
    say_once("I keep a python in the shed. The gate squeaks.")
    say_once("I keep a python too.", "a1", **dm("111"))

    preview = scope("forget", "python")
    assert "I keep a python in the shed." in preview.words
    assert "Add --yes" in preview.words
    assert len(str(contents(profile)).split("python")) == 3

    done = scope("forget", "python", "--yes", "--json")

    assert (done.code, done.json["done"], len(done.json["removed"])) == (0, True, 1)
    assert contents(profile) == ["[USER] The gate squeaks.", "[USER] I keep a python too."]
    assert scope("forget", "python", "--principal", "telegram:111", "--yes").code == 0
    assert profile.files_holding("python") == []


def test_a_back_end_that_is_off_is_named(profile, scope):
    """By the tool and the command, but only to someone whose words it was given."""
    recorder = Recorder(profile.home)
    profile.configure(backends=["mnemosyne", "recorder"])
    for chat in (profile.chat(), profile.chat("a1", **dm("111"))):
        chat.say("I keep a python. I keep wasps.")
        chat.shut_down()
    profile.restart()
    profile.configure(backends=["mnemosyne"])
    assert recorder.of("s1").heard("sync_turn")

    assert "recorder is off" in profile.chat("s2").call("mnemosyne_forget", text="wasps")["note"]
    done = scope("forget", "python", "--yes", "--json")
    assert (done.code, done.json["left_in"]) == (1, ["recorder"])
    assert scope("forget", "python", "--principal", "telegram:111", "--yes").code == 0


def test_it_takes_the_start_of_an_id_even_of_one_sessions_memory(profile, scope):
    """No handful limits it, and an id that is nobody's is an error."""
    chat = profile.chat("one")
    memory_id = chat.remember("The vault phrase is marzipan", scope="session")
    chat.new("two")
    chat.say("Hello again")
    chat.shut_down()

    assert scope("forget", "--id", memory_id[:10], "--yes").code == 0

    assert "marzipan" not in str(contents(profile))
    assert scope("forget", "--id", memory_id).code == 2
    assert "either" in scope("forget").err


@pytest.mark.slow
def test_it_reaches_the_backup_that_a_move_made(profile, scope, household):
    """The backup's other rows stay."""
    household()
    assert scope("move", "--session", "own", "--to", "archive", "--yes").code == 0
    [backup] = (profile.home / "scope" / "backups").glob("*/default.db")
    assert backup in profile.files_holding("walnut")

    assert scope("forget", "walnuts", "--yes").code == 0

    assert profile.files_holding("walnut") == []
    assert query(backup, "SELECT content FROM working_memory") == [("[ASSISTANT] Noted.",)]


@pytest.mark.slow
def test_the_tool_reaches_the_backup_too(profile, scope, household):
    """The worker does that, after the reply."""
    household()
    assert scope("move", "--session", "own", "--to", "telegram:111", "--yes").code == 0
    assert "backups" in str(profile.files_holding("walnut"))
    chat = profile.chat("later", **dm("111"))

    assert chat.call("mnemosyne_forget", text="walnuts")["status"] == "deleted"
    chat.shut_down()

    assert profile.files_holding("walnut") == []


def test_it_reaches_a_write_that_was_set_aside(profile, scope, leave_waiting):
    """Retrying it afterwards stores only the rest."""
    leave_waiting("My dog is called Biscuit. Bins go out on Monday.", set_aside=True)

    assert "journal" in scope("forget", "Biscuit", "--yes").words
    assert scope("retry").code == 0

    assert contents(profile) == ["[USER] Bins go out on Monday."]
    assert profile.files_holding("iscuit") == []
