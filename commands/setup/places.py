"""Where the settings put each caller."""

from dataclasses import dataclass, replace
from typing import Self

from hermes_scope.commands.home import profile_name
from hermes_scope.commands.setup.speakers import account_caller, account_of
from hermes_scope.core.identity import Caller, principal_of
from hermes_scope.core.settings import Settings


@dataclass(frozen=True, slots=True)
class Places:
    settings: Settings

    @property
    def is_fixed(self) -> bool:
        """Whether a person has one bank, and not one for each session or project."""
        return not self.settings.bank.fields & {"session", "project"}

    @property
    def owners(self) -> list[str]:
        return [account_of(account_caller(owner)) for owner in self.settings.owners]

    def without_owners(self) -> Self:
        return replace(self, settings=self.settings.model_copy(update={"owners": ()}))

    def principal(self, caller: Caller) -> str:
        return principal_of(caller, "", self.owners)

    def bank(self, caller: Caller, principal: str = "") -> str:
        """The caller's one bank, or the one that they would have as that principal."""
        caller = replace(caller, agent_identity=profile_name())
        principal = principal or self.principal(caller)
        return self.settings.bank.fill(principal, "", caller) if self.is_fixed else ""
