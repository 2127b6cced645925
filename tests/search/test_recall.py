"""What a message is shown, kind by kind: by keyword alone, and asked in a new session."""

from datetime import UTC, datetime, timedelta
from itertools import product
from zoneinfo import ZoneInfo

import pytest
import yaml

from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Query
from hermes_scope.providers.mnemosyne import library
from support.chat import connected

OTHER_TURNS = (
    ("The boiler is making a knocking noise.", "Bleed the radiators first."),
    ("Which oil suits a stir fry?", "Groundnut, for its high smoke point."),
    ("My sister plays the viola.", "A fine instrument."),
)


@pytest.fixture
def chat(profile):
    """A second session. The first was about other things."""
    started = profile.chat("zero")
    for turn in OTHER_TURNS:
        started.say(*turn)
    started.new("one")
    return started


def ask(chat, message):
    chat.new(f"{chat.session}+")
    return chat.begin(message)


def in_order(text, *parts):
    places = [text.find(part) for part in parts]
    return -1 not in places and places == sorted(places)


def redate(profile, chat, session, when):
    chat.recall("anything")  # It waits for what is pending.
    with connected(profile.bank()) as db:
        db.execute(
            "UPDATE working_memory SET timestamp = ? WHERE session_id = ?",
            (library.stamp(when), f"hermes_{session}"),
        )


def days_ago(days):
    return datetime.now().astimezone() - timedelta(days)


def test_a_request_brings_its_answer(chat):
    """The answer shares no word with the question, in a prefetch or in the tool."""
    chat.say("Suggest a title for my talk", "Small Queues")
    question = "What title did you suggest for my talk?"
    assert "Suggest a title for my talk\n  assistant: Small Queues" in ask(chat, question)
    assert chat.call("mnemosyne_recall", query=question)["results"][0]["reply"] == "Small Queues"


def test_only_the_sentences_that_matter_are_shown(chat):
    """A long message gives way to other memories, and a long reply shows its matching part."""
    padding = "The weather was mild and nobody was in any hurry at all. " * 30
    chat.say(f"{padding}My locker is number 417. {padding}")
    chat.say("Plan my day", f"{padding}Buy the ferry ticket at the blue kiosk. {padding}")
    recalled = ask(chat, "Which is my locker, and where did you say to buy the ferry ticket?")
    assert "417" in recalled
    assert "blue kiosk" in recalled
    assert len(recalled) < len(padding)


def test_code_keeps_its_lines(chat):
    """On one line, the comment would swallow the code."""
    code = "```python\n# skip the header\nfor row in rows[1:]:\n    print(row)\n```"
    chat.say("Write a loop that prints the CSV rows", f"Here you are:\n{code}")
    assert code in ask(chat, "Show me that CSV loop again")


def test_a_correction_comes_first(chat):
    """It shares no word with what it corrects, and an unrelated next turn stays out."""
    chat.say("The vet appointment is on Monday.")
    chat.say("Wait, make that Thursday.")
    chat.say("Find me some rye bread")
    recalled = ask(chat, "When is the vet appointment?")
    assert in_order(recalled, "(latest): Wait, make that Thursday.", "earlier", "Monday")
    assert "bread" not in recalled
    assert "Thursday" in chat.recall("vet appointment", limit=1)[0]


@pytest.mark.parametrize(
    ("before", "after", "question"),
    [
        ("I work at Initech.", "I left and joined Globex last week.", "Where do I work?"),
        ("I live in Porto.", "We moved to Ghent in the end.", "Where do I live?"),
        ("My gym is on Hill Road.", "My gym is on Quay Street.", "Where is my gym?"),
        ("The rent is £900.", "Signed for another year, £950 rent.", "How much is my rent?"),
        ("My phone is on Orange.", "Switched the phone to Free.", "Which phone plan am I on?"),
        ("Mi coche es un Seat.", "Ahora mi coche es un Kia.", "¿Cuál es mi coche?"),
    ],
)
def test_a_later_statement_comes_first(chat, before, after, question):
    """It may be in other words, in a later session, or have no word of change."""
    chat.say(before)
    chat.new("two")
    chat.say(after)
    assert in_order(ask(chat, question), after, before)


