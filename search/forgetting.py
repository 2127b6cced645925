"""Which sentences state what is to be forgotten, however they are worded.

Cutting a sentence that states something else loses a memory, so the further a text is from where
the fact was said, the more of the fact it must hold. Words are compared as digests, which lets the
journal keep a `Cutter` after the words themselves are gone.
"""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from hermes_scope.core.entries import Forget, Turn
from hermes_scope.core.forgetting import TurnRole
from hermes_scope.search.repeats import gist
from hermes_scope.search.sentences import is_code, sentences, split
from hermes_scope.search.terms import alternatives

Word = tuple[int, ...]
"""The digests of a word's forms. A text has the word if it has any one of them."""
Span = tuple[int, int]

MOST_SENTENCES = 20
"""Of one statement. Each is compared with every sentence that may state it."""

_MOST_CLUES = 12
_THOUSANDS = re.compile(r"\d+000")
_WORD = re.compile(r"\w+")
_SELF = re.compile(r"(?:the )?user|me|i|myself", re.IGNORECASE)
_PERSONAL = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b|\d")
# An exported memory begins with its role, which is nobody's name.
_SPEAKER = re.compile(r"\[ASSISTANT\] |(?:\[USER\] )?\[(?!USER\])([^\]\n]{1,80})\] |\[USER\] ")
_CLAUSE_END = re.compile(r";\s+|,? (?:and|but) (?=(?:I|[Mm]y|we|our|you|your)\b)")
_ITEM_MARK = re.compile(r"[ \t]*(?:[-*+•>#]+|\d+[.)])?[ \t]*")
_FIRST_NAME = re.compile(r"\W*(\w+)(?:['’]s| (?:is|was|has|had|and|[a-z]+s))\b")
_OTHERS = re.compile(
    r"\b(?:wife|husband|partner|spouse|(?:girl|boy)?friend|son|daughter|kid|child|children|baby"
    r"|mother|mum|mom|father|dad|parent|sister|brother|cousin|aunt|uncle|niece|nephew|grand\w+"
    r"|boss|colleague|coworker|neighbou?r|roommate|flatmate|dog|cat)(?=s?\b)",
    re.IGNORECASE,
)
_UNSAYS = re.compile(
    r"(?<!n['’]t )(?<!not )(?<!never )\b(?:forg[eo]t|delet|eras|remov|wip(?:e|ing)|vergiss|vergess"
    r"|oubli|olvid|esque[çc]|dimentic|забу|забы)|忘|잊",
    re.IGNORECASE,
)
_QUESTION_MARKS = ("?", "？", "؟")


@lru_cache(maxsize=4096)
def _digest(term: str) -> int:
    return int.from_bytes(hashlib.blake2b(term.encode(errors="replace"), digest_size=4).digest())


class _Sentence(NamedTuple):
    words: tuple[Word, ...]
    """Less those that only introduce a fact, such as "user" and "remember that"."""
    forms: frozenset[int]
    numbers: frozenset[int]
    names: frozenset[int]
    subjects: frozenset[int]
    """Whom it is about, if not the speaker."""
    is_negative: bool


@lru_cache(maxsize=256)
def _read(text: str) -> _Sentence:
    essence, found = gist(text), alternatives(text)
    kept = [forms for forms in dict.fromkeys(found) if forms[0] in essence.terms]
    kept += [(term,) for term in essence.terms.difference(forms[0] for forms in found)]
    # Thousands are often written as "85k".
    kept = [(*forms, forms[0][:-3]) if _THOUSANDS.fullmatch(forms[0]) else forms for forms in kept]
    opening = {forms[0] for word in _WORD.findall(text)[:1] for forms in alternatives(word)}
    named = {forms[0] for forms in alternatives(m[1])} if (m := _FIRST_NAME.match(text)) else set()
    others = {forms[0] for other in _OTHERS.findall(text) for forms in alternatives(other)}
    numbers = {term for term in essence.terms if any(map(str.isdecimal, term))}
    # Any first word has a capital, but only a name goes straight on to a verb.
    names = essence.terms.intersection(essence.names) - numbers - (opening - named)
    return _Sentence(
        tuple(tuple(map(_digest, forms)) for forms in kept),
        frozenset(_digest(form) for forms in (*found, *kept) for form in forms),
        frozenset(map(_digest, numbers)),
        frozenset(map(_digest, names)),
        frozenset(map(_digest, others | (names & named))),
        essence.is_negative,
    )


def _among(words: Iterable[Word], forms: Collection[int]) -> set[int]:
    """Those of the words that are there, each by its first form."""
    return {word[0] for word in words if any(form in forms for form in word)}


