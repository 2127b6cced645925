"""Read a home's settings. Hermes' own reader would answer a broken file with the defaults."""

import os
import re
from pathlib import Path
from typing import Any

import yaml
from utils import fast_safe_load

from hermes_scope.core.errors import SettingsError
from hermes_scope.core.settings import Settings


def config_path(home: Path) -> Path:
    return home / "config.yaml"


def read_config(home: Path) -> dict[str, Any]:
    """The whole of config.yaml, as it is written."""
    path = config_path(home)
    try:
        config = fast_safe_load(path.read_bytes()) or {}
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:  # Its own message quotes the line, which may hold a key.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SettingsError(f"{path}, line {line}, is not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError):
        raise SettingsError(f"{path} is not valid YAML in UTF-8") from None
    if not isinstance(config, dict) or not isinstance(config.get("memory") or {}, dict):
        raise SettingsError(f"{path} must hold keys, and so must its `memory` section")
    return config


def read_settings(home: Path) -> Settings:
    memory = read_config(home).get("memory") or {}
    # A slip of indentation must not quietly put everyone's memories in the default bank.
    for name in memory.keys() & Settings.model_fields.keys():
        raise SettingsError(f"memory.{name} is misplaced: indent it under memory.scope")
    return Settings.parse(_expand(memory.get("scope")))


def _expand(value: object) -> object:
    """Fill in `${NAME}` as Hermes does throughout config.yaml. One that is not set stays."""
    if isinstance(value, dict):
        return {key: _expand(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_expand(item) for item in value]
    if isinstance(value, str):
        return re.sub(r"\$\{([^}]+)}", lambda found: os.environ.get(found[1], found[0]), value)
    return value
