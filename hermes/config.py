"""Read a home's settings. Hermes' own reader would answer a broken file with the defaults."""

import os
import re
from pathlib import Path
from typing import Any

import yaml

from hermes_scope.core.errors import SettingsError
from hermes_scope.core.settings import Settings, section_of
from hermes_scope.hermes.platforms import account_kinds

# Hermes' loader would do, but which library's errors it raises depends on its version.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_OUR_SECTION = ("memory", "scope")


def config_path(home: Path) -> Path:
    return home / "config.yaml"


def read_config(home: Path) -> dict[str, Any]:
    """The whole of config.yaml, as it is written."""
    path = config_path(home)
    try:
        loader = _LOADER(path.read_bytes())
        document = loader.get_single_node()
        _refuse_repeats(document, _OUR_SECTION)
        config = (document and loader.construct_document(document)) or {}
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
    return settings_in(home, section_of(read_config(home)))


def settings_in(home: Path, section: object) -> Settings:
    """What `memory.scope`, as it is written, means in this home."""
    settings = Settings.parse(expand(section))
    if settings.owners:
        named = {owner.partition(":")[0] for owner in settings.owners}
        settings.require_platforms(account_kinds(home, wanted=named))
    return settings


def _refuse_repeats(node: yaml.Node | None, path: tuple[str, ...]) -> None:
    """Of a key that is given twice, on the way to our section or in it, YAML drops the first."""
    seen = set()
    for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
        if not isinstance(key, yaml.ScalarNode) or (path and key.value != path[0]):
            continue
        if key.value in seen:
            problem = f"`{key.value}` is given twice; merge the two"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
        seen.add(key.value)
        if path:
            _refuse_repeats(value, path[1:])


def expand(value: object) -> object:
    """Fill in `${NAME}` as Hermes does throughout config.yaml. One that is not set stays."""
    if isinstance(value, dict):
        return {key: expand(item) for key, item in value.items()}
    if isinstance(value, list):
        return [expand(item) for item in value]
    if isinstance(value, str):
        return re.sub(r"\$\{([^}]+)}", lambda found: os.environ.get(found[1], found[0]), value)
    return value
