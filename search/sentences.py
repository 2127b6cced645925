"""Where a text's sentences are, in any script."""

import re
from collections.abc import Iterator

# A fence that is never closed runs to the end, as in Markdown.
_FENCED = r"^[ \t]*+(?P<fence>`{3,}+|~{3,}+)[^`\n]*+\n(?s:.*?)(?:^[ \t]*+(?P=fence)[`~]*+|\Z)"
_INDENTED = r"^.++(?:\n++(?: {4}|\t)[ \t]*+(?![-*+•] |\d++[.)] |```|~~~)\S.*+)++"
_BLOCK = re.compile(rf"(?P<code>{_FENCED}|{_INDENTED})|.+", re.MULTILINE)
_CLOSERS = r"[\"'’”»」』)\]*_]*+"
_STOP = re.compile(
    rf"(?=[.!?。！？।॥؟۔։።။])(?<![.!?])"
    rf"(?:(?:(?P<dots>\.++)|[.!?]++){_CLOSERS}(?=\s++(?P<next>\S))|[。！？।॥؟۔։።။]++{_CLOSERS})"
)
# Those that lead to a name or an example never end a sentence. The others do before a capital.
_ABBREVIATION = re.compile(
    r"\b(?:(?P<leads>Mrs?|Ms|Drs?|Prof|St|Mt|Sra?|Mme|Hr|Fr|vs|cf|e\.g|i\.e|z\.B|bzw|ул)"
    r"|(?:\w\.)+\w|etc|approx|ca|No|Nr|Fig|Inc|Ltd|Co|Jr|Ave|Rd|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)$"
)
_ITEM_NUMBER = re.compile(r"[\s#*]{0,20}+\d{1,3}+\.\**+")


def sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the white space around it.

    A line break ends a sentence, except in a block of code, fenced or indented, which is one span.
    """
    spans = []
    for block in _BLOCK.finditer(text):
        for start, end in [block.span()] if block["code"] else _in_line(block):
            piece = text[start:end]
            if trimmed := piece.strip():
                start += len(piece) - len(piece.lstrip())
                spans.append((start, start + len(trimmed)))
    return spans


def split(text: str) -> list[str]:
    """The sentences themselves."""
    return [text[start:end] for start, end in sentences(text)]


def is_code(sentence: str) -> bool:
    return "\n" in sentence


def _in_line(line: re.Match[str]) -> Iterator[tuple[int, int]]:
    text, start = line.string, line.start()
    for stop in _STOP.finditer(text, start, line.end()):
        if stop["dots"] is None or _is_full_stop(text, start, stop):
            yield start, stop.end()
            start = stop.end()
    yield start, line.end()


def _is_full_stop(text: str, start: int, stop: re.Match[str]) -> bool:
    is_before_capital = stop["next"].isupper()
    if len(stop["dots"]) > 1:
        return is_before_capital
    if _ITEM_NUMBER.fullmatch(text, start, stop.end()):
        return False
    short = _ABBREVIATION.search(text, max(start, stop.start() - 8), stop.start())
    return not short or (is_before_capital and not short["leads"])
