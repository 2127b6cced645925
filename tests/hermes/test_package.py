"""The package's own shape."""

import tomllib
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
NOT_SHIPPED = {"benchmarks", "build", "dist", "docs", "tests", "venv"}


def test_the_manifest_agrees_with_pyproject():
    """Hermes shows the version in the one, and pip that in the other."""
    manifest = yaml.safe_load((ROOT / "plugin.yaml").read_text())
    assert manifest["version"] == PYPROJECT["project"]["version"]


def test_every_package_is_listed():
    """One that is not would be missing from the wheel only."""
    tops = [top for top in ROOT.glob("[a-z]*/") if top.name not in NOT_SHIPPED]
    folders = {path.parent.relative_to(ROOT) for top in tops for path in top.rglob("*.py")}
    found = {".".join(["hermes_scope", *folder.parts]) for folder in folders} | {"hermes_scope"}
    assert found == set(PYPROJECT["tool"]["setuptools"]["packages"])
    assert not (ROOT / "providers" / "__init__.py").exists(), "it would shadow Hermes' own"
