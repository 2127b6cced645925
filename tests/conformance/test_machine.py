"""The machine on a small provider: it passes the sound one, and finds each fault put into it."""

import runpy
from pathlib import Path

import pytest

from hermes_scope.conformance import Promise, Status
from hermes_scope.conformance.machine import ProviderMachine
from hermes_scope.conformance.report import Ordering
from hermes_scope.conformance.search import search
from hermes_scope.conformance.world import Subject, install

HERE = Path(__file__).parent
DiaryInspector = runpy.run_path(HERE / "diary_inspector.py")["DiaryInspector"]

FAULTS = {
    "files turns under its first session": (
        Promise.RIGHT_PLACE,
        ('"session": session_id', '"session": self.session'),
        "made in session-2, is filed under session-1",
    ),
    "keeps its first profile's file": (
        Promise.RIGHT_PLACE,
        ("Path(hermes_home,", 'Path(globals().setdefault("home", hermes_home),'),
        ", is in profile ",
    ),
    "writes turns twice": (
        Promise.ONCE,
        ('json.dumps(page) + "\\n"', '(json.dumps(page) + "\\n") * 2'),
        "is stored 2 times",
    ),
    "drops the turns of later sessions": (
        Promise.ONCE,
        ("file.write(", "session_id == self.session and file.write("),
        "never reached diary",
    ),
    "recalls for everyone": (
        Promise.PRIVATE,
        (' if page["person"] == self.person', ""),
        "was shown to",
    ),
    "recalls only its first session": (
        Promise.REMEMBERED,
        ('page["person"] == self.person', 'page["session"] == self.session'),
        "is not recalled in",
    ),
}


def diary(tmp_path, edit=("", "")):
    source = (HERE / "diary" / "__init__.py").read_text()
    assert edit[0] in source
    (tmp_path / "diary").mkdir()
    (tmp_path / "diary" / "__init__.py").write_text(source.replace(*edit))
    install(tmp_path / "template", tmp_path / "diary", "diary")
    return Subject("diary", tmp_path / "template", {"diary": DiaryInspector})


class Impatient(ProviderMachine):
    patience = 0  # The diary writes before it returns, so there is nothing to wait for.


def test_a_sound_provider_holds_in_every_ordering(tmp_path):
    """A provider with no fault is accused of none, though it meets all five orderings."""
    report = search(Impatient, diary(tmp_path), seed=0, examples=40)

    assert report.faults == ""
    assert set(report.orderings) == set(Ordering)
    unseen = {v.promise for v in report.verdicts if v.status is Status.NOT_OBSERVABLE}
    assert unseen == {Promise.TOGETHER, Promise.OUT_OF_THE_WAY}


@pytest.mark.parametrize(("promise", "edit", "words"), FAULTS.values(), ids=FAULTS)
def test_each_fault_is_found_and_shrunk(tmp_path, promise, edit, words):
    """A fault breaks the promise that it concerns, and is shown in a few lines."""
    report = search(Impatient, diary(tmp_path, edit), seed=0, examples=100, promises=[promise])

    assert report[promise].status is Status.BROKEN
    assert words in report[promise].fault
    assert len(report[promise].steps) <= 7, report.faults
