"""Principals, by the names that people know them by, and their scopes."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable, unknown
from hermes_scope.core.identity import OWNER, Caller, principal_name, principal_of
from hermes_scope.core.keys import DEFAULT_BANK, ScopeKey
from hermes_scope.core.members import member_of
from hermes_scope.core.moving import Mover
from hermes_scope.core.names import is_safe
from hermes_scope.core.places import Places
from hermes_scope.core.speakers import Speakers
from hermes_scope.hermes import profile_name
from hermes_scope.operations import speakers as record

_NAME = re.compile(r"(?P<platform>[a-z0-9_]+)-(?P<stem>.*)-h[0-9a-f]{16}")


@dataclass(frozen=True, slots=True)
class Person:
    principal: str
    keys: list[ScopeKey]
    """Their known scopes: that of the account named, or else the latest, comes first."""
    name: str = ""
    """What their platform calls them, or their group. They choose it, so it proves nothing."""

    @property
    def label(self) -> str:
        return label(self.principal)


def find(application: Application, given: str) -> Person:
    """Look someone up by `owner`, an account, a principal or a name. With all of their scopes."""
    speakers = record.read(application.home())
    keys, called = everyone(application, speakers), names(application, speakers)
    return _person(application, given, keys, called)


def find_listed(application: Application, given: str) -> Person:
    """Quicker than `find` for the owner, for whom it gives only the scopes in the ledger."""
    if given.strip().lower() != OWNER:
        return find(application, given)
    return _person(application, given, listed(application), {})


def listed(application: Application) -> list[ScopeKey]:
    """Everyone's scopes in the ledger, latest first."""
    return [each.key(application.home()) for each in application.ledger().records()]


def everyone(application: Application, speakers: Speakers | None = None) -> list[ScopeKey]:
    """Everyone's scopes, those from the stock plugins' time included."""
    keys, where = listed(application), places(application)
    speakers = speakers or record.read(application.home())
    for bank, session, caller in _before_the_ledger(application, speakers, keys):
        described = replace(caller, agent_identity=where.profile)
        keys.append(ScopeKey(application.home(), where.principal(caller), bank, session, described))
    return keys


def names(application: Application, speakers: Speakers | None = None) -> dict[str, str]:
    """The latest name that Hermes has for each principal, and for each member of a group."""
    where, found = places(application), dict[str, str]()
    for caller in (speakers or record.read(application.home())).callers:
        called = {
            where.principal(caller): caller.chat_name if caller.is_group else caller.user_name
        }
        if caller.is_group and (member := member_of(caller)):
            is_owner = where.principal(hermes.account_caller(hermes.account_of(caller))) == OWNER
            called[OWNER if is_owner else member] = caller.user_name
        found |= {who: name or found.get(who, "") for who, name in called.items()}
    return found


def new_key(application: Application, principal: str, caller: Caller | None = None) -> ScopeKey:
    """The scope that a principal would get in a new session, outside any project."""
    caller = caller or Caller("cli" if principal == OWNER else principal.partition("-")[0])
    caller = replace(caller, agent_identity=profile_name(application.home()))
    bank = application.settings().bank.fill(principal, "", caller)
    return ScopeKey(application.home(), principal, bank, "", caller)


def places(application: Application) -> Places:
    settings = application.settings()
    owners = hermes.canonical_owners(settings.owners)
    return Places(settings.bank, owners, profile_name(application.home()))


def movers(application: Application) -> dict[str, Mover]:
    """By back end. Those that have one are those that can list their banks and sessions."""
    return {name: mover for name, each in application.backends().items() if (mover := each.mover())}


def unlisted_sessions(
    application: Application, keys: Sequence[ScopeKey]
) -> Iterator[tuple[str, str]]:
    """The bank and name of each session that a stock plugin filed outside people's own banks."""
    known = {key.session for key in keys}
    for mover in movers(application).values():
        for bank in mover.banks():
            with suppress(Unavailable):  # The back end reports a damaged bank.
                if not _NAME.fullmatch(bank):
                    yield from ((bank, name) for name in sorted({*mover.sessions(bank)} - known))