@dataclass(frozen=True, slots=True)
class _Claim:
    """One sentence of what is to be forgotten."""

    words: Sequence[Word]
    numbers: Collection[int] = ()
    names: Collection[int] = ()
    subjects: Collection[int] = ()
    is_negative: bool = False
    speaker: int = 0
    """In a group, whose fact it is."""
    outdated: Sequence[Word] | None = None
    """For a correction, the words that it takes away. With none, it has only turned yes to no."""
    is_literal: bool = False
    """Whether any sentence that has these words goes, whatever it says."""

    @property
    def telling(self) -> set[int]:
        """The words that give the fact away. It mostly ends with what is news in it."""
        return {*self.numbers, *self.names, self.words[-1][0]}

    def shared(self, sentence: _Sentence) -> set[int]:
        return _among(self.words, sentence.forms)

    def is_stated(self, sentence: _Sentence, *, exactly: bool) -> bool:
        shared = self.shared(sentence)
        missing = {word[0] for word in self.words} - shared
        if self.is_literal:
            return not missing
        if 4 * len(shared) < 3 * len(self.words) or self.is_contradicted(sentence):
            return False
        added = self._added(sentence)
        if not exactly:
            return not added or (len(shared) > 1 and missing.isdisjoint(self.telling))
        is_other = self.is_negative != sentence.is_negative or added & sentence.subjects
        return not is_other and (not added or (len(shared) > 1 and not missing))

    def is_alluded_to(self, sentence: _Sentence, spared: Collection[int], *, faintly: bool) -> bool:
        shared = self.shared(sentence).difference(spared)
        is_much = len(shared) > 1 and 2 * len(shared) >= len(self.words)
        is_enough = is_much or shared & self.telling or (faintly and shared)
        return bool(is_enough) and not self.is_literal and not self.is_contradicted(sentence)

    def is_outdated_in(self, sentence: _Sentence) -> bool:
        """Whether the sentence has what a correction takes away. Forgetting takes it all."""
        if self.outdated:
            return bool(_among(self.outdated, sentence.forms))
        return self.outdated is None or self.is_negative == sentence.is_negative

    def has_rival_in(self, sentence: _Sentence) -> bool:
        """Whether it has another number, name or person in the place of this one's."""
        shared, added = self.shared(sentence), self._added(sentence)
        return not self.is_outdated_in(sentence) or bool(
            (set(self.numbers) - shared and added & sentence.numbers)
            or (
                set(self.names) - shared
                and added & sentence.names
                and not shared & sentence.numbers
            )
            or (set(self.subjects) - shared and added & sentence.subjects)
        )

    def is_contradicted(self, sentence: _Sentence) -> bool:
        """Whether it has a rival, or begins with someone else, as in "my mother is…"."""
        topics = self.shared(sentence) | sentence.subjects
        first = next((word[0] for word in sentence.words if word[0] in topics), None)
        return self.has_rival_in(sentence) or first in self._added(sentence) - sentence.names

    def _added(self, sentence: _Sentence) -> set[int]:
        own = {form for word in self.words for form in word}
        return {word[0] for word in sentence.words} - _among(sentence.words, own)


def _claims(statement: str, replacement: str) -> Iterator[_Claim]:
    speaker, text = _labelled(statement)
    new = [_read(part) for part in split(_labelled(replacement)[1])]
    still_true = {form for sentence in new for form in sentence.forms}
    for old in (_read(part) for part in split(text)[:MOST_SENTENCES] if alternatives(part)):
        outdated = [word for word in old.words if still_true.isdisjoint(word)] if new else None
        if outdated == [] and any(sentence.is_negative == old.is_negative for sentence in new):
            continue
        yield _Claim(
            old.words, old.numbers, old.names, old.subjects, old.is_negative, speaker, outdated
        )


