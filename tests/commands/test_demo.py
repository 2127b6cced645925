"""`hermes-scope demo`."""

import json
import os
import subprocess

import pytest

from hermes_scope.commands import demo
from hermes_scope.conformance.inspector import Record
from hermes_scope.testing.home import ScratchHome
from hermes_scope.testing.model import ScriptedModel
from hermes_scope.testing.probe import Probe
from support.environments import CURRENT

pytestmark = pytest.mark.slow

TEA = Probe("tea")


def test_the_demo_shows_every_write_in_its_place(tmp_path):
    """It needs no terminal, heeds none of the user's settings, and leaves nothing behind."""
    theirs = dict.fromkeys(("HOME", "HERMES_HOME", "TMPDIR"), str(tmp_path))
    done = subprocess.run(
        [CURRENT.program("hermes-scope"), "demo"],
        env={**os.environ, **theirs, "MNEMOSYNE_BANK": "theirs", "COLUMNS": "100"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    rows = [[cell.strip() for cell in line.split("│")[1:-1]] for line in done.stdout.splitlines()]
    turns = [row for row in rows if row and row[1].startswith("turn")]
    _, _, banks, (first, new, resumed, branch, moved), _ = zip(*turns, strict=True)
    assert banks == ("default",) * 4 + ("work",)
    assert (resumed, moved) == (first, branch)
    assert len({first, new, branch}) == 3
    assert "15 of 15 writes" in done.stdout
    assert list(tmp_path.iterdir()) == []


def test_the_demo_fails_when_writes_go_elsewhere(tmp_path, capsys):
    """Its verdicts come from the databases: under another bank setting, it finds them misplaced."""
    with ScriptedModel() as model:
        home = ScratchHome.create(tmp_path, model.url)
        home.configure({"memory": {"scope": {"bank": "elsewhere"}}})
        assert demo.report(demo.rehearse(home), as_json=True) == 1
    verdicts = [write["verdict"] for write in json.loads(capsys.readouterr().out)]
    assert verdicts == ["misplaced"] * 12 + ["ok"] * 3


@pytest.mark.parametrize(
    ("places", "verdict"),
    [
        ([("one", "default")], "ok"),
        ([], "lost"),
        ([("two", "default")], "misplaced"),
        ([("one", "work")], "misplaced"),
        ([("one", "default")] * 2, "duplicated"),
    ],
)
def test_a_write_must_be_found_once_in_its_session_and_bank(places, verdict):
    """Anything else has its own verdict."""
    records = [Record(TEA.message, session, bank) for session, bank in places]
    turn, *_ = TEA.landings(records, "default", "one")
    assert turn.verdict == verdict
