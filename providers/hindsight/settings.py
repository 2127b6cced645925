"""The stock Hindsight provider's settings, validated. docs/hindsight.md describes each."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from hermes_scope.core.errors import SettingsError, unknown
from hermes_scope.providers.hindsight.banks import checked_name, checked_template

_CLOUD_URL = "https://api.hindsight.vectorize.io"
_LOCAL_URL = "http://localhost:8888"

# These decide whether and where words are sent, and which are recalled, so no default may stand
# in for a bad value.
_DECISIVE = frozenset(
    {"mode", "api_url", "api_key", "profile", "bank_id", "bank_id_template", "auto_retain"}
    | {"retain_tags", "recall_tags", "recall_tags_match"}
)


def _from_json(value: object) -> object:
    """The environment can hold a list only as JSON text."""
    return json.loads(value) if isinstance(value, str) and value.lstrip()[:1] == "[" else value


def _words(value: object) -> object:
    value = _from_json(value)
    if isinstance(value, Mapping):
        raise ValueError("it must be a list, or words with commas between")
    items = value if isinstance(value, list | tuple) else str(value).split(",")
    return tuple(dict.fromkeys(word for item in items if (word := str(item).strip())))


def _scopes(value: object) -> object:
    """A flat list of tags is one scope."""
    value = _from_json(value)
    if not isinstance(value, list):
        return value
    scopes = [value] if all(isinstance(item, str) for item in value) else value
    return [tags for scope in scopes if (tags := _words(scope))] or None


def _url(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in {"http", "https"} or not parts.hostname or parts.port == 0:
        raise ValueError("it must start with http:// or https:// and name a host")
    return value.rstrip("/")


Words = Annotated[tuple[str, ...], BeforeValidator(_words)]
ScopeRule = Literal["combined", "per_tag", "all_combinations", "shared"]


class HindsightSettings(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True)

    mode: Literal["cloud", "local_external", "local_embedded", "local"] = "cloud"
    api_url: Annotated[str, AfterValidator(_url)] = ""
    api_key: str = Field("", repr=False, pattern=r"^[ -~]*$")
    timeout: PositiveFloat = 120

    bank_id: Annotated[str, AfterValidator(checked_name)] = ""
    bank_id_template: Annotated[str, AfterValidator(checked_template)] = ""
    bank_mission: str = ""
    bank_retain_mission: str = ""
    memory_mode: Literal["hybrid", "context", "tools"] = "hybrid"

    auto_retain: bool = True
    retain_every_n_turns: PositiveInt = 1
    retain_async: bool = True
    retain_context: str = "conversation between Hermes Agent and the User"
    retain_source: str = ""
    retain_tags: Words = ()
    retain_user_prefix: str = "User"
    retain_assistant_prefix: str = "Assistant"
    observation_scopes: Annotated[ScopeRule | list[Words] | None, BeforeValidator(_scopes)] = None

    auto_recall: bool = True
    recall_sync: bool = True
    recall_indicator: bool = True
    recall_guest_documents: bool = False
    recall_prefetch_method: Literal["recall", "reflect"] = "recall"
    recall_budget: Literal["low", "mid", "high"] = "mid"
    recall_max_tokens: PositiveInt = 4096
    recall_max_input_chars: NonNegativeInt = 800
    recall_prompt_preamble: str = ""
    recall_tags: Words = ()
    recall_tags_match: Literal["any", "all", "any_strict", "all_strict"] = "any"
    recall_types: Words = ("observation",)

    # No turn is announced as it is saved, and the model can see the turn that these would wait for.
    retain_indicator: bool = True
    prefetch_waits_for_retain: bool = True
    prefetch_retain_drain_timeout: NonNegativeFloat = 10

    profile: str = Field("hermes", pattern=r"^[\w-]+$")
    llm_provider: str = ""
    llm_model: str = ""
    llm_base_url: str = ""
    llm_api_key: str = Field("", repr=False)
    idle_timeout: NonNegativeInt = 300
    port_health_grace_timeout: NonNegativeFloat | None = None

    unhonoured: tuple[str, ...] = ()
    """Not a setting: a sentence on each one that was given and has no effect."""

    @classmethod
    def parse(cls, given: Mapping[str, Any], source: str) -> Self:
        """Validate values that `source` gave under their usual names."""
        known = cls.model_fields.keys() - {"unhonoured"}
        notes = [unknown("key", name, known) for name in given if name not in known]
        values = {name: value for name, value in given.items() if name in known}
        for name, problem in cls._problems(values).items():
            if name in _DECISIVE:
                raise SettingsError(f"{source}: {name}: {problem}")
            notes.append(f"{name}: {problem}, so its default applies")
            del values[name]
        settings = cls(**values, unhonoured=tuple(f"{source}: {note}" for note in notes))
        if settings.mode == "cloud" and not (settings.api_key or settings.api_url):
            raise SettingsError(
                f"{source}: Hindsight has no server: set HINDSIGHT_API_KEY for its cloud, "
                "or api_url (HINDSIGHT_API_URL) for your own"
            )
        return settings

    @classmethod
    def _problems(cls, values: Mapping[str, Any]) -> dict[str, str]:
        try:
            cls.model_validate(values)
        except ValidationError as error:
            found = reversed(error.errors())
            return {str(e["loc"][0]): e["msg"].removeprefix("Value error, ") for e in found}
        return {}

    @property
    def is_embedded(self) -> bool:
        return self.mode in {"local_embedded", "local"}

    @property
    def url(self) -> str:
        """The server's address. An embedded daemon chooses its own."""
        return self.api_url or (_CLOUD_URL if self.mode == "cloud" else _LOCAL_URL)

    @property
    def host(self) -> str:
        """The server, for people to read: a URL may hold a password."""
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def is_on_this_machine(self) -> bool:
        return self.is_embedded or urlsplit(self.url).hostname in {"localhost", "127.0.0.1", "::1"}

    @property
    def prefetches(self) -> bool:
        return self.auto_recall and self.memory_mode != "tools"
