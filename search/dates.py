"""The dates and spans of days that a text names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import chain

from hermes_scope.search.language.calendars import Calendar, calendar
from hermes_scope.search.language.holidays import holidays
from hermes_scope.search.language.scripts import script
from hermes_scope.search.terms import languages

NEARBY = 24
"""How many characters around a date can bear on it."""

_DAY = timedelta(1)
_DAYS_IN = {"day": 1, "week": 7, "month": 30, "year": 365}
_ROLLING = re.compile(
    r"\b(?:(?:the (?:last|past)|this past|past) (?:(?P<count>\w+|couple of) )?"
    r"|last (?P<plural>\w+) (?=\w+s\b))(?P<unit>day|week|month|year)s?\b(?! of)",
    re.IGNORECASE,
)
_VAGUE = re.compile(
    r"\b(?:(?:a (?:few|couple(?: of)?)|several|some) (day|week|month|year)s (?:ago|back)"
    r"|the other day)\b",
    re.IGNORECASE,
)
_WEEKEND = re.compile(r"\b(?:last|this past|(?:over|at|on) the) weekend\b", re.IGNORECASE)
_NUMERIC = re.compile(r"(?<![\w./-])(?:\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4})(?![\w/-]|\.\d)")
_YEAR = re.compile(r"(?:(?<=\bin )|(?<=\bsince )|(?<=\bduring ))(?:19|20)\d\d\b(?![.,-]?\d)", re.I)
_DAY_BEFORE = re.compile(r"(?<![\w.])(?:the )?(\d\d?)(?:st|nd|rd|th|er|\.)? (?:of |de )?$", re.I)
_DAY_AND_YEAR = re.compile(
    r"(?: ?(?P<day>\d\d?)(?:(?:st|nd|rd|th)?\b(?![.:]\d)|[日일号]))?"
    r"(?:,? (?:of |de )?(?:(?P<year>(?:19|20)\d\d)|(?P<last>last year))\b)?"
)
_YEAR_BEFORE = re.compile(r"(\d{4})[年년] ?$")
# "May" and "march" are dates only beside a number or after one of these.
_LEADS_TO_DATE = re.compile(
    r"\b(?:in|on|of|last|since|during|before|after|until|from|between|and|to|early|mid|late"
    r"|en|em|im|am|el|le|desde|depuis|seit|nel|bulan|w|i)[ -]$",
    re.IGNORECASE,
)
_PART_OF_MONTH = re.compile(
    r"\b(?:(?P<first>early(?: in)?|(?:at )?the (?:start|beginning) of)"
    r"|(?P<second>mid|the middle of)|late(?: in)?|(?:at )?the end of)[ -]$",
    re.IGNORECASE,
)
_SPAN_OF_MONTHS = re.compile(
    r"\b(?:between|(?:start|middle|end|beginning) of|from \w+ (?:to|until|through) \w+)\b", re.I
)
_THIRDS = {"first": (0, 12), "second": (8, 22), None: (18, 31)}
"""The days that have gone by when each starts and ends. People draw no sharp lines between them."""
_FUTURE = re.compile(r"\b(?:will|next|upcoming|coming|going to)\b|['’]ll\b", re.IGNORECASE)
_PAST = re.compile(r"\b(?:did|was|were|had|said|told|last|since|\w\w+[^e\W]ed)\b", re.IGNORECASE)
# Not "on a Sunday", nor "my Sunday ride".
_ONE_WEEKDAY = re.compile(r"\b(?:on|in|last|past|since|from|before|after|and|to|say|said) $", re.I)
_LAST_BEFORE = re.compile(r"\b(?:letzten|vorigen?|afgelopen|geçen|zeszł\w+|прошл\w+) $", re.I)
_LAST_AFTER = re.compile(r" (?:pass?ad[oa]|dernier|scors[oa]|lalu)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Mention:
    """Where the text names some days, and which: from `since` up to, but not including, `until`."""

    start: int
    end: int
    since: date
    until: date


def mentions(text: str, now: datetime, is_past: bool = False) -> Iterator[Mention]:
    """In no order, and some may overlap. `is_past` if the text cannot be about the future."""
    calendars = [calendar(language) for language in sorted(languages(text))]
    return chain(
        _in_english(text, now),
        _in_figures(text, now),
        *(_relative(text, now, words) for words in calendars),
        *(_months(text, now.date(), words) for words in calendars),
        *(_weekdays(text, now.date(), words, is_past) for words in calendars),
    )


def _relative(text: str, now: datetime, words: Calendar) -> Iterator[Mention]:
    for match in words.named.finditer(text):
        meaning = str(match.lastgroup)
        yield Mention(*match.span(), *_whole(meaning[:-1], int(meaning[-1]), now.date()))
    if (counted := words.counted.search(text)) and (then := parse(counted[0], now, words.locale)):
        # Nobody who says "two weeks ago" has counted the days.
        slack = timedelta(_DAYS_IN[str(counted.lastgroup)] * 2 // 3)
        yield Mention(*counted.span(), then.date() - slack, then.date() + slack + _DAY)


def _in_english(text: str, now: datetime) -> Iterator[Mention]:
    today = now.date()
    if match := _ROLLING.search(text):
        count, unit = (match["count"] or match["plural"] or "1").lower(), match["unit"]
        count = "4" if count in ("few", "couple", "couple of", "several") else count
        if then := parse(f"{count} {unit}s ago", now, "en"):
            yield Mention(*match.span(), then.date(), today + _DAY)
    if match := _VAGUE.search(text):
        length = timedelta(_DAYS_IN[(match[1] or "day").lower()])
        yield Mention(*match.span(), today - 7 * length, today - length + _DAY)
    if match := _WEEKEND.search(text):
        monday = today - timedelta(today.weekday())
        yield Mention(*match.span(), monday - 2 * _DAY, monday)
    for start, end, day in () if _FUTURE.search(text) else holidays(text, today):
        yield Mention(start, end, day, day + _DAY)


def _in_figures(text: str, now: datetime) -> Iterator[Mention]:
    for match in list(_NUMERIC.finditer(text))[:2]:
        if then := parse(match[0], now, "en"):
            yield Mention(*match.span(), then.date(), then.date() + _DAY)
    if (year := _YEAR.search(text)) and (days := days_of(int(year[0]))):
        yield Mention(*year.span(), *days)


def _months(text: str, today: date, words: Calendar) -> Iterator[Mention]:
    for match in list(words.month.finditer(text))[:8]:
        month, near = int(str(match.lastgroup)[1:]), max(0, match.start() - NEARBY)
        day_before = _DAY_BEFORE.search(text, near, match.start())
        year_before = _YEAR_BEFORE.search(text, near, match.start())
        after = _DAY_AND_YEAR.match(text, match.end())
        assert after  # Every part of it is optional.
        lead = _LEADS_TO_DATE.search(text, near, match.start())
        if not _is_month(match, lead, has_number=bool(day_before or after[0])):
            continue
        start = (day_before or year_before or match).start()
        day = int(day_before[1] if day_before else after["day"] or 0) or None
        if year := year_before[1] if year_before else after["year"]:
            years = [int(year)]
        elif after["last"] or (month == today.month and lead and lead[0].lower() == "last "):
            years = [today.year - 1]
        else:
            years = [] if _FUTURE.search(text) else [today.year, today.year - 1]
        dates = filter(None, (days_of(year, month, day) for year in years))
        if days := next((days for days in dates if days[0] <= today), None):
            if part := not day and _PART_OF_MONTH.search(text, near, start):
                since, until = (days[0] + timedelta(gone) for gone in _THIRDS[part.lastgroup])
                start, days = part.start(), (since, min(until, days[1]))
            yield Mention(start, after.end(), *days)


def _is_month(match: re.Match[str], lead: re.Match[str] | None, has_number: bool) -> bool:
    """Tell the month from the verbs "may" and "march", and from people called April or Jan."""
    word, following = match[0], match.string[match.end() : match.end() + NEARBY]
    if script(word[-1]) != "LATIN":
        return True
    if following.startswith(("'s", "’s")):
        return False
    is_verb = word in ("may", "march")
    if has_number and not (is_verb and re.match(r" [a-z]", following)):
        return True
    before = lead[0][:-1].lower() if lead else ""
    if before in ("and", "to", "from", "of", "on", "i"):  # These lead to people and verbs too.
        return bool(_SPAN_OF_MONTHS.search(match.string))
    return bool(before)


def _weekdays(text: str, today: date, words: Calendar, is_past: bool) -> Iterator[Mention]:
    for match in list(words.weekday.finditer(text))[:2]:
        start, end = match.span()
        near = max(0, start - NEARBY)
        # "What is on Monday?" asks about the one to come, and only English's tenses are known.
        if words.locale == "en":
            was = is_past or (_PAST.search(text) and not _FUTURE.search(text))
            last = _ONE_WEEKDAY.search(text, near, start) if was else None
        elif last := _LAST_BEFORE.search(text, near, start) or _LAST_AFTER.match(text, end):
            start, end = min(start, last.start()), max(end, last.end())
        if last:
            back = (today.weekday() - int(str(match.lastgroup)[1:])) % 7 or 7
            yield Mention(start, end, today - timedelta(back), today - timedelta(back - 1))


def _whole(unit: str, back: int, today: date) -> tuple[date, date]:
    """The calendar's day, week, month or year that is `back` before the current one."""
    if unit in ("day", "week"):
        length = timedelta(_DAYS_IN[unit])
        first = today - timedelta(today.weekday() if unit == "week" else 0) - back * length
        return first, first + length
    months = 12 if unit == "year" else 1
    index = (today.year * 12 + today.month - 1) // months * months - back * months
    return _month_start(index), _month_start(index + months)


def _month_start(index: int) -> date:
    return date(index // 12, index % 12 + 1, 1)


def days_of(
    year: int, month: int | None = None, day: int | None = None
) -> tuple[date, date] | None:
    try:
        first = date(year, 1 if month is None else month, day or 1)
        return _whole("day" if day else "month" if month else "year", 0, first)
    except (ValueError, OverflowError):
        return None


def parse(text: str, now: datetime, locale: str) -> datetime | None:
    import dateparser

    settings = {"RELATIVE_BASE": now.replace(tzinfo=None), "PREFER_DATES_FROM": "past"}
    found: datetime | None = dateparser.parse(text, languages=[locale], settings=settings)
    return found if found and 1900 < found.year < 9000 else None