@pytest.mark.parametrize(
    ("before", "after", "question"),
    [
        (
            "The party is at Larch Hall.",
            "Larch Hall flooded, so it's the barn.",
            "Where's the party?",
        ),
        ("The garage door code is 4471.", "Reset the garage: 9023.", "What's my garage door code?"),
    ],
)
def test_a_change_needs_no_word_for_change(chat, before, after, question):
    """A rare name or part of the subject ties it to the old statement, but not a later request."""
    chat.say(before)
    chat.new("two")
    chat.say(after)
    chat.new("three")
    chat.say("How big should a garage or a Hall be?")
    assert after in ask(chat, question).splitlines()[1]


@pytest.mark.parametrize(
    "following", ["Waitlist signups open soon", "It is raining. I will tidy the shed instead."]
)
def test_the_next_message_is_seldom_a_correction(chat, following):
    """A word that only begins like "wait", or a change of some other plan, replaces nothing."""
    chat.say("The vet appointment is on Monday.")
    chat.say(following)
    assert "latest" not in ask(chat, "When is the vet appointment?")


def test_a_turn_does_not_replace_the_triple_that_was_saved_from_it(chat):
    """The triple has only a date, so it may seem the earlier of the two."""
    chat.triple("Biscuit", "walker", "Declan", valid_from=str(datetime.now(UTC).date()))
    chat.say("Declan is the walker for Biscuit now.")
    recalled = ask(chat, "Who is Biscuit's walker?")
    assert "Declan" in recalled
    assert "earlier" not in recalled


def test_a_question_about_a_past_day_needs_no_first_person(profile, chat):
    """It may share no word with what was said then."""
    chat.say("The database was down for 47 minutes")
    redate(profile, chat, "one", datetime(2025, 10, 14, 12).astimezone())
    recalled = ask(chat, "What went wrong in mid October 2025?")
    assert "47 minutes" in recalled
    assert "boiler" not in recalled


def test_a_general_question_about_a_past_month_gets_nothing(profile, chat):
    """It has a subject of its own, which memory lacks."""
    chat.recall("anything")
    redate(profile, chat, "zero", datetime(2025, 11, 14, 12).astimezone())
    assert ask(chat, "Who won the election in November 2025?") == ""


def test_a_correction_never_comes_without_what_it_corrects(chat):
    """Or it would be read as a word on whatever was asked."""
    chat.say("The design review is on Monday.")
    chat.say("Hang on, make that Friday.")
    assert in_order(ask(chat, "What do I have on Friday?"), "make that Friday", "design review")


def test_an_order_is_shown_few_of_the_orders_like_it(chat):
    """A question about them is shown more."""
    for module in ("billing", "search", "export", "login", "mailer", "admin", "cart"):
        chat.say(f"Run the tests for the {module} module", "They pass.")
    assert ask(chat, "run the tests").count("\n- ") <= 3
    assert ask(chat, "Which modules did we run the tests for?").count("\n- ") == 7


@pytest.mark.parametrize("weight", [0, 1e39])
def test_words_count_whatever_their_weight_if_there_are_no_vectors(chat, weight):
    """The weights only set words against meaning."""
    chat.say("There is a deadlock on the payments table")
    chat.remember("The garden table is teak")
    assert "deadlock" in chat.recall("deadlock on the payments table", fts_weight=weight)[0]


def test_a_time_of_day_does_not_continue_a_subject(chat):
    """The "this" of "this morning" points to nothing that was said before."""
    chat.say("We chose Postgres for analytics")
    chat.say("The heron was back this morning")
    recalled = ask(chat, "Which database did we pick for analytics?")
    assert "Postgres" in recalled
    assert "heron" not in recalled


def test_the_assistants_repetitions_do_not_outvote_the_user(chat):
    """Or a wrong answer would feed on itself."""
    chat.say("The launch date is 3 March.")
    for number in range(20):
        chat.say(f"What is the launch date, for memo {number}?", "The launch date is 3 March.")
    chat.say("The launch has been moved to 9 April.")
    assert "9 April" in ask(chat, "What is the launch date?").splitlines()[1]


