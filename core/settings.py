"""The `memory.scope` section of Hermes' config.yaml."""

import re
from collections.abc import Mapping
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
from hermes_scope.core.keys import BankTemplate


def names(value: object) -> object:
    """`hermes config set` writes a list as text, and people leave out the brackets."""
    if isinstance(value, str):
        return [word for part in value.strip("[] ").split(",") if (word := part.strip("'\" "))]
    if isinstance(value, list):
        return [_name(item) for item in value]
    return value


def _name(item: object) -> object:
    """YAML reads `telegram: 12345`, with its space, as a mapping, and a bare id as a number."""
    if isinstance(item, Mapping) and len(item) == 1:
        return "{}:{}".format(*next(iter(item.items())))
    return str(item) if isinstance(item, int) else item


def _template(value: object) -> BankTemplate:
    # YAML reads an unquoted {session} as a mapping, and a name such as 2027 as a number.
    if isinstance(value, Mapping) and list(value.values()) == [None]:
        value = f"{{{next(iter(value))}}}"
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError('it must be text in quotes, such as "{principal}"')
    return BankTemplate(str(value).strip())


def _patterns(value: object) -> tuple[re.Pattern[str], ...]:
    try:
        given = value if isinstance(value, list) else [value]
        return tuple(re.compile(str(pattern), re.IGNORECASE) for pattern in given if pattern)
    except re.error as error:
        raise ValueError(f"{error.pattern!r} is not a regular expression: {error}") from None


Names = Annotated[tuple[str, ...], BeforeValidator(names)]


class Settings(BaseModel):
    """Validated settings. docs/settings.md describes each."""

    model_config = ConfigDict(frozen=True)

    backends: Names = ("mnemosyne",)
    bank: Annotated[BankTemplate, PlainValidator(_template)] = BankTemplate("{principal}")
    owners: Names = ()
    tools: Literal["core", "all"] | Names = "core"
    journal: str | None = None
    serve_everyone: Names = ()
    ignore_patterns: Annotated[tuple[re.Pattern[str], ...], PlainValidator(_patterns)] = ()

    def unless_ignored(self, message: str) -> str:
        """One side of a turn, or nothing if the user wants such messages left out of memory."""
        return "" if any(pattern.search(message) for pattern in self.ignore_patterns) else message

    @classmethod
    def parse(cls, section: object) -> Self:
        """Validate the section as YAML gave it."""
        if section is not None and not isinstance(section, Mapping):
            raise SettingsError("memory.scope must hold keys, such as `backends` and `bank`")
        given = dict(section or {})
        for name in given:
            if name not in cls.model_fields:
                raise SettingsError(f"memory.scope: {unknown('key', str(name), cls.model_fields)}")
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

    @field_validator("owners")
    @classmethod
    def _accounts(cls, owners: tuple[str, ...]) -> tuple[str, ...]:
        accounts = []
        for owner in owners:
            platform, _, user = (part.strip() for part in owner.partition(":"))
            if owner != "api_server" and not (platform and user):
                raise ValueError(f'{owner!r} is not "platform:user id" or "api_server"')
            accounts.append(f"{platform.lower()}:{user}" if user else platform)
        return tuple(accounts)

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


def _describe(error: Mapping[str, Any]) -> str:
    where = ".".join(["memory.scope", *error["loc"][:1]])
    return f"{where}: {error['msg'].removeprefix('Value error, ')}"
