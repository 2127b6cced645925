"""The stretch of the past that a message refers to."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, time

from hermes_scope.search.dates import NEARBY, Mention, days_of, mentions, parse

_TALK = "(?:conversation|session|chat|discussion)"
_LAST_SESSION = re.compile(
    r"\b(?:(?:pick(?:ing)? (?:it |this |things )?up |carry on |continue |resume )?(?:from )?"
    r"where(?: did| had|['’]d)? (?:we|i|you) (?:left|leave|stop(?:ped)?|got to)"
    r"(?: (?:it |things )?off)?(?= *(?:[^\w ]|$|last|yesterday|with|on))"
    r"|where were we|what were we (?:just )?(?:doing|working on|talking about|discussing)(?=\W*$)"
    r"|(?:carry on|continue|resume|pick up) (?:from|as) (?:before|earlier|last time)"
    r"|(?<!the )last time(?! (?:i|he|she|they|it|my)\b)"
    r"|the last time we (?:spoke|talked|chatted)"
    rf"|(?:our|the) (?:last|previous) {_TALK}(?! (?:about|on|regarding|where|with))"
    r"|donde (?:lo )?(?:dejamos|quedamos)|la (?:última vez|vez pasada)(?! que)"
    r"|où (?:en étions-nous|on en était|nous en étions)|la dernière fois(?! qu)"
    r"|wo waren wir|(?:da )?(?:weitermachen,? )?wo wir "
    r"(?:aufgehört haben|stehen ?geblieben \w+)"
    r"|là où (?:on s.est|nous nous sommes) arrêtés?|dove eravamo rimasti|kaldığımız yerden"
    r"|nerede kalmıştık|onde (?:ficámos|par[aá]mos)|(?:letztes|letzten) mal"
    r"|da última vez(?! que)|l'ultima volta(?! che)"
    r"|в прошлый раз|на ч[её]м мы остановились|geçen sefer|ostatnim razem|terakhir kali|lần trước"
    r"|पिछली बार|গতবার|پچھلی بار|المرة (?:الماضية|السابقة))(?!\w)|上次|上一次|前回|지난번|저번",
    re.IGNORECASE,
)
_CARRY_ON = re.compile(
    r"\W*(?:(?:ok(?:ay)?|so|hi|please|let['’]?s|(?:can|shall) we)\W+)*"
    r"(?:carry on|continue|resume|keep going)(?:\W+please)?\W*",
    re.IGNORECASE,
)
_PREPOSITION = re.compile(
    r"(?:\b(?P<word>since|before|after|until|between|from|in|on|during|over|earlier) )?"
    r"(?:\b(?:the|last) )?$",
    re.IGNORECASE,
)
_THROUGH = re.compile(r" ?(?:and|to|until|through|or|[-–]) ?(?:the )?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Period:
    """From `since` up to, but not including, `until`. It never lies wholly in the future."""

    since: datetime | None
    until: datetime | None
    last_session: bool
    """The message carries on from the previous conversation, or asks about it."""
    rest: str
    """The message without the words that name the period."""


def period(text: str, now: datetime, *, opens_session: bool = False) -> Period | None:
    """The first period that the text names. A bare "carry on" is one only if it opens a session."""
    if opens_session and len(text) < 80 and _CARRY_ON.fullmatch(text):
        return Period(None, None, True, "")
    rest, carries_on = _LAST_SESSION.subn("", text)
    named = [mention for mention in mentions(rest, now) if mention.since <= now.date()]
    if not named:
        return Period(None, None, True, rest.strip()) if carries_on else None
    found = _first(named, rest)
    lead = _PREPOSITION.search(rest, max(0, found.start - NEARBY), found.start)
    start, word = (lead.start(), (lead["word"] or "").lower()) if lead else (found.start, "")
    since, until = _bounds(found, now)
    first, last = {
        "since": (since, None),
        "after": (until, None) if until <= now else (since, None),
        "before": (None, since),
        "until": (None, until),
    }.get(word, (since, until))
    return Period(first, last, bool(carries_on), f"{rest[:start]}{rest[found.end :]}".strip())


def moment(text: str, now: datetime) -> tuple[datetime, datetime] | None:
    """When a date or period that stands alone starts and ends, as a tool's argument gives it."""
    text = text.strip()
    if re.fullmatch(r"\d{4}(?:-\d\d)?", text):
        year, _, month = text.partition("-")
        days = days_of(int(year), int(month) if month else None)
        return _bounds(Mention(0, 0, *days), now) if days else None
    phrase = f"in {text}"
    for mention in mentions(phrase, now, is_past=True):
        if phrase[: mention.start].lower() in ("in ", "in last ") and mention.end == len(phrase):
            return _bounds(mention, now)
    if len(text) > 80 or not (instant := parse(text, now, "en")):
        return None
    instant = instant.replace(tzinfo=instant.tzinfo or now.tzinfo)
    return instant, instant


def _bounds(mention: Mention, now: datetime) -> tuple[datetime, datetime]:
    return (
        datetime.combine(mention.since, time(), now.tzinfo),
        datetime.combine(mention.until, time(), now.tzinfo),
    )


def _first(named: list[Mention], text: str) -> Mention:
    """The earliest and longest, joined to the next if they are the two ends of a range."""
    first, *others = sorted(named, key=lambda mention: (mention.start, -mention.end))
    second = next((mention for mention in others if mention.start >= first.end), None)
    if not second or not _THROUGH.fullmatch(text, first.end, second.start):
        return first
    since, until = min(first.since, second.since), max(first.until, second.until)
    if (first.since - second.since).days > 31 and first.since.day == 1:
        # In September, "July to October" is last year's July.
        since, until = first.since.replace(year=first.since.year - 1), second.until
    return replace(first, end=second.end, since=since, until=until)
