"""state.db, as Hermes' own SessionDB writes it."""

from contextlib import closing

import pytest
from hermes_state import SessionDB

from hermes_scope.core.errors import Unavailable
from hermes_scope.hermes.transcript import Transcript


@pytest.fixture
def record(tmp_path):
    with closing(SessionDB(tmp_path / "state.db")) as state:
        yield state


def say(record, session, *texts):
    for text in texts:
        record.append_message(session, "user", text)
        record.append_message(session, "assistant", f"Noted: {text}")


def test_the_history_has_each_turn_once(record, tmp_path):
    """In the session where it was first said, with that session's speaker and folder."""
    record.create_session("s1", "telegram", user_id="7", chat_id="7", chat_type="dm", cwd="/boat")
    say(record, "s1", "compacted", "copied")
    record.archive_and_compact("s1", record.get_messages_as_conversation("s1")[2:])
    record.append_message("s1", "user", "interrupted")
    say(record, "s1", "later", "undone")
    record.rewind_to_message("s1", record.list_recent_user_messages("s1")[0]["id"])
    record.create_session("s2", "cli", model_config={"_branched_from": "s1"})
    say(record, "s2", "later", "branched")

    with Transcript(tmp_path) as transcript:
        (first, said), (second, branched) = transcript.history()
    assert [turn.user for turn in said] == ["compacted", "copied", "later", "undone"]
    assert [turn.user for turn in said if turn.is_undone] == ["undone"]
    assert [turn.assistant for turn in branched] == ["Noted: branched"]
    assert (first.caller.user_id, first.folder, second.caller.is_local) == ("7", "/boat", True)


def test_a_command_is_told_of_a_damaged_file_but_not_of_a_missing_one(tmp_path):
    """A new home has none."""
    with Transcript(tmp_path) as transcript:
        assert transcript.sessions() == []
        (tmp_path / "state.db").write_text("not a database, though it is long enough to be one" * 9)
        with pytest.raises(Unavailable, match=r"state\.db"):
            transcript.sessions()
