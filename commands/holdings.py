"""What the back ends hold on one principal, for `export` and `erase`."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import filterfalse
from typing import Any, TypeVar

from hermes_scope.commands import accounts, people
from hermes_scope.commands.home import profile_name
from hermes_scope.commands.people import Person
from hermes_scope.commands.setup.places import Places
from hermes_scope.commands.setup.speakers import Speakers, account_caller
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.core.keys import DEFAULT_BANK, ScopeKey
from hermes_scope.providers.mnemosyne.maintenance import files
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id

UNABLE = "it can neither export nor erase; use its own tools"

Record = Mapping[str, Any]
T = TypeVar("T")


def find(application: Application, given: str) -> Person:
    """A principal with all of their scopes. Refuses to give only a part of the owner."""
    person = people.find(application, given, scopes(application))
    if person.principal == OWNER and (apart := accounts.unmerged(application)):
        raise ScopeError(
            f"what {' and '.join(apart)} said before being listed in memory.scope.owners is still "
            f"kept apart. First run `hermes scope setup {accounts.as_options(apart)}`."
        )
    return person


def scopes(application: Application) -> list[ScopeKey]:
    """Everyone's scopes, those from the stock plugins' time included."""
    keys, places = people.scopes(application), Places(application.settings())
    profile = profile_name()
    for bank, session, caller in _before_the_ledger(application, {key.session for key in keys}):
        described = replace(caller, agent_identity=profile)
        keys.append(
            ScopeKey(application.home(), places.principal(caller), bank, session, described)
        )
    return keys


def _before_the_ledger(
    application: Application, listed: set[str]
) -> Iterator[tuple[str, str, Caller]]:
    speakers, pool = Speakers.read(application.home()), BankPool(application.home())
    # Someone may have spoken only to the stock Hindsight provider, and be in no bank.
    for session, caller in speakers.by_id.items():
        if caller and not caller.is_local:
            # Rows under an id like the CLI's are the owner's, who may have handed it off since.
            is_theirs = session not in listed and speakers.of(session_id(session)) == caller
            yield DEFAULT_BANK, session if is_theirs else "", caller
    yield from (
        (DEFAULT_BANK, "", account_caller(owner)) for owner in application.settings().owners
    )
    for bank in filterfalse(people.is_personal, pool.names()):
        with suppress(Unavailable):  # The back end reports a damaged bank.
            for session in files.hermes_sessions(pool.path(bank)) - listed:
                if caller := speakers.of(session_id(session)):
                    yield bank, session, caller


def gather(
    application: Application,
    person: Person,
    read: Callable[[Iterable[Record]], T],
    names: Collection[str],
) -> tuple[dict[str, T], dict[str, str]]:
    """What `read` makes of each back end's records, and why the others gave none."""
    found, failures = {}, {}
    for name in names:
        try:
            if (records := application.backends()[name].export(person.keys)) is None:
                failures[name] = UNABLE
            else:
                found[name] = read(records)
        except ScopeError as error:
            failures[name] = str(error)
    return found, failures
