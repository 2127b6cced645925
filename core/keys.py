"""The scope key, and the template that names its bank."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path, PurePath
from string import Formatter
from typing import Self

from hermes_scope.core.errors import unknown
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.core.names import hashed_name, is_safe, safe_name

DEFAULT_BANK = "default"
FIELDS = ("principal", "session", "project", "profile", "platform")

_PERSON = ("principal", "user", "username", "person", "sender")
_BARE_WORD = re.compile(r"(?:(?:per|by)[\W_])?\W*([a-z]+?)(?:[\W_]?(?:id|name))?\W*")
# How other template languages write a field.
_MARKED_WORD = re.compile(r"[{$<%][\W_]*(\w+)|(\w+)\s*[}>]")
_SET_OFF_WORD = re.compile(r"(?<=[\[(:@#｛])\w+|principal")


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

    def without_speaker(self) -> Self:
        """The key as a scope may keep it. In a group, each call may come from another member."""
        if not self.caller.is_group:
            return self
        return replace(self, caller=replace(self.caller, user_id="", user_id_alt="", user_name=""))


@dataclass(frozen=True, slots=True)
class BankTemplate:
    """The `bank` setting: a plain name that everyone shares, or a name with fields."""

    text: str
    fields: frozenset[str] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if not self.text.strip():
            raise ValueError("it is empty; remove it to get the default")
        object.__setattr__(self, "fields", template_fields(self.text, FIELDS))

    @property
    def is_shared(self) -> bool:
        return not self.fields

    def fill(
        self, principal: str, session: str, caller: Caller, project: str = "", override: str = ""
    ) -> str:
        """Name a bank. `override` is the value of MNEMOSYNE_BANK, which is the owner's alone."""
        if principal == OWNER and override:
            return safe_name(override)
        given = {"session": session, "profile": caller.agent_identity, "platform": caller.platform}
        values = {field: safe_name(given[field]) for field in self.fields & given.keys()}
        if "project" in self.fields:
            values["project"] = hashed_name(PurePath(project).name, project, 40)
        name = self.text.format(
            principal=DEFAULT_BANK if principal == OWNER else principal, **values
        )
        if principal != OWNER and not self.is_shared and "principal" not in self.fields:
            name = f"{name}-{principal}"
        return name if is_safe(name) else hashed_name(name, name)


def template_fields(template: str, valid: Sequence[str]) -> frozenset[str]:
    """The fields that a bank's template names. Raise `ValueError`, with the remedy, for a slip.

    A field that is written in another way would be a plain name, and so one bank for everyone.
    """
    if "${" in template:
        word = template.partition("${")[2].partition("}")[0]
        raise ValueError(_right_form(word, valid) if word in valid else unset_variable(word))
    try:
        parts = list(Formatter().parse(template))
    except ValueError:
        raise ValueError(f'a {{ or }} has no partner; write a field as "{{{valid[0]}}}"') from None
    for _, name, layout, conversion in parts:
        if name is not None and name not in valid:
            raise ValueError(unknown("template field", name, _meant(name, valid) or valid))
        if layout or conversion:  # "{principal:.3}" would cut off what tells people apart.
            raise ValueError(f"write {{{name}}} with nothing after the field's name")
    fields = frozenset(name for _, name, _, _ in parts if name)
    literal = "".join(text + (" " if name else "") for text, name, _, _ in parts).lower()
    if marked := _MARKED_WORD.search(literal):
        raise ValueError(_right_form(marked[1] or marked[2], valid))
    for word in _SET_OFF_WORD.findall(literal) + ([] if fields else [literal]):
        if _meant(word, valid):
            raise ValueError(_right_form(word, valid))
    return fields


def unset_variable(name: str) -> str:
    """Hermes leaves `${NAME}` in a setting as it is when the variable has no value."""
    return f"the environment variable {name} is not set"


def _meant(word: str, valid: Sequence[str]) -> list[str]:
    """The field that a word stands for, as in `Session`, `per-user` or `principle`, if any."""
    if not (bare := _BARE_WORD.fullmatch(word.lower())):
        return []
    known = {*valid, *_PERSON, "principle"} - {"person"}  # "personal" is a fair name for a bank.
    close = [bare[1]] if bare[1] in _PERSON else get_close_matches(bare[1], known, 1, cutoff=0.87)
    if close and close[0] not in valid:
        return [name for name in valid if name in _PERSON]
    return close


def _right_form(word: str, valid: Sequence[str]) -> str:
    [name] = _meant(word, valid) or get_close_matches(word, valid, 1, cutoff=0)
    return (
        f'{word!r} looks like a field. Write it as "{{{name}}}", with single braces, '
        "or choose another plain name if everyone is to share one bank"
    )


def bank_override(getenv: Callable[[str], str | None]) -> str:
    """The bank that the environment names for the owner. Empty if it names none."""
    return (getenv("MNEMOSYNE_BANK") or "").strip()
