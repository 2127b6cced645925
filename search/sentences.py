"""Where a text's sentences are, in any script."""

import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

# A fence that is never closed runs to the end, as in Markdown.
_FENCED = r"^[ \t]*+(?P<fence>`{3,}+|~{3,}+)[^`\n]*+\n(?s:.*?)(?:^[ \t]*+(?P=fence)[`~]*+|\Z)"
_INDENTED = r"^.++(?:\n++(?: {4}|\t)[ \t]*+(?![-*+•] |\d++[.)] |```|~~~)\S.*+)++"
_BLOCK = re.compile(rf"(?P<code>{_FENCED}|{_INDENTED})|.+", re.MULTILINE)
_ITEM_NUMBER = re.compile(r"[\s#*]*+\d++\.[\s*]*+")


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
    # The language only chooses the abbreviations: every script's full stops are known in any.
    found = get_sentence_boundaries("en", line[0].encode(errors="replace").decode())
    start = line.start()
    for boundary in found[1:]:
        end = line.start() + boundary["start_index"]
        if not _ITEM_NUMBER.fullmatch(line.string, start, end):
            yield start, end
            start = end
    yield start, line.end()