@dataclass(frozen=True, slots=True)
class Cutter:
    claims: Sequence[_Claim]
    quotes: Collection[str] = ()

    @classmethod
    @lru_cache(maxsize=1)  # One `Forget` is put to several uses in a row.
    def of(cls, forget: Forget) -> Self:
        claims = [c for each in forget.statements for c in _claims(each, forget.replacement)]
        if len(split(forget.words)) == 1 and (found := alternatives(forget.words)):
            words = [tuple(map(_digest, forms)) for forms in dict.fromkeys(found)]
            claims.append(_Claim(words, is_literal=True))
        return cls(claims, frozenset(forget.quotes))

    @classmethod
    def load(cls, dumped: str) -> Self:
        return cls([_Claim(*fields) for fields in json.loads(dumped)])

    def dump(self) -> str:
        """Digests only."""
        rows = [[getattr(claim, name) for name in _Claim.__slots__] for claim in self.claims]
        return json.dumps(rows, default=sorted, separators=(",", ":"))

    def cut(self, text: str, *, exactly: bool = False) -> str:
        """The text without the sentences that state it, or "" if nothing else is left.

        `exactly` spares a sentence that may be another fact, for a text that has no other copy.
        """
        quotes = () if exactly else self.quotes
        if not ((claims := self._likely_in(text)) or (quotes and self._for(text))):
            return text
        spans = [
            span
            for span, sentence in _parts(text).items()
            if text[slice(*span)] in quotes
            or any(c.is_stated(sentence, exactly=exactly) for c in claims)
        ]
        return _without(text, spans, claims)

    def cut_turn(self, turn: Turn, role: TurnRole = "near") -> Turn:
        """Cut a turn in which a part of the fact is enough to tell that it is meant."""
        claims = self._for(turn.user)

        def alludes(sentence: _Sentence, spared: Collection[int], faintly: object) -> bool:
            return any(c.is_alluded_to(sentence, spared, faintly=bool(faintly)) for c in claims)

        def without(text: str, spans: list[Span], *, is_source: bool = False) -> str:
            quoted = [span for span in _parts(text) if text[slice(*span)] in self.quotes]
            return _without(text, spans + quoted + _stating(text, claims, is_source), claims)

        asking = [
            span
            for span, sentence in _parts(turn.user).items()
            if role == "request" and alludes(sentence, (), _UNSAYS.search(turn.user, *span))
        ]
        user = without(turn.user, asking, is_source=role == "source")
        spared = _forms(user)  # What the user's other sentences speak of, the reply may too.
        reply = _parts(turn.assistant)
        hints = [span for span in reply if alludes(reply[span], spared, role != "near")]
        return Turn(user, without(turn.assistant, hints))

    def is_restated(self, message: str) -> bool:
        """Whether a person says it again, rather than asks about it or asks to forget it."""
        return any(
            claim.is_stated(sentence, exactly=False)
            for claim in self._likely_in(message)
            for span, sentence in _parts(message).items()
            if not (message.endswith(_QUESTION_MARKS, *span) or _UNSAYS.search(message, *span))
        )

    def is_triple(self, subject: str, predicate: str, object_: str) -> bool:
        """Whether a triple states it. If its object is long, its predicate may be any."""
        whole, value = _read(f"{subject} {predicate.replace('_', ' ')} {object_}"), _read(object_)
        about = () if is_self(subject) else _read(subject).words
        for claim in (claim for claim in self.claims if not claim.is_literal):
            own = {form for word in claim.words for form in word}
            is_speaker = claim.speaker == _digest(subject)
            is_about = is_speaker or len(_among(about, own)) == len(about)
            has_value = len(_among(value.words, own)) == len(value.words)
            is_enough = len(claim.shared(whole) - _among(about, own)) > 1
            if is_about and has_value and is_enough and claim.shared(value) & claim.telling:
                return claim.is_outdated_in(whole)
        return False

    def touches(self, text: str) -> bool:
        """Whether the text has enough of its words for a person to want to know of it."""
        forms = _forms(text)
        return any(
            2 * len(shared := _among(c.words, forms)) >= len(c.words) or shared & c.telling
            for c in self.claims
        )

    def _likely_in(self, text: str) -> list[_Claim]:
        """Each turn meets every record of its session, and most have nothing to do with it."""
        forms = _forms(text)
        return [c for c in self._for(text) if 4 * len(_among(c.words, forms)) >= 3 * len(c.words)]

    def _for(self, text: str) -> list[_Claim]:
        speaker = _labelled(text)[0]
        return [c for c in self.claims if not (speaker and c.speaker) or speaker == c.speaker]


def is_self(subject: str) -> bool:
    """Whether a triple's subject means whoever is speaking."""
    return _SELF.fullmatch(subject.strip()) is not None


def cutter(forget: Forget) -> Callable[[str], str]:
    """A function that gives any text without the sentences that state what is to be forgotten."""
    return Cutter.of(forget).cut


def clues(forget: Forget) -> Iterator[tuple[list[tuple[str, ...]], int]]:
    """What to look up in an index: words, and how many a passage has if it is to be cut."""
    for part in (
        part for text in forget.statements for part in split(_labelled(text)[1])[:MOST_SENTENCES]
    ):
        found = list(dict.fromkeys(alternatives(part)))
        words = [forms for forms in found if forms[0] in gist(part).terms] or found
        least = len(words) - (len(words) + 1) // 4
        if len(words) > _MOST_CLUES:  # So long a sentence may lie across two passages.
            words, least = sorted(words, key=lambda forms: -len(forms[0]))[:_MOST_CLUES], 4
        if words:
            yield words, least


def facts_in(message: str) -> list[str]:
    """A message's sentences that are particular enough to be looked for in other messages."""
    return [
        keeping_speaker(message, part)
        for part in split(_labelled(message)[1])
        if not part.endswith(_QUESTION_MARKS)
        and len(_read(part).words) >= (2 if _PERSONAL.search(part) else 4)
    ]


