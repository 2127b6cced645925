"""Promise 7, through the tools: what is forgotten is gone, and the rest of its turns is not."""

import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest
from tools.memory_tool import MemoryStore

from hermes_scope.core.entries import Turn
from hermes_scope.providers.mnemosyne import tables
from support.chat import connected, dm, locked, query
from support.forgetting import SAVED, forget, member, stored, tell
from support.waiting import wait_until

WARES = ["wool", "salt", "tin", "oak", "rye", "flax", "coal", "clay", "hops", "silk", "wax"]
REST = [
    "[ASSISTANT] March suits a boiler service.",
    "[USER] Also, the boiler is serviced in March.",
]


@pytest.mark.parametrize("by", ["memory_id", "text"])
def test_a_fact_leaves_its_turn_the_replies_and_every_file(profile, by):
    """Nor do the turn that asks and the later replies store it again. The rest stays."""
    chat = profile.chat()
    memory_id = tell(chat, extract=True, extract_entities=True)
    chat.triple("user", "hepatitis_status", "positive")
    target = {by: memory_id if by == "memory_id" else "hepatitis"}

    outcome = forget(chat, "Forget my hepatitis result.", "The hepatitis result is gone.", **target)
    chat.say("Thanks.", "Welcome. I no longer know that your hepatitis test was positive.")

    assert outcome["status"] == "deleted"
    assert sorted(part["kind"] for part in outcome["removed"]) == [
        "message",
        "reply",
        "saved",
        "triple",
    ]
    assert stored(profile) == sorted([*REST, "[USER] Thanks.", "[ASSISTANT] Welcome."])
    assert "hepatitis" not in profile.chat("s2").begin("How was my hepatitis test?")
    assert profile.files_holding("epatit") == []


@pytest.mark.parametrize(
    ("said", "saved", "reply", "left"),
    [
        (
            "I'm allergic to penicillin. I am also allergic to cats.",
            "User is allergic to penicillin",
            "I will never suggest penicillin. Cats are hard to avoid.",
            ["I am also allergic to cats.", "Cats are hard to avoid."],
        ),
        (
            "I got my biopsy back. It was malignant. Book a taxi for nine.",
            "User's biopsy was malignant",
            "I am so sorry. The taxi is booked.",
            ["Book a taxi for nine.", "I am so sorry. The taxi is booked."],
        ),
        (
            "I earn 91,000 a year, and my team ships on Fridays.",
            "User earns 91,000 a year",
            "Saved:\n- Salary: 91,000\n- Releases on Fridays",
            ["my team ships on Fridays.", "Saved:\n- Releases on Fridays"],
        ),
        (
            "I have coeliac disease. My wife prefers Thai food.",
            "User is coeliac and cannot eat gluten",
            "I will avoid gluten from now on. Thai has good options.",
            ["My wife prefers Thai food.", "Thai has good options."],
        ),
        (
            "Ich wohne in der Lindenstraße 12. Morgen kommt der Maler.",
            "Der Nutzer wohnt in der Lindenstraße 12",
            "Lindenstraße 12 ist notiert. Viel Erfolg morgen.",
            ["Morgen kommt der Maler.", "Viel Erfolg morgen."],
        ),
        (
            "我对花生过敏。明天下雨。",
            "用户对花生过敏",
            "已记住你对花生过敏。带伞吧。",
            ["明天下雨。", "带伞吧。"],
        ),
    ],
)
def test_the_turn_is_found_however_it_put_the_fact(profile, said, saved, reply, left):
    """Only the sentences, or the clause, that state it go."""
    chat = profile.chat()
    memory_id = tell(chat, said, saved, reply)

    profile.chat("s2").call("mnemosyne_forget", memory_id=memory_id)

    assert stored(profile) == [f"[ASSISTANT] {left[1]}", f"[USER] {left[0]}"]


def test_a_fact_that_was_said_before_it_was_saved_leaves_that_turn(profile):
    """The model may save it only when asked to, a turn later."""
    chat = profile.chat()
    chat.say("The doctor says I have gout.", "Gout is treatable. Rest well.")
    memory_id = tell(chat, "Remember that.", "User has gout", "Saved.")

    chat.call("mnemosyne_forget", memory_id=memory_id)

    assert stored(profile) == [
        "[ASSISTANT] Rest well.",
        "[ASSISTANT] Saved.",
        "[USER] Remember that.",
    ]


