import pytest

from hermes_scope.search.repeats import distinct, is_repeat


def test_rewordings_count_once():
    """Of many wordings of one fact the first is kept, and so is a second fact on the subject."""
    texts = [
        "The user prefers dark mode in the editor.",
        "I really like dark mode in my editor",
        "Note: user has a preference for the editor's dark mode",
        "Dark mode is preferred by the user.",
        "The user's editor is Helix.",
        "Helix is my editor",
    ]
    assert list(distinct(texts)) == [texts[0], texts[4]]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("I know F#", "I know F"),
        ("Blood group A+", "Blood group A-"),
        ("I live at 12 Elm Street", "I live at 21 Elm Street"),
        ("The freezer is at -18", "The freezer is at 18"),
        ("The rent is $900", "The rent is €900"),
        ("I eat fish", "I don't eat fish"),
        ("Ich esse Fisch", "Ich esse keinen Fisch"),
        ("我吃鱼", "我不吃鱼"),
        ("Turn the night backup on", "Turn the night backup off"),
        ("Take the pill before lunch", "Take the pill after lunch"),
        ("Alice manages Bob", "Bob manages Alice"),
        ("I like tea", "My sister likes tea"),
        (
            "I drink green tea every morning at my desk",
            "I drink black tea every morning at my desk",
        ),
        ("👍", "👎"),
    ],
)
def test_different_facts_stay_apart(one, other):
    """A number, a symbol, a negation, an order or one word makes another fact."""
    assert not is_repeat(one, other)
    assert not is_repeat(other, one)


def test_a_text_that_adds_something_is_no_repeat():
    """The shorter wording repeats the longer, and not the other way round."""
    short, long = "My dog Rex is a beagle", "My dog Rex is a deaf beagle"
    assert is_repeat(short, long)
    assert not is_repeat(long, short)