def test_rewordings_count_once(chat):
    """Fifty wordings of one fact leave room for a second."""
    chat.remember("User takes coffee without sugar")
    starts = ("User", "The user", "Note: user", "Remember that the user", "FYI the user")
    verbs = ("prefers", "likes", "really likes", "loves", "enjoys")
    for start, verb, roast in product(starts, verbs, ("dark roast coffee", "dark-roast coffee.")):
        chat.remember(f"{start} {verb} {roast}")
    recalled = ask(chat, "What did I say about coffee?")
    assert (recalled.count("roast"), recalled.count("without sugar")) == (1, 1)


def test_each_of_several_like_wordings_counts_once(chat):
    """They differ too much to be merged, but their own repeats do not."""
    wordings = [f"Staging {verb} on Hetzner" for verb in ("runs", "lives", "sits", "is", "stays")]
    for start, wording in product(("", "FYI ", "Note: "), wordings):
        chat.remember(start + wording)
    assert 1 <= ask(chat, "What did I say about staging?").count("Hetzner") <= len(wordings)


def test_facts_that_differ_by_a_symbol_are_no_repeats(chat):
    """Both are shown, the exact one first."""
    for fact in ("I know F#", "I know F", "Ana's blood group is A+", "Ana's blood group is A-"):
        chat.remember(fact)
    assert "I know F#" in ask(chat, "Do I know F#?").splitlines()[1]
    groups = ask(chat, "What is Ana's blood group?")
    assert "A+" in groups
    assert "A-" in groups


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("Version 1.4.2 is stable", "Version 4.2.1 is a beta", "1.4.2"),
        ("The NAS is 10.0.3.7", "The printer is 10.0.7.3", "10.0.3.7"),
        ("Logs are in /var/app/log", "Apps are in /var/log/app", "/var/app/log"),
        ("Ask the IT desk", "Ask it again", "IT"),
    ],
)
def test_versions_addresses_and_short_names_match_whole(chat, right, wrong, message):
    """The same parts in another order are something else."""
    chat.remember(right)
    chat.remember(wrong)
    assert right in ask(chat, message).splitlines()[1]


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ("The invoices live in the accounting bucket", "where are the invioces"),
        ("제 방은 삼층에 있어요", "방이 어디야?"),
        ("Evimiz Ankara'da", "Ev nerede?"),
        ("Arabamız garajda", "Araba nerede?"),
        ("Mam siostrę Annę", "siostra"),
        ("أقرأ الكتاب", "كتاب"),
        ("Han bor i Bodø", "Bodo"),
        ("Mieszkam w Łodzi", "Lodzi"),
        ("Μένω στην Αθήνα", "Αθηνα"),
        ("The heron eats perch at dawn", "Tell me about the heron"),
    ],
)
def test_words_are_found_as_people_type_them(chat, turn, message):
    """With a typo, in another inflection, or without their marks."""
    chat.say(turn)
    assert turn in ask(chat, message)


@pytest.mark.parametrize(
    ("memory", "message"),
    [
        ("El gato de mi vecina duerme en la terraza", "¿Cuál es la fórmula de la energía?"),
        ("The user plays the drums in a string band", "Reverse this string in Python"),
        ("We launch the shop in May", "When did Sputnik launch?"),
        ("I spent today at the dentist", "What's the weather like today?"),
    ],
)
def test_a_word_in_common_is_not_enough(chat, memory, message):
    """A request that memory has nothing for gets nothing."""
    chat.remember(memory)
    chat.say(memory)
    assert ask(chat, message) == ""


def test_a_triple_is_found_while_it_holds(chat):
    """An ended one answers only a question about the past."""
    chat.triple("Alice", "manager_of", "Sales team", valid_from="2020-01-01")
    chat.triple("Alice", "manager_of", "Billing team", valid_from="2024-01-01")
    now = ask(chat, "Who does Alice manage?")
    assert "Alice manager of Billing team" in now
    assert "Sales" not in now
    assert chat.recall("Who does Alice manage?") == ["Alice manager of Billing team"]
    assert "Sales team (until 2024-01-01)" in ask(chat, "Which team did Alice manage before?")


