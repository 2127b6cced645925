"""Order holds: a write that is retried never undoes a later removal."""

import pytest
from dependency_injector import providers
from dependency_injector.containers import DynamicContainer

from hermes_scope import Backend, Batch, Rejected, ScopeKey, Session, Turn
from hermes_scope.containers.application import Application
from hermes_scope.core.entries import new_entry
from hermes_scope.providers.mnemosyne import changes
from support.chat import query


@pytest.fixture
def refusing(monkeypatch):
    """The bank rejects the entries that hold any of the words in this set."""
    words, apply = set(), changes.apply

    def choosy(bank, entry, *more):
        if any(word in repr(entry.body) for word in words):
            raise Rejected("not this one")
        return apply(bank, entry, *more)

    monkeypatch.setattr(changes, "apply", choosy)
    return words


def settled(profile):
    for _ in range(3):  # A rejected batch is split, and then tried entry by entry.
        profile.application.drain(60)
    return [content for _, _, content in profile.memories()]


def test_a_mirrored_entry_that_its_removal_overtook_stays_gone(profile, scope, refusing):
    """The `add` was set aside when the `remove` went through."""
    chat = profile.chat()
    refusing.add("'add'")
    chat.manager.on_memory_write("add", "user", "Plays the oboe")
    chat.manager.on_memory_write("add", "user", "Plays chess")
    chat.manager.on_memory_write("remove", "user", "", metadata={"old_text": "oboe"})
    assert settled(profile) == []
    refusing.clear()

    assert scope("retry").code == 0

    assert settled(profile) == ["Plays chess"]


def test_a_fact_that_was_set_aside_is_forgotten_by_its_id(profile, scope, refusing):
    """No bank has it, but the id that `remember` gave still works."""
    chat = profile.chat()
    refusing.add("'remember'")
    memory_id = chat.remember("User plays the oboe")
    assert settled(profile) == []
    refusing.clear()

    assert chat.call("mnemosyne_forget", memory_id=memory_id)["status"] == "deleted"

    assert scope("retry").code == 0
    assert settled(profile) == []


def test_a_removal_that_was_set_aside_spares_what_was_said_since(profile, scope, refusing):
    """It still removes what came before it."""
    chat = profile.chat()
    chat.say("I play the oboe.", "")
    refusing.add("Forget(")
    chat.call("mnemosyne_forget", text="oboe")
    profile.chat("s2").say("I have bought an oboe.", "")
    settled(profile)
    refusing.clear()

    assert scope("retry").code == 0

    assert settled(profile) == ["[USER] I have bought an oboe."]


def test_a_back_end_that_cannot_forget_is_named_and_gets_nothing_new(profile):
    """What still waits for it is cut all the same."""

    class Older(Backend):
        batch_size, quiet_spell = 3, 3600

        def deliver(self, batch):
            stored.extend(entry.body for entry in batch.entries)

    stored = []
    profile.configure(backends=["mnemosyne", "hindsight"])
    older = DynamicContainer()
    older.backend, older.session = providers.Object(Older()), providers.Object(Session())
    with Application.hindsight.override(older):
        chat = profile.chat()
        chat.finish("I play the oboe. It rains.", "")

        outcome = chat.call("mnemosyne_forget", text="oboe")
        chat.new("s2")
        settled(profile)

    assert "hindsight cannot forget" in outcome["note"]
    assert [body.user for body in stored] == ["It rains."]


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_a_second_delivery_neither_doubles_a_turn_nor_brings_it_back(profile, is_forgotten):
    """Yet the bank lists an entry's id only once its memory has gone."""
    chat = profile.chat()
    key = ScopeKey(profile.home, "owner", "default", "s1")
    batch = Batch("b", "default", (new_entry(key, Turn("I play the oboe.", "")),))
    backend = profile.application.backends()["mnemosyne"]
    backend.deliver(batch)
    assert query(profile.bank(), "SELECT * FROM scope_delivered") == []
    if is_forgotten:
        chat.call("mnemosyne_forget", text="oboe")

    backend.deliver(batch)

    assert settled(profile) == ([] if is_forgotten else ["[USER] I play the oboe."])
