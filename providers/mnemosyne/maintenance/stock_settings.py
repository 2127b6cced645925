"""What applies of the stock Mnemosyne plugin's settings."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import yaml

from hermes_scope.core.ignore_patterns import IgnorePatterns
from hermes_scope.core.keys import DEFAULT_BANK
from hermes_scope.core.moving import Config, Dialogue
from hermes_scope.core.names import safe_name

PLUGINS = ("mnemosyne", "hermes-mnemosyne")
"""The stock plugin's name as a package and as a folder."""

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


def _settings(home: Path, config: Config) -> dict[str, Any]:
    """Those of `memory.mnemosyne`, over those in Mnemosyne's own file."""
    try:
        own = yaml.safe_load((home / "mnemosyne" / "config.yaml").read_bytes())
    except (OSError, yaml.YAMLError):  # The stock plugin went without them too.
        own = None
    changed = {k: v for k, v in _section(own).items() if k in _SEEDED and v != _SEEDED[k]}
    return changed | _section(config.get("memory.mnemosyne"))


def stock_bank(home: Path, config: Config) -> str:
    """The bank in which the stock plugin kept everything."""
    from utils import is_truthy_value

    if not is_truthy_value(_settings(home, config).get("profile_isolation")):
        return DEFAULT_BANK
    profile = config.profile
    name = home.name if profile in ("default", "primary", "none") else profile
    if name == home.name and name.lower() in (".hermes", "hermes"):
        return DEFAULT_BANK
    return re.sub(r"(?:[^\w-]|_)+", "_", name.lower()).strip("_-")[:64] or DEFAULT_BANK


def adopt(home: Path, config: Config, tools: Collection[str], say: Dialogue) -> None:
    """What the user has already set under `memory.scope` wins."""
    if config.get("memory.provider") not in PLUGINS:
        return
    settings, bank = _settings(home, config), stock_bank(home, config)
    is_profiles = bank != DEFAULT_BANK and bank == safe_name(config.profile)
    if is_profiles and config.get("memory.scope.bank") is None:
        config.set("memory.scope.bank", "{profile}")
        say.did(f'profile_isolation became `bank: "{{profile}}"`, so you keep the bank {bank}.')
    if settings.get("ignore_patterns") and config.get("memory.scope.ignore_patterns") is None:
        config.set(
            "memory.scope.ignore_patterns", _usable_patterns(settings["ignore_patterns"], say)
        )
        say.did("Messages that match your ignore_patterns are still left out of memory.")
    if "tools" in settings and config.get("memory.scope.tools") is None:
        listed = _listed(settings["tools"])
        config.set("memory.scope.tools", [name for name in listed if name in tools])
        say.did("The model keeps the list of tools that you chose.")
        if absent := [name for name in listed if name not in tools]:
            say.note(f"scope has no tool named {', '.join(absent)}.")
    elif config.get("memory.scope.tools") is None:
        say.note("The model gets the core tools. `memory.scope.tools: all` offers the others too.")
    for name in settings:
        if name not in _CARRIED:
            instead = _INSTEAD.get(name, "scope has no such setting")
            say.note(f"Mnemosyne's setting {name} does not carry over: {instead}.")


def _usable_patterns(given: object, say: Dialogue) -> list[str]:
    """One pattern that scope refuses would stop all writes."""
    usable: list[str] = []
    for pattern in _listed(given):
        try:
            usable += IgnorePatterns.parse([pattern]).patterns
        except ValueError as error:
            say.note(
                f"One of your ignore_patterns was left out, so what it matched is stored: {error}"
            )
    return usable


def _listed(given: object) -> list[str]:
    """The stock plugin split text at commas and line ends."""
    listed = given if isinstance(given, list) else re.split(r"[,\n]", str(given))
    return [text for each in listed if (text := str(each).strip())]


def _section(value: object) -> dict[str, Any]:
    given = value if isinstance(value, Mapping) else {}
    return {str(name): each for name, each in given.items() if each is not None}
