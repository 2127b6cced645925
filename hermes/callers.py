"""Hermes' ways of naming people, as callers and as entries of `owners`."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from hermes_scope.core.identity import API, Author, Caller

_SIGN_IN = "auth:v1:"


def caller_of(given: Mapping[str, Any]) -> Caller:
    """Read the keywords of `initialize`."""
    names = [field.name for field in fields(Caller)]
    known = {name: str(given[name]) for name in names if given.get(name) not in (None, "")}
    platform = known.get("platform", "")
    for name in {"user_id", "user_id_alt"} & known.keys():
        known[name] = canonical_user(platform, known[name])
    caller = Caller(**known)
    if not caller.is_signed_in:
        return caller
    # Through the gateway, a local front end has a user and a chat that is new for each session.
    account = _signed_in_account(caller.user_id)
    if account == _machine_account():
        return replace(caller, user_id="", user_id_alt="", chat_id="", chat_type="")
    return replace(caller, user_id=account)


def author_of(given: Mapping[str, Any], prefix: str = "") -> Author | None:
    """Read `turn_author`, or with a prefix the keywords of `on_turn_start`."""
    id, name, is_bot = (given.get(prefix + field.name) for field in fields(Author))
    return Author(str(id or ""), str(name or ""), bool(is_bot)) if id or name else None


def spoken_by(caller: Caller, author: Author) -> Caller:
    """A caller with this turn's author as its user."""
    user = canonical_user(caller.platform, author.id)
    if not caller.is_group:
        if not author.is_bot:
            return caller
        # Another agent has written in a person's own chat, and its words are not theirs.
        caller = replace(caller, chat_id=caller.chat_id or caller.platform, chat_type="group")
    if user and user in (caller.user_id, caller.user_id_alt):
        return replace(caller, user_name=author.name or caller.user_name)
    return replace(caller, user_id=user, user_id_alt="", user_name=author.name)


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
    if caller.platform == API or caller.is_signed_in:
        return caller.accounts[0]
    return f"{caller.platform}:{caller.user_id}"


def account_caller(account: str) -> Caller:
    """An entry of `owners`, sending a direct message."""
    platform, _, user = account.partition(":")
    # On Slack, only a chat whose id starts with D is private.
    return caller_of({"platform": platform, "user_id": user, "chat_id": "D", "chat_type": "dm"})


def _signed_in_account(user: str) -> str:
    """Hermes names a sign-in as `provider:user`, or at length with its issuer."""
    if user.startswith(_SIGN_IN):
        with suppress(ValueError, TypeError):
            provider, _issuer, name = json.loads(user.removeprefix(_SIGN_IN))
            return str(name) if provider == "local" else f"{provider}:{name}"
    return user


def _machine_account() -> str:
    """Hermes' name for the account that it runs as."""
    if hasattr(os, "getuid"):
        return f"uid:{os.getuid()}"
    with suppress(ImportError):  # A Hermes without it gives local front ends no account.
        from gateway.owner_identity import host_owner_subject

        return str(host_owner_subject())
    return ""