def keeping_speaker(old: str, new: str) -> str:
    """A text that takes another's place, under the same name if that had one."""
    label = _SPEAKER.match(old)
    return label[0] + new.removeprefix(label[0]) if label and new else new


def removed(before: str, after: str) -> list[str]:
    """The sentences, or the clauses, that were cut from a text."""
    left = {after[start:end] for start, end in _spans(after)}
    went: list[str] = []
    for sentence in (before[start:end] for start, end in _spans(before)):
        if sentence not in left:
            clauses = _CLAUSE_END.split(sentence)
            cut = [clause for clause in clauses if clause not in after]
            went += cut if 0 < len(cut) < len(clauses) else [sentence]
    return went


def _labelled(text: str) -> tuple[int, str]:
    label = _SPEAKER.match(text)
    return (_digest(label[1]) if label[1] else 0, text[label.end() :]) if label else (0, text)


def _spans(text: str) -> Iterator[Span]:
    """Its sentences, after any speaker's name. In a block of code each line is one."""
    offset = len(text) - len(_labelled(text)[1])
    for start, end in sentences(text[offset:]):
        start, end = start + offset, end + offset
        if is_code(text[start:end]):
            yield from (line.span() for line in re.compile(r"\S.*").finditer(text, start, end))
        else:
            yield start, end


@lru_cache(maxsize=8)
def _parts(text: str) -> Mapping[Span, _Sentence]:
    return {span: _read(text[slice(*span)]) for span in _spans(text)}


@lru_cache(maxsize=8)
def _forms(text: str) -> frozenset[int]:
    return frozenset(form for sentence in _parts(text).values() for form in sentence.forms)


def _stating(text: str, claims: Sequence[_Claim], is_source: bool) -> list[Span]:
    """The sentences that state a claim. Where it is known to have been said, there is one."""
    read = _parts(text)
    found = [
        span
        for claim in claims
        for span in [span for span, each in read.items() if claim.is_stated(each, exactly=False)]
        or _covering(claim, read)
    ]
    if found or not is_source:
        return found
    nearness = {
        (len(claim.shared(each) - {_digest("like")}), -len(each.words), span)
        for claim in claims
        for span, each in read.items()
        if not (claim.is_literal or claim.has_rival_in(each))
    }
    return [span for shared, _, span in sorted(nearness)[-1:] if shared]


def _covering(claim: _Claim, read: Mapping[Span, _Sentence]) -> list[Span]:
    """The fewest sentences that between them hold half of a claim, and what is telling in it."""
    parts = {span: shared for span, each in read.items() if (shared := claim.shared(each))}
    ranked = sorted(parts, key=lambda span: (-len(parts[span]), len(read[span].words)))
    chosen, held = [], set[int]()
    for span in (span for span in ranked if not claim.is_contradicted(read[span])):
        new = parts[span] - held
        if new & claim.telling or (new and 2 * len(held) <= len(claim.words)):
            chosen.append(span)
            held |= new
    is_enough = held & claim.telling and 2 * len(held) >= len(claim.words)
    return chosen if is_enough and not claim.is_literal else []


def _without(text: str, spans: Iterable[Span], claims: Sequence[_Claim]) -> str:
    if not (spans := sorted(set(spans))):
        return text
    pieces, at = [], 0
    for span in spans:
        start, end = _with_padding(text, *_clause(text, span, claims))
        pieces.append(text[at:start])
        at = max(at, end)
    rest = "".join([*pieces, text[at:]]).strip()
    label = _SPEAKER.match(text)
    return rest if any(map(str.isalnum, rest[label.end() - 1 if label else 0 :])) else ""


def _clause(text: str, span: Span, claims: Sequence[_Claim]) -> Span:
    """Narrow a sentence to its first or last clauses, if the others have no word of the claims."""

    def is_unrelated(part: str) -> bool:
        sentence = _read(part)
        return len(sentence.words) > 1 and not any(claim.shared(sentence) for claim in claims)

    start, end = span
    joints = list(_CLAUSE_END.finditer(text, start, end))[:8]
    for joint in joints:
        if is_unrelated(text[joint.end() : end]):
            return start, joint.end()
    for joint in reversed(joints):
        if is_unrelated(text[start : joint.start()]):
            return joint.start(), end - (text[end - 1] in ".!")
    return span


def _with_padding(text: str, start: int, end: int) -> Span:
    """Take the space after a sentence too, or its whole line if it has one to itself."""
    line = text.rfind("\n", 0, start) + 1
    while text[end : end + 1] in (" ", "\t"):
        end += 1
    if text[end : end + 1] in ("\n", "") and _ITEM_MARK.fullmatch(text, line, start):
        return line, end + 1
    return start, end
