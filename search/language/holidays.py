"""The days that English speakers know by name rather than by date."""

import re
from collections.abc import Iterator
from datetime import date

# A name, and its month and day. Where two begin alike, the longer is first.
_FIXED = {
    r"new year['’]?s eve|nye": (12, 31),
    r"new year['’]?s(?: day)?": (1, 1),
    r"valentine['’]?s(?: day)?": (2, 14),
    r"hallowe['’]?en": (10, 31),
    r"(?:christ|x)mas eve": (12, 24),
    r"(?:christ|x)mas(?: day| morning)?": (12, 25),
    r"boxing day": (12, 26),
}
# Without such a preposition it is a subject, as in "the Christmas party".
_NAMED = re.compile(
    rf"\b(?:on|at|over|around|since|before|after) (?:{'|'.join(f'({name})' for name in _FIXED)})"
    r"(?=\W*$|[,.?!]| (?:and|about|when|i|we)\b)",
    re.IGNORECASE,
)


def holidays(text: str, today: date) -> Iterator[tuple[int, int, date]]:
    """Where the text names a holiday as a time, and the last day that was that holiday."""
    if (match := _NAMED.search(text)) and match.lastindex:
        day = date(today.year, *list(_FIXED.values())[match.lastindex - 1])
        yield *match.span(match.lastindex), day.replace(year=day.year - (day > today))
