"""Writing systems: which one a word is in, and the word without the marks that people leave out."""

import re
import unicodedata

from anyascii import anyascii

HAN = "\u3005\u3400-\u9fff"
HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc"
SOUTHEAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
SPACELESS = HAN + HIRAGANA + KATAKANA + SOUTHEAST_ASIAN
"""Scripts that put no space between words, as the inside of a character class."""
HANGUL = "\uac00-\ud7af"
MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670\u0900-\u0963\u0970-\u0dff"
"""Vowel signs and accents, which `\\w` does not count as part of a word."""

LATIN = frozenset({"da", "de", "es", "fr", "id", "it", "nl", "no", "pl", "pt", "sv", "tr", "vi"})
"""The languages besides English that are known in the Latin script."""
WRITTEN_IN = {
    "ARABIC": ("ar", "fa", "ur"),
    "BENGALI": ("bn",),
    "CJK": ("ja", "zh"),
    "CYRILLIC": ("ru", "uk"),
    "DEVANAGARI": ("hi", "mr"),
    "GREEK": ("el",),
    "HANGUL": ("ko",),
    "HEBREW": ("he",),
    "HIRAGANA": ("ja",),
    "TAMIL": ("ta",),
    "TELUGU": ("te",),
    "THAI": ("th",),
}

# Accents, Hebrew points, Arabic vowels, hamza and tatweel, and the Indic nukta. The breve of "й"
# makes another letter, and stays.
_OPTIONAL = re.compile(
    "(?!(?<=и)\u0306)[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u093c]"
)
# Arabic, Persian and Urdu keyboards give different code points for the same letter.
_SAME_LETTER = str.maketrans("یىکہۃ", "ييكهة")


def script(word: str) -> str:
    """Unicode's name for the script of the word's first letter, such as "LATIN"."""
    return "LATIN" if word.isascii() else unicodedata.name(word[0], "").partition(" ")[0]


def fold(word: str) -> str:
    """The word as someone might type it in a hurry: in lower case, with no optional marks."""
    word = word.casefold()
    if script(word) == "LATIN":
        return anyascii(word).lower()
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFD", word))
    folded = unicodedata.normalize("NFC", bare).translate(_SAME_LETTER)
    return anyascii(folded) if folded.isdecimal() else folded
