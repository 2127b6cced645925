"""The `memory.scope` section of Hermes' config.yaml."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    ValidationError,
    field_validator,
    model_validator,
)

from hermes_scope.core.errors import SettingsError, unknown
from hermes_scope.core.ignore_patterns import IgnorePatterns
from hermes_scope.core.keys import BankTemplate, unset_variable
from hermes_scope.core.owners import parse_owners

_OURS_ALONE = frozenset({"backends", "bank", "owners", "serve_everyone", "ignore_patterns"})
_VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")


def names(value: object) -> object:
    """`hermes config set` writes a list as text, and people leave out the brackets."""
    if isinstance(value, str):
        return [word for part in value.strip("[] ").split(",") if (word := part.strip("'\" "))]
    return value


def _template(value: object) -> BankTemplate:
    # YAML reads an unquoted {session} as a mapping, and a name such as 2027 as a number.
    if isinstance(value, Mapping) and list(value.values()) == [None]:
        value = f"{{{next(iter(value))}}}"
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError('it must be text in quotes, such as "{principal}"')
    return BankTemplate(str(value).strip())


Names = Annotated[tuple[str, ...], BeforeValidator(names)]


class Settings(BaseModel):
    """Validated settings. docs/settings.md describes each."""

    model_config = ConfigDict(frozen=True)

    backends: Names = ("mnemosyne",)
    bank: Annotated[BankTemplate, PlainValidator(_template)] = BankTemplate("{principal}")
    owners: Annotated[tuple[str, ...], PlainValidator(parse_owners)] = ()
    tools: Literal["core", "all"] | Names = "core"
    journal: str | None = None
    serve_everyone: Names = ()
    ignore_patterns: Annotated[IgnorePatterns, PlainValidator(IgnorePatterns.parse)] = (
        IgnorePatterns()
    )

    def kept(self, message: str, reply: str) -> tuple[str, str]:
        """What may be stored of a turn. A reply gives its message away, so it goes with it.

        Raise `SlowPattern` if that cannot be told in time.
        """
        if self.ignore_patterns.match(message):
            return "", ""
        return message, "" if self.ignore_patterns.match(reply) else reply

    def require_platforms(self, known: Collection[str]) -> None:
        """Refuse an owner on a platform that this Hermes does not have."""
        for owner in self.owners:
            if (platform := owner.partition(":")[0]) not in known:
                raise SettingsError(f"memory.scope.owners: {unknown('platform', platform, known)}")

    @classmethod
    def parse(cls, section: object) -> Self:
        """Validate the section as YAML gave it."""
        if section is not None and not isinstance(section, Mapping):
            raise SettingsError("memory.scope must hold keys, such as `backends` and `bank`")
        given = dict(section or {})
        for name in given:
            if name not in cls.model_fields:
                raise SettingsError(f"memory.scope: {unknown('key', str(name), cls.model_fields)}")
            if name != "bank" and (variable := _VARIABLE.search(str(given[name]))):
                raise SettingsError(f"memory.scope.{name}: {unset_variable(variable[1])}")
        try:
            return cls.model_validate({k: v for k, v in given.items() if v is not None})
        except ValidationError as error:
            raise SettingsError(_describe(error.errors()[-1])) from None

    @field_validator("backends")
    @classmethod
    def _some_other_provider(cls, backends: tuple[str, ...]) -> tuple[str, ...]:
        if not backends:
            raise ValueError("name at least one back end, such as mnemosyne")
        if "scope" in backends:
            raise ValueError("scope cannot be its own back end")
        return tuple(dict.fromkeys(backends))

    @model_validator(mode="after")
    def _only_back_ends_serve(self) -> Self:
        for name in self.serve_everyone:
            if name not in self.backends:
                raise ValueError(f"serve_everyone: {unknown('back end', name, self.backends)}")
        return self

    @model_validator(mode="after")
    def _shared_journal_has_no_local_bank(self) -> Self:
        if (self.journal or "").startswith("postgres") and "mnemosyne" in self.backends:
            raise ValueError(
                "a PostgreSQL journal needs `backends: [hindsight]`, "
                "because Mnemosyne's banks are files on one machine"
            )
        return self


def section_of(config: Mapping[Any, Any]) -> object:
    """Find `memory.scope` in config.yaml. Settings that stand anywhere else are an error.

    Hermes ignores keys that it does not know, so they would quietly have no effect.
    """
    memory = config.get("memory") or {}
    for name in memory.keys() & Settings.model_fields.keys():
        raise SettingsError(f"memory.{name} is misplaced: indent it under memory.scope")
    for name in config.keys() & _OURS_ALONE:
        raise SettingsError(f"{name} is misplaced: indent it under memory.scope")
    for path, value in _near_the_top(config):
        if path != ("memory", "scope") and _is_meant_for_us(path, value):
            raise SettingsError(
                f"{'.'.join(path)} is not read: put its settings under `scope:`, "
                "and indent that under `memory:`"
            )
    return memory.get("scope")


def _near_the_top(config: Mapping[Any, Any]) -> Iterator[tuple[tuple[str, ...], object]]:
    for name, section in config.items():
        yield (str(name),), section
        if isinstance(section, Mapping):
            yield from (((str(name), str(key)), value) for key, value in section.items())


def _is_meant_for_us(path: tuple[str, ...], value: object) -> bool:
    name = path[-1].lower()
    if name.startswith(("memory.scope", "scope.")):  # YAML does not nest a key at its dots.
        return True
    if not (isinstance(value, Mapping) and value.keys() & Settings.model_fields.keys()):
        return False
    is_in_reach = len(path) == 1 or path[0].lower() in {"memory", "plugins"}
    name = re.sub(r"^(?:hermes|memory)[_-]", "", name)
    return (name == "scope" and (is_in_reach or bool(value.keys() & _OURS_ALONE))) or (
        is_in_reach and bool(get_close_matches(name, ["scope"], cutoff=0.75))
    )


def _describe(error: Mapping[str, Any]) -> str:
    where = ".".join(["memory.scope", *error["loc"][:1]])
    return f"{where}: {error['msg'].removeprefix('Value error, ')}"
