"""The machine can fail: each fault that this project exists to prevent is planted, and found."""

import os
from dataclasses import replace

import pytest
from dependency_injector.providers import Factory, Object, Singleton

from hermes_scope.conformance import Promise, Status
from hermes_scope.conformance.faults import ScopeMachine
from hermes_scope.conformance.resources import twin
from hermes_scope.conformance.search import search
from hermes_scope.conformance.stores import STORES
from hermes_scope.conformance.world import Subject, install
from hermes_scope.core.identity import Caller
from hermes_scope.core.keys import ScopeKey
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.outbox import BackendOutbox
from hermes_scope.providers.mnemosyne import triples
from hermes_scope.runtime.agent_lease import AgentLease
from hermes_scope.runtime.lineage import Lineages
from hermes_scope.runtime.session_tracker import SessionTracker
from hermes_scope.testing.home import PLUGIN_SOURCE

pytestmark = pytest.mark.slow


def in_container(change):
    """Make a fault of a change to each new process's container."""

    def plant(monkeypatch):
        rig = ScopeMachine.rig
        monkeypatch.setattr(ScopeMachine, "rig", lambda self, app: (change(app), rig(self, app)))

    return plant


def outliving(container, name):
    @in_container
    def plant(application):
        provider = application.providers[container].providers[name]
        provider.override(Singleton(lambda first: first, twin(provider)))

    return plant


def ignoring(variable):
    getenv = Object(lambda name: name != variable and os.getenv(name))
    return in_container(lambda application: application.getenv.override(getenv))


@in_container
def hasty_key(application):
    class HastyLease(AgentLease):
        wanted = None

        def enter(self, key):
            if key == self.wanted and self.key:
                return super().enter(self.key)
            self.wanted = key
            return super().enter(key)

    application.agent_lease.override(Factory(HastyLease, application.scopes))


@in_container
def unreleased_scope(application):
    class GreedyLease(AgentLease):
        def enter(self, key):
            application.scopes().lease(key)
            return super().enter(key)

    application.agent_lease.override(Factory(GreedyLease, application.scopes))


def no_finalizer(monkeypatch):
    monkeypatch.setattr(triples.Triples, "close", lambda _: None)


def first_caller_kept(monkeypatch):
    write = BackendOutbox.write
    monkeypatch.setattr(ScopeKey, "without_speaker", lambda key: key)
    monkeypatch.setattr(
        BackendOutbox, "write", lambda it, *args: write(replace(it, call_key=lambda: None), *args)
    )


def one_session_for_triples(monkeypatch):
    monkeypatch.setattr(triples, "session_id", lambda _: "hermes_session-1")


def bank_decided_at_sync(monkeypatch):
    end_turn = SessionTracker.end_turn

    def late(tracker, *args):
        key, *rest = end_turn(tracker, *args)
        return replace(key, bank=tracker._decide(key.session).bank), *rest

    monkeypatch.setattr(SessionTracker, "end_turn", late)


def project_follows_the_folder(monkeypatch):
    trace = Lineages.trace
    monkeypatch.setattr(
        Lineages, "trace", lambda *args: replace(trace(*args), project=os.environ["TERMINAL_CWD"])
    )


def groups_can_be_owners(monkeypatch):
    monkeypatch.setattr(Caller, "accounts", property(lambda it: (f"{it.platform}:{it.user_id}",)))


def unsaved_turns_dropped(monkeypatch):
    save = Delivery.save
    monkeypatch.setattr(Delivery, "save", lambda it: (save(it), it._unsaved.clear()))


# The fault, the promise that it breaks, and words of the report that name its cause.
PLANTED = {
    "a scope keeps its first caller": (first_caller_kept, Promise.RIGHT_PLACE, "is stored under"),
    "a TripleStore outlives its session": (
        outliving("mnemosyne", "triples"),
        Promise.TOGETHER,
        "mnemosyne.triples",
    ),
    "Hindsight state outlives its session": (
        outliving("hindsight", "session"),
        Promise.TOGETHER,
        "hindsight",
    ),
    "a TripleStore is not finalized": (no_finalizer, Promise.TOGETHER, "are [0, 1, 0]"),
    "a scope is never closed": (unreleased_scope, Promise.TOGETHER, "scopes are open for"),
    "HERMES_SESSION_ID is ignored": (
        ignoring("HERMES_SESSION_ID"),
        Promise.RIGHT_PLACE,
        "made in exported-",
    ),
    "MNEMOSYNE_BANK is ignored": (ignoring("MNEMOSYNE_BANK"), Promise.RIGHT_PLACE, "belong apart"),
    "the key advances before the build succeeds": (hasty_key, Promise.RIGHT_PLACE, "fails to open"),
    "triples get one session": (one_session_for_triples, Promise.RIGHT_PLACE, "under session-1"),
    "a turn's bank is decided at its end": (bank_decided_at_sync, Promise.RIGHT_PLACE, "in bank"),
    "a resumed session changes project": (
        project_follows_the_folder,
        Promise.RIGHT_PLACE,
        "its working folder is",
    ),
    "an owner's group is the owner": (groups_can_be_owners, Promise.PRIVATE, "the group"),
    "a failing journal loses turns": (unsaved_turns_dropped, Promise.ONCE, "journal meets I/O"),
}


@pytest.mark.parametrize(("plant", "promise", "words"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_found(template, monkeypatch, plant, promise, words):
    """The machine reports the fault, in a conversation that holds its cause."""

    class Hurried(ScopeMachine):
        patience = 2

    plant(monkeypatch)
    install(template, PLUGIN_SOURCE, "scope")
    subject = Subject("scope", template, STORES, {"backends": list(STORES)})
    report = search(Hurried, subject, seed=0, examples=100, promises=[promise], shrinking=False)

    print("EXAMPLES", report.examples)
    assert report[promise].status is Status.BROKEN
    assert words in report.faults