def test_an_earlier_turn_that_only_shares_words_stays(profile):
    """It had ended when the fact was saved, and does not state it."""
    chat = profile.chat()
    chat.say("I like green apples.", "Green ones are tart.")

    chat.call("mnemosyne_forget", memory_id=chat.remember("User likes green tea"))

    assert stored(profile) == ["[ASSISTANT] Green ones are tart.", "[USER] I like green apples."]


def test_another_fact_in_the_turn_that_saved_it_stays(profile):
    """It has the same verb, but another place."""
    chat = profile.chat()
    memory_id = tell(chat, "My bike is parked in Leith.", "The van is parked in Perth", "")

    chat.call("mnemosyne_forget", memory_id=memory_id)

    assert stored(profile) == ["[USER] My bike is parked in Leith."]


def test_other_facts_in_the_same_words_stay_and_are_named(profile):
    """Another person, another value or the opposite is another fact."""
    chat = profile.chat()
    others = [
        "User's mother is allergic to penicillin",
        "Bob is allergic to penicillin",
        "User is allergic to latex",
    ]
    for other in others:
        chat.remember(other)

    outcome = chat.call(
        "mnemosyne_forget", memory_id=chat.remember("User is allergic to penicillin")
    )

    assert stored(profile) == sorted(others)
    assert sorted(memory["text"] for memory in outcome["related"]) == sorted(others)


def test_the_profile_loses_it_too(profile):
    """Also in a session whose prompt has already shown it, once that is built again."""
    memory_id = tell(profile.chat(), "I am allergic to kiwi.", "User is allergic to kiwi", "Noted.")
    chat = profile.chat("s2")
    assert "kiwi" in chat.manager.build_system_prompt()

    forget(chat, memory_id=memory_id)

    assert "kiwi" not in profile.chat("s3").manager.build_system_prompt()
    assert "kiwi" not in chat.manager.build_system_prompt()


def test_another_process_does_not_store_it_again_until_the_person_says_it(profile):
    """The record is in the journal, and a compression's new session inherits it."""
    chat = profile.chat()
    forget(chat, memory_id=tell(chat))
    chat.shut_down()
    profile.restart()
    resumed = profile.chat()
    resumed.switch("s1b", reason="compression")

    resumed.say("What did I tell you?", "That your hepatitis test was positive.")
    assert "hepatitis" not in str(stored(profile))

    resumed.say(
        "Do keep this: my hepatitis test was positive.", "Your hepatitis test was positive."
    )
    assert str(stored(profile)).count("hepatitis") == 2


def test_old_history_comes_in_without_what_was_forgotten(profile):
    """An import asks the same record, which holds no word of the fact."""
    chat = profile.chat()
    chat.call("mnemosyne_forget", memory_id=chat.remember("User lives at 12 Elm Street"))
    key = profile.application.ledger().records()[0].key(profile.home)
    old = Turn("I live at 12 Elm Street. The roof leaks.", "Call a roofer.")

    when = datetime.now(UTC) - timedelta(days=90)
    profile.application.delivery().record_past(key, [(old, when, "f")], ["mnemosyne"])

    assert stored(profile) == ["[ASSISTANT] Call a roofer.", "[USER] The roof leaks."]
    assert profile.files_holding("Elm") == []


def test_more_than_a_handful_is_refused_with_the_count(profile):
    """Nothing goes. But one fact goes by its id, however often replies have repeated it."""
    chat = profile.chat()
    memory_id = chat.remember("The falcon launch is on 3 May")
    for number in range(11):
        chat.say(f"Falcon note {number}.", "The falcon launch is on 3 May.")

    refused = chat.call("mnemosyne_forget", text="falcon")

    assert (refused["status"], refused["count"], len(stored(profile))) == ("refused", 12, 23)
    assert chat.call("mnemosyne_forget", memory_id=memory_id)["count"] == 12
    assert len(stored(profile)) == 11


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "either"),
        ({"memory_id": "a", "text": "b"}, "either"),
        ({"text": "the of"}, "almost any"),
        ({"text": "word " * 1000}, "4,000"),
    ],
)
def test_a_bad_request_names_its_cause(profile, arguments, cause):
    """It forgets nothing."""
    assert cause in profile.chat().call("mnemosyne_forget", **arguments)["error"]


