"""How each language names days, months and spans of time, from dateparser's copy of the CLDR."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from hermes_scope.search.language.data import data_module
from hermes_scope.search.language.scripts import MARKS, script

_UNITS = ("day", "week", "month", "year")
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_AGO = re.compile(rf"(\d) ({'|'.join(_UNITS)}) ago")
_FILES = {"no": "nb"}
# Everyday forms that a calendar's labels lack.
_SPOKEN = {
    "de": {"1 week ago": "vorige woche|letzten woche", "1 month ago": "vorigen monat"},
    "en": {
        "0 day ago": "this morning|this afternoon|this evening",
        "1 day ago": "last night",
    },
    "es": {"0 day ago": "esta mañana", "1 day ago": "anoche", "1 week ago": "semana pasada"},
    "fr": {"0 day ago": "ce matin|aujourd’hui", "1 week ago": "la semaine passée"},
    "hi": {"1 week ago": "पिछले हफ़्ते|पिछले हफ्ते|पिछले सप्ताह", "1 month ago": "पिछले महीने"},
    "zh": {"1 week ago": "上週|上个星期|上星期", "1 month ago": "上個月"},
}
_APART = r"(?:(?<![/.@-])|(?<=\bmid-))"
"""A part of a path or an identifier is no date."""
_INFLECTED_MONTHS = {"ru": "[ьяйат]", "uk": "(?:ень|ня)"}


@dataclass(frozen=True, slots=True)
class Calendar:
    """One language's words for the past, as patterns that match whole words."""

    locale: str
    """What dateparser calls the language."""
    named: re.Pattern[str]
    """Such as "yesterday". The group that matched is named for its meaning: `day1`."""
    counted: re.Pattern[str]
    """Such as "two weeks ago". The group that matched is named for its unit."""
    month: re.Pattern[str]
    """The group that matched is named for the month's number: `m6`."""
    weekday: re.Pattern[str]
    """The group that matched is named for the day's number, from Monday: `d0`."""


@cache
def calendar(language: str) -> Calendar:
    locale = _FILES.get(language, language)
    info = data_module(f"dateparser.data.date_translation_data.{locale}").info
    spoken = _SPOKEN.get(language, {})
    named = {
        f"{ago[2]}{ago[1]}": _any([*phrases, *filter(None, spoken.get(meaning, "").split("|"))])
        for meaning, phrases in info["relative-type"].items()
        if (ago := _AGO.fullmatch(meaning))
    }
    months = {f"m{n}": _month(info[name], language) for n, name in enumerate(_MONTHS.split(), 1)}
    weekdays = {f"d{n}": _any(_in_full(info[name])) for n, name in enumerate(_WEEKDAYS.split())}
    counted = {
        unit: "|".join(map(_with_any_count, forms))
        for unit in _UNITS
        if (forms := sorted(info["relative-type-regex"].get(rf"\1 {unit} ago", ()), key=len))
    }
    return Calendar(
        locale, *(_compile(groups, language) for groups in (named, counted, months, weekdays))
    )


def _month(names: list[str], language: str) -> str:
    if language == "en":
        return _any(names)
    if ending := _INFLECTED_MONTHS.get(language):  # "June" is июнь, and "in June" is в июне.
        return "|".join(re.sub(f"{ending}$", r"\\w{1,3}", name) for name in _in_full(names))
    return _any(_in_full(names))


def _in_full(names: list[str]) -> list[str]:
    """Without the abbreviations, which are other words too: "sat", "mar", "ago"."""
    shortest = min(max(map(len, names)), 5 if script(names[0]) == "LATIN" else 3)
    return [name for name in names if len(name) >= shortest]


def _with_any_count(form: str) -> str:
    return re.sub(r"\(\\d.*?\)", r"(?:\\d{1,3}|[^\\W\\d]{1,8})", form) if " " in form else form


def _any(phrases: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))


def _compile(groups: Mapping[str, str], language: str) -> re.Pattern[str]:
    body = "|".join(f"(?P<{name}>{pattern})" for name, pattern in groups.items())
    if language in ("ja", "ko", "th", "zh"):
        return re.compile(rf"(?<!\d)(?:{body})")
    letter = r"\w" if language == "en" else rf"[\w{MARKS}]"
    return re.compile(rf"(?<!{letter}){_APART}(?:{body})(?!{letter}|[/(]|[.-]\w)", re.IGNORECASE)
