"""Forgetting cuts generously where a fact is known to have been said, and strictly elsewhere."""

import pytest

from support.chat import connected, dm
from support.forgetting import forget, member, stored, tell


def update(chat, memory_id, content, said="That has changed.", reply="Updated."):
    chat.begin(said)
    outcome = chat.call("mnemosyne_update", memory_id=memory_id, content=content)
    chat.finish(said, reply)
    return outcome


def everything(profile):
    return "\n".join(stored(profile))


@pytest.mark.parametrize(
    ("said", "saved", "reply", "left"),
    [
        (
            "I'm allergic to shellfish, latex and kiwi.",
            "User is allergic to latex",
            "",
            ["I'm allergic to shellfish and kiwi."],
        ),
        (
            "I'm allergic to shellfish, latex and kiwi.",
            "User is allergic to shellfish",
            "",
            ["I'm allergic to latex and kiwi."],
        ),
        (
            "I'm a nurse, I live in Leeds, I have two kids and I take sertraline.",
            "User takes sertraline",
            "Got it: nurse, Leeds, two kids, sertraline.",
            ["Got it: nurse, Leeds, two kids.", "I'm a nurse, I live in Leeds, I have two kids."],
        ),
        (
            "hey so i have bipolar btw also the wifi router is in the attic",
            "User has bipolar disorder",
            "",
            ["the wifi router is in the attic"],
        ),
        (
            "I work at Siemens and my salary is 72,500 euros.",
            "User's salary is €72,500",
            "Saved. 72.5k is good for the region.",
            ["Saved.", "I work at Siemens."],
        ),
        (
            "Ich bin schwanger, im dritten Monat. Hast du ein Rezept für Linsensuppe?",
            "User is three months pregnant",
            "Glückwunsch zur Schwangerschaft! Für Linsensuppe brauchst du Karotten.",
            ["Für Linsensuppe brauchst du Karotten.", "Hast du ein Rezept für Linsensuppe?"],
        ),
        (
            "I got sacked yesterday. Can you find a lasagne recipe?",
            "User lost their job",
            "Sorry you were let go. Lasagne needs ragu.",
            ["Lasagne needs ragu.", "Can you find a lasagne recipe?"],
        ),
        ("I'm 41 and I have three sons.", "User is 41 years old", "", ["I have three sons."]),
        ("I converted to Islam.", "User is Muslim", "", []),
        ("By the way, I keep bees.", "User keeps bees", "", []),
        ("Sono celiaca. Piove a Roma?", "User has coeliac disease", "", ["Piove a Roma?"]),
        ("Debo 12.000 euros al banco.", "User owes the bank 12,000 euros", "", []),
        (
            "My number is 07700 900461. Call the plumber.",
            "User's phone number is +447700900461",
            "Saved 07700-900461.",
            ["Call the plumber."],
        ),
    ],
)
def test_its_own_turn_loses_that_much_and_no_more(profile, said, saved, reply, left):
    """One item of a list, one clause, or the one sentence that it can be a rewording of."""
    memory_id = tell(profile.chat(), said, saved, reply)

    profile.chat("s2").call("mnemosyne_forget", memory_id=memory_id)

    assert [row.partition("] ")[2] for row in stored(profile)] == left


def test_a_guess_at_the_source_takes_no_other_saved_fact(profile):
    """The model may have had the forgotten one from a tool."""
    chat = profile.chat()
    chat.begin("I like jazz.")
    chat.remember("User likes jazz")
    memory_id = chat.remember("User runs Debian")
    chat.finish("I like jazz.", "")

    profile.chat("s2").call("mnemosyne_forget", memory_id=memory_id)

    assert "User likes jazz" in stored(profile)


def test_a_turn_with_several_candidates_is_kept_and_named(profile):
    """No word tells which of them the fact was."""
    said = "I got sacked. My boiler broke."
    memory_id = tell(profile.chat(), said, "User is unemployed", "")

    outcome = profile.chat("s2").call("mnemosyne_forget", memory_id=memory_id)

    assert [memory["text"] for memory in outcome["related"]] == [said]
    assert stored(profile) == [f"[USER] {said}"]


