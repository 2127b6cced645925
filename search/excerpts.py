"""The sentences of a passage that matter to a question."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from hermes_scope.search.hits import Text
from hermes_scope.search.passages import LENGTH
from hermes_scope.search.sentences import is_code, sentences
from hermes_scope.search.terms import among

_CONTEXT = 165
"""Characters. Less than this of a long text is hard to make sense of."""
_LONG_SENTENCE = 80
_CLAUSE_END = re.compile(r"(?<=[,;:])\s+|(?<=[，；、])")
_FIGURE = re.compile(r"\d")
_ASKING, _A_FIGURE, _A_CHARACTER = 0.6, 0.3, 0.003


@dataclass(frozen=True, slots=True)
class _Part:
    start: int
    stop: int
    terms: frozenset[str]
    factor: float
    has_figure: bool
    is_context: bool
    """Whether it is prose with nothing that is wanted."""


def excerpt(text: Text, wanted: Mapping[str, float], length: int) -> str:
    """About `length` characters in one piece, marked where the memory goes on.

    `wanted` says what each term is worth. A block of code is never cut to fit.
    """
    if text.stop - text.start > length and (parts := list(_parts(text.passage, wanted, length))):
        first, last = _best_run(parts, wanted, length)
        start, stop = (
            _trimmed(text.passage, parts[first], parts[last])
            if length < LENGTH
            else (parts[first].start, parts[last].stop)
        )
        text = text._replace(start=text.start + start, stop=text.start + stop)
    return text.marked()


def _trimmed(text: str, first: _Part, last: _Part) -> tuple[int, int]:
    """Of an end that is there only for context, keep no more words than that needs."""
    start, stop = first.start, last.stop
    if first is not last and first.is_context:
        start = max(start, text.rfind(" ", start, max(0, min(first.stop, stop - _CONTEXT))) + 1)
    if first is not last and last.is_context:
        space = text.find(" ", max(last.start, start + _CONTEXT), stop)
        stop = space if space > 0 else stop
    return start, stop


def _parts(text: str, wanted: Mapping[str, float], length: int) -> Iterator[_Part]:
    for start, stop in sentences(text):
        sentence = text[start:stop]
        for begin, end in _cut(sentence, length):
            part = sentence[begin:end]
            factor = _ASKING if end == len(sentence) and part.endswith("?") else 1
            found = among(part, wanted)
            has_figure = bool(_FIGURE.search(part))
            is_context = not (found or has_figure or is_code(part))
            yield _Part(start + begin, start + end, found, factor, has_figure, is_context)


def _cut(sentence: str, length: int) -> Iterator[tuple[int, int]]:
    """A long sentence in its clauses, and a long clause between words."""
    if len(sentence) <= _LONG_SENTENCE or is_code(sentence):
        yield 0, len(sentence)
        return
    start = 0
    for stop, following in [
        *(m.span() for m in _CLAUSE_END.finditer(sentence)),
        (len(sentence), 0),
    ]:
        while stop - start > length:
            space = sentence.rfind(" ", start + 1, start + length // 2)
            end = space if space > 0 else start + length // 2
            yield start, end
            start = end
        yield start, stop
        start = following


def _best_run(parts: list[_Part], wanted: Mapping[str, float], length: int) -> tuple[int, int]:
    """The run that has the most of what is wanted for its length, and the first among equals."""
    runs = []
    for first, opening in enumerate(parts):
        found: dict[str, float] = {}
        has_figure = False
        for last, part in enumerate(parts[first:], first):
            size = part.stop - opening.start
            if size > length and last > first and parts[last - 1].stop - opening.start >= _CONTEXT:
                break
            for term in part.terms:
                found[term] = max(found.get(term, 0), wanted[term] * part.factor)
            has_figure |= part.has_figure
            worth = sum(found.values()) + _A_FIGURE * has_figure - _A_CHARACTER * size
            runs.append((size >= _CONTEXT, worth, -first, last))
    _, _, first, last = max(runs)
    return -first, last
