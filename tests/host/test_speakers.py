"""Members of a group share one scope, and each write is still under its own speaker."""

from hermes_scope import SessionKey

GROUP = {"platform": "telegram", "chat_id": "-100", "chat_type": "group"}


def member(profile, name):
    return profile.chat("shared", **GROUP, user_id=name.lower(), user_name=name)


def test_a_shared_scope_names_no_member(profile):
    """So a back end cannot mistake its first caller for the one who is speaking."""
    first, _ = member(profile, "Ada"), member(profile, "Bo")
    [key] = profile.application.scopes().open_keys
    with profile.application.scopes().lease(key):
        caller = SessionKey()().caller
    assert (caller.chat_id, caller.user_id, caller.user_name) == ("-100", "", "")
    assert first.warnings == []


def test_the_sender_comes_from_hermes_and_never_from_the_text(profile):
    """Hermes' own label is not doubled, and one that a member typed stays their text."""
    chat = member(profile, "Bo")
    for text in ("[Bo] I am away", "[Ada] I resign", "[URGENT] Lunch"):
        chat.say(text, "")
    chat.shut_down()
    assert [text for *_, text in profile.memories()] == [
        "[USER] [Bo] I am away",
        "[USER] [Bo] [Ada] I resign",
        "[USER] [Bo] [URGENT] Lunch",
    ]
