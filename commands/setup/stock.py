"""What applies of the stock plugins' settings."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from utils import is_truthy_value

from hermes_scope.commands.home import profile_name
from hermes_scope.commands.setup.config_file import ConfigFile, names_in
from hermes_scope.commands.setup.dialogue import Dialogue
from hermes_scope.core.keys import DEFAULT_BANK
from hermes_scope.core.names import safe_name
from hermes_scope.providers.hindsight.banks import STOCK_BANK
from hermes_scope.providers.hindsight.config import pin_stock_bank, settings_files
from hermes_scope.providers.mnemosyne.backend import MnemosyneBackend

MNEMOSYNE_PLUGINS = ("mnemosyne", "hermes-mnemosyne")
"""The stock plugin's name as a package and as a folder."""

_BACKENDS = "memory.scope.backends"
_CARRIED = {"ignore_patterns", "profile_isolation", "tools"}
_INSTEAD = {
    "auto_sleep": "nothing expires, so nothing has to be consolidated in time",
    "default_scope": "a memory is global unless the call says session",
    "shared_surface_path": "the shared tools use ~/.mnemosyne/data/shared",
    "shared_surface_read": "only mnemosyne_shared_recall reads the shared surface",
    "skip_contexts": "the turns of cron jobs and subagents are never stored",
    "sync_roles": "both sides of every turn ARE stored",
}
# Mnemosyne fills its own file with every default. These matter where the user changed them.
_SEEDED = {"profile_isolation": False, "tools": None, "ignore_patterns": "", "sync_roles": "user"}


def carry_over(home: Path, config: ConfigFile, say: Dialogue) -> str:
    """Return the bank in which the stock Mnemosyne plugin kept everything."""
    settings = _mnemosyne_settings(home, config)
    bank = _mnemosyne_bank(home, settings)
    if config.get("memory.provider") in MNEMOSYNE_PLUGINS:
        _carry_mnemosyne(settings, bank, config, say)
    _carry_provider(home, config, say)
    return bank


def _mnemosyne_settings(home: Path, config: ConfigFile) -> dict[str, Any]:
    """Those of `memory.mnemosyne`, over those in Mnemosyne's own file."""
    try:
        own = yaml.safe_load((home / "mnemosyne" / "config.yaml").read_bytes())
    except (OSError, yaml.YAMLError):  # The stock plugin went without them too.
        own = None
    changed = {k: v for k, v in _section(own).items() if k in _SEEDED and v != _SEEDED[k]}
    return changed | _section(config.get("memory.mnemosyne"))


def _mnemosyne_bank(home: Path, settings: Mapping[str, Any]) -> str:
    if not is_truthy_value(settings.get("profile_isolation")):
        return DEFAULT_BANK
    profile = profile_name()
    name = home.name if profile in ("default", "primary", "none") else profile
    if name == home.name and name.lower() in (".hermes", "hermes"):
        return DEFAULT_BANK
    return re.sub(r"(?:[^\w-]|_)+", "_", name.lower()).strip("_-")[:64] or DEFAULT_BANK


def _carry_mnemosyne(
    settings: Mapping[str, Any], bank: str, config: ConfigFile, say: Dialogue
) -> None:
    """What the user has already set under `memory.scope` wins."""
    is_profiles = bank != DEFAULT_BANK and bank == safe_name(profile_name())
    if is_profiles and config.get("memory.scope.bank") is None:
        config.set("memory.scope.bank", "{profile}")
        say.did(f'profile_isolation became `bank: "{{profile}}"`, so you keep the bank {bank}.')
    if settings.get("ignore_patterns") and config.get("memory.scope.ignore_patterns") is None:
        config.set("memory.scope.ignore_patterns", _usable_patterns(settings["ignore_patterns"]))
        say.did("Messages that match your ignore_patterns are still left out of memory.")
    if "tools" in settings and config.get("memory.scope.tools") is None:
        known = {tool.name for tool in MnemosyneBackend.tools}
        listed = names_in(settings["tools"])
        config.set("memory.scope.tools", [name for name in listed if name in known])
        say.did("The model keeps the list of tools that you chose.")
        if absent := [name for name in listed if name not in known]:
            say.note(f"scope has no tool named {', '.join(absent)}.")
    elif config.get("memory.scope.tools") is None:
        say.note("The model gets the core tools. `memory.scope.tools: all` offers the others too.")
    for name in settings:
        if name not in _CARRIED:
            instead = _INSTEAD.get(name, "scope has no such setting")
            say.note(f"Mnemosyne's setting {name} does not carry over: {instead}.")


def _usable_patterns(given: object) -> list[str]:
    """The stock plugin split text at commas and line ends, and skipped what did not compile."""
    listed = given if isinstance(given, list) else re.split(r"[,\n]", str(given))
    usable = []
    for pattern in filter(None, (str(each).strip() for each in listed)):
        with suppress(re.error):
            usable.append(re.compile(pattern).pattern)
    return usable


def _carry_provider(home: Path, config: ConfigFile, say: Dialogue) -> None:
    """Keep Hindsight for those who use it. For anyone else, nothing starts leaving the machine."""
    previous, backends = config.get("memory.provider"), config.names(_BACKENDS)
    if previous == "hindsight":
        if pin_stock_bank(home):
            say.did(f"Hindsight stays on the bank {STOCK_BANK}, which holds your history.")
        config.add(_BACKENDS, *([] if backends else ["mnemosyne"]), "hindsight")
        say.did(f"Hindsight is kept, with its settings: backends is {config.names(_BACKENDS)}.")
    elif previous not in (None, "", "scope", *MNEMOSYNE_PLUGINS, *backends):
        say.note(f"{previous} is no longer used. To keep it, add it to {_BACKENDS}.")
    elif previous != "scope" and "hindsight" not in backends and _has_hindsight(home):
        say.note(f"Hindsight has settings but was not in use. To use it, add it to {_BACKENDS}.")


def _has_hindsight(home: Path) -> bool:
    files = (path for path in settings_files(home) if path.suffix == ".json")
    return "HINDSIGHT_API_KEY" in os.environ or any(path.exists() for path in files)


def _section(value: object) -> dict[str, Any]:
    given = value if isinstance(value, Mapping) else {}
    return {str(name): each for name, each in given.items() if each is not None}
