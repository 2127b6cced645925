"""Which Hindsight bank a scope uses."""

import re
from dataclasses import dataclass
from functools import cached_property

from hermes_scope.core.keys import ScopeKey, template_fields
from hermes_scope.core.names import hashed_name, safe_name

STOCK_BANK = "hermes"

_FIELDS = ("profile", "workspace", "platform", "user", "session")
_MAX_BYTES = 192


@dataclass(frozen=True)
class Banks:
    """The settings `bank_id` and `bank_id_template`, either of which may be empty."""

    name: str = ""
    template: str = ""
    shared: bool = False
    """Whether `memory.scope.bank` is a plain name, which asks for one bank for everyone."""

    def bank_for(self, key: ScopeKey) -> str:
        name = self._filled(key, "" if key.is_owner else key.principal)
        if self.is_private(key) and not self._names_user:
            name = f"{name}-{key.principal}"
        return name if len(name.encode()) <= _MAX_BYTES else hashed_name(name, name)

    def stock_bank_for(self, key: ScopeKey) -> str:
        """Where the stock provider filed this caller: to it, `{user}` was the bare user id."""
        return self._filled(key, key.caller.user_id)

    def is_private(self, key: ScopeKey) -> bool:
        """Whether the bank was made for this principal. The owner's may hold others' history."""
        return not key.is_owner and not self.is_common

    @property
    def is_common(self) -> bool:
        """Whether everyone is meant to use the owner's bank."""
        return self.shared and not self._names_user

    @cached_property
    def _names_user(self) -> bool:
        return "user" in template_fields(self.template, _FIELDS)

    def _filled(self, key: ScopeKey, user: str) -> str:
        """Spelt as the stock provider spells it, so that the owner finds the same bank."""
        values = {
            "profile": key.caller.agent_identity,
            "workspace": key.caller.agent_workspace,
            "platform": key.caller.platform,
            "user": user,
            "session": key.session,
        }
        parts = {name: re.sub(r"[^\w-]+", "-", value).strip("-_") for name, value in values.items()}
        name = re.sub(r"([-_])\1+", r"\1", self.template.format(**parts)).strip("-_")
        return name or self.name or _unconfigured(key)


def _unconfigured(key: ScopeKey) -> str:
    match key.caller.agent_identity:
        case "default" | "":
            return STOCK_BANK
        case "custom":  # Hermes' name for every home that is not one of its profiles.
            return hashed_name(f"{STOCK_BANK}-{key.home.name}", str(key.home))
        case profile:
            return f"{STOCK_BANK}-{safe_name(profile)}"


def checked_name(name: str) -> str:
    if "/" in name or not name.isprintable() or name in {".", ".."}:
        raise ValueError("a bank's name cannot hold '/' or a control character, or be only dots")
    return name


def checked_template(template: str) -> str:
    template_fields(template, _FIELDS)
    return checked_name(template)
