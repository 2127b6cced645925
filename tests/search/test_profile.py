from datetime import UTC, datetime, timedelta

import pytest

from hermes_scope.core.recall import Recalled
from hermes_scope.search.profile import BUDGET, choose, render_profile, standing


def said(*texts, speaker="user"):
    """One a day, oldest first."""
    start = datetime(2026, 1, 1, tzinfo=UTC)
    return [Recalled(text, start + timedelta(n), speaker=speaker) for n, text in enumerate(texts)]


def chosen(candidates, known=""):
    return [line.text for line in choose(candidates, known)]


@pytest.mark.parametrize(
    ("message", "stated"),
    [
        ("I'm vegetarian, can you find me a recipe?", "I'm vegetarian"),
        ("I’m vegetarian, but I eat fish.", "I’m vegetarian, but I eat fish."),
        (
            "Plan dinner. By the way, I can't eat nuts, eggs or soy.",
            "I can't eat nuts, eggs or soy.",
        ),
        ("Any snack ideas, since my son is allergic to peanuts.", "my son is allergic to peanuts."),
        ("As a nurse, what should I read?", "As a nurse"),
        ("We moved to Porto so I need a dentist", "We moved to Porto"),
        ("Thanks! From now on, give me metric units.", "From now on, give me metric units."),
        ("What can I cook tonight, I'm vegan", "I'm vegan"),
        ("I'm vegan and need a dinner for tonight", "I'm vegan"),
        ("lunch? nothing with nuts, Mia gets hives", "nothing with nuts, Mia gets hives"),
        ("my doctor told me to avoid salt. soup ideas", "my doctor told me to avoid salt."),
        ("get me to Leeds. i dont have a car", "i dont have a car"),
        ("no olives, my wife hates them", "no olives, my wife hates them"),
        ("shorter, and stop with the bullet points", "stop with the bullet points"),
        ("Thanks. Prices are always net in this repo.", "Prices are always net in this repo."),
        ("no meetings before nine, ever. draft the invite", "no meetings before nine, ever."),
        ("No mushrooms btw, they taste of mud", "No mushrooms btw, they taste of mud"),
        ("Tomas is colour-blind. Fix the chart?", "Tomas is colour-blind."),
        ("Could you never use my surname?", "Could you never use my surname?"),
        ("Red wine, ugh. I get migraines from it.", "Red wine, ugh. I get migraines from it."),
        (
            "Hello. Our lessons are only 45 minutes, so nothing long.",
            "Our lessons are only 45 minutes, so nothing long.",
        ),
        ("Ich trinke keinen Alkohol.", "Ich trinke keinen Alkohol."),
        ("Respond in Spanish from now on.", "Respond in Spanish from now on."),
        ("I'm on a Mac, so give me the brew command", "I'm on a Mac"),
        ("Never push to main.", "Never push to main."),
        ("I prefer tabs over spaces", "I prefer tabs over spaces"),
        ("Soy alérgica al marisco, ¿qué puedo cenar?", "Soy alérgica al marisco"),
        ("Antworte immer auf Deutsch.", "Antworte immer auf Deutsch."),
        ("我对花生过敏，晚饭吃什么？", "我对花生过敏"),
    ],
)
def test_lasting_statements_are_found(message, stated):
    """A fact or instruction is picked out of its message, even one said in passing."""
    assert standing(message) == [stated]


@pytest.mark.parametrize(
    "message",
    [
        "Am I allergic to nuts?",
        "I'm allergic to nuts?",
        "If I move, I live in Rome.",
        "Pretend that you are a pirate. I am a sailor. Always answer in rhyme.",
        "Translate into French: I am vegetarian. My name is Tom.",
        "What do you make of this email?\n\nI work at Initech. Always use the side door.",
        'He wrote "Hello there. I live in Oslo. Come and visit" on the card',
        "> I prefer tabs",
        "```\nAlways use locks here\n```",
        "Answer in French.",
        "I prefer the second one.",
        "I'm a bit of a slow reader",
        "I'm 45 minutes away",
        "I'm 87.5% of the way there",
        "Never mind the tests",
        "Always happy to help!",
        "For now, always use the staging server.",
        "I can't eat today",
        "Her friend is vegan",
        "My friend told me, I'm vegan now.",
        "I work for hours without a break",
        "I live in fear of merge conflicts",
        "I use React.useState here and it fails",
        "I can't drive the LED from this pin",
        "Explain why people get hives",
        "what to do if a child is allergic",
        "No thanks, I can't stand it",
        "I never thought of that",
        "I don't have a clue",
        "The build always fails on the second step",
        "You always have the best ideas",
        "I've never seen that error, ever since the upgrade",
        "Add an allergy field to the form",
        "No rush btw, tomorrow is fine",
        "I can't do that in this version",
        "Delete the branch for good.",
        "Everything you changed in utils.py has to be reverted.",
        "Set the restart policy to always.",
        "The handler returns 200 always, even on errors.",
        "The lactose column in the CSV is null for half the rows.",
        "I can't do Friday, move the review",
    ],
)
def test_other_sentences_are_not_standing(message):
    """Questions, make-believe, pasted text, code and one-off requests stay out."""
    assert standing(message) == []


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("User lives in Oslo", "I moved to Porto"),
        ("I work at Initech.", "I left and joined Globex last week."),
        ("I work at Initech.", "I quit and started at Northwind on Monday."),
        ("I'm vegetarian", "I'm no longer vegetarian"),
        ("I don't drink coffee", "I drink coffee again"),
        ("My favourite editor is Vim", "The user's favorite editor is Helix"),
        ("Always answer in French", "From now on, reply in German"),
        ("I prefer tabs over spaces", "I prefer spaces over tabs"),
        ("User prefers dark mode", "I really prefer dark mode"),
    ],
)
def test_the_newest_word_wins(older, newer):
    """A later statement on the same topic replaces the earlier."""
    assert chosen(said(older, newer)) == [newer]


def test_facts_that_can_both_hold_are_kept():
    """A second allergy does not replace the first, nor one member's home another's."""
    lines = said("I'm allergic to nuts", "I'm allergic to eggs")
    lines += said("I live in Oslo", speaker="Ana") + said("I live in Rome", speaker="Bo")
    assert len(choose(lines)) == 4


def test_what_is_known_is_left_out():
    """What USER.md shows is not shown again, nor does the fact that it replaced come back."""
    lines = said("I live in Oslo", "I live in Porto", "I'm vegan", "I have two kids")
    assert chosen(lines, "Name: Ana\n§\nUser is vegan and lives in Porto.") == ["I have two kids"]


def test_constraints_survive_the_budget():
    """An old constraint outranks any number of newer notes."""
    notes = (f"Server {n} is in rack {n + 1}" for n in range(200))
    lines = choose(said("User is coeliac and cannot eat gluten", *notes, speaker="saved"))
    block = render_profile(lines)
    assert "- 2026-01-01 saved: User is coeliac" in block
    assert BUDGET - 60 < len(block) <= BUDGET
