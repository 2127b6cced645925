"""What an outside author has, and is told."""

import ast
from importlib.util import find_spec
from pathlib import Path

import pytest

import hermes_scope
from hermes_scope.containers import api, toolkit
from hermes_scope.host.backends import BUILT_IN, ENTRY_POINTS
from support.distributions import distribute


def imports(module):
    """Each (module, name) that a module imports from this package."""
    for node in ast.walk(ast.parse(Path(find_spec(module).origin).read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("hermes_scope"):
            yield from ((node.module, alias.name) for alias in node.names)


def submodule(source, name):
    is_package = find_spec(source).submodule_search_locations
    return [f"{source}.{name}"] if is_package and find_spec(f"{source}.{name}") else []


def borrowed(backend):
    """The names that a back end's container, and all its own modules under it, take from others."""
    own = f"hermes_scope.providers.{backend}"
    modules, names = [f"hermes_scope.containers.{backend}"], set()
    for module in modules:
        for source, name in imports(module):
            if source.startswith(own):
                modules += {source, *submodule(source, name)} - {*modules}
            else:
                names.add(name)
    return names


@pytest.mark.parametrize("backend", BUILT_IN)
def test_the_built_in_back_ends_have_no_privileges(backend):
    """All that they import from the rest of the package is public."""
    names = borrowed(backend)

    assert {"Backend", "Session"} <= names
    assert names - {*api.__all__, *toolkit.__all__} == set()


def test_the_api_is_imported_from_the_package_itself():
    """The root hands out each public name, though it imports them only on demand."""
    assert all(getattr(hermes_scope, name) is getattr(api, name) for name in api.__all__)


@pytest.mark.parametrize(
    ("target", "complaint"),
    [
        ("absent:Container", "cannot be imported: No module named 'absent'"),
        ("json:Container", "cannot be imported: module 'json' has no attribute 'Container'"),
        ("json:JSONDecoder", "must be a subclass of DeclarativeContainer"),
        (
            "dependency_injector.containers:DeclarativeContainer",
            "must declare services and backend and session",
        ),
    ],
)
def test_a_faulty_entry_point_is_named(profile, tmp_path, monkeypatch, target, complaint):
    """The message gives the back end, what it points at and what is wrong with that."""
    distribute(tmp_path / "site", ENTRY_POINTS, "mine", target)
    monkeypatch.syspath_prepend(tmp_path / "site")
    profile.configure(backends=["mine"])

    [warning] = profile.chat().warnings
    assert f"mine ({target}) {complaint}" in warning
