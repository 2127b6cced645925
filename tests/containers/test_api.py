"""What an outside author has, and is told."""

import pytest

import hermes_scope
from hermes_scope.containers import api
from hermes_scope.containers.backends import ENTRY_POINTS
from support.distributions import distribute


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
