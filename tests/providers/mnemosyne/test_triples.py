"""Dated facts: no repeats, no trouble with case, and history in the right order."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from support.chat import query


@pytest.fixture
def chat(profile):
    return profile.chat()


def objects(chat, **parts):
    return sorted(row["object"] for row in chat.call("mnemosyne_triple_query", **parts)["results"])


def test_a_repeated_add_is_one_triple(profile, chat):
    """It returns the id of the fact that is already known."""
    assert chat.triple("Ada", "lives_in", "Oslo", valid_until="2999") == chat.triple(
        "ada", "lives_in", "oslo"
    )
    assert len(profile.triples()) == 1


@pytest.mark.parametrize(("first", "second"), [("Ada", "ADA"), ("Иван", "иван")])
def test_superseding_ignores_case(chat, first, second):
    """The newer fact ends the older, which is still true of its own time."""
    chat.triple(first, "lives_in", "Oslo", valid_from="2020")
    chat.triple(second, "Lives_In", "Rome", valid_from="2024-06")
    assert objects(chat, subject=first) == ["Rome"]
    assert objects(chat, subject=second, as_of="2022-01-01") == ["Oslo"]


def test_a_backdated_fact_does_not_displace_a_newer_one(profile, chat):
    """It ends where the newer one begins, and adding it again changes nothing."""
    chat.triple("Ada", "lives_in", "Rome", valid_from="2024-01-01")
    for _ in range(2):
        chat.triple("Ada", "lives_in", "Oslo", valid_from="2020-01-01")
    assert objects(chat, subject="Ada") == ["Rome"]
    assert objects(chat, subject="Ada", as_of="2021-01-01") == ["Oslo"]
    assert len(profile.triples()) == 2


def test_a_fact_can_return(chat):
    """A fact that was superseded or ended holds again when it is added again."""
    for city in ("Oslo", "Rome", "Oslo"):
        chat.triple("Ada", "lives_in", city)
    assert objects(chat, subject="Ada") == ["Oslo"]


def test_facts_can_hold_together_and_end_apart(chat):
    """With `supersede: false` both hold, until one is ended."""
    for language in ("Norwegian", "Italian"):
        chat.triple("Ada", "speaks", language, supersede=False)
    assert objects(chat, predicate="speaks") == ["Italian", "Norwegian"]
    ended = chat.call("mnemosyne_triple_end", subject="ada", predicate="speaks", object="italian")
    assert ended == {"status": "ended", "count": 1}
    assert objects(chat) == ["Norwegian"]


def test_the_predicate_mentions_starts_no_migration(profile, chat):
    """Mnemosyne would take it for a leftover of an old format, and copy the whole bank."""
    chat.triple("the report", "mentions", "Ada")
    profile.restart()
    assert objects(profile.chat(), predicate="mentions") == ["Ada"]
    assert not list(profile.bank().parent.glob("*backup*"))


def test_a_triple_is_traced_to_its_session(profile, chat):
    """Both the bank and the ledger know the session, though nothing went through the journal."""
    chat.triple("Ada")
    assert query(profile.bank(), "SELECT session_id FROM scope_triples") == [("hermes_s1",)]
    assert query(profile.journal, "SELECT session, bank FROM scope_sessions") == [("s1", "default")]


def test_a_number_is_found_as_it_was_given(profile):
    """Models give 42 without quotes."""
    chat = profile.chat()
    chat.triple("answer", "is", 42)
    assert chat.call("mnemosyne_triple_query", object=42)["count"] == 1
    assert chat.call("mnemosyne_triple_end", subject="answer", predicate="is", object=42)["count"]


def test_a_query_gives_one_page_and_the_way_to_the_next(profile):
    """Between them the pages have every triple once."""
    chat = profile.chat()
    for number in range(60):
        chat.triple(f"box {number}")
    first = chat.call("mnemosyne_triple_query")
    second = chat.call("mnemosyne_triple_query", offset=first["next_offset"])
    assert (first["count"], second["count"], "next_offset" in second) == (50, 10, False)
    assert len({triple["subject"] for triple in first["results"] + second["results"]}) == 60


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_the_day_in_hermes_time_zone(profile, monkeypatch, zone):
    """At any hour, one of these zones has another date than the machine."""
    monkeypatch.setenv("HERMES_TIMEZONE", zone)
    chat, before = profile.chat(), datetime.now(ZoneInfo(zone)).date()
    chat.triple("today")
    [triple] = chat.call("mnemosyne_triple_query")["results"]
    assert triple["valid_from"] in (str(before), str(datetime.now(ZoneInfo(zone)).date()))
