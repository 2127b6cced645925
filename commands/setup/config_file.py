"""Change single keys of Hermes' config.yaml, and keep its comments and everything else."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hermes_cli.config import is_managed
from ruamel.yaml.error import YAMLError
from utils import atomic_roundtrip_yaml_update

from hermes_scope.core import settings
from hermes_scope.core.errors import SettingsError
from hermes_scope.hermes import profile_name
from hermes_scope.hermes.config import config_path, read_config


class ConfigFile:
    """Keys are dotted paths, as in `hermes config set`."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.written: Mapping[str, Any] = read_config(home)
        self.profile = profile_name(home)

    def get(self, key: str) -> Any:
        value: Any = self.written
        for name in key.split("."):
            value = value.get(name) if isinstance(value, Mapping) else None
        return value

    def names(self, key: str) -> list[str]:
        return names_in(self.get(key))

    def set(self, key: str, value: object) -> bool:
        """Return whether that changed anything."""
        if self.get(key) == value:
            return False
        path = config_path(self._home)
        refusal = f"{key} must be {value}, but {path}"
        if is_managed():
            raise SettingsError(f"{refusal} is kept by a package manager: set it there")
        try:
            atomic_roundtrip_yaml_update(path, key, value)
        except OSError as error:
            raise SettingsError(f"{refusal} cannot be written: {error.strerror}") from None
        except YAMLError as error:  # Its message quotes the line, which may hold a key.
            line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
            raise SettingsError(
                f"{refusal} cannot be edited safely: is the key on line {line} there twice?"
            ) from None
        self.written = read_config(self._home)
        return True

    def add(self, key: str, *names: str) -> bool:
        present = self.names(key)
        extended = list(dict.fromkeys([*present, *names]))
        return not set(names) <= set(present) and self.set(key, extended)

    def remove(self, key: str, *names: str) -> bool:
        present = self.names(key)
        kept = [name for name in present if name not in names]
        return kept != present and self.set(key, kept)


def names_in(value: object) -> list[str]:
    """As the settings read a list, but taking whatever is no list for an empty one."""
    listed = settings.names(value.replace("\n", ",") if isinstance(value, str) else value)
    return [str(name) for name in listed if name] if isinstance(listed, list) else []
