"""Whether two texts say the same thing.

Showing a fact twice costs a line, and merging two facts loses one. So a text is a repeat only if it
has no word of substance that the other lacks.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import TypeVar

from hermes_scope.search import cues
from hermes_scope.search.terms import alternatives

_T = TypeVar("_T")

_REWORDED = 3
"""Two wordings of a fact have no more words than this that the other lacks."""

# How a fact is introduced or stressed, which changes from one wording to the next.
_FRAMING = re.compile(
    r"\b(?:user(?:['’]s)?|(?:remember|note|recall)(?= that|:)|noted|reminder|fyi|btw"
    r"|by the way|for the record|as (?:mentioned|i said)|(?:said|says|mentioned|stated)(?= (?:that"
    r"|they|he|she))|actually|really|definitely|generally|usually|always|currently|strongly|clearly"
    r"|still|indeed|again|called|named|ok(?:ay)?|yes|please)\b",
    re.IGNORECASE,
)
_LIKING = re.compile(
    r"\b(?:prefer(?:s|red|ence)?|lik(?:es?|ing)|loves?|enjoys?|favou?r(?:s|ite)?|fan of|fond of)\b",
    re.IGNORECASE,
)
_NEGATION = re.compile(
    r"n['’]t\b|\b(?:no|not|never|cannot|none|nor|without|nicht|kein\w*|nie|pas|jamais|não|nunca|non"
    r"|niet|geen|ikke|inte|değil|yok|tidak|bukan|không|не|нет|ні|δεν|לא|لا|ليس|لم|نہیں|안|못)\b"
    r"|नहीं|না\b|[不没沒]|ない|ません|않|없",
    re.IGNORECASE,
)
# Function words and signs, which have no term, but can turn a fact into its opposite.
_CONTRAST = re.compile(
    r"\b(?:off|before|after|above|below|under|over|up|down|more|until|was|were)\b"
    r"|[$€£¥₹%<>≤≥]|[=!]=|(?<![\w-])[-−](?=\d)|[\u2600-\u27bf\U0001f300-\U0001faff]",
    re.IGNORECASE,
)
_NAME_OR_NUMBER = re.compile(r"\b(?!I\b)[A-ZÀ-ÞА-Я\d]\w*")


class Gist:
    """What is left of a text when its wording is set aside. Its terms mostly settle a question."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._plain = _LIKING.sub("like", _FRAMING.sub(" ", text))
        terms = frozenset(forms[0] for forms in alternatives(self._plain))
        self.terms = terms or frozenset({" ".join(text.casefold().split())})

    @cached_property
    def is_negative(self) -> bool:
        return bool(_NEGATION.search(self._text))

    @cached_property
    def contrasts(self) -> frozenset[str]:
        return frozenset(_CONTRAST.findall(self._text.lower()))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """And numbers, in order: who manages whom, and from where to where."""
        found = alternatives(" ".join(_NAME_OR_NUMBER.findall(self._plain)))
        return tuple(dict.fromkeys(forms[0] for forms in found))

    def covers(self, other: "Gist") -> bool:
        """Whether the other adds nothing, and has enough of this one to be the same fact."""
        return (
            other.terms <= self.terms
            and 4 * len(other.terms) >= 3 * len(self.terms)
            and (other.is_negative, other.contrasts) == (self.is_negative, self.contrasts)
            and all(term.isalpha() for term in self.terms - other.terms)
            and self.terms.difference(other.terms).isdisjoint(self.names)
            and [name for name in self.names if name in other.names]
            == [name for name in other.names if name in self.names]
        )


@lru_cache(maxsize=512)
def gist(text: str) -> Gist:
    return Gist(text)


def is_repeat(text: str, other: str) -> bool:
    """Whether `text` tells nothing to someone who has read `other`."""
    return gist(other).covers(gist(text))


@lru_cache(maxsize=512)
def substance(terms: str) -> frozenset[str]:
    """Of a passage's terms, those that tell one subject from another."""
    return frozenset(term for term in terms.split() if term[0] != "~") - cues.empty()


def may_repeat(one: frozenset[str], other: frozenset[str]) -> bool:
    """Whether either may repeat the other, by their `substance`. It is far quicker to tell."""
    shared = len(one & other)
    fewer, more = sorted((len(one), len(other)))
    return fewer - shared <= min(_REWORDED, 2 * shared) and more <= shared * 4 / 3 + _REWORDED


def distinct(items: Iterable[_T], text: Callable[[_T], str] = str) -> Iterator[_T]:
    """The items that do not repeat an earlier one."""
    kept: list[Gist] = []
    for item in items:
        new = gist(text(item))
        if not any(old.covers(new) for old in kept):
            kept.append(new)
            yield item
