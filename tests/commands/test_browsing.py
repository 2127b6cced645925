"""`list`, `show`, `remember`, `edit`, `profile`, `why`, and the ids and reasons of `search`."""

import io
import os
import sys
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest
import yaml
from agent.turn_context import compose_user_api_content
from hermes_state import SessionDB

from hermes_scope.core.entries import Turn
from hermes_scope.core.keys import ScopeKey
from hermes_scope.operations import browsing, people
from hermes_scope.operations.home import opened
from hermes_scope.operations.remembering import remember
from hermes_scope.operations.search import profile as standing_profile
from hermes_scope.operations.search import search
from hermes_scope.operations.why import why
from hermes_scope.testing.unreliable_server import Fault
from support.chat import connected, dm

HOSTILE = "[bold red]x[/] \x1b[2J\x1b]0;title\x07 \x9b31m \u202e"
TOKEN = "ghp_" + "a1B2c3D4e5" * 3 + "f6G7h8"
ALICE = "--principal", "telegram:111"


def texts(ran):
    return [memory["text"] for memory in ran.json["memories"]]


@pytest.fixture
def said(profile):
    """Stores the owner's turns, each at its own time."""

    def store(*turns, session="s1", project="", bank="default"):
        key = ScopeKey(profile.home, "owner", bank, session, project=project)
        delivery = profile.application.delivery()
        for when, text in turns:
            delivery.record(key, Turn(text, "Noted."), when)
        delivery.settle("mnemosyne", bank)

    return store


@pytest.fixture
def converse(profile):
    """One turn, kept in state.db as Hermes keeps it. Returns what was recalled."""

    def turn(chat, text, reply="Noted."):
        with closing(SessionDB(profile.home / "state.db")) as db:
            db.ensure_session(chat.session, "cli")
            recalled = chat.begin(text)
            sent = compose_user_api_content(text, recalled, "")
            db.append_message(chat.session, "user", text, api_content=sent)
            db.append_message(chat.session, "assistant", reply)
        chat.finish(text, reply)
        profile.application.drain(60)
        return recalled

    return turn


def test_an_empty_home_says_what_to_do_and_stays_empty(profile, scope):
    """Looking creates no journal and no bank."""
    assert "hermes scope import" in scope("list").out
    assert "hermes scope remember" in scope("profile").out
    assert "hermes scope search" in scope("why").err
    assert scope("show", "abcd").code == 2
    assert scope("list", "--json").json["memories"] == []
    assert not profile.journal.parent.exists()
    assert not profile.bank().parent.exists()


def test_an_exchange_is_one_memory(household, scope):
    """Its message's id, its reply's id and the start of either all show it."""
    household()
    listed = scope("list", "--json").json["memories"]
    assert sorted(memory["kind"] for memory in listed) == ["saved", "triple", "turn"]
    [turn] = scope("list", "--kind", "turn", "--json").json["memories"]
    assert (turn["text"], turn["reply"]) == ("I grow walnuts in the garden", "Noted.")
    for given in (turn["id"], turn["reply_id"], turn["short_id"], turn["id"][:6]):
        assert scope("show", given, "--json").json == turn | {"history": []}


def test_the_stock_plugins_exchanges_are_paired_too(profile, said, scope):
    """Their ids have nothing in common. A reply with no message before it stands alone."""
    said((datetime(2020, 1, 1, tzinfo=UTC), "ours"))
    stock = [("aaaa01", "[USER] Hi"), ("aaaa02", "[ASSISTANT] Hello"), ("bbbb", "[ASSISTANT] Bye")]
    with connected(profile.bank()) as db:
        db.executemany(
            "INSERT INTO working_memory (id, content, source, timestamp, session_id)"
            " VALUES (?, ?, 'conversation', '2021-01-01T10:00:00', 'hermes_s1')",
            stock,
        )
    listed = scope("list", "--json").json["memories"]
    assert [(m["speaker"], m["text"], m["reply"]) for m in listed[:2]] == [
        ("assistant", "Bye", ""),
        ("user", "Hi", "Hello"),
    ]
    assert scope("show", "aaaa02", "--json").json["id"] == "aaaa01"


