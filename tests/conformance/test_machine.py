"""The machine on a small provider: it passes the sound one, and finds each fault put into it."""

import runpy
from pathlib import Path

import pytest

from hermes_scope.conformance import CannotCheck, Promise, Status
from hermes_scope.conformance.machine import ProviderMachine
from hermes_scope.conformance.report import Ordering
from hermes_scope.conformance.search import search
from hermes_scope.conformance.world import Subject, install

pytestmark = pytest.mark.slow

DiaryInspector = runpy.run_path(Path(__file__).with_name("diary_inspector.py"))["DiaryInspector"]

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


class Impatient(ProviderMachine):
    patience = 0  # The diary writes before it returns, so there is nothing to wait for.


def judge(template, folder, **options):
    install(template, folder, "diary")
    subject = Subject("diary", template, {"diary": DiaryInspector})
    return search(Impatient, subject, seed=0, **options)


def test_a_sound_provider_holds_in_every_ordering(template, diary):
    """A provider with no fault is accused of none, though it meets all five orderings."""
    report = judge(template, diary(), examples=40)

    assert report.faults == ""
    assert set(report.orderings) == set(Ordering)
    unseen = {v.promise for v in report.verdicts if v.status is Status.NOT_OBSERVABLE}
    assert unseen == {Promise.TOGETHER, Promise.OUT_OF_THE_WAY, Promise.FORGOTTEN}


@pytest.mark.parametrize(("promise", "edit", "words"), FAULTS.values(), ids=FAULTS)
def test_each_fault_is_found_and_shrunk(template, diary, promise, edit, words):
    """A fault breaks the promise that it concerns, and is shown in a few lines."""
    report = judge(template, diary(*edit), examples=100, promises=[promise])

    assert report[promise].status is Status.BROKEN
    assert words in report[promise].fault
    assert len(report[promise].steps) <= 7, report.faults


def test_a_store_that_outlasts_its_home_is_not_judged(template, diary, tmp_path):
    """What earlier examples left would pass for leaks and duplicates, so the check stops."""
    shared = diary("Path(hermes_home,", f"Path({str(tmp_path)!r},")

    with pytest.raises(CannotCheck, match="an empty store of its own"):
        judge(template, shared, examples=10, promises=[Promise.TOGETHER])
