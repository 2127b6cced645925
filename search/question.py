"""What a message asks of memory."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from typing import Self

from hermes_scope.core.recall import Query
from hermes_scope.search import cues
from hermes_scope.search.language.function_words import languages_of
from hermes_scope.search.periods import Period, period
from hermes_scope.search.terms import alternatives, words

Words = Mapping[str, tuple[str, ...]]
"""Each word's first term, which stands for the word, and all its terms."""

_MAX_WORDS = 48
_MAX_ASIDES = 4
_MAX_BORROWED = 12
_VAGUE = 2
_SHORT = 10
_ENDS = 2000
_WORD = re.compile(r"\w[\w#+.-]*")


@dataclass(frozen=True, slots=True)
class Asker:
    """Where a question is asked, in the terms of a passage's `Origin`."""

    thread: str = ""
    project: str = ""


@dataclass(frozen=True, slots=True)
class Weights:
    """How much each kind of evidence counts beside the other. With neither, all matches tie."""

    keyword: float = 0.55
    vector: float = 0.4


@dataclass(frozen=True, slots=True)
class Intent:
    """How a message sounds to the embedding model. Both are 0 where there is none."""

    personal: float = 0.0
    """About 1 for a question about the speaker's affairs, and -1 for one about the world."""
    idle: float = 0.0
    """Above 1 for small talk."""