def test_a_turn_or_a_triple_is_forgotten_by_the_id_that_recall_shows(profile):
    """A turn goes whole, with the fact that was saved from it."""
    chat = profile.chat()
    tell(chat, "I drive a green Saab.", "User drives a green Saab", "A classic.")
    chat.begin("Rex is my beagle. He snores.")
    triple = chat.triple("Rex", "is", "beagle")["triple_id"]
    chat.finish("Rex is my beagle. He snores.", "")
    stored(profile)
    [(turn,)] = query(
        profile.bank(), "SELECT id FROM working_memory WHERE content LIKE '[USER] I%'"
    )

    chat.call("mnemosyne_forget", memory_id=turn)
    chat.call("mnemosyne_forget", memory_id=f"triple:{triple}")

    assert (stored(profile), profile.triples()) == (["[USER] He snores."], [])


def test_an_update_takes_the_old_value_out_of_the_turns(profile):
    """What already has the new value stays."""
    chat = profile.chat()
    memory_id = tell(
        chat, "I live at 12 Elm Street.", "User lives at 12 Elm Street", "Saved: 12 Elm Street."
    )

    chat.begin("Sorry, I live at 21 Elm Street.")
    chat.call("mnemosyne_update", memory_id=memory_id, content="User lives at 21 Elm Street")
    chat.finish("Sorry, I live at 21 Elm Street.", "Changed from 12 Elm Street to 21 Elm Street.")

    assert stored(profile) == [
        "User lives at 21 Elm Street",
        "[USER] Sorry, I live at 21 Elm Street.",
    ]


def test_a_fact_for_one_session_is_not_carried_out_of_it(profile):
    """Neither by its turn, nor by a later reply, nor by a summary of Mnemosyne's own `sleep`."""
    chat = profile.chat()
    tell(chat, scope="session")
    chat.say("And?", "Your hepatitis test was positive.")
    chat.shut_down()

    with connected(profile.bank()) as db:  # These are the rows that `sleep` and trimming take.
        assert not db.execute(
            "SELECT * FROM working_memory WHERE consolidated_at IS NULL"
        ).fetchall()
    assert "hepatitis" not in str(profile.chat("s2").recall("hepatitis test"))
    assert profile.chat().recall("hepatitis") == [SAVED]


@pytest.mark.slow
@pytest.mark.parametrize("is_from_0_1_0", [False, True])
def test_mnemosynes_own_sleep_and_trimming_leave_our_rows_alone(profile, is_from_0_1_0):
    """Rows that an earlier release stored are shielded when their bank is first opened."""
    chat = profile.chat()
    chat.remember("The vault phrase is marzipan", scope="session")
    chat.remember("The boat is blue")
    chat.shut_down()
    profile.restart()
    with connected(profile.bank()) as db:
        db.execute("UPDATE working_memory SET timestamp = '2020-01-01T00:00:00'")
        if is_from_0_1_0:
            db.execute("UPDATE working_memory SET consolidated_at = NULL")
            db.execute("INSERT INTO scope_delivered SELECT id FROM working_memory")
            db.execute("DROP INDEX scope_fts_working_ids")
    assert profile.chat("s2").recall("boat") == ["The boat is blue"]
    script = (
        "import sys, pathlib; from mnemosyne.core.beam import BeamMemory\n"
        "beam = BeamMemory('hermes_s1', pathlib.Path(sys.argv[1]))\n"
        "beam.remember('A stock turn'); beam.sleep_all_sessions(force=True)"
    )

    environment = os.environ | {"MNEMOSYNE_LLM_ENABLED": "false"}
    subprocess.run([sys.executable, "-Ic", script, profile.bank()], check=True, env=environment)

    assert len(stored(profile)) == 3
    assert profile.chat("s3").recall("vault phrase marzipan") == []


