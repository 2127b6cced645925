"""Missing packages, with Hermes' real installer. test_new_user.py has the repair."""

import pytest
import yaml

from hermes_scope.hermes import dependencies
from support.frontends.command import hermes
from support.newer_homes import NewerHome, only_on_plain_hermes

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


@only_on_plain_hermes
def test_nothing_is_installed_when_hermes_forbids_it(config, program):
    """The message says why, and names the one command."""
    config({"security": {"allow_lazy_installs": False}})
    ran = program("python", "-c", TWICE)

    assert ran.out.count("lazy installs are off. Run `hermes memory setup scope`") == 2
    assert not ran.err


@only_on_plain_hermes
def test_a_failed_repair_is_tried_once(program, tmp_path):
    """Each later call gives the installer's reason without waiting for it again."""
    # Hermes' installer fails at once, and changes nothing, if its target folder is a file.
    (tmp_path / "target").touch()
    ran = program("python", "-c", TWICE, HERMES_LAZY_INSTALL_TARGET=str(tmp_path / "target"))

    assert ran.out.count("is not writable") == 2
    assert ran.err.count("installing pytest") == 1


@pytest.fixture
def managed(tmp_path):
    """Make a home whose Hermes has its package manager, and whose plugin lacks a package."""

    def lacking(name):
        home = NewerHome.create(tmp_path / "user", "http://127.0.0.1:9/v1")
        declared = home.hermes_home / "plugins" / "scope" / "pyproject.toml"
        declared.write_text(declared.read_text().replace(f'"{name}>=', f'"{name}-absent>='))
        return home

    return lacking


@pytest.mark.slow
@pytest.mark.parametrize("command", ["memory setup scope", "scope status", "scope doctor"])
def test_the_package_manager_gets_advice_of_its_own(managed, command):
    """Never pip's, whose packages it would prune, and never a traceback."""
    with pytest.raises(AssertionError) as failure:
        hermes(managed("sqlalchemy"), *command.split())
    said = " ".join(str(failure.value).split())
    assert "sqlalchemy-absent" in said
    assert "hermes memory setup scope" in said
    assert "restart" in said
    assert "pip install" not in said
    assert "Traceback" not in said


@pytest.mark.slow
def test_setup_hands_embeddings_to_the_package_manager_and_works_without_them(managed):
    """As a plugin of their own, since the manager ignores extras."""
    home = managed("fastembed")
    hermes(home, "memory", "setup", "scope")
    manifest = home.hermes_home / "plugins" / "scope-embeddings" / "plugin.yaml"
    assert "fastembed-absent>=0.3" in yaml.safe_load(manifest.read_bytes())["pip_dependencies"]
    assert "scope-embeddings" in yaml.safe_load(home.config_file.read_bytes())["plugins"]["enabled"]
    assert "by keyword only" in " ".join(hermes(home, "scope", "doctor").split())
