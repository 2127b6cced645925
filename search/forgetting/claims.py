"""One sentence of what is to be forgotten, and how near another sentence comes to it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from hermes_scope.core.entries import Forget
from hermes_scope.core.forgetting import TextKind
from hermes_scope.search.forgetting.clauses import labelled
from hermes_scope.search.forgetting.reading import (
    LIKE,
    PERSON,
    VAGUE,
    Reading,
    Word,
    digest,
    forms_in,
    read,
)
from hermes_scope.search.repeats import gist
from hermes_scope.search.sentences import split
from hermes_scope.search.terms import alternatives

MOST_SENTENCES = 20
"""Of one statement. Each is compared with every sentence that may state it."""

_MOST_MENTIONS = 8
_LEAD = re.compile(
    rf"{PERSON.pattern}|\b(?:as an?|being)\b(?=[^,]{{0,80}},? (?:I|you)\b)", re.IGNORECASE
)
_MODALS = {"can", "could", "should", "might", "may", "will", "would", "must"}


def among(words: Iterable[Word], forms: Collection[int]) -> set[int]:
    """Those of the words that are there, each by its first form."""
    return {word[0] for word in words if any(form in forms for form in word)}


@dataclass(frozen=True, slots=True)
class Claim:
    """The journal stores these fields, in this order."""

    words: Sequence[Word]
    numbers: Collection[int] = ()
    names: Collection[int] = ()
    subjects: Collection[int] = ()
    is_negative: bool = False
    speaker: int = 0
    """In a group, whose fact it is."""
    outdated: Sequence[Word] | None = None
    """For a correction, the words that it takes away, or else the pairs of words. With neither, it
    has only turned yes to no."""
    is_literal: bool = False
    """Whether any sentence that has these words goes, whatever it says."""
    contrasts: Collection[int] = ()
    is_personal: bool = False
    first_name: int = 0
    """The speaker's, as a reply would have it."""
    is_dependent: bool = False
    """Whether it leans on the sentences around it, and so means something else elsewhere."""

    @property
    def telling(self) -> set[int]:
        """The words that give the fact away. It mostly ends with what is news in it."""
        return {*self.numbers, *self.names, self.words[-1][0]}

    @property
    def own(self) -> set[int]:
        return {form for word in self.words for form in word}

    def may_be_in(self, text: str, kind: TextKind) -> bool:
        """A quick look at a whole text, which rules most of them out."""
        held = among(self.words, forms_in(text)) | among(self.words, (LIKE,))
        return held >= self.telling and (kind == "reply" or self._is_most(held))

    def shared(self, sentence: Reading) -> set[int]:
        return among(self.words, sentence.forms)

    def added(self, sentence: Reading) -> set[int]:
        own = among(sentence.words, {self.first_name, *self.own})
        return {word[0] for word in sentence.words} - own

    def keys_in(self, sentence: Reading) -> set[int]:
        """Those of its words there that are unlikely to be there by chance."""
        return self.shared(sentence) & self.telling - VAGUE | among(self.words, sentence.roots)

    def is_stated(self, sentence: Reading, kind: TextKind) -> bool:
        """Whether it says this and little more. Only a reply can be had again for the asking."""
        shared = self.shared(sentence)
        if self.is_literal:
            return len(shared) == len({word[0] for word in self.words})
        if not shared >= self.telling.union(self.subjects) or self.is_another_fact(sentence):
            return False
        added, is_most = self.added(sentence), self._is_most(shared)
        if kind == "saved":
            return not added and len(shared) == len(self.words)
        is_plain = is_most and added.isdisjoint(sentence.numbers | sentence.names)
        if kind == "message":  # One word in the place of another makes another fact.
            is_whole = len(shared) == len(self.words)
            return is_plain and (not added or (is_whole and 4 * len(added) <= len(shared)))
        is_addressed = sentence.is_personal or self.first_name in sentence.forms
        return (
            (is_addressed and not self.added(_after_conjunction(sentence)))
            or (is_plain and 2 * len(added) < len(shared))
            or (len(shared) > 1 and self.is_mentioned(sentence))
        )

    def is_mentioned(self, sentence: Reading) -> bool:
        """Whether its words follow straight on "I" or "you", whatever else the sentence says."""
        if not self._is_most(self.shared(sentence)):
            return False
        own = self.own
        for person in islice(_LEAD.finditer(sentence.text), _MOST_MENTIONS):
            # "You can use Vim" is advice, and "Can I use Vim?" asks for it.
            before = sentence.text[max(0, person.start() - 10) : person.start()].split()[-1:]
            after = sentence.text[person.end() : person.end() + 10].split()[:1]
            if any(word.lower() in _MODALS for word in (*before, *after)):
                continue
            following = read(sentence.text[person.start() :]).words
            run = takewhile(lambda word: not own.isdisjoint(word), following)
            held = among(self.words, {form for word in run for form in word})
            if self._is_most(held) and held >= self.telling:
                return self.is_outdated_in(sentence)
        return False

    def is_asked_for(self, sentence: Reading) -> bool:
        """Whether it is a question that this answers."""
        shared = len(self.shared(sentence))
        is_much = 2 * shared >= min(4, len(self.words)) and len(self.added(sentence)) < shared
        is_theirs = sentence.is_personal or not self.is_personal
        return sentence.is_question and is_theirs and is_much and not self.is_literal

    def is_reworded(self, sentence: Reading) -> bool:
        """Whether it has most of the words. That is enough only where the fact was said."""
        shared = self.shared(sentence)
        if self.is_literal or not self._is_most(shared) or self.is_contradicted(sentence):
            return False
        return not self.added(sentence) or (len(shared) > 1 and shared >= self.telling)

    def is_outdated_in(self, sentence: Reading) -> bool:
        """Whether the sentence has what a correction takes away. Forgetting takes it all."""
        if self.outdated:
            return bool(among(self.outdated, sentence.forms | sentence.pairs))
        return self.outdated is None or self.is_negative == sentence.is_negative

    def has_rival_in(self, sentence: Reading) -> bool:
        """Whether it has another number, name or person in the place of this one's."""
        shared, added = self.shared(sentence), self.added(sentence)
        return not self.is_outdated_in(sentence) or bool(
            (set(self.numbers) - shared and added & sentence.numbers)
            or (
                set(self.names).difference(shared, self.subjects)
                and added & sentence.names
                and not shared & sentence.numbers
            )
            or (set(self.subjects) - shared and added & sentence.subjects)
        )

    def is_contradicted(self, sentence: Reading) -> bool:
        """Whether it has a rival, or begins with someone else, as in "my mother is…"."""
        topics = self.shared(sentence) | sentence.subjects
        first = next((word[0] for word in sentence.words if word[0] in topics), None)
        return self.has_rival_in(sentence) or first in self.added(sentence) - sentence.names

    def _is_most(self, shared: Collection[int]) -> bool:
        return 4 * len(shared) >= 3 * len(self.words)

    def is_another_fact(self, sentence: Reading) -> bool:
        """Whether it has these words, but of someone else, or to say the opposite."""
        own = {self.first_name, *(word[0] for word in self.words)}
        order = [word[0] for word in sentence.words if word[0] in self.names]
        return bool(
            self.is_negative != sentence.is_negative
            or sentence.subjects - own
            or (sentence.is_third_person and self.is_personal and not self.subjects)
            or (self.contrasts and sentence.contrasts and sentence.contrasts != set(self.contrasts))
            or order != [word[0] for word in self.words if word[0] in order]
            or not self.is_outdated_in(sentence)
        )


