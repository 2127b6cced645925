"""The short form of benchmarks/soak."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SOAK = Path(__file__).parents[2] / "benchmarks" / "soak"
LEVEL = {"threads": [20, 20], "open_files": [100, 100], "megabytes": [200, 200]}


def test_a_short_soak_finds_no_fault():
    """More users than banks can stay open, and writers that are killed, lose and leak nothing."""
    sizes = ["--users=40", "--rounds=2", "--kills=4"]
    done = subprocess.run([sys.executable, SOAK, *sizes], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    figures = json.loads(done.stdout)
    assert figures["crowd"]["switches"] == 160
    assert figures["crowd"]["writes"] == 720
    assert figures["kills"]["writes"] >= 12


@pytest.mark.parametrize(
    ("crowd", "kills", "fault"),
    [
        ({"leaked": 1}, {}, "crowd: 1 leaked"),
        ({}, {"lost": 2}, "kills: 2 lost"),
        ({"open_files": [100, 140]}, {}, "crowd: open_files grew from 100 to 140"),
    ],
)
def test_a_bad_figure_is_a_fault(crowd, kills, fault):
    """A wrong write, or a resource that grows after warm-up, fails the soak."""
    faults = runpy.run_path(SOAK / "verdict.py")["faults"]
    assert list(faults(LEVEL | crowd, kills)) == [fault]
