"""Cuts what is to be forgotten from a text, or from a turn by what is known of that turn."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from operator import attrgetter
from typing import Self

from hermes_scope.core.entries import Forget, Turn
from hermes_scope.core.forgetting import TextKind, TurnRole
from hermes_scope.search.forgetting import turns
from hermes_scope.search.forgetting.claims import (
    Claim,
    among,
    claims_of,
    is_correction,
    speaker_digest,
)
from hermes_scope.search.forgetting.clauses import (
    Place,
    Span,
    labelled,
    parts,
    placed,
    spans,
    without,
)
from hermes_scope.search.forgetting.mentions import Weight, blanked, in_passing, mentions
from hermes_scope.search.forgetting.reading import digest, forms_in, read

_SELF = re.compile(r"(?:the )?user|me|i|myself", re.IGNORECASE)
_stored = attrgetter(*(field.name for field in fields(Claim)))


@dataclass(frozen=True, slots=True)
class Cutter:
    claims: Sequence[Claim]
    quotes: Collection[str] = ()

    @classmethod
    def of(cls, forget: Forget) -> Self:
        return cls(_claims(replace(forget, quotes=())), frozenset(forget.quotes))

    @classmethod
    def load(cls, dumped: str) -> Self:
        return cls([Claim(*fields) for fields in json.loads(dumped)])

    def dump(self) -> str:
        """Digests only."""
        return json.dumps(list(map(_stored, self.claims)), default=sorted, separators=(",", ":"))

    def cut(self, text: str, kind: TextKind = "message", speaker: str = "") -> str:
        """The text without what states the fact and little more, or "" if nothing else is left.

        In a group, `speaker` is the member who said it or is replied to, unless the text says.
        """
        kind = "reply" if text.startswith("[ASSISTANT] ") else kind
        return without(text, self._stating(text, kind, labelled(text)[0] or speaker))

    def cut_turn(
        self, turn: Turn, role: TurnRole, speaker: str = "", others: Iterable[str] = ()
    ) -> Turn:
        """`others` are the facts that were saved in the turn, and that stay."""
        speaker = labelled(turn.user)[0] or speaker
        claims = [claim for claim in self._of(speaker) if not claim.is_literal]
        told = {*self._stating(turn.user, "message", speaker)}
        echoed = {*self._stating(turn.assistant, "reply", speaker)}
        if role in ("near", "source", "request"):
            said = placed(turn.user, parts(turn.user))
            told.update(*(turns.telling(claim, said, is_sure=False) for claim in claims))
            told.update(turns.asking(claims, said) if role == "request" else ())
            is_confirmed = role == "near" and echoed and not is_correction(claims)
            if not told and (role == "source" or is_confirmed):
                told.update(*(turns.telling(claim, said, is_sure=True) for claim in claims))
        guessed = turns.guessed(claims, turn, others) if role == "source" and not told else []
        user = without(turn.user, told := told.union(guessed))
        if told or role not in ("elsewhere", "later") or _is_answered(claims, turn):
            cut = [c for at, c in placed(turn.user, dict(told)).items() if at in told]
            echoed.update(turns.echoes(claims, turn.assistant, cut, user))
        echoed.update(turns.acknowledgement(turn.assistant, user) if guessed else ())
        echoed.update(turns.repeating(claims, turn.assistant) if role != "elsewhere" else ())
        return _unmentioned(claims, Turn(user, without(turn.assistant, echoed)), role)

    def blank(self, text: str, words: Collection[int], speaker: str, *, is_in_view: bool) -> str:
        """The text without its `mentions` of these words."""
        found = (
            mentions(
                claim, text, claim.own.intersection(words), Weight.NOTABLE, is_in_view=is_in_view
            )
            for claim in self._of(labelled(text)[0] or speaker)
        )
        return blanked(text, [span for each in found for span in each])

    def is_restated(self, message: str, speaker: str = "") -> bool:
        """Whether a person says it again, rather than asks about it or asks to forget it."""
        return any(
            claim.is_stated(sentence, "message")
            or (claim.is_reworded(sentence) and claim.is_negative == sentence.is_negative)
            for claim in self._of(labelled(message)[0] or speaker)
            if not claim.is_dependent
            for sentence in parts(message).values()
            if not (sentence.is_question or turns.asks_to_forget(sentence.text))
        )

    def is_triple(self, subject: str, predicate: str, object_: str, *, is_near: bool) -> bool:
        """Whether a triple states it. If it was saved along with it, its predicate may be any."""
        whole, value = read(f"{subject} {predicate.replace('_', ' ')} {object_}"), read(object_)
        about = () if is_self(subject) else read(subject).words
        for claim in (claim for claim in self.claims if not claim.is_literal):
            named = among(about, claim.own)
            is_about = claim.speaker == digest(subject) or len(named) == len(about)
            has_value = not claim.added(value) and claim.shared(value) & claim.telling
            has_predicate = claim.shared(whole) - claim.shared(value) - named
            is_whole = len(claim.shared(value)) > 1 and claim.shared(value) & set(claim.numbers)
            if is_about and has_value and (has_predicate or is_whole or is_near):
                return claim.is_outdated_in(whole)
        return False

    def overlap(self, text: str) -> int:
        """How many of the fact's words the text has."""
        forms = forms_in(text)
        return max((len(among(c.words, forms)) for c in self.claims), default=0)

    def _of(self, speaker: str) -> list[Claim]:
        """One member's fact is not another's."""
        whose = (0, speaker_digest(speaker))
        return [claim for claim in self.claims if not speaker or claim.speaker in whose]

    def _stating(self, text: str, kind: TextKind, speaker: str) -> Iterator[Place]:
        """What goes wherever it stands. A reply to another member may tell it by name."""
        own = self._of(speaker)
        likely = [
            claim
            for claim in (self.claims if kind == "reply" else own)
            if not claim.is_dependent and claim.may_be_in(text, kind)
        ]
        quotes = [q for q in self.quotes if q in text] if own and kind != "saved" else []
        for span in spans(text) if likely or quotes else ():
            piece = text[slice(*span)]
            claims = [
                claim
                for claim in likely
                if claim.may_be_in(piece, kind)
                if claim in own or claim.first_name in read(piece).capitalised
            ]
            clauses = placed(text, [span]) if claims or piece in quotes else {}
            # One bare word between commas states nothing, unless it is the word that is to go.
            found = [
                at
                for at, clause in clauses.items()
                for claim in claims
                if claim.is_literal or len(clause.words) > 1 or clause.is_personal
                if claim.is_stated(clause, kind)
            ]
            yield from found
            whole = (claim for claim in claims if not (claim.is_literal and found))
            if piece in quotes or any(claim.is_stated(read(piece), kind) for claim in whole):
                held = [at for claim in claims or own for at in turns.holding(claim, clauses)]
                yield from held or clauses


