"""The words in a run of text that has no white space."""

import re
import unicodedata
from collections.abc import Iterator

from hermes_scope.search.language.function_words import in_runs
from hermes_scope.search.language.scripts import (
    HAN,
    HANGUL,
    HIRAGANA,
    KATAKANA,
    MARKS,
    SOUTHEAST_ASIAN,
    SPACELESS,
)

_LONGEST = 64
_LETTER = rf"(?:[^\W_{SPACELESS}{HANGUL}]|[{MARKS}])"
_ATOM = (
    rf"(?:[vV]?\d++(?:\.\d++|,\d{{3}}(?!\d))++{_LETTER}*+"  # 1.4.2, 10.0.0.1, 1,200
    rf"|[A-Z]{{1,2}}-(?![\w-])"  # A-
    rf"|[A-Za-z]++(?:\+\+|[+#](?![\w+#]))"  # C++, C#, A+
    rf"|{_LETTER}++(?:'{_LETTER}++)*+)"
)
# Left for `re` to compile at first use: their character classes take a hundredth of a second.
_TOKEN = (
    rf"(?P<run>[{HAN}]+|[{HIRAGANA}]+|[{KATAKANA}]+|[{SOUTHEAST_ASIAN}]+)"
    rf"|(?P<word>[{HANGUL}]+)|{_ATOM}(?:[-._:@/\\]{_ATOM})*+"
)
_NUMBER = re.compile(r"[vV]?(\d[\d.,]*)(?:st|nd|rd|th|([^\W\d]{1,5}))?")
_PATH_SEPARATOR = re.compile(r"[/\\@]")
_HYPHENATED = re.compile(r"[^\W\d_]+-[^\W\d_]+")
_TYPOGRAPHY = str.maketrans("’ʼ−‑", "''--", "\u00ad\u200c\u200d")


def tokens(chunk: str) -> Iterator[tuple[str, bool]]:
    """Each word, and whether it is a literal: a whole address, path or identifier.

    A literal comes with its parts, so that either finds it.
    """
    if (word := chunk.strip('.,:;?!()"*')).isascii() and word.isalpha():
        yield word[:_LONGEST], False
        return
    for match in re.finditer(_TOKEN, unicodedata.normalize("NFKC", chunk).translate(_TYPOGRAPHY)):
        if match["run"]:
            yield from ((gram, True) for gram in _characters_and_pairs(match[0]))
        elif match["word"]:
            yield match[0][:_LONGEST], False
        else:
            yield from ((token[:_LONGEST], is_literal) for token, is_literal in _compound(match[0]))


def _compound(text: str) -> Iterator[tuple[str, bool]]:
    atoms = re.findall(_ATOM, text)
    if _HYPHENATED.fullmatch(text):  # "e-mail" is "email" too.
        yield text.replace("-", ""), False
    elif len(atoms) > 1:
        yield text, True
        segments = _PATH_SEPARATOR.split(text)
        yield from ((s, True) for s in segments if s != text and not re.fullmatch(_ATOM, s))
    for atom in atoms:
        if number := _NUMBER.fullmatch(atom):
            digits = number[1].replace(",", "")
            yield digits, True
            if digits.count(".") == 2:  # Someone who asks about 3.11 means 3.11.7 too.
                yield digits.rpartition(".")[0], True
            if number[2]:
                yield number[2], False
        else:
            yield atom, atom[-1] in "+#-"


def _characters_and_pairs(run: str) -> list[str]:
    """With no dictionary to find the words, pairs stand in. A Han character is a word already."""
    pieces = in_runs().split(run)
    singles = list("".join(pieces)) if re.match(f"[{HAN}]", run) else []
    return singles + [piece[i : i + 2] for piece in pieces for i in range(len(piece) - 1)]