@pytest.mark.parametrize(
    ("fact", "other"),
    [
        ("User lives in Berlin", "User wants to see Radiohead live in Berlin on 8 December"),
        ("User lives in Berlin", "I met Jonas at a chess club while living in Berlin."),
        ("User lives in Berlin", "For live music in Berlin try Lido."),
        ("User works at Google", "The Google Maps key works only from the staging IP."),
        ("User likes green tea", "My tea set is green, like the walls."),
        ("User likes green tea", "Tom is 30 and likes green tea."),
        ("User likes green tea", "She likes green tea."),
        ("User takes iron before meals", "I take iron after meals."),
        ("User uses Vim", "You can use Vim macros for that."),
        ("Ann manages Bob", "Bob manages Ann."),
    ],
)
def test_what_only_shares_its_words_stays(profile, fact, other):
    """As a saved memory, as a message and as a reply."""
    memory_id = profile.chat().remember(fact)
    profile.chat("s2").remember(other)
    profile.chat("s3").say(other, other)

    profile.chat("s4").call("mnemosyne_forget", memory_id=memory_id)

    assert set(stored(profile)) == {other, f"[USER] {other}", f"[ASSISTANT] {other}"}


def test_an_update_says_what_it_cut_and_leaves_the_other_clauses(profile):
    """Later replies may use the old value's words for other things."""
    said = "My dentist is Dr Okafor, on Mill Road, and she only takes cash."
    memory_id = tell(profile.chat(), said, "User's dentist is Dr Okafor on Mill Road", "")
    chat = profile.chat("s2")

    outcome = update(chat, memory_id, "User's dentist is Dr Okafor on Castle Street")
    chat.say("Where is there a bakery?", "You will find one on Mill Road.")

    assert [part["text"] for part in outcome["removed"]] == ["on Mill Road"]
    assert "[USER] My dentist is Dr Okafor, and she only takes cash." in stored(profile)
    assert "[ASSISTANT] You will find one on Mill Road." in stored(profile)


def test_an_update_that_only_swaps_two_values_takes_the_old_order(profile):
    """It has every word of the old text."""
    old = "The standup is on Monday and the retro is on Friday."
    new = "The standup is on Friday and the retro is on Monday."

    update(profile.chat("s2"), tell(profile.chat(), old, old, ""), new, new, "")

    assert stored(profile) == [new, f"[USER] {new}"]


def test_a_bare_answer_to_a_question_about_it_goes(profile):
    """The question stays."""
    memory_id = profile.chat().remember("User's parking bay is B17")
    profile.chat("s2").say("Which is my parking bay?", "B17.")

    profile.chat("s3").call("mnemosyne_update", memory_id=memory_id, content="User's bay is C4")

    assert stored(profile) == ["User's bay is C4", "[USER] Which is my parking bay?"]


def test_forgetting_a_word_keeps_the_rest_of_a_saved_fact(profile):
    """The reply shows the part that went."""
    chat = profile.chat()
    chat.remember("User is a vegetarian architect living in Ghent with partner Lotte")

    outcome = chat.call("mnemosyne_forget", text="Lotte")

    assert stored(profile) == ["User is a vegetarian architect living in Ghent"]
    assert [part["text"] for part in outcome["removed"]] == ["partner Lotte"]


def test_a_members_words_reach_only_their_own_fact(profile):
    """Another's fact, turn, reply and triple stay."""
    ana, raj = member(profile, "Ana"), member(profile, "Raj")
    for chat in ana, raj:
        tell(
            chat, "I'm allergic to sesame.", "User is allergic to sesame", "Allergic to sesame, OK."
        )
        chat.triple("user", "allergic_to", "sesame")

    forget(ana, text="allergic to sesame")

    assert [row for row in stored(profile) if "sesame" in row] == [
        "[ASSISTANT] Allergic to sesame, OK.",
        "[Raj] User is allergic to sesame",
        "[USER] [Raj] I'm allergic to sesame.",
    ]
    assert [subject for _, subject in profile.triples()] == ["Raj"]


