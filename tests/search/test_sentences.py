import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hermes_scope.search.sentences import is_code, sentences, split


@pytest.mark.parametrize(
    "expected",
    [
        ["I met Dr. Smith at 5 p.m. on Monday.", "he was nice 😀.", "ok?"],
        ["Version 1.4.2 is at example.org now.", "Wait... make that Thursday!"],
        ["我住在北京。", "你呢？"],
        ["मेरा नाम राम है।", "आप कौन हैं?"],
        ["أين الكتاب؟", "هنا."],
    ],
)
def test_sentences_end_where_a_reader_ends_them(expected):
    """Every script's full stop ends a sentence, and abbreviations and versions do not."""
    assert split(" ".join(expected)) == expected


def test_each_item_of_a_list_stands_alone():
    """A line break ends a sentence, in a nested list too."""
    assert split("Buy:\r\n1. milk\n    - oat\n\n2. eggs") == ["Buy:", "1. milk", "- oat", "2. eggs"]


@pytest.mark.parametrize(
    "code",
    [
        "```python\n# Add them. Then print.\n\nprint(1 + 2)\n```",
        "````\n```\ninner\n```\n````",
        "def f():\n    # One. Two.\n\n    return 1",
    ],
)
def test_code_is_one_span(code):
    """A block of code is kept whole, with its lines."""
    found = split(f"Try this.\n{code}\nIt works.")
    assert found == ["Try this.", code, "It works."]
    assert list(map(is_code, found)) == [False, True, False]


@given(st.text(st.sampled_from('ab A.?!。"(`~\n\r\t -1😀\ud800\x85\u2028')))
@settings(max_examples=300, derandomize=True, deadline=None)
def test_spans_cover_the_text_once(text):
    """Every character but white space is in exactly one span, in order."""
    joined = "".join(text[start:end] for start, end in sentences(text))
    assert "".join(joined.split()) == "".join(text.split())