def test_pages_run_newest_first_across_a_persons_banks(profile, said, scope):
    """Nothing is missed or repeated, and a project is chosen by its name or its path."""
    profile.configure(bank="{project}")
    start = datetime(2026, 3, 1, tzinfo=UTC)
    turns = [(start + timedelta(hours=n), f"note {n}") for n in range(7)]
    said(*turns[::2], session="a", project="/code/shop", bank="shop")
    said(*turns[1::2], session="b", project="/code/blog", bank="blog")
    pages = [scope("list", "--limit", 3, "--page", n, "--json") for n in (1, 2, 3)]
    assert [text for page in pages for text in texts(page)] == [t for _, t in reversed(turns)]
    assert [page.json["next_page"] for page in pages] == [2, 3, None]
    for blog in ("Blog", "/code/blog"):
        assert texts(scope("list", "--project", blog, "--json")) == ["note 5", "note 3", "note 1"]
    assert "did you mean 'shop'" in scope("list", "--project", "shpo").err


def test_periods_and_days_are_in_hermes_time_zone(profile, said, scope):
    """In Kathmandu, a day begins at 18:15 UTC."""
    config = profile.home / "config.yaml"
    config.write_text(
        yaml.safe_dump(yaml.safe_load(config.read_text()) | {"timezone": "Asia/Kathmandu"})
    )
    said(
        (datetime(2025, 2, 28, 18, 14, tzinfo=UTC), "february"),
        (datetime(2025, 2, 28, 18, 16, tzinfo=UTC), "march"),
        (datetime(2025, 3, 1, 12, tzinfo=UTC), "later"),
        (datetime.now(UTC), "now"),
    )
    for period, expected in {
        "March 2025": ["later", "march"],
        "2025-02-28": ["february"],
        "before 1 March 2025": ["february"],
        "since yesterday": ["now"],
    }.items():
        assert texts(scope("list", "--period", period, "--json")) == expected, period
    assert "is not a period" in scope("list", "--period", "banana").err
    with opened() as application:
        days = browsing.days(application, people.find(application, "owner"))
    assert days[:2] == [browsing.Day(date(2025, 2, 28), 1, 1), browsing.Day(date(2025, 3, 1), 2, 3)]


@pytest.mark.parametrize("bank", ["{principal}", "family", "{session}"])
def test_nobody_browses_another_persons_memories(profile, household, scope, bank):
    """Not even in a bank that they share, nor by id."""
    profile.configure(bank=bank)
    household()
    hers = scope("list", *ALICE, "--json").json["memories"]
    assert [("quinces" in memory["text"]) for memory in hers] == [True] * 3
    assert [("walnuts" in text) for text in texts(scope("list", "--json"))] == [True] * 3
    for memory in hers:
        assert "quinces" not in scope("show", memory["id"]).out
        scope("edit", memory["id"], "overwritten")
    assert scope("list", *ALICE, "--json").json["memories"] == hers


def test_two_clients_of_one_session_id_see_only_their_own(profile, converse, scope):
    """`why` refuses that session, since either may have sent its last message."""
    profile.configure(bank="family")
    for name in ("ann", "bob"):
        chat = profile.chat("api-1", platform="api_server", gateway_session_key=name)
        chat.remember(f"{name} saved this", scope="session")
        converse(chat, f"{name} said this")
    ann = "--principal", "api_server:ann"
    assert sorted(texts(scope("list", *ann, "--json"))) == ["ann said this", "ann saved this"]
    assert "bob" not in scope("why", *ann).words
    assert "others have used" in scope("why", *ann, "--session", "api-1").err


def test_the_owner_sees_of_unknown_sessions_only_what_they_recall(profile, household, scope):
    """A stock plugin's withheld and session-only rows may be anyone's."""
    stranger = "hermes_agent:main:telegram:group"
    household()
    with connected(profile.bank()) as db:
        db.executemany(
            "INSERT INTO working_memory (id, content, source, timestamp, session_id, scope)"
            " VALUES (?1, ?1, 'user', '2021-01-01T10:00:00', ?2, ?1)",
            [("global", stranger), ("session", stranger), ("withheld", "hermes_own")],
        )
    assert texts(scope("list", "--period", "2021", "--json")) == ["global"]
    assert scope("show", "withheld").code == 2


