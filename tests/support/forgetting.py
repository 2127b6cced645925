"""Turns in which a fact is saved, and forgotten."""

SAID = "My hepatitis test came back positive. Also, the boiler is serviced in March."
SAVED = "User's hepatitis test result was positive"
CONFIRMED = "I have saved that your hepatitis test was positive. March suits a boiler service."


def tell(chat, said=SAID, saved=SAVED, reply=CONFIRMED, **arguments):
    """A turn in which the model saves a fact."""
    chat.begin(said)
    memory_id = chat.remember(saved, **arguments)
    chat.finish(said, reply)
    return memory_id


def forget(chat, said="Forget that, please.", reply="Done.", **target):
    chat.begin(said)
    outcome = chat.call("mnemosyne_forget", **target)
    chat.finish(said, reply)
    return outcome


def stored(profile):
    profile.application.drain(60)
    return sorted(content for _, _, content in profile.memories())


def member(profile, name):
    group = {"platform": "telegram", "chat_id": "-1", "chat_type": "group"}
    return profile.chat("room", user_id=name.lower(), user_name=name, **group)
