"""Which of several turns with the same text Hermes' record shows to be undone."""

import pytest

from hermes_scope.core.undo import Message, StoredTurn, undone_turns


@pytest.mark.parametrize(
    ("begun", "replies", "expected"),
    [
        pytest.param([10, 20], {11: False, 21: True}, [20], id="the second was undone"),
        pytest.param([10, 20], {11: True, 21: False}, [10], id="undone, then typed again"),
        pytest.param([10], {11: False, 21: True}, [], id="its sync is still to come"),
        pytest.param([20], {11: True, 21: False}, [], id="a branch inherited the undone one"),
        pytest.param([10, 20], {11: True}, [10], id="the retyped one was compacted away"),
        pytest.param([10, 20], {30: False, 31: True}, [20], id="compaction restamped both"),
        pytest.param([10], {9.5: True}, [10], id="the clock stepped back"),
    ],
)
def test_only_the_undone_turn_is_retracted(begun, replies, expected):
    """Times are when each turn began, and when each message got its reply."""
    turns = [StoredTurn("other", "no", 1), *(StoredTurn(str(at), "yes", at) for at in begun)]
    messages = [Message("yes", at, undone) for at, undone in replies.items()]
    assert list(undone_turns(turns, messages)) == [str(at) for at in expected]
