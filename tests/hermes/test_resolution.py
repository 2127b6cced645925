"""Our dependencies resolve wherever Hermes runs, and in the workspace of its package manager."""

import shutil
import tomllib
from importlib.metadata import requires

import pytest

from hermes_scope.hermes import dependencies
from hermes_scope.testing.home import PLUGIN_SOURCE
from support.environments import find_python, uv

pytestmark = pytest.mark.install

# After pyproject.toml and pm/workspace.py of NousResearch/hermes-agent, at commit 00067189.
WORKSPACE = """
[project]
name = "hermes-agent"
version = "0.21.3"
requires-python = ">=3.14,<3.15"
dependencies = {pins!r}

[project.optional-dependencies]
dev = ["pytest==9.1.1", "ruff==0.15.10"]
hindsight = ["hindsight-client==0.6.1"]
trace-upload = ["huggingface-hub==1.24.0"]
voice = ["numpy==2.4.3"]

[tool.uv]
exclude-newer = "14 days"

[tool.uv.workspace]
members = ["plugin-sources/scope"]
"""


def test_hermes_can_lock_us_into_its_workspace_and_gets_no_test_tools(tmp_path):
    """With its own pins, on its own Python, and with no package that is under two weeks old."""
    pins = [each for each in requires("hermes-agent") if "==" in each and ";" not in each]
    (tmp_path / "pyproject.toml").write_text(WORKSPACE.format(pins=pins))
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info")
    shutil.copytree(PLUGIN_SOURCE, tmp_path / "plugin-sources" / "scope", ignore=unwanted)
    options = "--directory", tmp_path, "--python", find_python("3.14")
    uv("lock", *options)
    installed = uv("export", "--frozen", "--all-packages", "--no-hashes", *options)
    assert "mnemosyne-memory==" in installed
    assert "pytest==" not in installed
    locked = tomllib.loads((tmp_path / "uv.lock").read_text())["package"]
    assert [each["version"] for each in locked if each["name"] == "hermes-agent"] == ["0.21.3"]


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize(
    ("platform", "compiled"),
    [
        ("aarch64-apple-darwin", []),
        ("x86_64-apple-darwin", ["dependency-injector"]),
        ("x86_64-pc-windows-msvc", []),
        ("x86_64-unknown-linux-musl", []),
        ("aarch64-unknown-linux-musl", []),
    ],
)
def test_what_is_required_has_wheels(tmp_path, platform, compiled, python):
    """Only an Intel Mac compiles anything, with the compiler that came with its Git."""
    listed = tmp_path / "requirements.in"
    listed.write_text("\n".join(dependencies.required()))
    target = "--python-platform", platform, "--python-version", python
    sources = [f"--no-binary={name}" for name in compiled]
    assert "sqlalchemy==" in uv("pip", "compile", listed, *target, "--only-binary=:all:", *sources)
