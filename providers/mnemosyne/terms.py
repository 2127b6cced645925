"""From text to what is searched: passages, and the stemmed terms in them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from py_rust_stemmers import SnowballStemmer

from hermes_scope.providers.mnemosyne.wordlists import BASE_FORMS, STOPWORDS

PASSAGE = 700
SAVED = "§"
"""A term that no text yields, and under which every saved fact is indexed."""
_OVERLAP = 100
_LONGEST_TERM = 64

# Scripts that put no space between words: Thai to Myanmar, Khmer, kana, Han and Hangul.
_SPACELESS = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# Python does not count the vowel signs of Indic scripts as letters.
_TOKEN = re.compile(rf"([{_SPACELESS}]+)|((?:[^\W_{_SPACELESS}]|[\u0900-\u0963\u0966-\u0dff])+)")
_ASCII_WORD = re.compile(f"([a-z0-9]{{1,{_LONGEST_TERM}}})[a-z0-9]*")
_LATIN_ACCENT = re.compile("(?<=[a-zе])[\u0300-\u036f]+")
_LABEL = re.compile(r"\A\[(?:USER|ASSISTANT)\] ")
# Two names that would pass for grammar: Will, and the Don of "don't".
_NAME_WILL = re.compile(r"Will\b(?! (?:I|you|he|she|it|we|they|th[a-z]+|my|do|be)\b)")
_NEGATION = re.compile(r"\b(?:do|wo)n['’]t\b")
_HYPHENATED = re.compile(r"\b([a-z]{1,12})-([a-z]{1,12})\b")
_BRITISH = (
    (re.compile("(?<=[a-z]{3})our"), "or"),
    (re.compile("(?<=[a-z]{4})is(?=e[ds]?$|ing$|ations?$)"), "iz"),
    (re.compile("(?<=[a-z]{2})tre(?=s?$)"), "ter"),
)
_BREAKS = ("\n", ". ", "。", " ")
_ENGLISH, _RUSSIAN = SnowballStemmer("english"), SnowballStemmer("russian")


def terms(text: str) -> list[str]:
    """The words that carry meaning, in a form that their inflections share."""
    text = _NAME_WILL.sub("William", _LABEL.sub("", text)).casefold()
    text = text.replace(" called", " name called")  # To ask what it is called is to ask its name.
    if "n'" in text or "n’" in text:
        text = _NEGATION.sub("", text)
    if "-" in text:  # "e-mail" is "email" too.
        text = _HYPHENATED.sub(r"\1 \2 \1\2", text)
    if text.isascii():  # The usual case, in half the time.
        return [_stem(word) for word in _ASCII_WORD.findall(text) if word not in STOPWORDS]
    text = unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", unicodedata.normalize("NFKD", text)))
    found = []
    for run, word in _TOKEN.findall(text):
        if run:
            found += _characters_and_pairs(run)
        elif word not in STOPWORDS:
            found.append(_stem(word[:_LONGEST_TERM]))
    return found


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    for british, american in _BRITISH:
        word = british.sub(american, word)
    stemmer = _RUSSIAN if "а" <= word[0] <= "я" else _ENGLISH
    stem = str(stemmer.stem_word(BASE_FORMS.get(word, word)))
    # Snowball leaves "allergy" one letter longer than "allergic".
    return stem.removesuffix("i") if len(stem) > 6 else stem


def _characters_and_pairs(run: str) -> list[str]:
    """With no dictionary to find the words, pairs stand in. A Han character is a word already."""
    singles = [c for c in run if "\u3400" <= c <= "\u9fff" or len(run) == 1]
    pairs = [run[i : i + 2] for i in range(len(run) - 1)]
    return [t for t in singles + pairs if t not in STOPWORDS and not STOPWORDS.issuperset(t)]


def passages(text: str) -> Iterator[tuple[int, int]]:
    """Overlapping spans that cover the text, so that its end is found as easily as its start."""
    start = 0
    while len(text) - start > PASSAGE:
        stop = _break_before(text, start + PASSAGE // 2, start + PASSAGE)
        yield start, stop
        start = _break_before(text, stop - _OVERLAP, stop - _OVERLAP // 2)
    yield start, len(text)


def _break_before(text: str, earliest: int, latest: int) -> int:
    for mark in _BREAKS:
        if (place := text.rfind(mark, earliest, latest)) != -1:
            return place + len(mark)
    return latest
