import pytest

from hermes_scope.search.visibility import is_within

SEEN = "I know F#. We met at 123 Elm Street. It rained.\n```sh\n# list\nls -l\n```\n我住在北京吧"


@pytest.mark.parametrize(
    ("excerpt", "expected"),
    [
        ("I know F#. It rained.", True),
        ("We met at…It rained.", True),
        ("```sh\n# list\nls -l\n```", True),
        ("我住在北京", True),
        ("I know F", False),
        ("We met at 12", False),
        ("It rained. It snowed.", False),
    ],
)
def test_an_excerpt_is_visible_only_if_all_of_it_is(excerpt, expected):
    """Sentences may be picked from anywhere, but each must be there whole."""
    assert is_within(excerpt, SEEN) is expected
