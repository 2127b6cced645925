import subprocess
import sys
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from hermes_scope.search.periods import moment, period

AUCKLAND = ZoneInfo("Pacific/Auckland")
NOW = datetime(2026, 9, 16, 0, 30, tzinfo=AUCKLAND)  # A Wednesday, and still Tuesday in UTC.


def days(since, until):
    """The first and last day, as `month-day` in this year or in full."""
    ends = since and since.date(), until and until.date() - timedelta(1)
    return " ".join(str(end or "…").removeprefix("2026-") for end in ends)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("What did we talk about today?", "09-16 09-16"),
        ("the bug from this morning", "09-16 09-16"),
        ("yesterday's error", "09-15 09-15"),
        ("the day before yesterday", "09-14 09-14"),
        ("What did I ask three days ago?", "09-13 09-13"),
        ("2 weeks ago", "08-29 09-06"),
        ("a few days ago", "09-09 09-15"),
        ("last week", "09-07 09-13"),
        ("over the past two weeks", "09-02 09-16"),
        ("last weekend", "09-12 09-13"),
        ("What did I say on Monday?", "09-14 09-14"),
        ("last Wednesday", "09-09 09-09"),
        ("last month", "08-01 08-31"),
        ("What did we plan in june?", "06-01 06-30"),
        ("in December", "2025-12-01 2025-12-31"),
        ("last September", "2025-09-01 2025-09-30"),
        ("in early June", "06-01 06-12"),
        ("What broke in mid-July?", "07-09 07-22"),
        ("at the end of February", "02-19 02-28"),
        ("What did I cook on Christmas Eve?", "2025-12-24 2025-12-24"),
        ("since Valentine's Day", "02-14 …"),
        ("el lunes pasado", "09-14 09-14"),
        ("Was war letzten Freitag?", "09-11 09-11"),
        ("in may", "05-01 05-31"),
        ("on March 3rd, 2024", "2024-03-03 2024-03-03"),
        ("on the 5th of May", "05-05 05-05"),
        ("on 2026-02-03", "02-03 02-03"),
        ("in 2025", "2025-01-01 2025-12-31"),
        ("since July", "07-01 …"),
        ("before last week", "… 09-06"),
        ("between March and May", "03-01 05-31"),
        ("¿De qué hablamos ayer?", "09-15 09-15"),
        ("¿Qué te dije hace 2 días?", "09-14 09-14"),
        ("Qu'est-ce que j'ai dit hier ?", "09-15 09-15"),
        ("Was habe ich im Juni gesagt?", "06-01 06-30"),
        ("Что мы обсуждали в июне?", "06-01 06-30"),
        ("我们上周聊了什么", "09-07 09-13"),
        ("2025年6月3日の話", "2025-06-03 2025-06-03"),
        ("어제는 뭐 했지?", "09-15 09-15"),
        ("आज हमने क्या बात की?", "09-16 09-16"),
    ],
)
def test_a_period_is_read_in_the_given_zone(text, expected):
    """Each way of naming the past gives its days, from midnight to midnight where the user is."""
    found = period(text, NOW)
    assert days(found.since, found.until) == expected
    assert (found.since or found.until).tzinfo is AUCKLAND


@pytest.mark.parametrize(
    "text",
    [
        "May I ask something?",
        "I may march to the shop",
        "Option 2 may be better",
        "We have to march on",
        "What did I promise to April?",
        "Is it in June's room?",
        "Upgrade from 1.4.2 to 3.11.2024",
        "Open logs/2026-02-03.txt",
        "What does date.today() return?",
        "Was ist hier los?",
        "I will be there in June",
        "What is on Monday?",
        "Who was at the Christmas party?",
        "Any tips on Christmas cake?",
        "¿Qué hay el lunes?",
        "tomorrow or next week",
        "on February 30",
        "the last day of the trip",
        "When was the last time I saw the dentist?",
        "Do you know where I left my keys?",
        "Continue",
    ],
)
def test_other_words_are_no_period(text):
    """Verbs, names, versions, paths and the future select nothing."""
    assert period(text, NOW) is None


@pytest.mark.parametrize(
    "text",
    [
        "Let's pick up where we left off.",
        "What did we decide last time?",
        "Where were we?",
        "Summarize our last conversation",
        "ok, let's continue",
        "Lass uns da weitermachen, wo wir aufgehört haben",
        "Sigamos donde lo dejamos",
        "继续上次的话题",
    ],
)
def test_carrying_on_means_the_last_session(text):
    """A request to carry on selects by session, and not by date."""
    found = period(text, NOW, opens_session=True)
    assert (found.last_session, found.since, found.until) == (True, None, None)


def test_the_rest_is_what_to_search_for():
    """The words that name the period are taken out."""
    assert period("Which wine did I like on June 3?", NOW).rest == "Which wine did I like ?"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2026-06-03", "06-03 06-03"),
        ("2027-01-05", "2027-01-05 2027-01-05"),
        ("2026-06", "06-01 06-30"),
        ("2025", "2025-01-01 2025-12-31"),
        ("May", "05-01 05-31"),
        ("Monday", "09-14 09-14"),
        ("last week", "09-07 09-13"),
    ],
)
def test_an_argument_names_whole_days(text, expected):
    """A tool's `since` or `until` may be a date or a phrase."""
    assert days(*moment(text, NOW)) == expected


def test_an_argument_may_be_an_instant():
    """A time with no zone is the user's, and what is no date is refused."""
    assert moment("2026-06-03T14:00", NOW)[0] == datetime(2026, 6, 3, 14, tzinfo=AUCKLAND)
    assert moment("2026-06-03T14:00Z", NOW)[0].astimezone(AUCKLAND).date() == date(2026, 6, 4)
    assert [moment(text, NOW) for text in ("soonish", "2026-13", "0000", "")] == [None] * 4


@pytest.mark.slow
def test_dateparser_is_not_imported_without_need():
    """A message with no date to count does not pay for the library."""
    program = """
import datetime, sys
from hermes_scope.search.periods import period
for text in "Where is my passport?", "¿Dónde está?", "What did I say yesterday?":
    period(text, datetime.datetime.now(datetime.UTC))
sys.exit("dateparser" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-P", "-c", program], check=False).returncode == 0
