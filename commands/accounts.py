"""The owner's accounts that spoke as guests, before they were listed in `owners`."""

import shlex
from collections.abc import Iterable
from contextlib import suppress

from hermes_scope.commands.setup.places import Places
from hermes_scope.commands.setup.speakers import Speakers, account_caller, account_of
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.providers.mnemosyne.maintenance import mover
from hermes_scope.providers.mnemosyne.pool import BankPool


def former_guests(application: Application, speakers: Speakers) -> dict[str, Caller]:
    """Each principal that one of the owner's accounts would be as a guest, with its caller."""
    places = Places(application.settings())
    # Hermes records no API client's key, so only the ledger knows those that sent one.
    clients = {
        record.principal: Caller(record.platform)
        for record in application.ledger().records()
        if record.platform in places.owners and record.principal != OWNER
    }
    return clients | {
        places.without_owners().principal(caller): caller
        for caller in (*map(account_caller, places.owners), *speakers.callers)
        if places.principal(caller) == OWNER
    }


def unmerged(application: Application) -> list[str]:
    """The entries of `owners` that still have sessions, or a bank, of their own."""
    places, pool = Places(application.settings()), BankPool(application.home())
    if not places.owners:
        return []
    listed = {record.principal for record in application.ledger().records()}
    found = set()
    for principal, caller in former_guests(application, Speakers.read(application.home())).items():
        bank = places.bank(caller, principal)
        if principal in listed:
            found.add(account_of(caller))
        elif "mnemosyne" in application.backends() and bank != places.bank(caller):
            with suppress(Unavailable):  # The back end reports a damaged bank.
                if mover.finds(pool, bank, mover.everything(pool, bank)):
                    found.add(account_of(caller))
    return sorted(found)


def as_options(accounts: Iterable[str]) -> str:
    return " ".join(f"--owner {shlex.quote(account)}" for account in accounts)
