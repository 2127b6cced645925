"""A fault is told once, told again if it comes back, and not shown after it has gone."""

from dependency_injector.providers import Callable

from hermes_scope.core.errors import ScopeError
from support.chat import query


def fail(*_):
    raise ScopeError("The disk is on fire.")


def test_a_hook_that_fails_again_after_working_is_told_again(profile, monkeypatch):
    """While it goes on failing, it is not."""
    chat = profile.chat()
    for _ in range(2):
        with monkeypatch.context() as broken:
            broken.setattr(profile.application.delivery(), "record", fail)
            chat.say("one")
            chat.say("two")
        chat.say("three")
    assert chat.warnings == ["Memory: The disk is on fire."] * 2


def test_a_scope_that_fails_to_open_again_is_told_again(profile):
    """Whichever call opened one in between."""
    chat = profile.chat()
    for session in ("two", "three"):
        with profile.application.mnemosyne.triples.override(Callable(fail)):
            chat.switch(session)
            chat.begin("hello")
        assert chat.triple("fact")["status"] == "stored"
    assert ["did not open" in warning for warning in chat.warnings] == [True, True]


def test_a_restart_leaves_no_stale_notice(profile):
    """A fault that the new process meets too is kept."""
    chat = profile.chat()
    chat.say("hello")
    for topic in ("over", "lasting"):
        profile.application.notices().report(topic, f"It is {topic}.")
    chat.shut_down()
    profile.restart()

    chat = profile.chat()
    profile.application.notices().report("lasting", "It is lasting.")
    chat.shut_down()
    assert query(profile.journal, "SELECT text FROM scope_notices") == [("It is lasting.",)]


def test_an_unknown_kind_of_caller_is_reported_once_it_speaks(profile):
    """Its memories would otherwise vanish with each session, and nobody would know why."""
    chat = profile.chat(platform="carrier-pigeon")
    assert profile.application.notices().take(chat.provider.agent.principal) == []
    assert "'carrier-pigeon'" in chat.begin("hello")
