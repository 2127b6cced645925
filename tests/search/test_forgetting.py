"""Which sentences `cutter` takes out of a text that is far from where the fact was said."""

import pytest

from hermes_scope.core.entries import Forget, Turn
from hermes_scope.search.forgetting.cutter import Cutter, cutter

ADDRESS = "User lives at 12 Elm Street"


@pytest.mark.parametrize(
    ("statement", "text", "rest"),
    [
        (ADDRESS, "It rains. You live at 12 Elm Street. Stay dry.", "It rains. Stay dry."),
        (ADDRESS, "Notes:\n- lives at 12 Elm Street\n- has a cat", "Notes:\n- has a cat"),
        (ADDRESS, "```\nhome = 'lives at 12 Elm Street'\nn = 1\n```", "```\nn = 1\n```"),
        (f"[Ann] {ADDRESS}", "[USER] [Ann] I live at 12 Elm Street. Hi.", "[USER] [Ann] Hi."),
        (f"[Ann] {ADDRESS}", "[ASSISTANT] You live at 12 Elm Street.", ""),
    ],
)
def test_a_rewording_goes_and_the_rest_keeps_its_shape(statement, text, rest):
    """A text with nothing else to say is left empty."""
    assert cutter(Forget((statement,)))(text) == rest


@pytest.mark.parametrize(
    "text",
    [
        "You live at 14 Elm Street.",
        "You live at 12 Oak Street.",
        "Your sister lives at 12 Elm Street.",
        "Sam's address is 12 Elm Street.",
        "I park at 12 Elm Street.",
        "[Bob] I live at 12 Elm Street.",
    ],
)
def test_another_fact_stays(text):
    """It has another number, name, subject or speaker."""
    assert cutter(Forget((f"[Ann] {ADDRESS}",)))(text) == text


def test_what_the_journal_keeps_has_no_words_and_still_cuts():
    """It is digests only."""
    dumped = Cutter.of(Forget((ADDRESS,))).dump()
    assert "elm" not in dumped.lower()
    assert Cutter.load(dumped).cut("I live at 12 Elm Street. Hello.") == "Hello."


@pytest.mark.parametrize(
    ("statement", "text"),
    [("User takes vitamin K", "I take vitamin K."), ("User earns 85,000", "I earn 85k.")],
)
def test_k_is_a_word_unless_it_means_thousands(statement, text):
    """Either way the sentence is found."""
    assert cutter(Forget((statement,)))(text) == ""


def test_a_record_that_0_2_0_wrote_still_cuts():
    """It is that release's digests of "User takes sertraline"."""
    kept = Cutter.load(
        "[[[[2246210845,947229462,4242560020,863966634],[1738083185,1648015968,3871661742,1025086690]],[],[],[],false,0,null,false,[],true,0,false]]"
    )
    assert kept.cut("I take sertraline. Hello.") == "Hello."
    turn = Turn("Wine?", "Wine and your sertraline do not mix.")
    assert kept.cut_turn(turn, "later").assistant == "Wine and your […] do not mix."