def is_principal(name: str) -> bool:
    return name == OWNER or (is_safe(name) and re.fullmatch(r".+-h[0-9a-f]{16}", name) is not None)


def label(principal: str) -> str:
    """The account that a principal's name stands for, if its stem gives it away, or the name."""
    if parts := _NAME.fullmatch(principal):
        platform, stem = parts["platform"], parts["stem"]
        for identifier in ("", stem, stem.upper(), f"-{stem}", f"+{stem}"):
            if principal in _principals_of(account := f"{platform}:{identifier}".rstrip(":")):
                return account
    return principal


def resolve(
    given: str,
    known: Collection[str],
    owners: Collection[str],
    called: Mapping[str, str] | None = None,
) -> str:
    """The principal that someone means. A name comes last, since anyone can take any name."""
    given, called = given.strip(), called or {}
    if given.lower() in {OWNER, *known}:
        return given.lower()
    account = _account(given)
    if principal_of(hermes.account_caller(account), "", owners) == OWNER:
        return OWNER
    if matches := sorted(set(_principals_of(account)).intersection(known)):
        choices = matches
    else:
        matches = [] if ":" in given else _named(given, called)
        choices = [f"{label(match)} ({called[match]})" for match in matches]
    if len(matches) > 1:
        raise ScopeError(f"{given!r} could be {' or '.join(map(repr, choices))}; give one of those")
    if matches:
        return matches[0]
    others = [] if ":" in given else [*known, *filter(None, called.values())]
    raise ScopeError(unknown("principal", given, [OWNER, *map(label, known), *others]))


def _named(given: str, called: Mapping[str, str]) -> list[str]:
    wanted = given.casefold().split()
    return sorted(who for who, name in called.items() if name and name.casefold().split() == wanted)


def _person(
    application: Application, given: str, keys: Sequence[ScopeKey], called: Mapping[str, str]
) -> Person:
    known = {key.principal for key in keys} | called.keys()
    if application.settings().bank.text == "{principal}":  # A journal can be lost.
        banks = {bank for mover in movers(application).values() for bank in mover.banks()}
        known.update(filter(_NAME.fullmatch, banks - {key.bank for key in keys}))
    principal = resolve(given, known, places(application).owners, called)
    own = [key for key in keys if key.principal == principal]
    if principal == OWNER and ":" in given:  # A template can name the platform.
        own.insert(0, new_key(application, OWNER, hermes.account_caller(_account(given))))
    return Person(principal, own or [new_key(application, principal)], called.get(principal, ""))


def _before_the_ledger(
    application: Application, speakers: Speakers, keys: Sequence[ScopeKey]
) -> list[tuple[str, str, Caller]]:
    known, found = {key.session for key in keys}, []
    # Someone may have spoken only to a stock plugin that keeps no bank here.
    for session, caller in speakers.by_id.items():
        if caller and not caller.is_local:
            is_theirs = session not in known and speakers.of(session) == caller
            found.append((DEFAULT_BANK, session if is_theirs else "", caller))
    found += ((DEFAULT_BANK, "", hermes.account_caller(o)) for o in application.settings().owners)
    for bank, session in unlisted_sessions(application, keys):
        if caller := speakers.of(session):
            found.append((bank, session, caller))
    return found


def _account(given: str) -> str:
    platform, colon, identifier = (part.strip() for part in given.partition(":"))
    return f"{platform.lower()}{colon}{identifier}"


def _principals_of(account: str) -> Iterator[str]:
    platform, _, identifier = account.partition(":")
    yield principal_name(platform, "user", hermes.canonical_user(platform, identifier))
    yield principal_name(platform, "chat", identifier)
    yield principal_name(platform, "key", identifier)
    yield principal_name(platform, "route", account)