def is_self(subject: str) -> bool:
    """Whether a triple's subject means whoever is speaking."""
    return _SELF.fullmatch(subject.strip()) is not None


def cutter(forget: Forget) -> Callable[[str], str]:
    """A function that gives any text without the sentences that state what is to be forgotten."""
    return Cutter.of(forget).cut


@lru_cache(maxsize=1)  # One `Forget` is put to several uses in a row.
def _claims(forget: Forget) -> Sequence[Claim]:
    return list(claims_of(forget))


def _is_answered(claims: Iterable[Claim], turn: Turn) -> bool:
    """Whether the message asks for the fact, so that its last word alone would give it away."""
    return any(
        claim.is_asked_for(sentence)
        for claim in claims
        if among(claim.words[:-1], forms_in(turn.user))
        if among(claim.words[-1:], forms_in(turn.assistant))
        for sentence in parts(turn.user).values()
    )


def _unmentioned(claims: Iterable[Claim], turn: Turn, role: TurnRole) -> Turn:
    """A message that tells it in passing loses those words. So does a reply that had it in view."""
    said: list[Span] = []
    replied: list[Span] = []
    for claim in (claim for claim in claims if not claim.is_dependent):
        if claim.may_be_in(turn.user, "message"):
            said += in_passing(claim, turn.user, is_in_view=role != "elsewhere")
        # Later on, the old value of a correction is a word like any other.
        if role != "elsewhere" and claim.outdated is None:
            said += mentions(claim, turn.user, claim.own, Weight.UNIQUE)
        if role == "later" and claim.outdated is None:
            spared = forms_in(turn.user).union(claim.subjects)
            unasked = {form for word in claim.words if spared.isdisjoint(word) for form in word}
            replied += mentions(claim, turn.assistant, unasked, Weight.NOTABLE)
    return Turn(blanked(turn.user, said), blanked(turn.assistant, replied))
