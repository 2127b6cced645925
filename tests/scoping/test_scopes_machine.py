"""`Scopes` under any order of leases, releases and failures."""

from dataclasses import dataclass, field

import pytest
from dependency_injector import containers, providers
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, invariant, rule

from hermes_scope import OpenError, Scopes, SessionKey, SessionScoped
from hermes_scope.scoping.lease import leased_key
from hermes_scope.scoping.scope import Scope, closing
from support.machines import run, shrunk_failure

NAMES = ("first", "second", "third")
SOME_NAMES = st.frozensets(st.sampled_from(NAMES))


@dataclass(frozen=True)
class Key:
    session: str
    speaker: str = field(default="", compare=False)


class Part:
    def __init__(self, machine, name, key, needs=None):
        if name in machine.cannot_open:
            raise OSError(name)
        self.machine, self.name, self.key, self.needs = machine, name, key, needs
        self.closings = 0
        self.outlived_its_dependency = False
        machine.parts.append(self)

    def close(self):
        self.closings += 1
        self.outlived_its_dependency = bool(self.needs and self.needs.closings)
        if self.name in self.machine.cannot_close:
            self.machine.raised.append(failure := OSError(self.name))
            raise failure


class Parts(containers.DeclarativeContainer):
    machine = providers.Dependency()
    key = SessionKey()
    first = SessionScoped(closing(Part), machine, "first", key)
    second = SessionScoped(closing(Part), machine, "second", key, first)
    third = SessionScoped(closing(Part), machine, "third", key, second)


class Leasing(RuleBasedStateMachine):
    leases = Bundle("leases")

    def __init__(self):
        super().__init__()
        self.cannot_open = self.cannot_close = frozenset()
        self.parts, self.held, self.raised, self.reported = [], [], [], []
        self.container = Parts(machine=providers.Object(self))
        self.scopes = Scopes(
            self.container,
            on_failure=lambda _, group: self.reported.extend(group.exceptions),
            shared=lambda key: Key(key.session),
        )

    def open_parts(self, key):
        return [part for part in self.parts if part.key == key and not part.closings]

    @rule(target=leases, session=st.sampled_from("ab"), speaker=st.sampled_from(["ann", "bob"]))
    def lease(self, session, speaker):
        key = Key(session, speaker)
        should_open = bool(self.open_parts(key)) or not self.cannot_open
        try:
            self.held.append(lease := self.scopes.lease(key))
        except OpenError:
            lease = None
        assert bool(lease) == should_open
        return lease

    @rule(lease=leases)
    def release(self, lease):
        """It stays in the bundle, so that it can be released again."""
        self.held = [each for each in self.held if each is not lease]
        if lease:
            lease.release()

    @rule(lease=leases)
    def use(self, lease):
        if lease in self.held:
            with self.scopes.lease(Key(lease.key.session, "cat")):
                given = [self.container.providers[name]() for name in NAMES]
                assert given == self.open_parts(lease.key)
                assert (leased_key().speaker, self.container.key().speaker) == ("cat", "")

    @rule(cannot_open=st.just(frozenset()) | SOME_NAMES, cannot_close=SOME_NAMES)
    def break_parts(self, cannot_open, cannot_close):
        self.cannot_open, self.cannot_close = cannot_open, cannot_close

    @invariant()
    def a_key_is_open_whole_exactly_while_it_is_leased(self):
        leased = {lease.key for lease in self.held}
        assert set(self.scopes.open_keys) == leased
        for key in map(Key, "ab"):
            assert [part.name for part in self.open_parts(key)] == list(NAMES) * (key in leased)

    @invariant()
    def parts_close_once_in_reverse_and_failures_are_reported(self):
        assert not any(part.closings > 1 or part.outlived_its_dependency for part in self.parts)
        assert self.reported == self.raised


def never_close(monkeypatch):
    monkeypatch.setattr(Scope, "close", lambda _: [])


def swallow_failures(monkeypatch):
    close = Scope.close
    monkeypatch.setattr(Scope, "close", lambda scope: close(scope)[:1])


def keep_the_first_speaker(monkeypatch):
    build = Scopes.__init__
    monkeypatch.setattr(Scopes, "__init__", lambda *args, shared, **kwargs: build(*args, **kwargs))


def test_scopes_open_whole_and_close_once():
    """Whichever constructors and finalizers fail, and however often a lease is released."""
    run(Leasing)


@pytest.mark.parametrize(
    ("plant", "step"),
    [
        (keep_the_first_speaker, "use"),
        pytest.param(never_close, "lease", marks=pytest.mark.slow),
        pytest.param(swallow_failures, "break_parts", marks=pytest.mark.slow),
    ],
)
def test_a_planted_fault_is_found(monkeypatch, plant, step):
    """The machine can fail, and its shrunk example holds the fault's cause."""
    plant(monkeypatch)

    assert step in shrunk_failure(Leasing)