@dataclass(frozen=True, slots=True)
class Clause:
    """A message, or a part of one that can be answered by itself."""

    words: Words
    subject: frozenset[str]
    """The words that say what it is about."""
    owned: frozenset[str]
    """What the speaker calls theirs, as in "my dog"."""
    definite: frozenset[str]
    """What the listener is expected to know of, as in "the auction"."""
    names: tuple[frozenset[str], ...]
    """Each run of capitalized words, such as "World Cup"."""
    is_personal: bool
    is_question: bool
    looks_back: bool
    """It refers to something that was said or done."""
    is_general: bool
    """It opens as a request that anybody might make."""

    @classmethod
    def of(cls, text: str) -> Self:
        words = _words(text)
        lower = cues.plain(text)
        is_personal = bool(cues.FIRST_PERSON.search(cues.IMPERSONAL.sub("", lower)))
        is_question = cues.is_question(text)
        looks_back = bool(cues.LOOKS_BACK.search(lower) or cues.WANTS_REPLY.search(lower))
        subject = frozenset(words) - cues.pleasantries() - cues.framing()
        # A short message in another language may keep its "is" and "who", for want of proof.
        grammar = {word for word in subject if len(words[word]) > 1 and languages_of(word)}
        subject = subject - grammar or subject
        if is_question and not subject:  # "What do I like?" and "name?" have no other.
            subject = frozenset(words) if is_personal else cues.framing().intersection(words)
        runs = groupby(_WORD.findall(text)[1:], key=lambda word: word[0].isupper())
        names = [" ".join(run) for is_capital, run in runs if is_capital]
        return cls(
            words,
            subject,
            subject.intersection(_words(" ".join(cues.OWNED.findall(lower)))),
            subject.intersection(_words(" ".join(map("".join, cues.DEFINITE.findall(lower))))),
            tuple(filter(None, (subject.intersection(_words(name)) for name in names))),
            is_personal,
            is_question,
            looks_back,
            bool(cues.GENERAL.match(lower)),
        )

    @property
    def calls_on_memory(self) -> bool:
        """Whether only someone who knows the speaker could answer it."""
        return self.looks_back or (self.is_personal and self.is_question)


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    """What to search for by meaning."""
    whole: Clause
    asides: tuple[Clause, ...] = ()
    """Its parts that call on memory, which the rest of a long request would drown."""
    period: Period | None = None
    wants_reply: bool = False
    """It asks for what the assistant said."""
    is_about_past: bool = False
    is_about_oneself: bool = False
    """As in "what do you know about me?"."""
    is_small_talk: bool = False
    intent: Intent = field(default_factory=Intent)

    @classmethod
    def of(cls, query: Query) -> Self:
        """A message in a conversation, which may name a period or follow up on the last turns."""
        text = _ends(query.text)
        question = cls.literal(text)
        when = period(text, query.now, opens_session=not query.recent)
        if when and (when.last_session or question._recollects() or _is_recap(when)):
            rest = cls.literal(when.rest)
            whole = replace(rest.whole, looks_back=True)
            return replace(rest, whole=whole, period=when, is_about_past=True, is_small_talk=False)
        if when and when.until and when.until <= query.now and question.whole.is_question:
            # "What broke in May?" may as well be about the world, so nothing is presumed.
            return replace(cls.literal(when.rest), period=when, is_about_past=True)
        return question._following(query) if query.recent else question

    @classmethod
    def literal(cls, text: str) -> Self:
        """Just these words."""
        text = _ends(text)
        lower = cues.plain(text)
        whole = Clause.of(text)
        asides = [
            part
            for part in _parts(text if len(whole.words) > _SHORT or whole.is_personal else "")
            if part.owned or (part.is_question and part.subject)
        ]
        # What is said of the speaker is likeliest to be in memory.
        asides.sort(key=lambda part: (not part.calls_on_memory, not part.is_personal))
        is_about_oneself = bool(cues.ABOUT_ONESELF.search(lower))
        bare, phrases = cues.SET_PHRASE.subn(" ", lower)
        said = Clause.of(bare) if phrases else whole
        return cls(
            text,
            whole,
            tuple(part for part in asides if part.subject != whole.subject)[:_MAX_ASIDES],
            wants_reply=bool(cues.WANTS_REPLY.search(lower)),
            is_about_past=bool(cues.PAST.search(lower)),
            is_about_oneself=is_about_oneself,
            is_small_talk=not (said.subject or said.calls_on_memory or is_about_oneself),
        )

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return self.whole, *self.asides

    @property
    def words(self) -> Words:
        return {word: forms for clause in self.clauses for word, forms in clause.words.items()}

    @property
    def wants_period_only(self) -> bool:
        """Whether it asks what was said in a period, on whatever subject."""
        return self.period is not None and not _topic(self.whole)

    @property
    def is_order(self) -> bool:
        """Such as "run the tests", which is like many earlier ones and needs few of them."""
        whole = self.whole
        is_more = whole.is_question or whole.is_personal or whole.looks_back
        return not is_more and bool(cues.ORDER.match(cues.plain(self.text)))

    def spelling(self, word: str) -> str:
        """One of `words` as it was typed, but for case and accents."""
        return _spellings(self.text).get(word, word)

    def _recollects(self) -> bool:
        return self.whole.looks_back or (self.whole.calls_on_memory and self.is_about_past)

    def _following(self, query: Query) -> Self:
        """Borrow the subject of the last turn that has one, if this message leans on it."""
        own, lower = _topic(self.whole), cues.plain(self.text)
        leans = not own or bool(len(own) <= _VAGUE and cues.POINTS_BACK.search(lower))
        is_greeting = self.is_small_talk and cues.SET_PHRASE.search(lower)
        if not (leans or (self.wants_reply and len(own) == 1)) or not cues.asks(self.text):
            return self
        texts = (_ends(turn.user) for turn in reversed(query.recent))
        text, last = next(((t, c) for t in texts if _topic(c := Clause.of(t))), ("", None))
        if last is None or is_greeting or self.is_about_oneself:
            return self
        subject = list(filter(_topic(last).__contains__, last.words))[:_MAX_BORROWED]
        both = replace(
            self.whole,
            words={**self.whole.words, **{word: last.words[word] for word in subject}},
            subject=own.union(subject),
            owned=self.whole.owned | last.owned,
            definite=self.whole.definite | last.definite,
            names=self.whole.names + last.names,
            is_personal=self.whole.is_personal or last.is_personal,
        )
        if not leans:
            return replace(self, asides=(*self.asides, both))
        # With words of its own, it may be starting a new subject after all.
        asides = (self.whole,) if own else ()
        text = f"{text} {self.text}"
        return replace(self, text=text, whole=both, asides=asides, is_small_talk=False)


def _words(text: str) -> Words:
    found = alternatives(text) if text else []
    if len(found) > _MAX_WORDS:
        del found[_MAX_WORDS // 2 : -_MAX_WORDS // 2]
    return {forms[0]: forms for forms in found}


@lru_cache(maxsize=8)
def _spellings(text: str) -> Mapping[str, str]:
    return {forms[0]: word for forms, word in zip(alternatives(text), words(text), strict=True)}


def _topic(clause: Clause) -> frozenset[str]:
    return clause.subject - cues.empty()


def _is_recap(when: Period) -> bool:
    """ "Recap last week" looks back with no first person, and "nice day today" does not."""
    rest = Clause.of(when.rest)
    return cues.asks(when.rest) and not _topic(rest) and not cues.is_idle(rest.words)


def _parts(text: str) -> Iterator[Clause]:
    parts = cues.CLAUSE_END.split(text)
    return map(Clause.of, parts if len(parts) > 1 else ())


def _ends(text: str) -> str:
    """Someone who pastes a long text asks their question before it or after it."""
    return f"{text[:_ENDS]}\n{text[-_ENDS:]}" if len(text) > 2 * _ENDS else text
