"""What a turn is shown unasked, by keyword alone."""

import random

import pytest

from hermes_scope.search.render import BUDGET
from support.chat import connected

DOG = "My dog is called Rex"
FACTS = (DOG, "I am allergic to peanuts", "The staging database listens on port 5433")
WORDS = """
good morning great thanks name list capital party park Saturday invitation short friendly office
form send week orders count train garden music coffee paper window river market letter evening
"""


@pytest.fixture(params=[0, 3000], ids=["tiny bank", "crowded bank"])
def chat(profile, request):
    """Three facts, and perhaps thousands of turns that use the words of the messages below."""
    started = profile.chat("one")
    for fact in FACTS:
        started.remember(fact)
    started.recall("dog")
    chance = random.Random(0)
    turns = [(n, " ".join(chance.sample(WORDS.split(), 6))) for n in range(request.param)]
    with connected(profile.bank()) as db:
        db.executemany(
            "INSERT INTO working_memory (id, content, source, session_id, scope)"
            " VALUES (?, ?, 'conversation', 'hermes_old', 'global')",
            turns,
        )
    started.new("two")
    return started


def test_small_talk_and_unrelated_questions_get_nothing(chat):
    """A word or two in common with some memory is not enough."""
    for message in (
        "Good morning!",
        "Great, thanks. See you tomorrow",
        "👍",
        "How do I reverse a linked list in Python?",
        "What is the capital of New South Wales, Australia?",
    ):
        assert chat.begin(message) == "", message


def test_everyday_questions_find_their_fact(chat):
    """They do so as one word, in other words, and inside a request about something else."""
    for fact, message in (
        (0, "dog"),
        (0, "Good morning! what's my dog's name?"),
        (0, "Send a short, friendly invitation to Saturday's party in the park, and name my dog."),
        (1, "allergies?"),
        (1, "Which food am I allergic to?"),
        (2, "Connect to the staging database, count this week's orders and send the list."),
    ):
        assert FACTS[fact] in chat.begin(message), message


def test_a_closing_question_does_not_drown_the_subject(profile):
    """Many turns have the words of "any recommendations?", and one has the subject."""
    chat = profile.chat("one")
    chat.say("I make my own coffee creamer from almond milk.")
    for n in range(30):
        chat.new(f"later {n}")
        chat.say(f"I have read book {n}. Give me recommendations.")
    chat.new("last")
    recalled = chat.begin("I want to try a new coffee creamer. Any recommendations?")
    assert "almond" in recalled.splitlines()[1]


def test_a_passing_mention_gets_little(profile):
    """One word in common with many memories does not fill the budget."""
    chat = profile.chat()
    for n in range(40):
        chat.remember(f"Joke number {n} was about a penguin who walked into a bakery")
    assert len(chat.begin("Tell me a joke")) < BUDGET / 5


def test_the_answer_to_a_matching_question_is_recalled(profile):
    """It shares no word with the question, and comes from the same conversation only."""
    chat = profile.chat("one")
    chat.say("Which marina should we use?", "Falmouth, for its shelter.")
    chat.say("Which marina is cheapest?", "")
    chat.new("two")
    chat.say("The boiler is leaking.")
    chat.new("three")
    recalled = chat.begin("Which marina did we choose to use?")
    assert "Falmouth" in recalled
    assert "boiler" not in recalled


def test_a_turn_gains_from_the_subject_of_the_turns_around_it(profile):
    """Of two turns that match alike, the one said about the question's subject comes first."""
    chat = profile.chat("one")
    chat.say("I have taken up the cello.")
    chat.say("It cost nine hundred euros.")
    chat.new("two")
    chat.say("It cost three hundred euros.")
    costs = [text for text in chat.recall("What did the cello cost?") if "cost" in text]
    assert costs == ["[USER] It cost nine hundred euros.", "[USER] It cost three hundred euros."]


def test_repeats_do_not_crowd_out_the_answer(profile):
    """A question asked many times before matches itself better than its answer does."""
    chat = profile.chat("one")
    chat.say("Our cleaner, who lives across the road, usually comes round on Tuesdays.")
    for _ in range(60):
        chat.say("When does the cleaner come?", "")
    chat.new("two")
    assert "Tuesdays" in chat.begin("When does the cleaner come?")


def test_earlier_questions_rank_below_the_fact(profile):
    """They match best of all, and neither they nor their replies hold the answer."""
    chat = profile.chat("one")
    chat.say("I drive a blue Honda Civic")
    for n, reply in enumerate(("Let me think.", "Hard to tell.", "No idea, sorry.", "Checking.")):
        chat.new(f"later {n}")
        chat.say("What car do I drive?", reply)
    assert chat.recall("What car do I drive?")[0] == "[USER] I drive a blue Honda Civic"


@pytest.mark.parametrize(
    ("fact", "question"),
    [
        ("I bought a kayak", "What did I buy?"),
        ("Will is my brother", "Who is Will?"),
        ("Don fixes the boiler", "Who is Don?"),
        ("The wifi is Heron5", "What's my Wi-Fi called?"),
        ("The stand-up is at ten", "When is standup?"),
        ("Favourite colour: teal", "favorite color"),
        ("My name is Priya", "name?"),
        ("Likes chess", "Do I like tea, chess, jazz, golf or rowing?"),
        ("Plays the oboe", "What do you know about me?"),
    ],
)
def test_a_fact_is_found_however_it_is_spelt_or_asked_for(profile, fact, question):
    """Irregular verbs, names that look like grammar, hyphens and dialects do not hide it."""
    chat = profile.chat()
    chat.remember(fact)
    chat.say("Will you check? I don't think that it won't rain.")
    chat.new("two")
    assert [line.endswith(fact) for line in chat.begin(question).splitlines()[1:]] == [True]
