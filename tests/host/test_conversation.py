"""What the model is shown in the course of a session, by way of Hermes' own MemoryManager."""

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
