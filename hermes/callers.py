"""Hermes' ways of naming people, as callers and as entries of `owners`."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from hermes_scope.core.identity import API, Caller


def caller_of(given: Mapping[str, Any]) -> Caller:
    """Read the keywords of `initialize`."""
    names = [field.name for field in fields(Caller)]
    known = {name: str(given[name]) for name in names if given.get(name) not in (None, "")}
    platform = known.get("platform", "")
    for name in {"user_id", "user_id_alt"} & known.keys():
        known[name] = canonical_user(platform, known[name])
    return Caller(**known)


def canonical_user(platform: str, user: str) -> str:
    """WhatsApp knows one person by several ids."""
    if platform != "whatsapp":
        return user
    from gateway.whatsapp_identity import canonical_whatsapp_identifier

    return str(canonical_whatsapp_identifier(user) or user)


def canonical_owners(owners: Iterable[str]) -> tuple[str, ...]:
    """The entries of `owners`, with ids in the form that callers have."""
    return tuple(account_of(account_caller(owner)) for owner in owners)


def account_of(caller: Caller) -> str:
    """A caller's user, as `owners` lists one."""
    return API if caller.platform == API else f"{caller.platform}:{caller.user_id}"


def account_caller(account: str) -> Caller:
    """An entry of `owners`, sending a direct message."""
    platform, _, user = account.partition(":")
    # On Slack, only a chat whose id starts with D is private.
    return caller_of({"platform": platform, "user_id": user, "chat_id": "D", "chat_type": "dm"})
