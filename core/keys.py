"""The scope key, and the template that names its bank."""

from dataclasses import dataclass, field
from pathlib import Path, PurePath
from string import Formatter

from hermes_scope.core.errors import unknown
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.core.names import hashed_name, is_safe, safe_name

DEFAULT_BANK = "default"
FIELDS = ("principal", "session", "project", "profile", "platform")


@dataclass(frozen=True, slots=True)
class ScopeKey:
    """Where a call belongs. The first four fields identify the scope; the rest describe it."""

    home: Path
    principal: str
    bank: str
    session: str
    caller: Caller = field(default=Caller(), compare=False)
    parent: str = field(default="", compare=False)
    """The session that this one branched from or continues after a compression, if any."""
    project: str = field(default="", compare=False)
    """The Git root, or else the working folder, of the session's first turn."""

    @property
    def is_owner(self) -> bool:
        return self.principal == OWNER


@dataclass(frozen=True, slots=True)
class BankTemplate:
    """The `bank` setting: a plain name that everyone shares, or a name with fields."""

    text: str
    fields: frozenset[str] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if not self.text.strip():
            raise ValueError("it is empty; remove it to get the default")
        parts = [part[1:] for part in Formatter().parse(self.text) if part[1] is not None]
        for name, layout, conversion in parts:
            if name not in FIELDS:
                raise ValueError(unknown("template field", str(name), FIELDS))
            if layout or conversion:  # "{principal:.3}" would cut off what tells people apart.
                raise ValueError(f"write {{{name}}} with nothing after the field's name")
        object.__setattr__(self, "fields", frozenset(name for name, _, _ in parts))

    @property
    def is_shared(self) -> bool:
        return not self.fields

    def fill(
        self, principal: str, session: str, caller: Caller, project: str = "", override: str = ""
    ) -> str:
        """Name a bank. `override` is the value of MNEMOSYNE_BANK, which is the owner's alone."""
        if principal == OWNER and override:
            return safe_name(override)
        name = self.text.format(
            principal=DEFAULT_BANK if principal == OWNER else principal,
            session=safe_name(session),
            project=hashed_name(PurePath(project).name, project, 40),
            profile=safe_name(caller.agent_identity),
            platform=safe_name(caller.platform),
        )
        if principal != OWNER and not self.is_shared and "principal" not in self.fields:
            name = f"{name}-{principal}"
        return name if is_safe(name) else hashed_name(name, name)
