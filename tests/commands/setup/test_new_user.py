"""The README's steps in new environments: from a Git URL and from a wheel."""

import json
import shutil
import subprocess
import sys
import zipfile
from configparser import ConfigParser
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from hermes_scope.testing.home import PLUGIN_SOURCE, ScratchHome
from hermes_scope.testing.model import ScriptedModel
from hermes_scope.testing.script import call
from support.chat import locked, query
from support.environments import Environment, hermes_only, online
from support.frontends.command import hermes, one_shot

pytestmark = pytest.mark.install

_UNTRACKED = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist", "uv.lock")


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def build_wheel(source, folder):
    run("uv", "build", "--wheel", "--out-dir", folder, source)
    return next(folder.glob("*.whl"))


@dataclass(frozen=True)
class User:
    home: ScratchHome
    model: ScriptedModel
    environment: Environment
    wheel: Path | None
    hermes_alone: str
    """The environment's packages before we came."""

    def hermes(self, *arguments, **options):
        return hermes(self.home, *arguments, environment=self.environment, **options)

    def scope(self, *arguments):
        if self.wheel:
            return self.hermes(*arguments, program="hermes-scope")
        return self.hermes("scope", *arguments)

    def say(self, text, **options):
        return one_shot(self.home, self.model, text, environment=self.environment, **options)

    def search(self, *arguments):
        return json.loads(self.scope("search", *arguments, "--json"))["prefetch"]

    def sync(self, packages):
        """Leave exactly these packages in the environment, as `hermes update` does."""
        listed = self.home.root / "requirements.txt"
        listed.write_text(packages)
        run("uv", "pip", "sync", "--python", self.environment.root, listed)


def packages_of(environment):
    return run("uv", "pip", "freeze", "--python", environment.root)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, as a Git repository of its own."""
    root = shutil.copytree(
        PLUGIN_SOURCE, tmp_path_factory.mktemp("git") / "hermes-scope", ignore=_UNTRACKED
    )
    run("git", "init", cwd=root)
    run("git", "add", ".", cwd=root)
    run("git", "-c", "user.name=t", "-c", "user.email=t@localhost", "commit", "-m", "All", cwd=root)
    return root


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    return build_wheel(repository, tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module", params=["wheel", "git"])
def moved_in(request, tmp_path_factory, stock_home, model, repository, wheel):
    """A user of the stock plugin who has installed and set up scope."""
    root = tmp_path_factory.mktemp(request.param)
    environment = hermes_only(root / "venv", sys.executable)
    home = ScratchHome(shutil.copytree(stock_home.root, root / "user"))
    user = User(
        home,
        model,
        environment,
        wheel if request.param == "wheel" else None,
        packages_of(environment),
    )
    if user.wheel:
        environment.install(wheel)
        user.scope("setup")
    else:
        assert "memory setup scope" in user.hermes("plugins", "install", repository.as_uri())
        user.hermes("memory", "setup", "scope", variables=online(home))
    user.scope(
        "setup", "--yes", "--owner", "telegram:111", "--move-users", "--recall-old", "--private"
    )
    user.say("The lighthouse keeper is named Odile")
    return user


@pytest.fixture
def user(moved_in, tmp_path):
    """That user, in a copy of their home. Their environment is put back afterwards."""
    packages = packages_of(moved_in.environment)
    yield replace(
        moved_in, home=ScratchHome(shutil.copytree(moved_in.home.root, tmp_path / "user"))
    )
    moved_in.sync(packages)


def test_the_wheel_holds_one_package(wheel):
    """A top-level `core` or `providers` would shadow Hermes' own, and later Hermes finds us."""
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        entry_points = ConfigParser()
        [declared] = (name for name in names if name.endswith("/entry_points.txt"))
        entry_points.read_string(archive.read(declared).decode())

    assert {name.partition("/")[0] for name in names} == {
        "hermes_scope",
        declared.partition("/")[0],
    }
    assert not [name for name in names if "/tests/" in name or "/benchmarks/" in name]
    assert entry_points["hermes_agent.memory_providers"]["scope"] == "hermes_scope:register"


