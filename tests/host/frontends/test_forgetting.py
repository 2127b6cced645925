"""Forgetting in real Hermes, where each turn is a process of its own."""

import pytest

from hermes_scope.testing.script import call
from support.frontends.command import one_shot

pytestmark = pytest.mark.slow


def test_a_forgotten_result_is_in_no_later_prompt_and_no_store(home, model, stored):
    """The scripted messages quote it in their tool calls, so the request to forget has it too."""
    saving = call("mnemosyne_remember", content="User's hepatitis test was positive")
    one_shot(home, model, f"My hepatitis test came back positive.\nThe boiler is old.\n{saving}")
    assert "positive" in str(one_shot(home, model, "How did my hepatitis test go?").body)

    one_shot(home, model, call("mnemosyne_forget", text="hepatitis"))

    prompt = str(one_shot(home, model, "What did the test say? And the boiler?").body)
    assert "hepatitis" not in prompt
    assert "The boiler is old." in prompt
    assert not [record for record in stored.records() if "hepatitis" in record.text]