def test_a_day_is_recalled_by_its_date(profile, chat):
    """The question shares no word with it."""
    chat.say("Help me price the gazebo")
    chat.new("two")
    chat.say("Proofread my eulogy")
    redate(profile, chat, "zero", days_ago(30))
    redate(profile, chat, "one", days_ago(1))
    today, yesterday = (ask(chat, f"What did we talk about {d}?") for d in ("today", "yesterday"))
    assert [("eulogy" in text, "gazebo" in text) for text in (today, yesterday)] == [
        (True, False),
        (False, True),
    ]
    assert "boiler" not in today + yesterday


def test_days_are_those_of_hermes_time_zone(profile, chat):
    """A moment just after midnight in Auckland is the day before in UTC."""
    config = profile.home / "config.yaml"
    settings = yaml.safe_load(config.read_text()) | {"timezone": "Pacific/Auckland"}
    config.write_text(yaml.safe_dump(settings))
    chat.say("Help me price the gazebo")
    when = datetime(2026, 6, 10, 0, 30, tzinfo=ZoneInfo("Pacific/Auckland"))
    redate(profile, chat, "one", when)
    assert "- 2026-06-10 user: Help me price" in ask(chat, "What did we discuss on 2026-06-10?")
    assert ask(chat, "What did we discuss on 2026-06-09?") == ""


def test_carrying_on_recalls_the_end_of_the_last_session(chat):
    """Not the turns that share a word with the request."""
    chat.say("I left my keys at the last stop")
    chat.new("two")
    for step in range(12):
        chat.say(f"Migrate table t{step}", f"Table t{step} is migrated.")
    chat.say("Stop here", "Next comes the foreign key on orders.")
    recalled = ask(chat, "Let's pick up where we left off")
    assert "foreign key on orders" in recalled
    assert "keys at the" not in recalled


def test_the_tool_selects_by_dates(profile, chat):
    """With `since` or `until` it needs no query, and a query is kept within them."""
    chat.say("The boiler was serviced")
    redate(profile, chat, "zero", datetime(2025, 3, 31, 12).astimezone())
    march = chat.recall("", since="2025-03", until="2025-03-31")
    assert sorted(march) == sorted(f"[USER] {message}" for message, _ in OTHER_TURNS)
    assert chat.recall("boiler", since="yesterday") == ["[USER] The boiler was serviced"]
    assert "since: give a date" in chat.call("mnemosyne_recall", since="whenever")["error"]
    assert "before since" in chat.call("mnemosyne_recall", since="2025", until="2020")["error"]
    assert "give a query" in chat.call("mnemosyne_recall")["error"]


def test_the_current_project_comes_first(profile, tmp_path, monkeypatch):
    """Each is labelled, and neither is taken for a change of the other."""

    def enter(project, session):
        (tmp_path / project / ".git").mkdir(parents=True, exist_ok=True)
        monkeypatch.chdir(tmp_path / project)
        monkeypatch.setenv("TERMINAL_CWD", str(tmp_path / project))
        return profile.chat(session)

    enter("shop", "one").say("For the database we went with Postgres, after a long debate")
    enter("blog", "two").say("Our database is now SQLite")
    recalled = enter("shop", "three").begin("Which database do we use?")
    assert in_order(recalled, "[project shop]", "Postgres", "[project blog]", "SQLite")
    assert "latest" not in recalled


def test_a_follow_up_borrows_the_subject_of_the_last_turns(chat):
    """A question with a subject of its own does not."""
    chat.say("The kayak cost 640 euros.")
    chat.new("two")
    chat.finish("I might sell the kayak.", "Why is that?")
    assert "640" in chat.begin("How much was it?")
    assert "640" not in chat.begin("What does my sister play?")


def test_each_memory_says_why_it_was_chosen_or_passed_over(profile, chat):
    """For those who ask why something was or was not recalled."""
    saved = chat.remember("The spare key is under the geranium")
    chat.remember("The spare key is under the geranium")
    with profile.application.scopes().lease(ScopeKey(profile.home, "owner", "default", "two")):
        session = profile.application.mnemosyne.session()
        answer = session.explain(Query("Where are my spare keys?", session.now()), 1)
    [shown], [missed] = answer.shown, answer.near_misses
    assert (shown.reason, missed.reason) == ("mentions spare, keys", "repeats another memory")
    assert saved in (shown.id, missed.id)
