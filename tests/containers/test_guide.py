"""The code in docs/backends.md, run as it is printed."""

import re
import subprocess
import sys
import tomllib
from contextlib import closing

import pytest
from hermes_state import SessionDB

from hermes_scope.conformance import Promise, Status, check
from hermes_scope.containers import api, toolkit
from hermes_scope.testing.home import PLUGIN_SOURCE
from support.chat import dm, query
from support.distributions import distribute

GUIDE = (PLUGIN_SOURCE / "docs" / "backends.md").read_text(encoding="utf-8")
# Each listing opens with a comment that names it.
LISTINGS = dict(re.findall(r"^```\w+\n# (\S+)\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE))


@pytest.fixture
def site(profile, tmp_path, monkeypatch):
    """A folder on `sys.path` in which the guide's package is installed."""
    folder = tmp_path / "site"
    [(group, targets)] = tomllib.loads(LISTINGS["pyproject.toml"])["project"][
        "entry-points"
    ].items()
    distribute(folder, group, "notebook", targets["notebook"])
    for name in ["notebook.py", "notebook_inspector.py"]:
        (folder / name).write_text(LISTINGS[name], encoding="utf-8")
    monkeypatch.syspath_prepend(folder)
    profile.configure(backends=["notebook"])
    return folder


def test_the_back_end_is_short():
    """It has fewer than 60 lines, blank ones included."""
    assert len(LISTINGS["notebook.py"].splitlines()) < 60


def test_the_back_end_remembers_for_each_person(profile, site):
    """Through Hermes' loader, a turn is filed under its session and recalled for its speaker."""
    chat, guest = profile.chat("s1"), profile.chat("s3", **dm("7"))
    chat.say("my parrot is Pickle")
    chat.new("s2")

    assert "my parrot is Pickle" in chat.begin("which parrot")
    assert chat.call("notebook_search", query="parrot") == {"notes": ["my parrot is Pickle"]}
    assert guest.call("notebook_search", query="parrot") == {"notes": []}
    assert query(profile.home / "notebook" / "default.db", "SELECT session FROM notes") == [("s1",)]


def test_the_back_end_forgets_an_undone_turn(profile, site):
    """It only deletes a row: finding what /undo removed comes free."""
    chat = profile.chat("s1")
    with closing(SessionDB(profile.home / "state.db")) as records:
        records.create_session("s1", "cli")
        chat.begin("my parrot is Pickle")
        row = records.append_message("s1", "user", "my parrot is Pickle")
        records.append_message("s1", "assistant", "Noted.")
        chat.finish("my parrot is Pickle")
        assert chat.call("notebook_search", query="parrot")["notes"]
        records.rewind_to_message("s1", row)
    chat.manager.on_session_switch("s1", rewound=True)

    assert chat.call("notebook_search", query="parrot") == {"notes": []}


@pytest.mark.slow
def test_the_back_end_passes_the_conformance_machine(site):
    """With the guide's inspector, all four promises about stored data are seen to hold."""
    inspector = f"{site / 'notebook_inspector.py'}:NotebookInspector"
    report = check("notebook", inspector=inspector, examples=10)

    assert report.faults == ""
    for promise in [Promise.RIGHT_PLACE, Promise.ONCE, Promise.PRIVATE, Promise.REMEMBERED]:
        assert report[promise].status is Status.HELD


WITHOUT_HERMES = """
import sys
from importlib.metadata import packages_distributions

hermes = [name for name, owners in packages_distributions().items() if "hermes-agent" in owners]
assert "agent" in hermes
sys.modules.update(dict.fromkeys(hermes))  # Importing any of them now fails.
"""


def test_session_scoped_works_without_hermes(tmp_path):
    """The last listing prints what the guide says, in a process that cannot import Hermes."""
    program = [sys.executable, "-c", WITHOUT_HERMES + LISTINGS["carts.py"]]
    done = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert (done.stdout, done.stderr) == (LISTINGS["output"], "")


def test_every_public_name_is_in_the_guide():
    """A name cannot join the API undocumented."""
    public = [*api.__all__, *toolkit.__all__]

    assert [name for name in public if not re.search(rf"`@?{name}\b", GUIDE)] == []
