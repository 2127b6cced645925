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

_USER = re.compile(
    r"\b(?:(?:be)?nutzer(?:in|s)?|utilisat(?:eur|rice)|usu[aá]ri[oa]|utente|gebruiker|kullanıcı\w*"
    r"|użytkowni\w+|пользовател\w+)\b|用户|用戶|ユーザー|사용자[는가의]?|उपयोगकर्ता|المستخدم",
    re.IGNORECASE,
)
_WORD = re.compile(r"\w+")
_HUNDREDS = re.compile(r"[0-9]{2,7}00")
_THOUSANDS = re.compile(r"\d[kK]\b")
_DOTTED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")
_LONG_NUMBER = re.compile(r"\d{7,}")
_SPACED_CODE = re.compile(r"\b[A-Z]+\d[A-Z\d]*(?: [A-Z\d]{2,4}\b)+")
_FIRST_NAME = re.compile(r"\W*(\w+)(?:['’]s| (?:is|was|has|had|and|[a-z]+s))\b")
_THIRD_PERSON = re.compile(r"\W*(?:he|she|they|his|her|their)\b", re.IGNORECASE)
_OTHERS = re.compile(
    r"\b(?:wife|husband|partner|spouse|(?:girl|boy)?friend|son|daughter|kid|child|children|baby"
    r"|mother|mum|mom|father|dad|parent|sister|brother|cousin|aunt|uncle|niece|nephew|grand\w+"
    r"|boss|colleague|coworker|neighbou?r|roommate|flatmate|dog|cat)(?=s?\b)",
    re.IGNORECASE,
)
_PARENTS = {word: same for same in (("mother", "mum", "mom"), ("father", "dad")) for word in same}
QUESTION_MARKS = ("?", "？", "؟")
_ROOT = 5
_LONG_WORD = re.compile(r"\w{8,}")


@lru_cache(maxsize=4096)
def digest(term: str) -> int:
    return int.from_bytes(hashlib.blake2b(term.encode(errors="replace"), digest_size=4).digest())


LIKE = digest("like")
"""Every word of liking is read as this one, so it says little about which fact is meant."""
VAGUE = frozenset({LIKE, *(digest(str(number)) for number in range(13))})
"""The words that show nothing by themselves."""


class Reading(NamedTuple):
    text: str
    terms: tuple[tuple[str, ...], ...]
    """In order, less those that only introduce a fact, such as "user" and "remember that"."""
    words: tuple[Word, ...]
    """The same, in digests."""
    forms: frozenset[int]
    roots: frozenset[int]
    """How its long words begin, which "therapy" and "therapist" share."""
    numbers: frozenset[int]
    names: frozenset[int]
    subjects: frozenset[int]
    """Whom it is about, if not the speaker."""
    contrasts: frozenset[int]
    """Such as "before" and "after", which are not among the words."""
    is_negative: bool
    is_third_person: bool
    is_personal: bool

    @property
    def is_particular(self) -> bool:
        """Whether it would mean the same in another conversation."""
        is_tied = self.is_personal or self.numbers or self.names
        return len(self.words) >= (2 if is_tied else 4) and not self.is_third_person

    @property
    def loosely(self) -> "Reading":
        """As one that has any word that begins like one of its own."""
        return self._replace(forms=self.forms | self.roots)

    @property
    def is_question(self) -> bool:
        return self.text.endswith(QUESTION_MARKS)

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
    plain = _USER.sub(" user ", text)
    essence, found = gist(plain), alternatives(plain)
    own = essence.terms - {"like", "k" if _THOUSANDS.search(text) else ""}
    kept: list[tuple[str, ...]] = [("like",)] if "like" in essence.terms else []
    kept += [_with_short_form(forms) for forms in dict.fromkeys(found) if forms[0] in own]
    # A plate or a postcode is also written solid.
    solid = {
        code.lower().split()[0]: code.lower().replace(" ", "")
        for code in _SPACED_CODE.findall(text)
    }
    kept = [(*forms, solid[forms[0]]) if forms[0] in solid else forms for forms in kept]
    terms = {forms[0] for forms in kept}
    roots = {term: (digest(f"{term[:_ROOT]}*"),) for term in terms if is_long(term, text)}
    named = _terms(m[1]) if (m := _FIRST_NAME.match(text)) else set()
    opening = _terms(m[0]) if (m := _WORD.search(text)) else set()
    numbers = {term for term in terms if any(map(str.isdecimal, term))}
    # Any first word has a capital, but only a name goes straight on to a verb.
    names = terms.intersection(essence.names) - numbers - (opening - named)
    return Reading(
        text,
        tuple(kept),
        tuple((*map(digest, forms), *roots.get(forms[0], ())) for forms in kept),
        frozenset(digest(form) for forms in (*found, *kept) for form in forms),
        frozenset(root for (root,) in roots.values()),
        frozenset(map(digest, numbers)),
        frozenset(map(digest, names)),
        frozenset(map(digest, _terms(" ".join(_OTHERS.findall(text))) | (names & named))),
        frozenset(map(digest, essence.contrasts - {"was", "were"})),
        essence.is_negative,
        _THIRD_PERSON.match(text) is not None,
        PERSON.search(plain) is not None,
    )


@lru_cache(maxsize=2048)
def forms_in(text: str) -> frozenset[int]:
    """Those of all its sentences, at a fraction of the cost of reading each."""
    found = map(_with_short_form, set(alternatives(text)))
    return frozenset(digest(form) for forms in found for form in forms)


def is_long(term: str, text: str) -> bool:
    """Whether a term stands for a long word of the text. It may be much shorter, as "hepat" is."""
    return term.isalpha() and (
        len(term) > _ROOT or (len(term) == _ROOT and term in _long_words_begin(text))
    )


@lru_cache(maxsize=4)
def _long_words_begin(text: str) -> set[str]:
    return {word[:_ROOT] for word in _LONG_WORD.findall(text.lower())}


def _terms(text: str) -> set[str]:
    return {_with_short_form(forms)[0] for forms in alternatives(text)} if text else set()


def _with_short_form(forms: tuple[str, ...]) -> tuple[str, ...]:
    """Dad is a father, 72,500 is "72.500" and "72.5k", and a phone number may lack its prefix."""
    if forms[0] in _PARENTS:
        return _PARENTS[forms[0]]
    if _DOTTED.fullmatch(forms[0]):
        return *forms, forms[0].replace(".", "")
    if _HUNDREDS.fullmatch(forms[0]):
        return *forms, f"{int(forms[0]) / 1000:g}"
    return (*forms, forms[0][-6:]) if _LONG_NUMBER.fullmatch(forms[0]) else forms
