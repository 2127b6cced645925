"""The machine can fail: each fault that this project exists to prevent is planted, and found."""

import os

import pytest
from dependency_injector.providers import Factory, Object, Singleton

from hermes_scope.conformance import Promise, Status
from hermes_scope.conformance.faults import ScopeMachine
from hermes_scope.conformance.resources import twin
from hermes_scope.conformance.search import search
from hermes_scope.conformance.stores import STORES
from hermes_scope.conformance.world import Subject, install
from hermes_scope.runtime.agent_lease import AgentLease
from hermes_scope.testing.home import PLUGIN_SOURCE

pytestmark = pytest.mark.slow


def outlive_the_session(provider):
    provider.override(Singleton(lambda first: first, twin(provider)))


def lasting_triple_store(application):
    outlive_the_session(application.mnemosyne.triples)


def lasting_hindsight_state(application):
    outlive_the_session(application.hindsight.session)


def ignore(variable):
    def plant(application):
        application.getenv.override(Object(lambda name: name != variable and os.getenv(name)))

    return plant


def hasty_key(application):
    class HastyLease(AgentLease):
        wanted = None

        def enter(self, key):
            if key == self.wanted and self.key:
                return super().enter(self.key)
            self.wanted = key
            return super().enter(key)

    application.agent_lease.override(Factory(HastyLease, application.scopes))


def unreleased_scope(application):
    class GreedyLease(AgentLease):
        def enter(self, key):
            application.scopes().lease(key)
            return super().enter(key)

    application.agent_lease.override(Factory(GreedyLease, application.scopes))


# The fault, the promise that it breaks, and a step without which it cannot show.
PLANTED = {
    "a TripleStore outlives its session": (
        lasting_triple_store,
        Promise.RIGHT_PLACE,
        "mnemosyne_triple_add",
    ),
    "Hindsight state outlives its session": (
        lasting_hindsight_state,
        Promise.RIGHT_PLACE,
        "hindsight_retain",
    ),
    "HERMES_SESSION_ID is ignored": (
        ignore("HERMES_SESSION_ID"),
        Promise.RIGHT_PLACE,
        "export HERMES_SESSION_ID",
    ),
    "MNEMOSYNE_BANK is ignored": (
        ignore("MNEMOSYNE_BANK"),
        Promise.RIGHT_PLACE,
        "export MNEMOSYNE_BANK",
    ),
    "the key advances before the build succeeds": (hasty_key, Promise.RIGHT_PLACE, "fails to open"),
    "a scope is never closed": (unreleased_scope, Promise.TOGETHER, "belongs to"),
}


@pytest.mark.parametrize(("plant", "promise", "step"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_found(template, plant, promise, step):
    """The machine reports the fault, in a conversation that holds its cause."""

    class Planted(ScopeMachine):
        patience = 0.5  # No write is waited for, and a scope that never closes is not slow.

        def rig(self, application):
            plant(application)
            super().rig(application)

    install(template, PLUGIN_SOURCE, "scope")
    subject = Subject("scope", template, STORES, {"backends": list(STORES)})
    report = search(Planted, subject, seed=0, examples=100, promises=[promise], shrinking=False)

    assert report[promise].status is Status.BROKEN
    assert step in "\n".join(report[promise].steps), report.faults