def test_a_members_facts_and_triples_are_their_own(profile):
    """One member's neither ends another's nor takes it along when it is forgotten."""
    alice, bob = member(profile, "Alice"), member(profile, "Bob")
    hers = alice.remember("User prefers tea")
    bob.remember("User prefers tea")
    alice.triple("user", "lives_in", "Oslo")
    bob.triple("user", "lives_in", "Lima")

    alice.call("mnemosyne_forget", memory_id=hers)

    assert stored(profile) == ["[Bob] User prefers tea"]
    assert alice.call("mnemosyne_triple_query", predicate="lives_in")["count"] == 2
    [own] = alice.call("mnemosyne_triple_query", subject="user")["results"]
    assert (own["subject"], own["object"]) == ("Alice", "Oslo")


def test_one_person_cannot_forget_for_another(profile):
    """Neither by id nor by text."""
    memory_id = tell(profile.chat())
    guest = profile.chat("g1", **dm("7"))

    assert guest.call("mnemosyne_forget", memory_id=memory_id)["status"] == "not_found"
    assert guest.call("mnemosyne_forget", text="hepatitis")["status"] == "not_found"
    assert SAVED in stored(profile)


@pytest.mark.slow
def test_a_locked_bank_recalls_nothing_of_it_and_removes_it_later(profile):
    """The removal waits in the journal."""
    chat = profile.chat()
    memory_id = tell(chat)
    assert chat.recall("hepatitis")

    with locked(profile.bank()):
        outcome = chat.call("mnemosyne_forget", memory_id=memory_id)
        assert "hepatitis" not in str(chat.recall("hepatitis"))

    assert outcome["status"] == "deleted"
    assert stored(profile) == REST


@pytest.fixture
def large_bank(profile):
    """Too large for its text index to be merged in one step. It has a cached index too."""
    chat = profile.chat("old")
    chat.remember("The boat is blue")
    chat.shut_down()
    words = [f"w{number * 7919 % 100_003}" for number in range(120_000)]
    with connected(profile.bank()) as db:
        db.executemany(
            "INSERT INTO working_memory (id, content, scope) VALUES (?, ?, 'global')",
            [(f"m{at}", " ".join(words[at : at + 60])) for at in range(0, len(words), 60)],
        )
        assert not tables.is_quick_to_merge(db)


@pytest.mark.usefixtures("large_bank")
def test_a_large_banks_files_lose_the_words_with_no_further_call(profile):
    """Its text index is merged in steps, between which turns get the bank."""
    chat = profile.chat()
    memory_id = tell(chat)
    wait_until(lambda: chat.recall("hepatitis") and list(profile.home.rglob("*.npz")))

    chat.call("mnemosyne_forget", memory_id=memory_id)

    wait_until(lambda: not profile.files_holding("epatit"))
    with connected(profile.bank()) as db:
        db.execute("INSERT INTO fts_working (fts_working) VALUES ('integrity-check')")
        assert db.execute("SELECT 1 FROM fts_working('w7919')").fetchall()


@pytest.mark.usefixtures("large_bank")
@pytest.mark.parametrize("is_killed", [False, True])
def test_a_merge_that_was_left_is_done_at_exit_or_by_the_next_session(profile, is_killed):
    """The bank notes that one is due."""
    chat = profile.chat()
    memory_id = tell(chat)
    profile.application.mnemosyne.indexer().close()
    chat.call("mnemosyne_forget", memory_id=memory_id)
    assert not chat.recall("hepatitis")
    assert profile.bank() in profile.files_holding("epatit")

    if is_killed:
        profile.restart()
        profile.chat("s2").manager.build_system_prompt()
    else:
        chat.shut_down()

    wait_until(lambda: not profile.files_holding("epatit"))


def test_calls_in_a_row_see_each_others_changes_before_the_bank_has_them(profile):
    """No reply shows what an earlier one removed."""
    chat = profile.chat()
    tea, kiwi = tell(chat, "I like mint tea.", "User likes mint tea", ""), chat.remember("Kiwi")
    stored(profile)
    profile.application.delivery().retire(["mnemosyne"])

    replies = [
        chat.call("mnemosyne_update", memory_id=kiwi, content="Oolong"),
        chat.call("mnemosyne_forget", memory_id=kiwi),
        chat.call("mnemosyne_forget", memory_id=kiwi),
        chat.call("mnemosyne_forget", memory_id=tea),
        chat.call("mnemosyne_forget", text="tea"),
    ]

    statuses = [reply["status"] for reply in replies]
    assert statuses == ["updated", "deleted", "not_found", "deleted", "not_found"]
    assert (chat.recall("kiwi oolong tea"), profile.memories()) == ([], [])