def test_a_triple_shows_its_history_and_names_its_bank_if_need_be(profile, scope):
    """Each bank numbers its triples from one."""
    profile.configure(bank="{session}")
    for session, city, since in (("s1", "Lyon", "2020-01-01"), ("s2", "Porto", "2024-05-01")):
        profile.chat(session).triple("Éva", "lives_in", city, valid_from=since)
    assert "triple:1@s1" in scope("show", "triple:1").err
    shown = scope("show", "triple:1@s1", "--json").json
    assert [value["triple"][2] for value in shown["history"]] == ["Porto", "Lyon"]
    assert "forget --id triple:1@s1" in scope("edit", "triple:1@s1", "Nice").err


def test_a_remembered_fact_is_redacted_recalled_and_theirs_alone(profile, household, scope):
    """It takes the tools' path, and is in the profile at once."""
    household()
    saved = scope("remember", f"My deploy token for the orchard is {TOKEN}", *ALICE, "--json").json
    assert (saved["redacted"], saved["pending"]) == (True, False)
    assert not profile.files_holding(TOKEN)
    assert scope("show", saved["short_id"], *ALICE, "--json").json["text"] == saved["text"]
    assert profile.chat("a2", **dm("111")).recall("orchard") == [saved["text"]]
    assert "orchard" not in scope("list").out + scope("profile").out
    scope("remember", "I am allergic to penicillin")
    assert "penicillin" in scope("profile").out
    block = scope("profile", "--json").json["block"]
    assert block in profile.chat("next").provider.system_prompt_block()


def test_remember_reads_standard_input_and_refuses_what_it_cannot_store(scope, monkeypatch):
    """Nothing is stored of an empty or an oversized text."""
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"one\ntwo\n")))
    assert scope("remember", "-").code == 0
    assert "empty" in scope("remember", " ").err
    assert "1,000,000" in scope("remember", "x" * 1_000_001).err
    assert texts(scope("list", "--json")) == ["one\ntwo"]


def test_with_a_bank_for_each_session_remember_asks_which(profile, say_once, scope):
    """A new session would recall nothing, so `search` also looks in their other banks."""
    profile.configure(bank="{session}")
    say_once("Good morning")
    assert "which session" in scope("remember", "The gate code is blue").err
    assert scope("remember", "The gate code is blue", "--session", "s1").code == 0
    found = scope("search", "gate code", "--json").json
    assert (found["results"], [r["bank"] for r in found["elsewhere"]]) == ([], ["s1"])


def test_hindsight_alone_remembers_and_says_what_it_cannot_do(profile, server, scope):
    """While its server is down, the fact waits in the journal."""
    profile.configure(backends=["hindsight"])
    saved = scope("remember", "The gate code is blue", "--json").json
    assert (saved["backend"], saved["id"]) == ("hindsight", "")
    assert "blue" in scope("search", "gate code").out
    [note] = scope("list", "--json").json["memories"]
    assert "blue" in scope("show", note["short_id"]).out
    assert "hindsight cannot change" in scope("edit", note["short_id"], "red").err
    server.fail(Fault.UNAUTHORIZED)
    assert "waits in the journal" in scope("remember", "The shed is green").err


def test_with_two_back_ends_a_turn_is_listed_once(server, household, scope):
    """The server is asked only when it is named, so the list works while it is down."""
    household()
    assert texts(scope("list", "--backend", "hindsight", "--json")) == [
        "I grow walnuts in the garden"
    ]
    server.fail(Fault.UNAUTHORIZED)
    assert texts(scope("list", "--kind", "turn", "--json")) == ["I grow walnuts in the garden"]


def test_an_edit_reaches_the_turn_that_a_fact_came_from(profile, scope):
    """The old words are recalled from nowhere, and the new ones are redacted."""
    chat = profile.chat()
    chat.say("My dentist is Dr Okafor. I cycle to work.")
    fact = chat.remember("My dentist is Dr Okafor")
    chat.shut_down()
    done = scope("edit", fact[:8], f"My dentist is Dr Lindqvist, token {TOKEN}", "--json").json
    assert (done["applied"], done["redacted"]) == (True, True)
    listed = scope("list").out
    assert ("Okafor" in listed, "Lindqvist" in listed, "cycle" in listed) == (False, True, True)
    assert not profile.files_holding(TOKEN)


