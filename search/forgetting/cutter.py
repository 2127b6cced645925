"""Cuts what is to be forgotten from a text, or from a turn by what is known of that turn."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from functools import lru_cache
from itertools import islice, takewhile
from typing import Self, TypeVar

from hermes_scope.core.entries import Forget, Turn
from hermes_scope.core.forgetting import TextKind, TurnRole
from hermes_scope.search.forgetting.claims import Claim, among, claims_of, speaker_digest
from hermes_scope.search.forgetting.clauses import Span, clauses, labelled, parts, spans, without
from hermes_scope.search.forgetting.reading import LIKE, Reading, digest, forms_in, read
from hermes_scope.search.language.function_words import english, languages_of

_K = TypeVar("_K")
_Cuts = dict[Span, set[int]]
"""The clauses that go, by sentence and number."""

_ACKNOWLEDGEMENT = 2
"""How many sentences a reply may spend on what it was told, before it turns to the rest."""
_SELF = re.compile(r"(?:the )?user|me|i|myself", re.IGNORECASE)
_UNSAYS = re.compile(
    r"(?<!n['’]t )(?<!not )(?<!never )\b(?:forg[eo]t|delet|eras|remov|wip(?:e|ing)|vergiss|vergess"
    r"|oubli|olvid|esque[çc]|dimentic|забу|забы)|忘|잊",
    re.IGNORECASE,
)
_REQUEST = re.compile(r"\b(?:please|you|need|want|would like|help|remember|save)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Cutter:
    claims: Sequence[Claim]
    quotes: Collection[str] = ()

    @classmethod
    @lru_cache(maxsize=1)  # One `Forget` is put to several uses in a row.
    def of(cls, forget: Forget) -> Self:
        return cls(list(claims_of(forget)), frozenset(forget.quotes))

    @classmethod
    def load(cls, dumped: str) -> Self:
        return cls([Claim(*fields) for fields in json.loads(dumped)])

    def dump(self) -> str:
        """Digests only."""
        return json.dumps(list(map(astuple, self.claims)), default=sorted, separators=(",", ":"))

    def cut(self, text: str, kind: TextKind = "message", speaker: str = "") -> str:
        """The text without what states the fact and little more, or "" if nothing else is left.

        In a group, `speaker` is the member who said it or is replied to, unless the text says.
        """
        kind = "reply" if text.startswith("[ASSISTANT] ") else kind
        cutter = self._for(labelled(text)[0] or speaker, kind)
        return without(text, cutter._stating(text, kind))

    def cut_turn(self, turn: Turn, role: TurnRole, speaker: str = "") -> Turn:
        speaker = labelled(turn.user)[0] or speaker
        own, replying = self._for(speaker, "message"), self._for(speaker, "reply")
        told = own._stating(turn.user, "message")
        told = _merged(told, own._narrowed(turn.user, own._told(turn.user, role)))
        guessed = own._only_candidate(turn.user) if role == "source" and not told else []
        user = without(turn.user, told | own._narrowed(turn.user, guessed))
        if role in ("elsewhere", "later") and (told or own._is_answered(turn)):
            role = "near"
        echoes = [*own._echoes(turn.assistant, user, role)]
        echoes += _acknowledgement(turn.assistant, user) if guessed else ()
        stating = replying._stating(turn.assistant, "reply")
        cuts = _merged(stating, own._narrowed(turn.assistant, echoes))
        return Turn(user, without(turn.assistant, cuts))

    def is_restated(self, message: str, speaker: str = "") -> bool:
        """Whether a person says it again, rather than asks about it or asks to forget it."""
        return any(
            claim.is_stated(sentence, "message")
            or (claim.is_reworded(sentence) and claim.is_negative == sentence.is_negative)
            for claim in self._for(labelled(message)[0] or speaker, "message").claims
            for sentence in parts(message).values()
            if not (sentence.is_question or asks_to_forget(sentence.text))
        )

    def is_triple(self, subject: str, predicate: str, object_: str, *, is_near: bool) -> bool:
        """Whether a triple states it. If it was saved along with it, its predicate may be any."""
        whole, value = read(f"{subject} {predicate.replace('_', ' ')} {object_}"), read(object_)
        about = () if is_self(subject) else read(subject).words
        for claim in (claim for claim in self.claims if not claim.is_literal):
            own = {form for word in claim.words for form in word}
            is_about = claim.speaker == digest(subject) or len(among(about, own)) == len(about)
            has_value = not claim.added(value) and claim.shared(value) & claim.telling
            has_predicate = claim.shared(whole) - claim.shared(value) - among(about, own)
            is_whole = len(claim.shared(value)) > 1 and claim.shared(value) & set(claim.numbers)
            if is_about and has_value and (has_predicate or is_whole or is_near):
                return claim.is_outdated_in(whole)
        return False

    def touches(self, text: str) -> bool:
        """Whether the text has enough of its words for a person to want to know of it."""
        forms = forms_in(text)
        return any(
            2 * len(shared := among(c.words, forms)) >= len(c.words) or shared & c.telling
            for c in self.claims
        )

    def _for(self, speaker: str, kind: TextKind) -> Self:
        """One member's fact is not another's, though a reply to another may tell it by name."""
        whose = (0, speaker_digest(speaker))
        own = [claim for claim in self.claims if not speaker or claim.speaker in whose]
        others = [claim for claim in self.claims if kind == "reply" and claim not in own]
        named = [replace(claim, needs_name=True) for claim in others]
        return replace(self, claims=own + named, quotes=self.quotes if own else ())

    def _stating(self, text: str, kind: TextKind) -> _Cuts:
        """What goes wherever it stands."""
        cuts: _Cuts = {}
        likely = [claim for claim in self.claims if claim.may_be_in(text, kind)]
        is_read = likely or any(quote in text for quote in self.quotes)
        for span in spans(text) if is_read else ():
            piece = text[slice(*span)]
            is_quoted = kind != "saved" and piece in self.quotes
            if not ((claims := [c for c in likely if c.may_be_in(piece, kind)]) or is_quoted):
                continue
            sentence = read(piece)
            claims = [c for c in claims if not c.needs_name or c.first_name in sentence.capitalised]
            numbers = set(_clauses_stating(claims, sentence, kind))
            whole = (c for c in claims if not (c.is_literal and numbers))
            if is_quoted or any(claim.is_stated(sentence, kind) for claim in whole):
                numbers |= self._narrowed(text, [span])[span]
            if numbers:
                cuts[span] = numbers
        return cuts

    def _is_answered(self, turn: Turn) -> bool:
        """Whether the message asks for the fact, so that its last word alone would give it away."""
        return any(
            claim.is_asked_for(sentence)
            for claim in self.claims
            if among(claim.words[-1:], forms_in(turn.assistant))
            if among(claim.words[:-1], forms_in(turn.user))
            for sentence in parts(turn.user).values()
        )

    def _told(self, message: str, role: TurnRole) -> Iterator[Span]:
        """The sentences of a message that go for the turn that they are in."""
        for claim in self.claims if role != "elsewhere" else ():
            sentences = parts(message)
            if role == "later":
                yield from (span for span in sentences if claim.is_mentioned(sentences[span]))
                continue
            found = [span for span in sentences if claim.is_reworded(sentences[span])]
            yield from found or _spread(claim, sentences, is_source=role == "source")
            for span, sentence in sentences.items() if role == "request" else ():
                if claim.is_alluded_to(sentence, (), faintly=asks_to_forget(sentence.text)):
                    yield span

    def _only_candidate(self, message: str) -> list[Span]:
        """A fact about the person, saved in other words, came from what they said of themselves."""
        claims = [claim for claim in self.claims if claim.is_personal]
        found = [
            span
            for span, sentence in parts(message).items()
            if _tells_of_self(sentence)
            if any(not (c.shared(sentence) and c.is_contradicted(sentence)) for c in claims)
        ]
        return found if len(found) == 1 else []

    def _echoes(self, reply: str, message: str, role: TurnRole) -> Iterator[Span]:
        """What the rest of the message speaks of, the reply may too."""
        if role == "elsewhere":
            return
        spared, faintly = forms_in(message), role in ("source", "request")

        def is_echo(claim: Claim, part: Reading) -> bool:
            # Later on, the old value of a correction is a word like any other.
            may_hint = role != "later" or (claim.outdated is None and part.is_personal)
            is_hint = may_hint and claim.is_alluded_to(part, spared, faintly=faintly)
            return is_hint or claim.is_mentioned(part)

        for span, sentence in parts(reply).items():
            if claims := [claim for claim in self.claims if claim.shared(sentence)]:
                pieces = sentence, *(clause.reading for clause in clauses(sentence.text))
                if any(is_echo(claim, part) for claim in claims for part in pieces):
                    yield span

    def _narrowed(self, text: str, chosen: Iterable[Span]) -> _Cuts:
        """Of each sentence, the clauses that hold the fact. If none does, it goes whole."""
        cuts: _Cuts = {}
        for span in chosen:
            whole = dict(enumerate(c.reading for c in clauses(text[slice(*span)])))
            found = {n for claim in self.claims for n in _covering(claim, whole)}
            cuts[span] = found or set(whole)
        return cuts


def asks_to_forget(message: str) -> bool:
    return _UNSAYS.search(message) is not None


def is_self(subject: str) -> bool:
    """Whether a triple's subject means whoever is speaking."""
    return _SELF.fullmatch(subject.strip()) is not None


