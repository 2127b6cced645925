"""A memory as it is indexed: in passages, each with its terms and the kind of thing it says."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from hermes_scope.search import cues
from hermes_scope.search.profile import standing
from hermes_scope.search.sentences import is_code, sentences
from hermes_scope.search.terms import terms

VERSION = 2
"""Raise it when a text's passages or marks change, so that indexes are rebuilt."""

LENGTH = 600
_WITH_CODE = 1500
_BREAKS = ("\n", " ")


class Speaker(IntEnum):
    USER = 0
    ASSISTANT = 1
    SAVED = 2
    FACT = 3
    """A triple."""


# What a passage does, as the bits of `Passage.marks`.
ASKS = 1
"""It asks a question, or asks for something."""
ONLY_ASKS = 2
CHANGES = 4
"""It says that something is no longer as it was."""
CORRECTS = 8
"""It takes back what was said just before."""
STANDS = 16
"""It states a lasting fact, preference or instruction."""
IDLE = 32
"""It is all greeting, thanks or assent."""


class Passage(NamedTuple):
    start: int
    stop: int
    marks: int
    terms: str
    """Each once, with spaces between."""


class Origin(NamedTuple):
    """Who said a memory, when and where."""

    speaker: int
    said: int
    """In seconds since 1970, or 0 if that is unknown."""
    thread: str
    """The session, for a turn. It is empty for a memory that continues no conversation."""
    project: str


Row = tuple[int, int, int, str, int, int, str, str]
"""A passage's id, start, marks and terms, and then its `Origin`."""


def passages(text: str, speaker: Speaker) -> Iterator[Passage]:
    for start, stop in spans(text):
        part = text[start:stop]
        found = dict.fromkeys(terms(part))
        is_idle = speaker <= Speaker.ASSISTANT and cues.is_idle(found)
        yield Passage(start, stop, IDLE * is_idle | _marks(part, speaker), " ".join(found))


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Runs of whole sentences that cover the text. Code stays with the words that introduce it."""
    start = stop = 0
    for begin, end in sentences(text) if len(text) > LENGTH else ():
        longest = _WITH_CODE if is_code(text[begin:end]) else LENGTH
        if end - start > longest and stop > start:
            yield start, stop
            start = begin
        while end - start > longest:
            stop = _break_before(text, start + longest // 2, start + longest)
            yield start, stop
            start = stop
        stop = end
    yield start, stop or len(text)


def _break_before(text: str, earliest: int, latest: int) -> int:
    places = (text.rfind(mark, earliest, latest) for mark in _BREAKS)
    return next((place + 1 for place in places if place != -1), latest)


def _marks(text: str, speaker: Speaker) -> int:
    if speaker is Speaker.ASSISTANT:
        return ASKS * text.rstrip().endswith(("?", "？", "؟"))
    marks = CHANGES * cues.tells_of_change(text)
    if speaker is not Speaker.USER:
        return marks
    if cues.only_asks(text):
        return ASKS | ONLY_ASKS | CORRECTS * cues.corrects(text)
    return (
        marks
        | (CORRECTS if cues.corrects(text) else ASKS * cues.asks(text))
        | STANDS * bool(standing(text))
    )