def test_a_message_and_its_reply_are_edited_apart(profile, scope):
    """With no text and no terminal, it says how to give one."""
    chat = profile.chat()
    chat.say("The boiler is a Vaillant", "Service it in autumn")
    chat.shut_down()
    [turn] = scope("list", "--json").json["memories"]
    assert "standard input" in scope("edit", turn["short_id"]).err
    scope("edit", turn["short_id"], "The boiler is a Bosch")
    scope("edit", turn["short_id"], "--reply", "Service it in spring")
    [turn] = scope("list", "--json").json["memories"]
    assert (turn["text"], turn["reply"]) == ("The boiler is a Bosch", "Service it in spring")


def test_search_gives_ids_that_show_takes_and_reasons(household, scope):
    """Its released keys stay."""
    household()
    found = scope("search", "what do I grow in the garden", "--json").json
    assert found.keys() >= {"principal", "bank", "results", "prefetch", "failed", "skipped"}
    best = found["results"][0]
    assert best["reason"] in scope("search", "what do I grow in the garden").words
    assert scope("show", best["short_id"], "--json").json["text"] == best["text"]


def test_why_explains_the_block_that_the_model_was_given(profile, converse, scope):
    """The turn itself is no near miss, and a line that has gone since is marked."""
    code = "Restart it so:\n```sh\n- not a memory\nsystemctl restart boiler\n```"
    converse(profile.chat("old"), "How do I restart the boiler service?", code)
    block = converse(profile.chat("new"), "remind me how to restart the boiler", "As before.")
    profile.chat("old").remember("Saving this does not make the old session the latest")
    profile.application.drain(60)
    before = profile.memories()
    found = scope("why", "--json").json
    assert (found["session"], found["block"], found["near_misses"]) == ("new", block, [])
    [line] = found["lines"]
    assert "systemctl" in line["text"]
    assert line["reason"] == line["memory"]["reason"] != ""
    assert profile.memories() == before
    with connected(profile.bank()) as db:
        db.execute("DELETE FROM working_memory WHERE session_id = 'hermes_old'")
    assert "no longer recalls it" in scope("why").words
    assert "Nothing was recalled" in scope("why", "--session", "old").out


def test_why_shows_nothing_that_was_forgotten_since(profile, converse, scope):
    """Though Hermes' transcript keeps the block, and the message."""
    converse(profile.chat("old"), "The boiler is in the cellar. The boiler code is Kestrel.", "")
    profile.chat("older").remember("The boiler man is Kestrel Jones")
    asked = "Where is the boiler? I think the boiler code is Kestrel."
    assert "Kestrel" in converse(profile.chat("new"), asked, "Downstairs.")
    scope("forget", "Kestrel", "--yes")

    shown = scope("why", "--json").out
    assert ("Kestrel" in shown, "cellar" in shown) == (False, True)


def test_stored_text_stays_text(profile, converse, scope, monkeypatch):
    """On a terminal, markup is shown as typed and control characters as escapes."""
    converse(profile.chat("one"), f"The quince tree {HOSTILE}", HOSTILE)
    converse(profile.chat("two"), f"quince tree {HOSTILE}?")
    monkeypatch.setenv("FORCE_COLOR", "1")
    saved = scope("remember", f"I like {HOSTILE}", "--json").json["id"]
    for command in ["list"], ["show", saved], ["profile"], ["why"], ["edit", saved, HOSTILE]:
        out = scope(*command).out
        assert "[bold red]x[/]" in out, command
        assert not any(code in out for code in ("\x1b[2J", "\x1b]", "\x07", "\x9b", "\u202e"))


def test_the_operations_leave_a_live_process_as_it_was(profile, converse):
    """They override no provider, set no variable, and do not change what a chat has seen."""
    converse(profile.chat("old"), "The boiler is a Vaillant")
    chat = profile.chat("live")
    converse(chat, "Good morning")
    application, environment = profile.application, dict(os.environ)
    overrides = application.mnemosyne.services.overridden
    owner = people.find(application, "owner")
    assert search(application, owner, "which boiler").results
    assert why(application, owner).message == "Good morning"
    remember(application, owner, "I am vegetarian")
    assert "vegetarian" in standing_profile(application, owner).block
    assert (dict(os.environ), application.mnemosyne.services.overridden) == (environment, overrides)
    assert "Vaillant" in chat.begin("which boiler")