def cutter(forget: Forget) -> Callable[[str], str]:
    """A function that gives any text without the sentences that state what is to be forgotten."""
    return Cutter.of(forget).cut


def _tells_of_self(sentence: Reading) -> bool:
    """Many languages do without "I", so a sentence that is plainly not English may."""
    if sentence.is_question or sentence.subjects or _REQUEST.search(sentence.text):
        return False
    return len(sentence.words) > 0 and (sentence.is_personal or _is_foreign(sentence.text))


def _merged(one: _Cuts, other: _Cuts) -> _Cuts:
    return {span: {*one.get(span, ()), *other.get(span, ())} for span in one | other}


def _is_foreign(text: str) -> bool:
    tokens = text.casefold().split()
    return english().isdisjoint(tokens) and any(map(languages_of, tokens))


def _clauses_stating(claims: Sequence[Claim], sentence: Reading, kind: TextKind) -> Iterator[int]:
    """One bare word between commas states nothing, unless it is the word that is to go."""
    for number, (_, _, clause, _) in enumerate(clauses(sentence.text) if claims else ()):
        is_bare = len(clause.words) < 2 and not clause.is_personal
        if any(c.is_stated(clause, kind) for c in claims if c.is_literal or not is_bare):
            yield number


def _ranked(claim: Claim, readings: Mapping[_K, Reading]) -> dict[_K, set[int]]:
    """The claim's words in each reading that has any, the nearest first."""
    held = {key: shared for key, each in readings.items() if (shared := claim.shared(each))}
    order = sorted(held, key=lambda key: (-len(held[key]), len(readings[key].words)))
    return {key: held[key] for key in order}


