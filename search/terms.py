"""From text to the terms that are indexed and searched for.

Three words seldom tell their language, so none is assumed. A word's first term is the same in any
text. Unless the text is plainly English, the word also gets its stem in each language that the
text's function words leave possible.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from hermes_scope.search.language import function_words
from hermes_scope.search.language.scripts import LATIN, WRITTEN_IN, fold, script
from hermes_scope.search.language.stems import stems
from hermes_scope.search.language.tokens import tokens

VERSION = 1
"""Raise it when a text's terms change, so that indexes are rebuilt."""

_CACHED = 50_000
_LONGEST_CACHED = 100
_NOWHERE: frozenset[str] = frozenset()
_ANYWHERE = frozenset(LATIN)
_ENGLISH = frozenset({"en"})
_WILL = frozenset({"Will", "Will's", "Will’s"})
_SUBJECT = "i you he she it we they the this that there these those a an my our your do be"


class _Word(NamedTuple):
    text: str
    is_literal: bool
    function_in: frozenset[str]
    """The languages in which it is a function word."""


def terms(text: str) -> list[str]:
    """The words that carry meaning, in forms that their inflections share."""
    return list(chain.from_iterable(alternatives(text)))


def alternatives(text: str) -> list[tuple[str, ...]]:
    """The same terms, word by word: a text has the word if it has any one of them."""
    found, possible = _content(text)
    return [forms for word in found if (forms := _forms(word.text, word.is_literal, possible))]


def among(text: str, wanted: Collection[str]) -> frozenset[str]:
    """Those of these terms that the text may have. It is far quicker than `terms`."""
    possible = _ANYWHERE if any(term[0] == "~" for term in wanted) else _NOWHERE
    return frozenset(
        term
        for chunk in text.split()
        for word, is_literal, _ in _reader(chunk)(chunk, False)
        for term in _forms(word, is_literal, possible)
        if term in wanted
    )


def words(text: str) -> list[str]:
    """The words that carry meaning, folded but not stemmed."""
    return [folded for word in _content(text)[0] if (folded := fold(word.text))]


def languages(text: str) -> frozenset[str]:
    """The languages that the text may be in, as ISO 639-1 codes. English is always one."""
    found, possible = _content(text)
    scripts = () if text.isascii() else {script(word.text) for word in found}
    return possible.union(_ENGLISH, *(WRITTEN_IN.get(name, ()) for name in scripts))


def _content(text: str) -> tuple[list[_Word], frozenset[str]]:
    """The text without its function words, and the languages besides English that it may be in."""
    found = list(_words(text.lower() if text.isupper() and len(text.split()) > 2 else text))
    grammar = [word.function_in for word in found if word.function_in]
    votes = Counter(chain.from_iterable(grammar))
    most = max((count for language, count in votes.items() if language != "en"), default=0)
    if votes["en"] > most:
        return [word for word in found if "en" not in word.function_in], _NOWHERE
    possible = _shared(frozenset(code for code in LATIN if 2 * votes[code] >= most))
    # "Son", "hat" and "die" are words in English, so one such word alone proves nothing.
    foreign = [word for word in found if word.function_in and "en" not in word.function_in]
    is_proven = (
        len(foreign) > 1
        or not all(word.text.isascii() for word in found)
        or (text.rstrip().endswith("?") and any(len(word.text) > 3 for word in foreign))
    )
    dropped = _ENGLISH | {code for code in votes if is_proven and 2 * votes[code] > most}
    return [word for word in found if dropped.isdisjoint(word.function_in)], possible


def _words(text: str) -> Iterator[_Word]:
    chunks = [".", *text.split(), "."]
    for before, chunk, after in zip(chunks, chunks[1:], chunks[2:], strict=False):
        is_name = chunk[0].isupper() and before[-1].islower()
        if chunk in _WILL:  # It opens questions, but is a name before a verb: "Will is here".
            is_name |= chunk != "Will" or after.lower() not in _SUBJECT.split()
        yield from _reader(chunk)(chunk, is_name)


def _reader(chunk: str) -> Callable[[str, bool], tuple[_Word, ...]]:
    return _read if len(chunk) <= _LONGEST_CACHED else _read.__wrapped__


@lru_cache(maxsize=_CACHED)
def _read(chunk: str, is_name: bool) -> tuple[_Word, ...]:
    """`is_name` if it has a capital inside a sentence: "Will" and "vitamin A" are no grammar."""
    is_name = is_name and chunk[:2].rstrip("'’,.?!") != "I"
    found = (_word(*token, is_name and not n) for n, token in enumerate(tokens(chunk)))
    return tuple(filter(None, found))


@lru_cache(maxsize=_CACHED)
def _word(token: str, is_literal: bool, is_name: bool) -> _Word | None:
    if "'" in token and token.lower() not in function_words.english():
        token = max(token.split("'"), key=len)  # Anna's, l'école, Ankara'da
    function_in = _NOWHERE if is_name or _is_acronym(token) else _function_in(token, is_literal)
    # Outside the Latin script, no language's function word is another's common noun.
    is_grammar = function_in and script(token) != "LATIN"
    return None if is_grammar else _Word(token, is_literal, _shared(function_in))


@lru_cache(maxsize=1024)
def _shared(languages: frozenset[str]) -> frozenset[str]:
    """One copy of each set, which would otherwise be most of what a cached word weighs."""
    return languages


def _is_acronym(token: str) -> bool:
    return 1 < len(token) <= 3 and token.isupper()


def _function_in(token: str, is_literal: bool) -> frozenset[str]:
    if token.isdecimal() or (is_literal and token.isascii()):
        return _NOWHERE
    listed = function_words.languages_of(token)
    if token.isascii():
        return listed | _ENGLISH if token.lower() in function_words.english() else listed
    if is_literal and all(map(function_words.languages_of, token)):  # A pair of particles.
        return function_words.languages_of(token[0])
    if script(token) == "HANGUL" and len(stem := stems(token)[0]) > 1:
        return listed or function_words.languages_of(stem)
    return listed


@lru_cache(maxsize=_CACHED)
def _forms(word: str, is_literal: bool, possible: frozenset[str]) -> tuple[str, ...]:
    return (fold(word),) if is_literal else stems(word, possible)
