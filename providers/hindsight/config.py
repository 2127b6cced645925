"""Finds one Hermes home's Hindsight settings where the stock provider looks for them."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hermes_scope.core.errors import SettingsError
from hermes_scope.providers.hindsight.banks import STOCK_BANK
from hermes_scope.providers.hindsight.settings import HindsightSettings

Environment = Callable[[str], str | None]

# Read where the file leaves the setting out.
_VARIABLES = {
    "api_url": "HINDSIGHT_API_URL",
    "api_key": "HINDSIGHT_API_KEY",
    "timeout": "HINDSIGHT_TIMEOUT",
    "retain_tags": "HINDSIGHT_RETAIN_TAGS",
    "retain_source": "HINDSIGHT_RETAIN_SOURCE",
    "retain_user_prefix": "HINDSIGHT_RETAIN_USER_PREFIX",
    "retain_assistant_prefix": "HINDSIGHT_RETAIN_ASSISTANT_PREFIX",
    "observation_scopes": "HINDSIGHT_RETAIN_OBSERVATION_SCOPES",
    "llm_api_key": "HINDSIGHT_LLM_API_KEY",
    "llm_base_url": "HINDSIGHT_API_LLM_BASE_URL",
    "idle_timeout": "HINDSIGHT_IDLE_TIMEOUT",
}
# Read only where there is no file. Heeding them beside one would move a stock user's bank.
_FILELESS_VARIABLES = {
    "mode": "HINDSIGHT_MODE",
    "bank_id": "HINDSIGHT_BANK_ID",
    "recall_budget": "HINDSIGHT_BUDGET",
}
# The spellings of a setting, strongest first.
_SPELLINGS = {
    "api_key": ("apiKey", "api_key"),
    "llm_api_key": ("llmApiKey", "llm_api_key"),
    "bank_id": ("bank_id", "banks.hermes.bankId"),
    "recall_budget": ("recall_budget", "budget", "banks.hermes.budget"),
    "recall_prefetch_method": ("recall_prefetch_method", "prefetch_method"),
}


def load_settings(home: Path) -> HindsightSettings:
    """Call this on the agent's thread, where Hermes has put its profile's secrets."""
    environment = _environment(home)
    source, written = _written(home, environment)
    return HindsightSettings.parse(_values(_VARIABLES, environment) | _plain(written), source)


def pin_stock_bank(home: Path) -> bool:
    """Keep a profile that used the stock provider on the bank that holds its history.

    Returns whether anything was written: a profile that names its bank needs no pin.
    """
    from utils import atomic_json_write

    _, written = _written(home, _environment(home))
    if "bank_id" in _plain(written):
        return False
    # The new file hides the shared one and some variables, so it carries their values too.
    atomic_json_write(_own_file(home), written | {"bank_id": STOCK_BANK}, mode=0o600)
    return True


def settings_files(home: Path) -> list[Path]:
    return [*config_files(home), home / ".env"]


def config_files(home: Path) -> list[Path]:
    return [_own_file(home), Path.home() / ".hindsight" / "config.json"]


def _own_file(home: Path) -> Path:
    return home / "hindsight" / "config.json"


def _written(home: Path, environment: Environment) -> tuple[str, dict[str, Any]]:
    for path in config_files(home):
        if path.exists():
            return str(path), _read(path)
    source = f"the environment (there is no {_own_file(home)})"
    return source, _values(_FILELESS_VARIABLES, environment)


def _read(path: Path) -> dict[str, Any]:
    try:
        written = json.loads(path.read_bytes())  # Given bytes, it also reads a BOM and UTF-16.
    except (OSError, ValueError) as error:
        raise SettingsError(f"{path} cannot be read as JSON: {error}") from None
    if not isinstance(written, dict):
        raise SettingsError(f"{path} must hold one JSON object")
    return written


def _plain(written: dict[str, Any]) -> dict[str, Any]:
    """Each setting that has a value, under its usual name."""
    given = dict(written)
    match given:
        case {"banks": {"hermes": dict(bank)}}:
            del given["banks"]
            given |= {f"banks.hermes.{name}": value for name, value in bank.items()}
            if given.get("banks.hermes.enabled"):
                del given["banks.hermes.enabled"]
    values = {name: value for name, value in given.items() if not _is_blank(value)}
    if given.get("recall_types") == "":  # The stock provider's way to ask for every type.
        values["recall_types"] = ()
    for name, spellings in _SPELLINGS.items():
        if found := [values.pop(spelling) for spelling in spellings if spelling in values]:
            values[name] = found[0]
    return values


def _values(variables: dict[str, str], environment: Environment) -> dict[str, Any]:
    values = {name: environment(variable) for name, variable in variables.items()}
    return {name: value for name, value in values.items() if not _is_blank(value)}


def _is_blank(value: object) -> bool:
    return value in (None, []) or (isinstance(value, str) and not value.strip())


def _environment(home: Path) -> Environment:
    """One profile's variables, although `os.environ` holds those of the profile that launched."""
    from agent import secret_scope
    from hermes_constants import get_process_hermes_home

    own: dict[str, str] = secret_scope.build_profile_secret_scope(home)
    if secret_scope.current_secret_scope() is None:
        if secret_scope.is_multiplex_active():
            return own.get
        if home.resolve() != get_process_hermes_home().resolve():
            return (dict(os.environ) | own).get
    return lambda name: secret_scope.get_secret(name) or own.get(name)