def claims_of(forget: Forget) -> Iterator[Claim]:
    new = labelled(forget.replacement)[1]
    for speaker, text in map(labelled, forget.statements):
        sentences = split(text)[:MOST_SENTENCES]
        for old in map(read, sentences):
            outdated = _outdated(old, new) if new else None
            is_turned = (read(part).is_negative != old.is_negative for part in split(new))
            if old.words and (outdated or all(is_turned)):
                yield Claim(
                    old.words,
                    old.numbers,
                    old.names,
                    old.subjects,
                    old.is_negative,
                    outdated=outdated,
                    contrasts=old.contrasts,
                    is_personal=old.is_personal,
                    speaker=speaker_digest(speaker),
                    first_name=_first_name(speaker),
                    is_dependent=len(sentences) > 1 and not old.is_particular,
                )
    if forget.words and len(split(forget.words)) == 1 and (found := alternatives(forget.words)):
        speaker = labelled(forget.statements[0])[0] if forget.statements else ""
        yield Claim(
            [tuple(map(digest, forms)) for forms in dict.fromkeys(found)],
            is_literal=True,
            speaker=speaker_digest(speaker),
            first_name=_first_name(speaker),
        )


def _after_conjunction(clause: Reading) -> Reading:
    """In "since you have asthma", the first word adds nothing."""
    rest = clause.text.partition(" ")[2]
    return read(rest) if rest.startswith("you ") else clause


def is_correction(claims: Iterable[Claim]) -> bool:
    return any(claim.outdated is not None for claim in claims)


def speaker_digest(name: str) -> int:
    return digest(name) if name else 0


def _first_name(speaker: str) -> int:
    return next((digest(forms[0]) for forms in alternatives(speaker)), 0) if speaker else 0


def _outdated(old: Reading, replacement: str) -> list[Word]:
    """If no word has gone, names or numbers may have changed places."""
    forms = forms_in(replacement)
    gone = [word for word in old.words if forms.isdisjoint(word)]
    if (LIKE,) in gone and "like" in gist(replacement).terms:
        gone.remove((LIKE,))
    if gone:
        return gone
    before = gist(old.text).names
    after = [name for name in gist(replacement).names if name in before]
    if after == [name for name in before if name in after]:
        return []
    pairs = (read(part).pairs for part in split(replacement))
    return [(pair,) for pair in sorted(old.pairs.difference(*pairs))]
