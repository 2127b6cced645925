"""The provider, with what Hermes' own commands and its dashboard ask of one.

They ask before setup has installed the dependencies, so those are imported late.
"""

from pathlib import Path
from typing import Any

from hermes_scope import hermes
from hermes_scope.core.errors import SettingsError
from hermes_scope.hermes import dependencies
from hermes_scope.host.provider import ScopeProvider

# The dashboard's form: each key of memory.scope that it shows, its default and its description.
_FORM = {
    "backends": ("mnemosyne", "Where memories are kept: mnemosyne, hindsight or another provider."),
    "owners": ("", "Your own accounts, such as telegram:12345. They share your memory."),
    "bank": ("{principal}", "How banks are named. A new name starts empty banks."),
    "tools": ("core", "The memory tools that the model gets: core, all, or their names."),
}


class ScopePlugin(ScopeProvider):
    def post_setup(self, hermes_home: str, config: dict[str, Any]) -> None:
        from hermes_scope.commands.setup import post_setup

        post_setup(Path(hermes_home), config)

    def get_status_config(self, provider_config: object) -> dict[str, str]:
        dependencies.ensure()
        from hermes_scope.commands.status import summary

        return summary(hermes.current_home())

    def backup_paths(self) -> list[str]:
        """What `hermes backup` would miss, since it is outside the home."""
        dependencies.ensure()
        from hermes_scope.host.applications import APPLICATIONS
        from hermes_scope.journal.database import SqliteDatabase

        application = APPLICATIONS.get(hermes.current_home())
        paths = [path for each in application.backends().values() for path in each.backup_paths()]
        if isinstance(journal := application.database(), SqliteDatabase):
            paths.append(journal.path)
        home = application.home()
        return [str(path) for path in paths if path.exists() and not path.is_relative_to(home)]

    def get_config_schema(self) -> list[dict[str, Any]]:
        return [
            {"key": key, "default": default, "description": description}
            for key, (default, description) in _FORM.items()
        ]

    def save_config(self, values: dict[str, Any], hermes_home: str) -> None:
        """Write what the form changed, and nothing if any of it is wrong."""
        dependencies.ensure()
        from hermes_scope.commands.setup.config_file import ConfigFile
        from hermes_scope.hermes.config import settings_in

        home = Path(hermes_home)
        try:
            config = ConfigFile(home)
            changed = _changes(values, config.get("memory.scope") or {})
            settings_in(home, (config.get("memory.scope") or {}) | changed)
            for key, value in changed.items():
                config.set(f"memory.scope.{key}", value)
        except SettingsError as error:
            raise ValueError(str(error)) from None  # The dashboard shows only this kind.


def _changes(values: dict[str, Any], written: dict[str, Any]) -> dict[str, Any]:
    """The form has a text for each key, and shows a list as Python would print it."""
    import yaml

    from hermes_scope.hermes.config import expand

    changed = {}
    for key in _FORM.keys() & values.keys():
        value = str(values[key])
        if value != str(expand(written.get(key)) or _FORM[key][0]):
            try:
                changed[key] = yaml.safe_load(value) if value.startswith("[") else value or None
            except yaml.YAMLError:
                raise SettingsError(f"memory.scope.{key}: {value} is not a list") from None
    return changed
