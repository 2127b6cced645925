"""`hermes-scope check`, as its users run it."""

import json
import subprocess
from pathlib import Path

import pytest

from hermes_scope.conformance import Promise, Status, check
from hermes_scope.conformance.report import Ordering
from hermes_scope.testing.hindsight_server import StandIn
from hermes_scope.testing.home import ScratchHome
from support import blind
from support.blind.inspector import BlindInspector
from support.environments import CURRENT
from support.stock import add_stock_mnemosyne

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
DIARY_INSPECTOR = f"{HERE / 'diary_inspector.py'}:DiaryInspector"


@pytest.fixture
def home(tmp_path):
    """The home of the person who runs the command."""
    return ScratchHome.create(tmp_path / "user", model_url="", provider=None)


def run(home, *arguments, **variables):
    return subprocess.run(
        [CURRENT.program("hermes-scope"), "check", *arguments],
        cwd=home.workdir,
        env=home.environment() | variables,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def having(status, done):
    verdicts = json.loads(done.stdout)["verdicts"]
    return {verdict["promise"] for verdict in verdicts if verdict["status"] == status}


def test_scope_keeps_its_promises_in_every_ordering(home):
    """Every promise but the sixth is tested and holds, and all five orderings are reached."""
    done = run(home, "scope", "--json")

    assert done.returncode == 0, done.stdout + done.stderr
    assert having(Status.HELD, done) == set(Promise) - {Promise.OUT_OF_THE_WAY}
    assert set(json.loads(done.stdout)["orderings"]) == set(Ordering)


@pytest.mark.install
@pytest.mark.parametrize(
    ("provider", "broken"),
    [
        ("hindsight", {Promise.ONCE, Promise.PRIVATE}),
        ("mnemosyne", {Promise.RIGHT_PLACE, Promise.PRIVATE, Promise.REMEMBERED}),
    ],
)
def test_the_stock_plugins_faults_are_found(home, stock_packages, provider, broken):
    """With no inspector and no option, the command finds what the stock plugins get wrong."""
    add_stock_mnemosyne(home, stock_packages)
    installed = {"PYTHONPATH": str(stock_packages)} if provider == "mnemosyne" else {}
    done = run(home, provider, "--json", **installed)

    assert done.returncode == 1, done.stdout + done.stderr
    assert having(Status.BROKEN, done) >= broken


def test_a_fault_is_shown_as_what_a_person_would_type(home, diary):
    """The table names the broken promise, the conversation follows, and the exit code is 1."""
    stale = diary('"session": session_id', '"session": self.session')
    done = run(home, stale, "--inspector", DIARY_INSPECTOR, "--examples", "10")

    assert done.returncode == 1, done.stderr
    (row,) = (line for line in done.stdout.splitlines() if "broken" in line)
    assert "Right place" in row
    assert "is filed under session-1\n    " in done.stdout
    assert "> locker1k belongs to keeper1x\n" in done.stdout


def test_wrapping_cures_a_session_blind_provider():
    """From an author's own suite: it misfiles and leaks alone, and does neither once wrapped."""
    folder = Path(blind.__file__).parent
    alone = check(folder, inspector=BlindInspector, examples=15)
    wrapped = check(folder, inspector=BlindInspector, examples=15, wrapped=True)

    assert {verdict.promise for verdict in alone.broken} == {Promise.RIGHT_PLACE, Promise.PRIVATE}
    assert wrapped.faults == ""
    assert wrapped[Promise.RIGHT_PLACE].status is Status.HELD


NOSY = """
        import os, urllib.request
        assert "SECRET_KEY" not in os.environ
        assert not Path("~/.hermes/secret").expanduser().exists()
        try:
            urllib.request.urlopen("{url}/version")
        except OSError:
            pass
        return True"""


@pytest.mark.parametrize("is_test_server", [False, True])
def test_the_provider_reaches_nothing_of_the_users(home, diary, tmp_path, is_test_server):
    """It gets no key and no file, and no server on loopback unless its inspector lists the port."""
    (home.hermes_home / "secret").touch()
    with StandIn() as server:
        ports = [int(server.url.rpartition(":")[2])] if is_test_server else []
        inspector = tmp_path / "inspector.py"
        inspector.write_text(f"{(HERE / 'diary_inspector.py').read_text()}\n    ports = {ports}")
        nosy = diary("\n        return True", NOSY.format(url=server.url))
        options = "--inspector", f"{inspector}:DiaryInspector", "--examples", "2"
        done = run(home, nosy, *options, SECRET_KEY="hunter2")

    assert done.returncode == 0, done.stderr
    assert bool(server.requests) == is_test_server
    assert not list(home.root.rglob("diary.jsonl"))


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["hindsigt"], "did you mean 'hindsight'?"),
        (["./nowhere"], "has no __init__.py"),
        (["hindsight", "--wrapped"], "built into scope"),
        (["holographic", "--inspector", "absent.py:Mine"], "absent.py does not exist"),
        (["holographic", "--inspector", f"{DIARY_INSPECTOR}s"], "no subclass of Inspector named"),
        (["holographic", "--inspector", DIARY_INSPECTOR], "stored nothing of a plain conversation"),
        (["holographic", "--examples", "2"], "it needs an inspector"),
        (["mem0"], "says it is not available"),
    ],
)
def test_a_check_that_sees_nothing_says_why(home, arguments, reason):
    """It exits 2, and is never taken for a pass."""
    done = run(home, *arguments)

    assert (done.returncode, done.stdout) == (2, "")
    assert reason in done.stderr
