"""What a text's figures measure. A new price or date often shares nothing else with the old one."""

import re
from functools import lru_cache

from hermes_scope.search.language.calendars import calendar
from hermes_scope.search.terms import terms

_UNIT = re.compile(r"([$€£¥₹])\d|\d(?:([:%€])| ?(?:an? |per |/)?([^\W\d]{2,}))")
_DIGIT = re.compile(r"\d")


@lru_cache(maxsize=512)
def units(text: str) -> frozenset[str]:
    """Such as "$", "kg", ":" for a time, and "date"."""
    english = calendar("en")
    found = {"weekday"} if "day" in text and english.weekday.search(text) else set()
    if not _DIGIT.search(text):
        return frozenset(found)
    for before, after, word in _UNIT.findall(text):
        found.update(before or after or terms(f"the {word}"))  # The article makes it English.
    if english.month.search(text):
        found.add("date")
    return frozenset(found)
