"""What a message asks about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Self

from hermes_scope.providers.mnemosyne import wordlists
from hermes_scope.providers.mnemosyne.terms import SAVED, terms
from hermes_scope.providers.mnemosyne.vectors import Probe

_MAX_TERMS = 64
_MAX_ASIDES = 4
_SHORT = 10
_ENDS = 2000
_PLEASANTRIES = frozenset(terms(wordlists.PLEASANTRIES))
_FRAMING = frozenset(terms(wordlists.FRAMING))
_SET_PHRASE = re.compile(rf"\b(?:{'|'.join(wordlists.SET_PHRASES)})\b", re.IGNORECASE)
_IMPERSONAL = re.compile(rf"\b(?:{wordlists.IMPERSONAL})\b", re.IGNORECASE)
_ABOUT_ONESELF = re.compile(rf"\b(?:{wordlists.ABOUT_ONESELF})\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"(?<=[.!?;:,])\s+|(?<=[。！？，\n])|\s[-–—(]+\s*|\s(?:and|but|so)\s")
_ASKS = re.compile(rf"[?？]|\b(?:{wordlists.INTERROGATIVES})\b", re.IGNORECASE)
_WORD = re.compile(r"\w[\w-]*")
_FIRST_PERSON_SPACELESS = re.compile("[我私僕]")


@dataclass(frozen=True, slots=True)
class Clause:
    """A message, or a part of one that can be answered by itself."""

    terms: tuple[str, ...]
    subject: frozenset[str]
    """The terms that say what it is about."""
    owned: frozenset[str]
    """What the speaker calls theirs, as in "my dog"."""
    names: tuple[frozenset[str], ...]
    """Each run of capitalized words, such as "World Cup"."""
    is_personal: bool
    is_question: bool

    @classmethod
    def of(cls, text: str) -> Self:
        found = list(dict.fromkeys(terms(text)))
        if len(found) > _MAX_TERMS:
            del found[_MAX_TERMS // 2 : -_MAX_TERMS // 2]
        words = _WORD.findall(_IMPERSONAL.sub("", text))
        lower = [word.casefold() for word in words]
        owned = [word for before, word in pairwise(lower) if before in wordlists.POSSESSIVES]
        runs = groupby(words[1:], key=lambda word: word[0].isupper())
        names = [terms(" ".join(run)) for is_capital, run in runs if is_capital]
        subject = frozenset(found) - _PLEASANTRIES - _FRAMING
        is_personal = not wordlists.FIRST_PERSON.isdisjoint(lower) or bool(
            _FIRST_PERSON_SPACELESS.search(text)
        )
        is_question = bool(_ASKS.search(text))
        if is_question and not subject:  # "What do I like?" and "name?" have no other.
            subject = frozenset(found) if is_personal else _FRAMING.intersection(found)
        return cls(
            tuple(found),
            subject,
            frozenset(terms(" ".join(owned))),
            tuple(filter(None, map(subject.intersection, names))),
            is_personal,
            is_question,
        )

    @property
    def asks_about_speaker(self) -> bool:
        return self.is_personal and self.is_question


_SAVED_FACTS = replace(Clause.of("me?"), terms=(SAVED,), subject=frozenset({SAVED}))


@dataclass(frozen=True, slots=True)
class Question:
    whole: Clause
    asides: tuple[Clause, ...]
    """Its parts that call on memory, which the rest of a long request would drown."""
    terms: tuple[str, ...]
    vector: Probe | None = None

    @classmethod
    def of(cls, text: str) -> Self:
        whole = Clause.of(_ends(text))
        is_long = len(whole.terms) > _SHORT
        asides = [
            part
            for part in _parts(text if is_long or whole.is_personal else "")
            if part.owned or (part.is_question and part.subject)
        ]
        # What is said of the speaker is likeliest to be in memory.
        asides.sort(key=lambda part: (not part.asks_about_speaker, not part.is_personal))
        kept = tuple(part for part in asides if part.terms != whole.terms)[:_MAX_ASIDES]
        if _ABOUT_ONESELF.search(_ends(text)):
            kept += _SAVED_FACTS, Clause.of("my name?")
        wanted = dict.fromkeys(term for clause in (whole, *kept) for term in clause.terms)
        return cls(whole, kept, tuple(wanted))

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return self.whole, *self.asides


def is_small_talk(text: str) -> bool:
    """Whether a message is all greeting, thanks or assent."""
    return not any(part.subject or part.asks_about_speaker for part in _parts(text))


def _parts(text: str) -> Iterator[Clause]:
    return map(Clause.of, _CLAUSE_END.split(_SET_PHRASE.sub(" ", _ends(text).replace("’", "'"))))


def _ends(text: str) -> str:
    """Someone who pastes a long text asks their question before it or after it."""
    return f"{text[:_ENDS]}\n{text[-_ENDS:]}" if len(text) > 2 * _ENDS else text
