"""What the model is shown in the course of a session, by way of Hermes' own MemoryManager."""

from hermes_state import SessionDB

from hermes_scope.core.entries import Turn
from hermes_scope.providers.mnemosyne.session import MnemosyneSession

PASSPORT = "My passport is in the blue drawer."


def test_nothing_is_recalled_twice_until_compression(profile):
    """A block stays in the model's context, so it is not repeated until that is compressed."""
    profile.chat("earlier").say(PASSPORT)
    chat = profile.chat()
    assert PASSPORT in chat.say("Where is my passport?")
    assert chat.say("Which drawer has my passport?") == ""
    chat.switch(chat.session, "compression")
    assert PASSPORT in chat.begin("Where did I put my passport?")


def test_an_unanswered_turn_hides_nothing(profile):
    """What was recalled for an interrupted turn is recalled again."""
    profile.chat("earlier").say(PASSPORT)
    chat = profile.chat()
    assert PASSPORT in chat.begin("Where is my passport?")
    assert PASSPORT in chat.begin("Where is my passport?")


def test_a_reopened_scope_knows_what_the_model_has_seen(profile):
    """With no live messages, state.db says what is in sight, and an undone turn is not."""
    profile.chat("earlier").say(PASSPORT)
    db = SessionDB(profile.home / "state.db")
    db.create_session("s1", "cli")
    asked = db.append_message("s1", "user", "Where?", api_content=f"Where?\n\n- user: {PASSPORT}")
    db.append_message("s1", "assistant", "In the usual place.")
    chat = profile.chat()
    assert chat.begin("Where is my passport?") == ""
    db.rewind_to_message("s1", asked)
    db.close()
    chat.manager.on_session_switch("s1", rewound=True)
    assert PASSPORT in chat.begin("Where is my passport?")


def test_back_ends_get_the_last_turns_redacted(profile, monkeypatch):
    """Turns that are read back from state.db are cleaned as those that are stored."""
    profile.configure(ignore_patterns=["^off the record"])
    db = SessionDB(profile.home / "state.db")
    db.create_session("s1", "cli")
    for said in ("My password is hunter2xyz9", "off the record: I quit", "The boiler drips"):
        db.append_message("s1", "user", said)
        db.append_message("s1", "assistant", "Noted.")
    db.close()
    queries = []
    monkeypatch.setattr(
        MnemosyneSession, "answer", lambda _, query, __: queries.append(query) or ()
    )
    profile.chat().begin("Why is that?")
    first, last = queries[0].recent
    assert "hunter2xyz9" not in first.user
    assert last == Turn("The boiler drips", "Noted.")


def test_a_secret_from_before_a_resume_is_kept_out_of_later_replies(profile):
    """However long ago it was told, the model can still see it."""
    db = SessionDB(profile.home / "state.db")
    db.create_session("s1", "cli")
    for said in ("My wifi password is Tr0ub4dor-x9", *(f"Remark {n}" for n in range(8))):
        db.append_message("s1", "user", said)
        db.append_message("s1", "assistant", "Noted.")
    db.close()
    chat = profile.chat("s1")
    chat.say("What did I say it was?", "You said Tr0ub4dor-x9, for the router.")
    chat.shut_down()

    [reply] = [text for *_, text in profile.memories() if "router" in text]
    assert "Tr0ub4dor" not in reply
