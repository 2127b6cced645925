"""The machine can fail: each fault that this project exists to prevent is planted, and found."""

import os
import re
import weakref
from dataclasses import replace
from functools import partialmethod

import pytest
from dependency_injector.providers import Factory, Object

from hermes_scope.conformance import Promise, Status
from hermes_scope.conformance.faults import ScopeMachine
from hermes_scope.conformance.resources import twin
from hermes_scope.conformance.search import search
from hermes_scope.conformance.stores import STORES
from hermes_scope.conformance.world import Subject, install
from hermes_scope.core.entries import Forget
from hermes_scope.core.identity import Caller
from hermes_scope.core.keys import ScopeKey
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.forgotten import Forgotten
from hermes_scope.journal.outbox import BackendOutbox
from hermes_scope.providers.hindsight.backend import HindsightBackend
from hermes_scope.providers.mnemosyne import triples
from hermes_scope.runtime.agent_lease import AgentLease
from hermes_scope.runtime.lineage import Lineages
from hermes_scope.runtime.prefetch import Prefetcher
from hermes_scope.runtime.session_tracker import SessionTracker
from hermes_scope.scoping.scoped import SessionScoped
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
        provider, first = getattr(getattr(application, container)(), name), {}
        provider.override(SessionScoped(lambda new: first.setdefault(0, new), twin(provider)))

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

    def as_the_scope_says(outbox, *args):
        is_planted = outbox.backend == "hindsight"
        return write(replace(outbox, call_key=lambda: None) if is_planted else outbox, *args)

    monkeypatch.setattr(ScopeKey, "without_speaker", lambda key: key)
    monkeypatch.setattr(BackendOutbox, "write", as_the_scope_says)


def one_session_for_triples(monkeypatch):
    monkeypatch.setattr(triples, "session_id", lambda _: "hermes_elsewhere")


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
    monkeypatch.setattr(
        Delivery, "save", lambda it: (save(it), it._unsaved.commit_each(lambda item: None))
    )


def cuts_only_once(monkeypatch):
    """What is stored goes, but nothing keeps the request to forget from storing it again."""
    monkeypatch.setattr(Forgotten, "screened", lambda it, connection, added: added)


def forgets_only_locally(monkeypatch):
    address = HindsightBackend.address
    monkeypatch.setattr(
        HindsightBackend,
        "address",
        lambda it, key, body: None if isinstance(body, Forget) else address(it, key, body),
    )


def keyless_clients_served(monkeypatch):
    monkeypatch.setattr(Caller, "is_anonymous", False)


def one_profile_for_all(monkeypatch):
    """The system prompt alone leaks: each agent gets the longest block that any has had."""
    prompt, blocks = Prefetcher.prompt, weakref.WeakKeyDictionary()

    def longest(it, key):
        blocks[it] = max(blocks.get(it, ""), prompt(it, key), key=len)
        return blocks[it]

    monkeypatch.setattr(Prefetcher, "prompt", longest)


PLACE, TOGETHER, ONCE = Promise.RIGHT_PLACE, Promise.TOGETHER, Promise.ONCE


def only(*rules, **choices):
    """The machine with fewer rules and choices to draw from, which saves minutes of searching."""
    others = {rule.function.__name__ for rule in ScopeMachine.setup_state().rules} - set(rules)
    plain = {name: partialmethod(getattr(ScopeMachine, name)) for name in others}
    brief = {"patience": 1, "steps_per_example": 8, "front_ends": ["CLI"]}
    return type("Narrow", (ScopeMachine,), plain | brief | choices)


# The fault, the promise that it breaks, words of the report, and the machine that looks for it.
PLANTED = [
    (outliving("mnemosyne", "triples"), TOGETHER, "are [1, 0, 1]", only("come_back_for_it")),
    (outliving("hindsight", "session"), TOGETHER, "are [1, 1, 0]", only("come_back_for_it")),
    (no_finalizer, TOGETHER, "are [0, 1, 0]", only("say")),
    (unreleased_scope, TOGETHER, "scopes are open for", only("say")),
    (ignoring("HERMES_SESSION_ID"), PLACE, "made in exported-", only("save_between_turns")),
    (ignoring("MNEMOSYNE_BANK"), PLACE, "belong apart", only("change_bank_mid_turn")),
    (hasty_key, PLACE, "fails to open", only("stumble")),
    (one_session_for_triples, PLACE, "is filed under elsewhere", only("save")),
    (bank_decided_at_sync, PLACE, "is in bank", only("change_bank_mid_turn")),
    (
        project_follows_the_folder,
        PLACE,
        "its working folder is",
        only("change_project", bank_templates=["{project}"]),
    ),
    (
        groups_can_be_owners,
        Promise.PRIVATE,
        "the group",
        only("come_back_for_it", front_ends=["gateway with a group"]),
    ),
    (unsaved_turns_dropped, ONCE, "journal meets I/O errors", only("say", "break_file")),
    (
        one_profile_for_all,
        Promise.PRIVATE,
        "was shown to",
        only("come_back_for_it", front_ends=["gateway"], bank_templates=[""]),
    ),
    (
        keyless_clients_served,
        Promise.PRIVATE,
        "no key",
        only("say", front_ends=["API server with keyless clients"]),
    ),
    (cuts_only_once, Promise.FORGOTTEN, "Please forget", only("ask_for_the_forgotten")),
    (forgets_only_locally, Promise.FORGOTTEN, "was forgotten but", only("save_and_forget")),
]


def judge(template, machine, promise):
    install(template, PLUGIN_SOURCE, "scope")
    subject = Subject("scope", template, STORES, {"backends": list(STORES)})
    return search(machine, subject, seed=0, examples=200, promises=[promise], shrinking=False)


def test_a_scope_that_keeps_its_first_caller_is_found(template, monkeypatch):
    """With all its rules, it finds one member's hindsight_retain under another's name."""
    monkeypatch.setattr(ScopeMachine, "front_ends", ["gateway with a group"])
    first_caller_kept(monkeypatch)
    verdict = judge(template, ScopeMachine, PLACE)[PLACE]

    assert re.search("said by (ann|bob), is stored under (ann|bob)", verdict.fault)


@pytest.mark.parametrize(("plant", "promise", "words", "machine"), PLANTED)
def test_a_planted_fault_is_found(template, monkeypatch, plant, promise, words, machine):
    """The machine reports the fault, in a conversation that holds its cause."""
    plant(monkeypatch)
    report = judge(template, machine, promise)

    assert report[promise].status is Status.BROKEN
    assert words in report.faults
