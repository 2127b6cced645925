"""The package's own shape."""

import ast
import tomllib
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
MAY_IMPORT = {
    "core": {"core"},
    "journal": {"core", "journal"},
    "providers": {"core", "journal.files", "providers"},
    "containers": {"core", "journal", "providers", "containers"},
}


def test_the_manifest_agrees_with_pyproject():
    """Hermes installs from the one, and pip from the other."""
    manifest = yaml.safe_load((ROOT / "plugin.yaml").read_text())
    assert manifest["pip_dependencies"] == PYPROJECT["project"]["dependencies"]
    assert manifest["version"] == PYPROJECT["project"]["version"]


def test_every_package_is_listed():
    """One that is not would be missing from the wheel only."""
    tops = [*MAY_IMPORT, "host", "conformance"]
    folders = {path.parent.relative_to(ROOT) for top in tops for path in (ROOT / top).rglob("*.py")}
    found = {".".join(["hermes_scope", *folder.parts]) for folder in folders} | {"hermes_scope"}
    assert found == set(PYPROJECT["tool"]["setuptools"]["packages"])
    assert not (ROOT / "providers" / "__init__.py").exists(), "it would shadow Hermes' own"


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    """host, then containers, then providers and journal, then core."""
    imported = {
        node.module.removeprefix("hermes_scope.")
        for path in (ROOT / layer).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("hermes_scope")
    }
    assert imported
    assert {name for name in imported if not name.startswith(tuple(MAY_IMPORT[layer]))} == set()
