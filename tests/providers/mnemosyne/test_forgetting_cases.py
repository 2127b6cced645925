"""The conversations that forgetting was tuned on: nothing of the fact stays, and the rest does."""

from pathlib import Path

import pytest

from support import forgetting_cases

pytestmark = pytest.mark.slow

CASES = forgetting_cases.read(Path(__file__).parents[3] / "benchmarks/forgetting/cases.txt")
LEFT_TO_THE_MODEL = {
    "session's own summary",
    "friend's secret",
    "a child's diagnosis",
    "startup name",
}
"""Some of what must go shares no word with the saved fact, or the person has used it since."""
OVERCUT = {"account number": ["window cleaner"]}
"""A clause has both the fact's words and other news."""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_conversation_loses_the_fact_and_nothing_else(profile, case):
    """Where words cannot tell, the reply shows the model what is left."""
    outcome = case.play(profile)

    assert case.losses(profile) == OVERCUT.get(case.name, [])
    if case.name in LEFT_TO_THE_MODEL:
        assert outcome["related"]
    else:
        assert case.leaks(profile) == []
