"""Blanks the words that give a fact away, in a sentence that is about something else."""

import re
from collections.abc import Collection, Iterator, Mapping
from enum import IntEnum
from itertools import pairwise

from hermes_scope.search.forgetting.claims import Claim
from hermes_scope.search.forgetting.clauses import Span, labelled, parts, spans
from hermes_scope.search.forgetting.reading import PERSON, VAGUE, digest, forms_in, is_long
from hermes_scope.search.terms import alternatives

BLANK = "[…]"

_CHUNK = re.compile(
    r"""[^\s"“”`*|()<>=，。、；：！？]{0,200}[^\s"“”`*|()<>=，。、；：！？.,;:!?'’]"""
)
_BETWEEN = re.compile(r"[.,]? ?")
_YEAR = re.compile(r"(?:19|20)\d\d")
_LONG_NUMBER = re.compile(r"\d{4}|\d(?:\D?\d){5}")
_ADDRESS = re.compile(r"(?=.{10}).*(?:[@\d]|\w[./].+[./-]\w)")
_HUMPS = re.compile(r"(?:[A-Z][a-z]*){3}[a-z]")
_YOUR = re.compile(
    rf"(?:{PERSON.pattern})(?: (?:are|have|has|already|an?)){{0,2}} $", re.IGNORECASE
)
_REACH = 40
_NAME_BEFORE = re.compile(r"(?<=[a-z] )[A-Z][a-z]{2,}(?= $)")
_NAME_AFTER = re.compile(r" [A-Z][a-z]+")
_DATE = re.compile(
    r"\w+day|(?:jan|febr)uar\w*|march|april|may|june|jul[iy]|august|(?:sept|nov|dec)emb\w*|octob\w*"
)


class Weight(IntEnum):
    """How unlikely a word is to turn up by chance."""

    COMMON = 0
    NOTABLE = 1
    """A long word, or what is news in the fact."""
    DISTINCT = 2
    """A name, a model or an amount."""
    UNIQUE = 3
    """A code, an address or an exact figure."""


def weight(term: str, written: str, claim: Claim) -> Weight:
    """Of one of a claim's terms, in a text where it is `written`."""
    if _LONG_NUMBER.search(term) and not _YEAR.fullmatch(term):
        return Weight.UNIQUE if len(term.rstrip("0")) > 2 else Weight.DISTINCT
    if not any(map(str.isalpha, term)):
        return Weight.NOTABLE if len(term) > 2 else Weight.COMMON
    if _ADDRESS.match(term) or (len(term) > 12 and _HUMPS.search(written)):
        return Weight.UNIQUE
    is_name = digest(term) in claim.names and not written.islower() and not _DATE.fullmatch(term)
    if len(term) > 1 and (is_name or (len(term) > 2 and term.isascii() and not term.isalpha())):
        return Weight.DISTINCT
    is_notable = is_long(term, written) or digest(term) in claim.telling
    return Weight.NOTABLE if is_notable else Weight.COMMON


def mentions(
    claim: Claim, text: str, words: Collection[int], least: Weight, *, is_in_view: bool = False
) -> Iterator[Span]:
    """Where a text has these forms of a claim's words, and they weigh enough.

    A notable word counts only with another, after "you", or if the fact was `is_in_view`.
    """
    for sentence in spans(text) if not forms_in(text).isdisjoint(words) else ():
        found = _weighed(claim, text, sentence, words)
        for (start, end), heft in found.items():
            is_backed = is_in_view or len(found) > 1 or _YOUR.search(text, start - _REACH, start)
            if heft >= least and (heft != Weight.NOTABLE or is_backed):
                yield start, end
        if found and is_in_view:  # Two common words make one term, such as "hearing aids".
            for one, other in pairwise(_weighed(claim, text, sentence, claim.own - VAGUE)):
                if one[1] + 1 == other[0] and (one in found or other in found):
                    yield from (one, other)


def in_passing(claim: Claim, message: str, *, is_in_view: bool) -> Iterator[Span]:
    """The words by which a person tells it on the way to something else.

    Where the fact `is_in_view`, "I don't want it known that I…" tells it too.
    """
    for span, sentence in parts(message).items():
        told = sentence._replace(is_negative=claim.is_negative) if is_in_view else sentence
        if claim.is_mentioned(sentence) and not claim.is_another_fact(told):
            old = {form for word in claim.outdated or claim.words for form in word}
            yield from _weighed(claim, message, span, old)


def blanked(text: str, found: Collection[Span]) -> str:
    """Neighbours become one blank. A text with nothing else to say is left empty."""
    if not found:
        return text
    pieces, at = list[str](), 0
    for start, end in sorted(set(found)):
        if not (pieces and _BETWEEN.fullmatch(text, at, start)):
            pieces += [text[at:start], BLANK]
        at = end
    rest = "".join([*pieces, text[at:]])
    return rest if any(map(str.isalnum, labelled(rest)[1].replace(BLANK, ""))) else ""


def _weighed(
    claim: Claim, text: str, sentence: Span, words: Collection[int]
) -> Mapping[Span, Weight]:
    found = {}
    for chunk in _CHUNK.finditer(text, *sentence):
        if forms_in(chunk[0]).isdisjoint(words):
            continue
        held = (forms for forms in alternatives(chunk[0]) if any(digest(f) in words for f in forms))
        if not (chunk[0].istitle() and _is_another_name(claim, text, *chunk.span())):
            weights = (weight(forms[0], chunk[0], claim) for forms in held)
            found[chunk.span()] = max(weights, default=Weight.DISTINCT)  # As 72.5k for 72,500.
    return found


def _is_another_name(claim: Claim, text: str, start: int, end: int) -> bool:
    """Whether the word is part of a longer name that the fact does not have."""
    beside = _NAME_BEFORE.search(text, start - _REACH, start), _NAME_AFTER.match(text, end)
    return any(
        word and (forms := forms_in(word[0])) and forms.isdisjoint(claim.own) for word in beside
    )
