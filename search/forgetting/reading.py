"""A sentence as forgetting compares it: in digests, which the journal can keep."""

import hashlib
import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hermes_scope.search.repeats import gist
from hermes_scope.search.terms import alternatives

Word = tuple[int, ...]
"""The digests of a word's forms. A text has the word if it has any one of them."""

PERSON = re.compile(
    r"\b(?:i|my|we|our|you|your|user|ich|mein\w{0,2}|je|j(?=['’])|mon|mes|yo|mis?|io|mi[oa]|eu|meu"
    r"|minha|ik|mijn|я|меня|мо[йяи])\b(?:['’](?:m|s|re|ve|d|ll)\b)?|[我私]",
    re.IGNORECASE,
)
"""The words by which a message, a reply or a saved fact means the person."""

_WORD = re.compile(r"\w+")
_HUNDREDS = re.compile(r"[0-9]{2,7}00")
_THOUSANDS = re.compile(r"\d[kK]\b")
_DOTTED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")
_LONG_NUMBER = re.compile(r"\d{7,}")
_FIRST_NAME = re.compile(r"\W*(\w+)(?:['’]s| (?:is|was|has|had|and|[a-z]+s))\b")
_THIRD_PERSON = re.compile(r"\W*(?:he|she|they|his|her|their)\b", re.IGNORECASE)
_OTHERS = re.compile(
    r"\b(?:wife|husband|partner|spouse|(?:girl|boy)?friend|son|daughter|kid|child|children|baby"
    r"|mother|mum|mom|father|dad|parent|sister|brother|cousin|aunt|uncle|niece|nephew|grand\w+"
    r"|boss|colleague|coworker|neighbou?r|roommate|flatmate|dog|cat)(?=s?\b)",
    re.IGNORECASE,
)
_QUESTION_MARKS = ("?", "？", "؟")


@lru_cache(maxsize=4096)
def digest(term: str) -> int:
    return int.from_bytes(hashlib.blake2b(term.encode(errors="replace"), digest_size=4).digest())


LIKE = digest("like")
"""Every word of liking is read as this one, so it says little about which fact is meant."""


class Reading(NamedTuple):
    text: str
    words: tuple[Word, ...]
    """In order, less those that only introduce a fact, such as "user" and "remember that"."""
    forms: frozenset[int]
    numbers: frozenset[int]
    names: frozenset[int]
    subjects: frozenset[int]
    """Whom it is about, if not the speaker."""
    contrasts: frozenset[int]
    """Such as "before" and "after", which are not among the words."""
    is_negative: bool
    is_third_person: bool

    @property
    def is_personal(self) -> bool:
        return PERSON.search(self.text) is not None

    @property
    def is_question(self) -> bool:
        return self.text.endswith(_QUESTION_MARKS)

    @property
    def capitalised(self) -> set[int]:
        """Its names, and its first word, which may be one."""
        return {digest(name) for name in gist(self.text).names}

    @property
    def pairs(self) -> set[int]:
        """One digest for each two words that stand together."""
        return {digest(f"{first[0]} {second[0]}") for first, second in pairwise(self.words)}


@lru_cache(maxsize=1024)
def read(text: str) -> Reading:
    essence, found = gist(text), alternatives(text)
    own = essence.terms - {"like", "k" if _THOUSANDS.search(text) else ""}
    kept: list[tuple[str, ...]] = [("like",)] if "like" in essence.terms else []
    kept += [_with_short_form(forms) for forms in dict.fromkeys(found) if forms[0] in own]
    terms = {forms[0] for forms in kept}
    named = _terms(m[1]) if (m := _FIRST_NAME.match(text)) else set()
    opening = _terms(m[0]) if (m := _WORD.search(text)) else set()
    numbers = {term for term in terms if any(map(str.isdecimal, term))}
    # Any first word has a capital, but only a name goes straight on to a verb.
    names = terms.intersection(essence.names) - numbers - (opening - named)
    return Reading(
        text,
        tuple(tuple(map(digest, forms)) for forms in kept),
        frozenset(digest(form) for forms in (*found, *kept) for form in forms),
        frozenset(map(digest, numbers)),
        frozenset(map(digest, names)),
        frozenset(map(digest, _terms(" ".join(_OTHERS.findall(text))) | (names & named))),
        frozenset(map(digest, essence.contrasts - {"was", "were"})),
        essence.is_negative,
        _THIRD_PERSON.match(text) is not None,
    )


@lru_cache(maxsize=2048)
def forms_in(text: str) -> frozenset[int]:
    """Those of all its sentences, at a fraction of the cost of reading each."""
    found = map(_with_short_form, set(alternatives(text)))
    return frozenset(digest(form) for forms in found for form in forms)


def _terms(text: str) -> set[str]:
    return {forms[0] for forms in alternatives(text)} if text else set()


def _with_short_form(forms: tuple[str, ...]) -> tuple[str, ...]:
    """72,500 is also "72.500" and "72.5k", and a phone number may lack its country code."""
    if _DOTTED.fullmatch(forms[0]):
        return *forms, forms[0].replace(".", "")
    if _HUNDREDS.fullmatch(forms[0]):
        return *forms, f"{int(forms[0]) / 1000:g}"
    return (*forms, forms[0][-6:]) if _LONG_NUMBER.fullmatch(forms[0]) else forms
