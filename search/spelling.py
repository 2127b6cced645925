"""Typing mistakes: the terms in a bank that a word was probably meant to be."""

from collections.abc import Collection
from typing import Any

from hermes_scope.search.language.scripts import script
from hermes_scope.search.language.stems import stems

_ALPHABETS = ("LATIN", "CYRILLIC", "GREEK")
_SHORTEST = 4
_ANY_SLIP = 5
"""A shorter word has too many neighbours, so only swapped and doubled letters are mended."""
_TWO_SLIPS = 9
_MOST = 3


def corrections(word: str, vocabulary: Collection[str]) -> list[str]:
    """The nearest terms to one of a message's `words` that the vocabulary lacks.

    A real word is no mistake, however near it is to another: "string" does not find "spring".
    """
    if len(word) < _SHORTEST or not word.isalpha() or script(word) not in _ALPHABETS:
        return []
    stem = stems(word)[0]
    if stem in vocabulary:
        return []
    # A slip in the ending misleads the stemmer.
    found = (
        _neighbours(word, stem, vocabulary)
        or (stem != word and _neighbours(word, word, vocabulary))
        or _beginnings(word, vocabulary)
    )
    return found[:_MOST] if found and not _is_english(word) else []


def _neighbours(word: str, stem: str, vocabulary: Collection[str]) -> list[str]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 2 if len(stem) >= _TWO_SLIPS else 1
    scorer: Any = OSA.distance  # rapidfuzz's own types do not let it be one.
    near = process.extract(stem, iter(vocabulary), scorer=scorer, score_cutoff=slips, limit=None)
    likely = sorted(
        (distance, set(term) != set(stem), term)
        for term, distance, _ in near
        if term.isalpha()
        and (set(term) == set(stem) or (len(word) >= _ANY_SLIP and term[0] == stem[0]))
    )
    return [term for *rank, term in likely if tuple(rank) == likely[0][:2]]


def _beginnings(word: str, vocabulary: Collection[str]) -> list[str]:
    """As for "appointmnet"."""
    swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(1, len(word) - 1))
    starts = (word[:end] for end in range(len(word) - 1, max(_ANY_SLIP, len(word) - 5), -1))
    candidates = [*(stems(swap)[0] for swap in swaps), *starts]
    return [term for term in candidates if term in vocabulary][:1]


def _is_english(word: str) -> bool:
    # Asked last, because the dictionary takes a tenth of a second to load.
    from simplemma import is_known

    return word.isascii() and is_known(word, "en")


def roots(stem: str, vocabulary: Collection[str]) -> list[str]:
    """The longest terms that a stem begins and ends with, as in "auditor" and "backpack"."""
    if not stem.isalpha():
        return []
    starts = (stem[:end] for end in range(len(stem) - 1, _SHORTEST, -1))
    ends = (stem[start:] for start in range(_SHORTEST, len(stem) - _SHORTEST + 1))
    found = (next(filter(vocabulary.__contains__, parts), "") for parts in (starts, ends))
    return list(filter(None, found))
