"""New Python environments that hold only Hermes, as a user's does before they install anything."""

import os
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import pytest

_INDEX_SETTINGS = (
    "UV_",
    "PIP_",
    "SSL_CERT_",
    "REQUESTS_CA_",
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "NO_PROXY",
)


@dataclass(frozen=True)
class Environment:
    """A virtual environment."""

    root: Path

    def program(self, name):
        """The path of one of its commands."""
        return Path(sysconfig.get_path("scripts", "venv", {"base": str(self.root)})) / name

    def install(self, *requirements):
        """Install packages, or wheels by their path."""
        uv("pip", "install", "--python", self.root, *requirements)


CURRENT = Environment(Path(sys.prefix))


def hermes_only(root, python=sys.executable):
    """Build an environment with the Hermes under test. `python` is a path or a version."""
    uv("venv", "--no-project", "--python", python, root)
    environment = Environment(root)
    environment.install(f"hermes-agent=={version('hermes-agent')}")
    return environment


def online(home):
    """The variables for a command in a scratch home that must reach the package index."""
    variables = home.environment()
    for guard in ("PYTHONPATH", "NO_PROXY", "no_proxy"):
        del variables[guard]
    return {
        **variables,
        **{k: v for k, v in os.environ.items() if k.upper().startswith(_INDEX_SETTINGS)},
        # uv finds its cache and its settings through the real home.
        "UV_CACHE_DIR": uv("cache", "dir").strip(),
        "XDG_CONFIG_HOME": os.environ.get("XDG_CONFIG_HOME", str(Path.home() / ".config")),
    }


def find_python(version):
    """An interpreter that this machine has. None is fetched: without it, the test is skipped."""
    find = ["uv", "python", "find", "--no-project", "--no-python-downloads", version]
    found = subprocess.run(find, capture_output=True, text=True, check=False)
    if found.returncode:
        pytest.skip(f"Python {version} is not installed")
    return found.stdout.strip()


def uv(*arguments):
    """Run uv, require success, and return what it printed."""
    done = subprocess.run(["uv", *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout
