"""The parts of a text that can be taken out of it, and what is left when they are."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from hermes_scope.search.forgetting.reading import PERSON, Reading, read
from hermes_scope.search.sentences import is_code, sentences
from hermes_scope.search.terms import words

Span = tuple[int, int]
Place = tuple[Span, int]
"""A sentence, and the number of one of its clauses."""

_MOST_CLAUSES = 40
_LONGEST_ITEM = 3
# An exported memory begins with its role, which is nobody's name.
_SPEAKER = re.compile(r"\[ASSISTANT\] |(?:\[USER\] )?\[(?!USER\])([^\]\n]{1,80})\] |\[USER\] ")
_AND = "and|or|und|et|y|и"
_BUT = "but|because|although|btw(?: also)?|anyway|aber|mais|pero|но"
_JOINT = re.compile(
    rf"(?P<mark>[,;:]| [-–—|])? (?:(?P<and>{_AND})|{_BUT}|(?P<with>with)) "
    r"|[,;:] ++(?!(?:19|20)\d\d\b)| [-–—|] |[，；]"
)
_APPOSITION = re.compile(rf"(?i:{PERSON.pattern}) \w+, [A-Z]\w+, (?=[a-z])(?!(?:{_AND}) )")
_SUBJECT = re.compile(
    r"(?:(?i:my|our|the|an?|mi|mein\w*|mon|ma|since|when|if) |[A-Z]\w+ (?=[A-Z]))?\S+"
)
_LINE = re.compile(r"\S.*")
_ITEM_MARK = re.compile(r"[ \t]*(?:[-*+•>#]+|\d+[.)])?[ \t]*")


class Clause(NamedTuple):
    start: int
    end: int
    reading: Reading
    """For an item of a list, with the words that lead up to the list."""
    lead: int = 0
    """For an item of a list, how long those are."""


def labelled(text: str) -> tuple[str, str]:
    """The name of a group's speaker, if the text begins with one, and the rest."""
    label = _SPEAKER.match(text)
    return (label[1] or "", text[label.end() :]) if label else ("", text)


def keeping_speaker(old: str, new: str) -> str:
    """A text that takes another's place, under the same name if that had one."""
    label = _SPEAKER.match(old)
    return label[0] + new.removeprefix(label[0]) if label and new else new


@lru_cache(maxsize=64)
def parts(text: str) -> Mapping[Span, Reading]:
    return {span: read(text[slice(*span)]) for span in spans(text)}


def placed(text: str, chosen: Iterable[Span]) -> dict[Place, Reading]:
    """The clauses of some of a text's sentences."""
    return {
        (span, number): clause.reading
        for span in chosen
        for number, clause in enumerate(clauses(text[slice(*span)]))
    }


@lru_cache(maxsize=64)
def clauses(sentence: str) -> Sequence[Clause]:
    """A sentence's clauses and the items of its lists. One that has no parts is its own."""
    joints = [] if sentence.startswith("|") else list(islice(_joints(sentence), _MOST_CLAUSES))
    starts = [0, *(joint.end() for joint in joints)]
    ends = [*(joint.start() for joint in joints), len(sentence.rstrip(".!?。"))]
    found = [Clause(a, b, read(sentence[a:b])) for a, b in zip(starts, ends, strict=True)]
    for last in (at for at, joint in enumerate(joints, 1) if joint["and"]):
        _share_lead(found, last)
    if len(found) < 3 and not all(map(_stands_alone, found)):
        return [Clause(0, len(sentence), read(sentence))]
    return [found[0], *(_about(found[0].reading, clause) for clause in found[1:])]


def without(text: str, cuts: Iterable[Place]) -> str:
    """The text less some clauses, or "" if nothing else is left."""
    numbers = defaultdict(set)
    for span, number in cuts:
        numbers[span].add(number)
    if not numbers:
        return text
    pieces, at = [], 0
    for span in sorted(numbers):
        rest = _joined(text[slice(*span)], numbers[span])
        start, end = span if rest else _with_padding(text, *span)
        pieces += [text[at:start], rest]
        at = max(at, end)
    rest = "".join([*pieces, text[at:]]).strip()
    label = _SPEAKER.match(text)
    return rest if any(map(str.isalnum, rest[label.end() - 1 if label else 0 :])) else ""


def without_copies(text: str, original: str) -> str:
    """The text less the sentences that the original has word for word."""
    known = {original[start:end] for start, end in spans(original)}
    return without(text, placed(text, (s for s in spans(text) if text[slice(*s)] in known)))


def changed(before: str, after: str) -> list[str]:
    """The sentences that were cut from a text, whole or in part."""
    left = {after[start:end] for start, end in spans(after)}
    return [before[a:b] for a, b in spans(before) if before[a:b] not in left]


def removed(before: str, after: str) -> list[str]:
    """The sentences, or the clauses, that were cut from a text."""
    if not after:
        return [before[start:end] for start, end in spans(before)]
    went: list[str] = []
    for sentence in changed(before, after):
        whole = clauses(sentence)
        cut = [c.reading.text for c in whole if sentence[c.start : c.end] not in after]
        went += cut if 0 < len(cut) < len(whole) else [sentence]
    return went


def spans(text: str) -> Iterator[Span]:
    """Its sentences, after any speaker's name. In a block of code each line is one."""
    offset = len(text) - len(labelled(text)[1])
    for start, end in sentences(text[offset:]):
        start, end = start + offset, end + offset
        if is_code(text[start:end]):
            yield from (line.span() for line in _LINE.finditer(text, start, end))
        else:
            yield start, end


def _joints(sentence: str) -> Iterator[re.Match[str]]:
    """What stands before one must say something by itself, as "Tom" in "Tom and I" does not."""
    start = 0
    for joint in _JOINT.finditer(sentence):
        before = sentence[max(start, joint.start() - 200) : joint.start()]
        if joint["with"] and not joint["mark"] and len(words(before)) < 5:
            continue
        is_subject = not start or sentence.startswith("I ", joint.end())
        if joint["and"] and not joint["mark"] and is_subject and _SUBJECT.fullmatch(before):
            continue
        if (apposition := _APPOSITION.match(sentence, start)) and joint.end() <= apposition.end():
            continue
        start = joint.end()
        yield joint


def _stands_alone(clause: Clause) -> bool:
    return len(clause.reading.words) > (0 if clause.reading.is_personal else 1)


def _is_item(text: str) -> bool:
    return 0 < len(text.split()) <= min(_LONGEST_ITEM, len(words(text)))


def _share_lead(found: list[Clause], last: int) -> None:
    """Read "allergic to nuts, latex and kiwi" as three clauses that each begin "allergic to"."""
    head = last
    while head and _is_item(found[head].reading.text):
        head -= 1
    # After "and" alone, two words are as likely to be a verb and its object.
    if head == last or (head == last - 1 and " " in found[last].reading.text):
        return
    tokens = found[head].reading.text.split(" ")
    at = len(tokens) - 1
    while at > 1 and _is_item(" ".join(tokens[at - 1 :])) and not PERSON.fullmatch(tokens[at - 2]):
        at -= 1
    if at and not found[head].lead:
        lead = " ".join(tokens[:at]) + " "
        for number in range(head, last + 1):
            text = lead * (number > head) + found[number].reading.text
            found[number] = found[number]._replace(reading=read(text), lead=len(lead))


def _about(first: Reading, clause: Clause) -> Clause:
    """In "Tom is 30 and likes tea", the second clause is about Tom too."""
    if (own := clause.reading).is_personal:
        return clause
    subjects, is_third = (
        own.subjects or first.subjects,
        own.is_third_person or first.is_third_person,
    )
    return clause._replace(reading=own._replace(subjects=subjects, is_third_person=is_third))


def _joined(sentence: str, cut: Collection[int]) -> str:
    """Each clause that stays keeps the joint before it, and a list keeps its lead."""
    whole, rest, owed = clauses(sentence), "", None
    for number, clause in enumerate(whole):
        joint, text = sentence[whole[number - 1].end : clause.start], sentence[slice(*clause[:2])]
        if text == clause.reading.text:  # It is no later item of a list.
            owed = (joint, text[: clause.lead]) if number in cut else None
        if number not in cut:
            joint, lead = owed or (joint, "")
            rest, owed = rest + (joint if rest else "") + lead + text, None
    return rest + sentence[whole[-1].end :] if read(rest).words else ""


def _with_padding(text: str, start: int, end: int) -> Span:
    """Take the space after a sentence too, or its whole line if it has one to itself."""
    line = text.rfind("\n", 0, start) + 1
    while text[end : end + 1] in (" ", "\t"):
        end += 1
    if text[end : end + 1] in ("\n", "") and _ITEM_MARK.fullmatch(text, line, start):
        return line, end + 1
    return start, end
