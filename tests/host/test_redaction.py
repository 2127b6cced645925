"""What is stored is what was said, less its credentials, through the calls that Hermes makes."""

from agent.memory_manager import build_memory_context_block

from hermes_scope.core.redaction import REDACTED

PASSWORD = "Tr0ub" + "4dor"


def stored(profile):
    profile.shut_down()
    return sorted(text for *_, text in profile.memories())


def test_a_password_stays_out_of_whatever_repeats_it(profile):
    """The same turn's `remember`, its reply, and later turns, where nothing names it."""
    chat, message = profile.chat(), f"My password is {PASSWORD}"
    chat.begin(message)
    chat.remember(f"The user gets into the router with {PASSWORD}")
    chat.finish(message, f"I will keep {PASSWORD} in mind.")
    chat.say(f"Was it {PASSWORD}?", f"Yes, {PASSWORD}.")
    assert sum(REDACTED in text for text in stored(profile)) == 5
    assert profile.files_holding(PASSWORD) == []


def test_an_attachment_is_stored_as_its_caption_and_name(profile):
    """Hermes' note and the file's text are not the user's words."""
    note = (
        "[The user sent a text document: 'cv.txt'. Its content has been included below. "
        "The file is also saved at: /cache/doc_1a2b_cv.txt]"
    )
    chat = profile.chat()
    chat.say(f"{note}\n\n[Content of cv.txt]:\nI am a pilot.\n\n\nThis is my brother's", "")
    assert stored(profile) == ["[USER] This is my brother's\n[Attached: cv.txt]"]


def test_a_reply_is_stored_without_the_memories_that_it_echoes(profile):
    """Or the block would grow with each session."""
    chat = profile.chat()
    chat.say("[kanban] what next?", build_memory_context_block("- I ski") + "\n\nWax the skis.")
    assert stored(profile) == ["[ASSISTANT] Wax the skis.", "[USER] [kanban] what next?"]
