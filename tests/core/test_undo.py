"""Which of several turns with the same text Hermes' record shows to be undone."""

import pytest

from hermes_scope.core.undo import Message, StoredTurn, undone_turns, with_place


@pytest.mark.parametrize(
    ("begun", "replies", "expected"),
    [
        pytest.param([10, 20], {11: False, 21: True}, [20], id="the second was undone"),
        pytest.param([10, 20], {11: True, 21: False}, [10], id="undone, then typed again"),
        pytest.param([10], {11: False, 21: True}, [], id="its sync is still to come"),
        pytest.param([20], {11: True, 21: False}, [], id="a branch inherited the undone one"),
        pytest.param([10, 20], {11: True}, [10], id="the retyped one was compacted away"),
        pytest.param([10, 20], {30: False, 31: True}, [20], id="compaction restamped both"),
        pytest.param([10], {5: True}, [10], id="the clock stepped back in the turn"),
        pytest.param([18, 20], {19: False, 16: True}, [20], id="and to before the last turn"),
        pytest.param([97, 100], {101: False, 98: True}, [97], id="it stepped back between turns"),
    ],
)
def test_only_the_undone_turn_is_retracted(begun, replies, expected):
    """Times are when each turn began, and when each message got its reply."""
    turns = [StoredTurn("other", "no", 1), *(StoredTurn(str(at), "yes", at) for at in begun)]
    messages = [Message("yes", at, undone) for at, undone in replies.items()]
    assert list(undone_turns(turns, messages)) == [str(at) for at in expected]


@pytest.mark.parametrize(
    ("turns", "messages", "expected"),
    [
        pytest.param([10, 20], [(11, False, 0), (21, True, 11)], ["20"], id="the second of two"),
        pytest.param([20], [(16, True, 11)], ["20"], id="the clock stepped back"),
        pytest.param([10], [(21, True, 11)], [], id="an erased turn, then one that was not stored"),
        pytest.param([20], [(11, True, 0), (21, False, 11)], [], id="a branch inherited it"),
    ],
)
def test_a_masked_turn_is_matched_by_when_it_began(turns, messages, expected):
    """Its text is not the one in Hermes' record."""
    stored = [StoredTurn(str(at), f"masked {at}", at) for at in turns]
    recorded = [Message(f"plain {each[0]}", *each) for each in messages]
    assert list(undone_turns(stored, recorded)) == expected


def test_a_long_session_of_one_word_is_matched_in_linear_time():
    """Each turn's time is read a few times, however many turns there are."""
    reads = 0

    class Counted(float):
        def __le__(self, other):
            nonlocal reads
            reads += 1
            return float(self) <= other

    turns = [StoredTurn(str(n), with_place("go", str(n)), Counted(2 * n)) for n in range(3000)]
    messages = [Message("go", 2 * n + 1, undone=n == 1500) for n in range(3000)]
    assert list(undone_turns(turns, messages)) == ["1500"]
    assert 3000 <= reads <= 3 * 3000
