"""Narrows a bank to what may state something, with the server's search for one literal word."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from hermes_scope.providers.hindsight.server import Json
from hermes_scope.search.repeats import gist
from hermes_scope.search.sentences import split
from hermes_scope.search.terms import terms, words

_MOST_CLUES = 6
# A word's first letters also find its other inflections.
_CLUE_LENGTH = 4


def candidates(statements: Iterable[str], having: Callable[[str], Iterable[Json]]) -> list[Json]:
    """What `having` gives for half the words of any one sentence, which may have been reworded."""
    ask = cache(lambda clue: {each["id"]: each for each in having(clue)})
    found: dict[str, Json] = {}
    for sentence in {sentence for statement in statements for sentence in split(statement)}:
        answers = [ask(clue) for clue in _clues(sentence)]
        counts = Counter(name for answer in answers for name in answer)
        for answer in answers:
            found |= {name: answer[name] for name in answer if 2 * counts[name] >= len(answers)}
    return list(found.values())


def _clues(sentence: str) -> list[str]:
    """The empty clue finds everything."""
    essence = gist(sentence).terms
    telling = (word for word in words(sentence) if not essence.isdisjoint(terms(word)))
    starts = dict.fromkeys(word[:_CLUE_LENGTH] for word in sorted(telling, key=len, reverse=True))
    # The server does not fold accents, so a word that has lost one cannot be asked for.
    return [start for start in starts if start in sentence.lower()][:_MOST_CLUES] or [""]
