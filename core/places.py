"""Where the settings put each caller."""

from dataclasses import dataclass, replace

from hermes_scope.core.identity import Caller, principal_of
from hermes_scope.core.keys import BankTemplate


@dataclass(frozen=True, slots=True)
class Places:
    template: BankTemplate
    owners: tuple[str, ...]
    """With ids in the form that callers have."""
    profile: str

    @property
    def is_fixed(self) -> bool:
        """Whether a person has one bank, and not one for each session or project."""
        return not self.template.fields & {"session", "project"}

    def principal(self, caller: Caller) -> str:
        return principal_of(caller, "", self.owners)

    def bank(self, caller: Caller, principal: str = "") -> str:
        """The caller's one bank, or the one that they would have as that principal."""
        caller = replace(caller, agent_identity=self.profile)
        principal = principal or self.principal(caller)
        return self.template.fill(principal, "", caller) if self.is_fixed else ""
