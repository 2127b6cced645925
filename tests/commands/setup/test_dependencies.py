"""Missing packages, with Hermes' real installer. test_new_user.py has the repair."""

import pytest

from hermes_scope.hermes import dependencies

TWICE = """
from hermes_scope.core.errors import ScopeError
from hermes_scope.hermes import dependencies
for _ in range(2):
    try:
        dependencies.ensure("pytest>=9999")
    except ScopeError as error:
        print(error)
"""


@pytest.mark.parametrize(
    ("requirement", "is_missing"),
    [("pytest>=1,<2", False), ("pytest>=9999", True), ("hermes-scope-absent[x]", True)],
)
def test_only_the_absent_and_the_too_old_are_missing(requirement, is_missing):
    """Downgrading a package that is newer than we ask for could break Hermes."""
    assert dependencies.missing([requirement]) == [requirement] * is_missing


def test_nothing_is_installed_when_hermes_forbids_it(config, program):
    """The message says why, and names the one command."""
    config({"security": {"allow_lazy_installs": False}})
    ran = program("python", "-c", TWICE)

    assert ran.out.count("lazy installs are off. Run `hermes memory setup scope`") == 2
    assert not ran.err


def test_a_failed_repair_is_tried_once(program, tmp_path):
    """Each later call gives the installer's reason without waiting for it again."""
    # Hermes' installer fails at once, and changes nothing, if its target folder is a file.
    (tmp_path / "target").touch()
    ran = program("python", "-c", TWICE, HERMES_LAZY_INSTALL_TARGET=str(tmp_path / "target"))

    assert ran.out.count("is not writable") == 2
    assert ran.err.count("installing pytest") == 1
