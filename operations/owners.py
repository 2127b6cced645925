"""Accounts that become the owner's, with what they said as guests, and the way back."""

import shlex
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.core.moving import Dialogue, Move, Mover
from hermes_scope.core.places import Places
from hermes_scope.core.speakers import Speakers
from hermes_scope.journal import repairs
from hermes_scope.operations import people, speakers
from hermes_scope.operations.moving import Relocation
from hermes_scope.storage.side_files import load, save

_RECORD = "merges"


@dataclass(frozen=True, slots=True)
class Account:
    """What making an account the owner's would merge."""

    account: str
    name: str
    sessions: int
    """Those in which it spoke alone with Hermes. With none, its id may be mistyped."""
    memories: int


@dataclass(frozen=True, slots=True)
class Merger:
    """The record of one guest who became the owner."""

    account: str
    at: float
    sessions: frozenset[str] = frozenset()
    bank: str = ""
    backups: tuple[str, ...] = ()
    """The names of those that show what the bank had besides its sessions."""


_MERGERS = TypeAdapter(dict[str, Merger])


def preview(application: Application, account: str) -> Account:
    known, records = speakers.read(application.home()), application.ledger().records()
    where = replace(people.places(application), owners=(account,))
    guests = _guests_under(application, where, known)
    sessions = {record.session for record in records if record.principal in guests}
    sessions |= {
        id_ for id_, caller in known.by_id.items() if caller and account in caller.accounts
    }
    keys = {key for key in people.everyone(application, known) if key.principal in guests}
    count = sum(
        mover.count(Move(key.bank, "", key.session))["memories"]
        for mover in people.movers(application).values()
        for key in keys
        if key.session
    )
    named = [c.user_name for c in known.callers if c.user_name and hermes.account_of(c) == account]
    return Account(account, named[-1] if named else "", len(sessions), count)


def merge(application: Application, say: Dialogue) -> None:
    """Make the owner's whatever the accounts in `owners` said as guests. Safe to repeat."""
    home, where = application.home(), people.places(application)
    movers = people.movers(application)
    for principal, caller in former_guests(application).items():
        listed = {record.session for record in application.ledger().records(principal)}
        moves = {n: list(_moves(application, m, principal, caller)) for n, m in movers.items()}
        moved = {move.session for each in moves.values() for move in each if move.session}
        if not listed | moved and not _has_bank(application, principal, caller):
            continue
        bank = where.bank(caller, principal)
        merger = Merger(hermes.account_of(caller), time.time(), frozenset(listed | moved), bank)
        _note(home, principal, merger)
        for name, each in moves.items():
            done = Relocation(application, name).run_aloud(each, "to your bank", say)
            if done and done.backup:
                _note(home, principal, replace(merger, backups=(done.backup.name,)))
        # The journal is how `export` and `erase` tell whose a session is.
        repairs.merge(application.database(), principal, OWNER)


def merged_accounts(home: Path) -> set[str]:
    return {merger.account for merger in _mergers(home).values()}


def disown(application: Application, account: str, say: Dialogue) -> list[str]:
    """Give an account that has left `owners` all that it said. Return whom it has become."""
    home, where = application.home(), people.places(application)
    known, since = speakers.read(home), dict[str, set[str]]()
    for record in application.ledger().records(OWNER):
        if (caller := known.of(record.session)) and account in caller.accounts:
            since.setdefault(where.principal(caller), set()).add(record.session)
    merged = {session for merger in _mergers(home).values() for session in merger.sessions}
    for principal, sessions in since.items():
        _note(home, principal, Merger(account, time.time(), frozenset(sessions - merged)))
    theirs = {who: merger for who, merger in _mergers(home).items() if merger.account == account}
    for principal, merger in theirs.items():
        repairs.merge(application.database(), OWNER, principal, merger.sessions)
        for name in people.movers(application):
            _give_back(application, Relocation(application, name), principal, merger, say)
        _save(home, {who: each for who, each in _mergers(home).items() if who != principal})
    return sorted({*theirs, where.principal(hermes.account_caller(account))})


def forget(home: Path) -> None:
    """Delete the record, once the owner has been erased."""
    if _mergers(home):
        _save(home, {})


