"""Whether an excerpt is already in a longer text."""

from hermes_scope.search.sentences import split

_FIRST = 8


def is_within(excerpt: str, text: str) -> bool:
    """Whether the text has each of the excerpt's sentences and lines, in any order."""
    if not text or text.isspace():
        return False
    # Most texts lack one of its first words, which is far cheaper to find out.
    if not all(word in text for word in excerpt.replace("…", " ").split(maxsplit=_FIRST)[:_FIRST]):
        return False
    lines = (line for part in excerpt.split("…") for s in split(part) for line in s.splitlines())
    return all(_has_phrase(text, phrase) for line in lines if (phrase := line.strip()))


def _has_phrase(text: str, phrase: str) -> bool:
    """The phrase must end there too: "I know F" is not in "I know F#", nor "12" in "123"."""
    start = text.find(phrase)
    while start != -1:
        end = start + len(phrase)
        before, after = text[start - 1 : start], text[end : end + 1]
        if not _continues(before, phrase[0]) and not _continues(after, phrase[-1]):
            return True
        start = text.find(phrase, start + 1)
    return False


def _continues(neighbour: str, edge: str) -> bool:
    return edge.isalnum() and neighbour.isascii() and (neighbour.isalnum() or neighbour in [*"#+-"])
