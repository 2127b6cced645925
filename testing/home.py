"""A scratch Hermes home, in which real Hermes runs with no key, no network and no user data."""

import os
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import yaml

from hermes_scope.testing.loopback import guarded_environment
from hermes_scope.testing.model import MODEL_NAME

PLUGIN_SOURCE = Path(__file__).resolve().parents[1]

# Bytecode goes along, or each process in a new home would compile the plugin again.
_NOT_PLUGIN = shutil.ignore_patterns(
    ".*", "*.egg-info", "benchmarks", "build", "dist", "docs", "tests", "venv"
)
# All that a child inherits, so that none of the user's keys or Hermes settings reach it.
_INHERITED = ("PATH", "LANG", "LD_LIBRARY_PATH", "COMSPEC", "PATHEXT", "SYSTEMROOT", "WINDIR")
_FRONT_ENDS = ("cli", "api_server", "telegram", "slack", "discord")


@dataclass(frozen=True)
class ScratchHome:
    """A user's home folder under `root`, with a Hermes home and a working folder inside it."""

    root: Path

    @classmethod
    def create(cls, root: Path, model_url: str, *, provider: str | None = "scope") -> Self:
        """Lay out a home whose Hermes talks to `model_url` and uses the memory `provider`."""
        home = cls(root)
        for folder in (home.hermes_home, home.workdir, root / "tmp"):
            folder.mkdir(parents=True)
        home.config_file.write_text(yaml.safe_dump(_config(model_url)), encoding="utf-8")
        if provider:
            home.configure({"memory": {"provider": provider}})
        if provider == "scope":
            copy_plugin(home.hermes_home)
            home.configure({"plugins": {"enabled": ["scope"]}})
        return home

    @property
    def hermes_home(self) -> Path:
        """The value of `HERMES_HOME`."""
        return self.root / ".hermes"

    @property
    def config_file(self) -> Path:
        """Hermes' config.yaml."""
        return self.hermes_home / "config.yaml"

    @property
    def workdir(self) -> Path:
        """An empty folder to run Hermes in, where no cli.py can shadow its own."""
        return self.root / "work"

    def configure(self, changes: Mapping[str, Any]) -> None:
        """Merge `changes` into config.yaml, section by section."""
        config = yaml.safe_load(self.config_file.read_text(encoding="utf-8"))
        self.config_file.write_text(yaml.safe_dump(_merged(config, changes)), encoding="utf-8")

    def environment(self, *, embeddings: bool = False) -> dict[str, str]:
        """Return the whole environment for a child process that lives in this home."""
        return {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            **guarded_environment(self.root / "guard"),
            **dict.fromkeys(("HOME", "USERPROFILE"), str(self.root)),
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.root / "tmp")),
            **({} if embeddings else {"MNEMOSYNE_NO_EMBEDDINGS": "1"}),
            "AWS_EC2_METADATA_DISABLED": "true",
            "HERMES_HOME": str(self.hermes_home),
            "PYTHONUTF8": "1",
        }


def copy_plugin(hermes_home: Path, source: Path = PLUGIN_SOURCE, name: str = "scope") -> None:
    """Put a plugin, by default this one, where `hermes plugins install` would, as plain files."""
    shutil.copytree(source, hermes_home / "plugins" / name, ignore=_NOT_PLUGIN)


def _config(model_url: str) -> dict[str, Any]:
    return {
        "model": {
            "provider": "custom",
            "default": MODEL_NAME,
            "base_url": model_url,
            "api_key": "unused",
            "context_length": 128_000,
        },
        "model_catalog": {"enabled": False},
        "security": {"allow_lazy_installs": False, "tirith_enabled": False},
        "approvals": {"destructive_slash_confirm": False},
        "agent": {"environment_probe": False},
        "platform_toolsets": {name: ["memory", "delegation"] for name in _FRONT_ENDS},
    }


def _merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        both_sections = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merged(base[key], value) if both_sections else value
    return merged
