"""Principals, by the names that people know them by."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from hermes_scope import hermes
from hermes_scope.commands.home import profile_name
from hermes_scope.commands.setup.places import Places
from hermes_scope.commands.setup.speakers import account_caller
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, unknown
from hermes_scope.core.identity import OWNER, Caller, principal_name, principal_of
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.mnemosyne.pool import BankPool

_NAME = re.compile(r"(?P<platform>[a-z0-9_]+)-(?P<stem>.*)-h[0-9a-f]{16}")


def label(principal: str) -> str:
    """The account that a principal's name stands for, if its stem gives it away, or the name."""
    if parts := _NAME.fullmatch(principal):
        platform, stem = parts["platform"], parts["stem"]
        for identifier in ("", stem, stem.upper(), f"-{stem}", f"+{stem}"):
            if principal in _principals_of(account := f"{platform}:{identifier}".rstrip(":")):
                return account
    return principal


def is_personal(bank: str) -> bool:
    """Whether a bank's name is one that the default template gives to a principal."""
    return _NAME.fullmatch(bank) is not None


def resolve(given: str, known: Collection[str], owners: Collection[str]) -> str:
    """The principal that someone means by `owner`, an account or a name."""
    given = given.strip()
    if given.lower() in {OWNER, *known}:
        return given.lower()
    account = _account(given)
    if principal_of(account_caller(account), "", owners) == OWNER:
        return OWNER
    matches = sorted(set(_principals_of(account)).intersection(known))
    if len(matches) > 1:
        raise ScopeError(f"{given!r} could be {' or '.join(matches)}; give one of those names")
    if matches:
        return matches[0]
    spellings = map(label, known) if ":" in given else [*known, *map(label, known)]
    raise ScopeError(unknown("principal", given, [OWNER, *spellings]))


def _account(given: str) -> str:
    platform, colon, identifier = (part.strip() for part in given.partition(":"))
    return f"{platform.lower()}{colon}{identifier}"


def _principals_of(account: str) -> Iterator[str]:
    platform, _, identifier = account.partition(":")
    yield principal_name(platform, "user", hermes.canonical_user(platform, identifier))
    yield principal_name(platform, "chat", identifier)
    yield principal_name(platform, "key", identifier)
    yield principal_name(platform, "route", account)


@dataclass(frozen=True, slots=True)
class Person:
    principal: str
    keys: list[ScopeKey]
    """Their known scopes: that of the account named, or else the latest, comes first."""

    @property
    def label(self) -> str:
        return label(self.principal)


def scopes(application: Application) -> list[ScopeKey]:
    """Everyone's scopes in the ledger, latest first."""
    return [record.key(application.home()) for record in application.ledger().records()]


def find(application: Application, given: str, keys: Sequence[ScopeKey] | None = None) -> Person:
    """Look someone up in the ledger, or in `keys`; and, since a journal can be lost, by bank."""
    keys = scopes(application) if keys is None else keys
    known = {key.principal for key in keys}
    if application.settings().bank.text == "{principal}":
        unlisted = set(BankPool(application.home()).names()) - {key.bank for key in keys}
        known.update(filter(is_personal, unlisted))
    principal = resolve(given, known, Places(application.settings()).owners)
    own = [key for key in keys if key.principal == principal]
    if principal == OWNER and _account(given) != OWNER:  # A template can name the platform.
        own.insert(0, _new_key(application, OWNER, account_caller(_account(given))))
    platform = "cli" if principal == OWNER else principal.partition("-")[0]
    return Person(principal, own or [_new_key(application, principal, Caller(platform))])


def _new_key(application: Application, principal: str, caller: Caller) -> ScopeKey:
    caller = replace(caller, agent_identity=profile_name())
    bank = application.settings().bank.fill(principal, "", caller)
    return ScopeKey(application.home(), principal, bank, "", caller)
