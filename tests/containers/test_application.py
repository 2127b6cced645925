"""`Application` alone builds, starts and closes a working system."""

import json
import threading
from contextlib import closing

import pytest
from dependency_injector.providers import Object

from hermes_scope import Backend, Caller, ScopeKey, Turn, WiringError
from hermes_scope.containers.application import Application
from hermes_scope.core.settings import Settings
from hermes_scope.scoping.graph import session_providers
from support.chat import query


@pytest.fixture
def application(profile):
    with closing(Application(home=profile.home, settings=Settings())) as built:
        yield built


def key(profile, session):
    return ScopeKey(profile.home, "owner", "default", session)


def our_threads():
    return {thread for thread in threading.enumerate() if thread.name.startswith("scope-")}


def test_it_serves_an_agent_and_leaves_no_thread(profile, application):
    """Nothing else is needed: no provider, and no registry."""
    before = our_threads()
    application.start()
    agent = application.agent(tracker__caller=Caller(), tracker__session="one")
    agent.sync("I keep bees", "", "one", {})
    reply = json.loads(agent.call("mnemosyne_recall", {"query": "bees"}))
    assert [result["content"] for result in reply["results"]] == ["[USER] I keep bees"]
    scopes, started = application.scopes(), our_threads() - before

    application.close()
    assert scopes.open_keys == []
    for thread in started:
        thread.join(60)
    assert started
    assert not any(thread.is_alive() for thread in started)
    with pytest.raises(WiringError, match="closed"):
        application.ledger()


def test_any_part_can_be_asked_for_first(profile, application):
    """And building them touches no file."""
    files = set(profile.home.rglob("*"))
    assert application.mnemosyne.backend() is application.backends()["mnemosyne"]
    with application.scopes().lease(key(profile, "one")):
        assert application.backend_sessions()["mnemosyne"].memories.key.session == "one"
    assert set(profile.home.rglob("*")) == files


def test_a_failing_close_skips_no_other(profile):
    """The failure is raised once all else has closed."""

    class Stubborn(Backend):
        def close(self):
            raise OSError(5, "Input/output error")

    application = Application(home=profile.home, settings=Settings())
    application.mnemosyne.backend.override(Object(Stubborn()))
    application.delivery().record(key(profile, "one"), Turn("hello", ""))
    with pytest.raises(ExceptionGroup) as caught:
        application.close()
    assert caught.group_contains(OSError, match="Input/output")
    assert not profile.journal.with_name("journal.db-wal").exists(), "the journal is still open"


def test_nothing_that_outlives_a_session_holds_a_part_of_one(application):
    """Only `scopes` itself, which opens them, may know of them."""
    assert "session.conversation" in session_providers(application).values()


def test_each_scope_has_its_own_wrapper_and_triple_store(profile, application):
    """They share the pool's connection, and are of no use once their scope has closed."""
    mnemosyne, borrowed = application.mnemosyne, {}
    leases = [application.scopes().lease(key(profile, session)) for session in ("one", "two")]
    for lease in leases:
        with application.scopes().lease(lease.key):
            resources = mnemosyne.memories(), mnemosyne.triples()
            with resources[0].borrow() as (_, beam), resources[1].borrow() as (_, store):
                borrowed[lease.key.session] = beam, store
    (beam, store), (other_beam, other_store) = borrowed.values()
    assert (beam.session_id, other_beam.session_id) == ("hermes_one", "hermes_two")
    assert store is not other_store
    assert beam.conn is store.conn is other_beam.conn is other_store.conn

    leases[1].release()
    for resource in resources:
        with pytest.raises(WiringError, match="after its scope closed"), resource.borrow():
            pass
    assert (other_beam.conn, other_store.conn) == (None, None)
    store.add("one", "is", "open")
    assert query(profile.bank(), "SELECT subject FROM triples") == [("one",)]
    leases[0].release()