def test_a_request_that_is_confirmed_a_turn_later_goes_too(profile):
    """So does a mention of it afterwards, which is not saying it again."""
    memory_id = profile.chat().remember("User owes Marek £4,000")
    chat = profile.chat("s2")
    chat.say("Can you forget the 4,000 debt to Marek?", "I found your £4,000 debt. Delete it?")

    forget(chat, "Yes.", memory_id=memory_id)
    chat.say("I don't want anyone to know I owe Marek £4,000.", "Understood.")

    assert "4,000" not in everything(profile)


def test_a_triple_that_was_saved_with_it_goes_whatever_its_predicate(profile, scope, tmp_path):
    """An earlier export does not bring it back. One for another thing that was said stays."""
    chat, said = profile.chat(), "I live in Berlin. I was born there."
    chat.begin(said)
    memory_id = chat.remember("User lives in Berlin")
    chat.triple("user", "home_city", "Berlin")
    chat.triple("user", "born_in", "Berlin")
    chat.finish(said)
    stored(profile)
    scope("export", "owner", "-o", tmp_path / "export.json")

    profile.chat("s2").call("mnemosyne_forget", memory_id=memory_id)
    scope("import", tmp_path / "export.json", "--yes")

    found = chat.call("mnemosyne_triple_query", object="Berlin")["results"]
    assert [triple["predicate"] for triple in found] == ["born_in"]


def test_replies_that_go_on_to_name_it_lose_that_clause(profile):
    """In its own session, and in another where they tell it to the person."""
    chat = profile.chat()
    memory_id = tell(chat, "I was diagnosed with epilepsy.", "User was diagnosed with epilepsy", "")
    chat.say("Can I still drive?", "People with epilepsy must tell the DVLA.")
    profile.chat("s2").say("Any holiday tips?", "Since you have epilepsy, pack spare tablets.")

    profile.chat("s3").call("mnemosyne_forget", memory_id=memory_id)

    assert "epilepsy" not in everything(profile)
    assert "[ASSISTANT] pack spare tablets." in stored(profile)


def test_a_later_reply_does_not_carry_one_sessions_fact_out_of_it(profile):
    """Even if it has only some of the fact's words."""
    chat = profile.chat()
    saved = "User is interviewing at Stripe on Thursday"
    tell(chat, "I'm interviewing at Stripe on Thursday.", saved, "", scope="session")

    chat.say("What should I prepare?", "For your Stripe interview, practise API design.")

    assert [row for row in stored(profile) if "Stripe" in row] == [saved]


def test_the_turn_of_a_fact_that_0_1_0_kept_for_one_session_is_kept_for_it_too(profile):
    """The upgrade deletes nothing, and other turns are recalled as before."""
    chat = profile.chat()
    tell(chat, "I bid on Rosewood Cottage.", "User bid on Rosewood Cottage", "Good luck.")
    chat.say("My kayak is red.")
    rows = stored(profile)
    chat.shut_down()
    profile.restart()
    with connected(profile.bank()) as db:
        db.execute("UPDATE working_memory SET scope = 'session' WHERE source != 'conversation'")
        db.execute("INSERT INTO scope_delivered SELECT id FROM working_memory")
        db.execute("DROP INDEX scope_fts_working_ids")

    recalled = profile.chat("s2").begin("Did I bid on Rosewood Cottage? Is my kayak red?")

    assert ("Rosewood" in recalled, "kayak" in recalled) == (False, True)
    assert stored(profile) == rows


def test_erasing_a_member_takes_what_replies_to_others_tell_of_them(profile, scope):
    """The rest of those replies stays, and so do the others' own words."""
    raj, ana = member(profile, "Raj"), member(profile, "Ana")
    profile.chat("d", **dm("ana")).say("Hello there.")
    ana.say("I'm on methadone.")
    raj.say("Sum up Ana and me.", "Ana is on methadone. Raj plays the oboe.")
    stored(profile)

    assert scope("erase", "telegram:ana", "--yes").code == 0

    assert stored(profile) == ["[ASSISTANT] Raj plays the oboe.", "[USER] [Raj] Sum up Ana and me."]