def _spread(claim: Claim, sentences: Mapping[Span, Reading], *, is_source: bool) -> list[Span]:
    """The fewest sentences that hold half of a claim between them, and what is telling in it.

    Where it is known to have been said, the nearest will do.
    """
    ranked = {} if claim.is_literal else _ranked(claim, sentences)
    chosen, held = [], set[int]()
    for span in (span for span in ranked if not claim.is_contradicted(sentences[span])):
        new = ranked[span] - held
        if new & claim.telling or (new and 2 * len(held) <= len(claim.words)):
            chosen.append(span)
            held |= new
    if held & claim.telling and 2 * len(held) >= len(claim.words):
        return chosen
    near = (s for s in ranked if ranked[s] - {LIKE} and is_source)
    return [span for span in near if not claim.has_rival_in(sentences[span])][:1]


def _covering(claim: Claim, readings: Mapping[int, Reading]) -> Iterator[int]:
    """The clauses that hold a claim, less those that repeat some of it to say another thing."""
    held, news = set[int](), {*claim.numbers, claim.words[-1][0]}
    for number, shared in _ranked(claim, readings).items():
        clause = readings[number]
        is_needed = shared - held or shared & news or not claim.added(clause)
        if is_needed and claim.is_outdated_in(clause):
            held |= shared
            yield number


def _acknowledgement(reply: str, rest: str) -> Iterator[Span]:
    """With no word to go by, a reply's opening goes, up to where it takes up the rest."""
    sentences, others = parts(reply), forms_in(rest)
    opening = takewhile(lambda span: others.isdisjoint(sentences[span].forms), sentences)
    return islice(opening, _ACKNOWLEDGEMENT)