def former_guests(application: Application) -> dict[str, Caller]:
    """Each principal that one of the owner's accounts would be as a guest, with its caller."""
    return _guests_under(application, people.places(application), speakers.read(application.home()))


def unmerged(application: Application) -> list[str]:
    """The entries of `owners` that still have sessions, or a bank, of their own."""
    if not application.settings().owners:
        return []
    listed = {record.principal for record in application.ledger().records()}
    guests = former_guests(application)
    apart = (c for who, c in guests.items() if who in listed or _has_bank(application, who, c))
    return sorted(set(map(hermes.account_of, apart)))


def whole(application: Application, given: str) -> people.Person:
    """A principal with all of their scopes. Refuses to give only a part of the owner."""
    person = people.find(application, given)
    if person.principal == OWNER and (apart := unmerged(application)):
        raise ScopeError(
            f"what {' and '.join(apart)} said before being listed in memory.scope.owners is still "
            f"kept apart. First run `hermes scope setup {as_options(apart)}`."
        )
    return person


def as_options(accounts: Iterable[str], option: str = "--owner") -> str:
    return " ".join(f"{option} {shlex.quote(account)}" for account in accounts)


def _guests_under(application: Application, where: Places, known: Speakers) -> dict[str, Caller]:
    # Hermes records no API client's key, so only the ledger knows those that sent one.
    clients = {
        record.principal: Caller(record.platform)
        for record in application.ledger().records()
        if record.platform in where.owners and record.principal != OWNER
    }
    return clients | {
        replace(where, owners=()).principal(caller): caller
        for caller in (*map(hermes.account_caller, where.owners), *known.callers)
        if where.principal(caller) == OWNER and not caller.is_local
    }


def _has_bank(application: Application, principal: str, caller: Caller) -> bool:
    where = people.places(application)
    if (bank := where.bank(caller, principal)) != where.bank(caller):
        with suppress(Unavailable):  # The back end reports a damaged bank.
            everything = Move(bank, "", whole=True)
            return any(mover.count(everything) for mover in people.movers(application).values())
    return False


def _moves(
    application: Application, mover: Mover, principal: str, caller: Caller
) -> Iterator[Move]:
    where = people.places(application)
    if not where.is_fixed:
        yield from _refilings(application, principal, OWNER)
        return
    source, target = where.bank(caller, principal), where.bank(caller)
    if source != target and source in mover.banks():
        yield from (
            Move(source, target, each, principal) for each in sorted(mover.sessions(source))
        )
        yield Move(source, target, whole=True)


def _refilings(application: Application, principal: str, reader: str) -> Iterator[Move]:
    """The moves that put a principal's sessions where the settings would for `reader`."""
    for record in application.ledger().records(principal):
        key = record.key(application.home())
        target = application.settings().bank.fill(reader, key.session, key.caller, key.project)
        if target != key.bank:
            yield Move(key.bank, target, key.session, principal)


def _give_back(
    application: Application, relocation: Relocation, principal: str, merger: Merger, say: Dialogue
) -> None:
    moves = [
        m for m in _refilings(application, principal, principal) if m.session in merger.sessions
    ]
    relocation.run_aloud(moves, f"back to {merger.account}", say)
    owners_bank = people.places(application).bank(hermes.account_caller(merger.account), OWNER)
    for backup in merger.backups if merger.bank else ():
        if not relocation.mover.take_back(Move(owners_bank, merger.bank), backup):
            say.note(
                f"The backup {backup} is gone, so any canonical facts of {merger.account} "
                "cannot be told from yours, and stay."
            )


def _mergers(home: Path) -> dict[str, Merger]:
    return _MERGERS.validate_python(load(home, _RECORD) or {})


def _note(home: Path, principal: str, merger: Merger) -> None:
    """Add to the record, which a run that was killed may have begun."""
    mergers = _mergers(home)
    if begun := mergers.get(principal):
        sessions, backups = begun.sessions | merger.sessions, begun.backups + merger.backups
        merger = replace(begun, sessions=sessions, backups=backups)
    _save(home, mergers | {principal: merger})


def _save(home: Path, mergers: dict[str, Merger]) -> None:
    save(home, _RECORD, _MERGERS.dump_python(mergers, mode="json"))