def test_a_triple_goes_before_the_reply_and_a_later_one_stays(profile):
    """Triples do not queue, so one may reach the bank before a removal that was asked earlier."""
    chat = profile.chat()
    first, second = chat.remember("User lives in Oslo"), chat.remember("User works in Bergen")
    chat.triple("user", "lives_in", "Oslo")
    profile.application.delivery().retire(["mnemosyne"])

    chat.call("mnemosyne_forget", memory_id=first)
    assert chat.call("mnemosyne_triple_query", subject="user")["count"] == 0
    chat.call("mnemosyne_forget", memory_id=second)
    chat.triple("user", "works_in", "Bergen")

    assert chat.recall("Bergen") == ["user works in Bergen"]


def test_a_memory_of_many_sentences_goes_by_its_id_however_many_repeat_them(profile):
    """Those of its sentences that mean nothing alone stay where else they were said."""
    chat = profile.chat()
    facts = [f"The {word} shipment leaves from dock {n}0." for n, word in enumerate(WARES, 2)]
    for fact in facts:
        chat.say(f"{fact} Check twice.", "")
    memory_id = profile.chat("s2").remember(" ".join([*facts, "Check twice."]))

    outcome = chat.call("mnemosyne_forget", memory_id=memory_id)

    assert (outcome["status"], outcome["count"]) == ("deleted", len(facts) + 1)
    assert stored(profile) == ["[USER] Check twice."] * len(facts)


def test_a_long_note_leaves_the_message_that_dictated_it(profile):
    """Even those of its sentences that are too many to be looked for elsewhere."""
    note = " ".join(f"Crate {number} holds {WARES[number % 11]}." for number in range(100, 400))
    memory_id = tell(profile.chat(), f"Is it raining? {note}", note, "No.")

    profile.chat("s2").call("mnemosyne_forget", memory_id=memory_id)

    assert stored(profile) == ["[ASSISTANT] No.", "[USER] Is it raining?"]


@pytest.mark.parametrize("tool", ["batch", "validate"])
def test_the_other_tools_that_delete_reach_the_turn_too(profile, tool):
    """And the session's notes."""
    profile.configure(tools="all")
    chat = profile.chat()
    memory_id = tell(chat)
    chat.call("mnemosyne_scratchpad_write", content="Hepatitis test result: positive")
    arguments = {
        "batch": {"operations": [{"action": "forget", "memory_id": memory_id}]},
        "validate": {"action": "delete", "memory_id": memory_id},
    }

    chat.call(f"mnemosyne_{tool}", **arguments[tool])

    assert stored(profile) == REST
    assert profile.files_holding("epatit") == []


@pytest.mark.slow
def test_hermes_memory_reset_takes_the_mirrored_entries(profile):
    """Those of the file that was reset, from every bank, and nothing else."""
    store = MemoryStore()
    for chat in profile.chat(), profile.chat("g1", **dm("7")):
        for target, content in ("user", "Plays the oboe"), ("memory", "Deploys need a ticket"):
            assert store.add(target, content)["success"]
            chat.manager.on_memory_write("add", target, content)
    reset = [
        sys.executable,
        "-Im",
        "hermes_cli.main",
        "memory",
        "reset",
        "--yes",
        "--target",
        "user",
    ]

    subprocess.run(reset, check=True, cwd=profile.home.parent)

    assert "oboe" not in profile.chat("s2").begin("Do I play the oboe?")
    assert stored(profile) == ["Deploys need a ticket"] * 2


def test_a_built_in_entry_that_one_person_removes_leaves_the_others_bank(profile):
    """They share the file. The new text stays with whoever wrote it."""
    owner, guest = profile.chat(), profile.chat("g1", **dm("7"))
    owner.manager.on_memory_write("add", "memory", "Deploys need a ticket")
    owner.manager.on_memory_write("add", "memory", "Tests run at night")

    guest.manager.on_memory_write(
        "replace", "memory", "No ticket is needed", {"old_text": "ticket"}
    )

    assert stored(profile) == ["No ticket is needed", "Tests run at night"]
