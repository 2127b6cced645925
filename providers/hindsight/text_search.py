"""Narrows a bank to what may state something, with the server's search for one literal word."""

from collections import Counter
from collections.abc import Callable, Iterable

from hermes_scope.providers.hindsight.server import Json
from hermes_scope.search.terms import words

_MOST_CLUES = 8
# A word's first letters also find its other inflections.
_CLUE_LENGTH = 5


def candidates(statement: str, having: Callable[[str], Iterable[Json]]) -> list[Json]:
    """Those that `having` gives for a third of a statement's words: it may have been reworded."""
    longest_first = sorted(words(statement), key=len, reverse=True)
    starts = dict.fromkeys(word[:_CLUE_LENGTH] for word in longest_first)
    # The server does not fold accents, so a word that lost one cannot be asked for.
    clues = [start for start in starts if start in statement.lower()][:_MOST_CLUES] or [""]
    found = [each for clue in clues for each in having(clue)]
    counts = Counter(each["id"] for each in found)
    return list({f["id"]: f for f in found if 3 * counts[f["id"]] >= len(clues)}.values())