def test_old_memories_are_recalled_and_can_be_seen(user):
    """Hermes, `status`, `sessions`, `search` and `doctor` all show the home as setup left it."""
    assert "Quill" in user.say("What is my parrot called?").memory
    assert "Banks: 6" in user.hermes("memory", "status")
    assert "telegram-222" in user.scope("status")
    assert "owner" in user.scope("sessions")
    assert "Biscuit" in user.search("ferret", "--principal", "telegram:222")
    assert not user.search("ferret")
    assert not [
        path for path in (user.home.hermes_home / "plugins").rglob("*") if path.is_symlink()
    ]

    user.scope("erase", "api_server", "--yes")  # What `doctor` asks for about keyless clients.
    assert "Found no fault" in user.scope("doctor")


def test_move_export_and_erase(user):
    """A session changes bank, and a guest's old memories are handed over and then deleted."""
    sessions = json.loads(user.scope("sessions", "--principal", "owner", "--json"))["sessions"]
    user.scope("move", "--session", sessions[0]["session"], "--to", "attic", "--yes")
    attic = user.home.hermes_home / "mnemosyne" / "data" / "banks" / "attic" / "mnemosyne.db"
    assert query(attic, "SELECT 1 FROM working_memory WHERE content LIKE '%Odile'")
    assert not user.search("lighthouse")

    assert "Biscuit" in user.scope("export", "telegram:222")
    user.scope("erase", "telegram:222", "--yes")
    ours = (user.home.hermes_home / name for name in ("mnemosyne", "scope"))
    files = [path for folder in ours for path in folder.rglob("*") if path.is_file()]
    assert not [path for path in files if b"Biscuit" in path.read_bytes()]


def test_all_tools(user):
    """`tools: all`, set with Hermes' own command, gives the model the other stock tools."""
    user.hermes("config", "set", "memory.scope.tools", "all")
    write, read = (
        call("mnemosyne_scratchpad_write", content="tide"),
        call("mnemosyne_scratchpad_read"),
    )

    assert "tide" in user.say(f"{write} {read}").results[1]


def test_after_an_update_wipes_the_environment(user):
    """With lazy installs off, each way in names the command. With them on, no turn is lost."""
    user.sync(user.hermes_alone)
    assert "hermes memory setup scope" in user.say("Who is the lighthouse keeper?").memory
    for command in ("status", "doctor"):
        with pytest.raises(AssertionError, match=r"hermes\s+memory\s+setup\s+scope") as refused:
            user.hermes("scope", command)
        assert "Traceback" not in str(refused.value)

    user.home.configure({"security": {"allow_lazy_installs": True}})
    repaired = user.say("The lighthouse keeper has a cat, Miso", variables=installing(user.home))
    assert "Odile" in repaired.memory
    assert "mnemosyne_remember" in repaired.tools
    assert "Miso" in user.hermes("scope", "search", "cat")


def installing(home):
    """Hermes itself may reach only loopback. The guard does not bind uv, which is not Python."""
    return online(home) | {"PYTHONPATH": home.environment()["PYTHONPATH"]}


def test_backup_and_import(user, tmp_path):
    """A new machine gets the plugin, every bank, and a write that was still pending."""
    bank = user.home.hermes_home / "mnemosyne" / "data" / "mnemosyne.db"
    with locked(bank):
        user.say("The ferry is named Petrel")
    assert not query(bank, "SELECT 1 FROM working_memory WHERE content LIKE '%Petrel'")
    user.hermes("backup", "--output", tmp_path / "backup.zip")

    shutil.rmtree(user.home.hermes_home)
    user.hermes("import", tmp_path / "backup.zip")

    assert "Petrel" in user.say("What is the ferry named?").memory
    assert "Biscuit" in user.search("ferret", "--principal", "telegram:222")
    if not user.wheel:
        user.scope("setup")
        assert "up to date" in user.hermes("plugins", "update", "scope")


@pytest.mark.parametrize("moved_in", ["wheel"], indirect=True)
def test_an_upgraded_wheel_runs_at_once(user, repository, tmp_path):
    """With no second setup, the new code runs, and it still does once the wheel is wiped."""
    source = shutil.copytree(repository, tmp_path / "newer", ignore=_UNTRACKED)
    backend = source / "providers" / "mnemosyne" / "backend.py"
    backend.write_text(backend.read_text() + '\nMnemosyneBackend.prompt = "Newly built."\n')
    user.environment.install(build_wheel(source, tmp_path / "dist"))
    assert "Newly built." in user.say("Hello there").system

    run("uv", "pip", "uninstall", "--python", user.environment.root, "hermes-scope")
    assert "Newly built." in user.say("Hello again").system
