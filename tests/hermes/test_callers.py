"""Whose memory the callers of later Hermes versions get."""

import os
from contextlib import closing

import pytest
from cron.jobs import create_job, use_cron_store
from hermes_logging import set_session_context
from hermes_state import SessionDB

from support.chat import dm

ACCOUNT = f"uid:{os.getuid()}"
FACT = "The ferry to Utsira leaves at nine"


def local(platform, user=ACCOUNT, chat="local-1"):
    return {"platform": platform, "user_id": user, "chat_id": chat, "chat_type": "dm"}


def shares_memory(profile, first, second, sessions=("s1", "s2")):
    profile.chat(sessions[0], **first).remember(FACT)
    return profile.chat(sessions[1], **second).recall("ferry") == [FACT]


ALICE = {"platform": "desktop", "user_id": "basic:alice"}


@pytest.mark.parametrize(
    ("first", "second", "is_shared"),
    [
        pytest.param({}, local("tui"), True, id="the machine's account is the owner"),
        pytest.param(local("cli"), local("desktop", chat="local-2"), True, id="on any front end"),
        pytest.param({}, dm(ACCOUNT), False, id="but not on a chat platform"),
        pytest.param({}, local("cli", f"uid:{os.getuid() + 1}"), False, id="nor another account"),
        pytest.param(ALICE, ALICE, True, id="a sign-in lasts"),
        pytest.param(ALICE, local("tui", "basic:alice"), True, id="across front ends"),
        pytest.param(
            ALICE, local("tui", 'auth:v1:["basic", "", "alice"]'), True, id="and spellings"
        ),
        pytest.param(ALICE, ALICE | {"user_id": "nous:alice"}, False, id="but not providers"),
        pytest.param(ALICE, dm("basic:alice"), False, id="nor chat platforms"),
        pytest.param(ALICE, {}, False, id="and is not the owner"),
    ],
)
def test_who_shares_a_memory(profile, first, second, is_shared):
    """One caller saves a fact, and another asks for it in a later session."""
    assert shares_memory(profile, first, second) == is_shared


def test_owners_can_name_a_sign_in(profile):
    """As Hermes writes it."""
    profile.configure(owners=["basic:alice"])
    assert shares_memory(profile, {}, ALICE)


def test_an_unknown_kind_of_caller_is_reported(profile):
    """Its memory cannot outlast the session."""
    assert "'kiosk'" in profile.chat(platform="kiosk").begin("hello")


def run_of(job, day):
    return f"cron_{job['id']}_202701{day:02}_080000"


CRON = {"platform": "cron", "agent_context": "cron"}
PRIVATE = {"platform": "discord", "chat_id": "90", "user_id": "7"}


@pytest.fixture
def schedule(profile):
    """Make a job. Hermes has seen user 7 in a private chat, 90, and in a group, 91."""
    with closing(SessionDB(profile.home / "state.db")) as state:
        for chat, kind in (("90", "dm"), ("91", "group")):
            state.create_session(chat, "discord", user_id="7", chat_id=chat, chat_type=kind)
    # With no model named, Hermes would look for one, even in a cloud host's metadata service.
    named = {"provider": "custom", "model": "unused"}
    with use_cron_store(profile.home):
        yield lambda **job: create_job("Check the ferry", "every 1h", **named, **job)


@pytest.mark.parametrize(
    ("job", "acts_as_maker"),
    [
        pytest.param({"origin": PRIVATE}, True, id="made in a private chat"),
        pytest.param({"origin": PRIVATE, "deliver": "discord:90"}, True, id="and sent to it"),
        pytest.param({"origin": PRIVATE, "deliver": "origin,discord:91"}, False, id="also a group"),
        pytest.param({"origin": PRIVATE, "deliver": "all"}, False, id="every home channel"),
        pytest.param({"origin": PRIVATE, "deliver": "local"}, False, id="the owner's disk"),
        pytest.param({"origin": PRIVATE | {"chat_id": "91"}}, False, id="made in a group"),
        pytest.param({"origin": PRIVATE | {"chat_id": "92"}}, False, id="made in an unknown chat"),
        pytest.param({}, False, id="no maker is recorded"),
    ],
)
def test_a_job_acts_as_its_maker_only_if_they_alone_read_it(profile, schedule, job, acts_as_maker):
    """Either way it recalls its own last run, and nothing of the owner's."""
    made = schedule(**job)
    profile.chat("mine", **PRIVATE, chat_type="dm").remember("The ferry makes me seasick")
    profile.chat("owner's").remember("The ferry belongs to my uncle")
    profile.chat(run_of(made, 1), **CRON).remember(FACT)
    expected = [FACT] + ["The ferry makes me seasick"] * acts_as_maker
    assert set(profile.chat(run_of(made, 2), **CRON).recall("ferry")) == set(expected)


def test_a_job_that_feeds_another_does_not_act_as_its_maker(profile, schedule):
    """The other may deliver anywhere."""
    job = schedule(origin=PRIVATE)
    schedule(context_from=[job["id"]], deliver="all")
    maker = PRIVATE | {"chat_type": "dm"}
    assert not shares_memory(profile, maker, CRON, ("s1", run_of(job, 1)))


def test_jobs_do_not_share(profile, schedule):
    """Each is a principal of its own."""
    assert not shares_memory(profile, CRON, CRON, (run_of(schedule(), 1), run_of(schedule(), 1)))


GROUP = {"platform": "telegram", "chat_id": "-5", "chat_type": "group"}


def test_the_speaker_of_a_turn_is_its_author(profile):
    """Not whoever spoke first in the chat, whether Hermes says so at its start or at its sync."""
    chat = profile.chat(**GROUP, user_id="1", user_name="Asha")
    set_session_context(chat.session)
    chat.manager.on_turn_start(1, "I play the oboe", author_id="2", author_name="Bruno")
    chat.finish("I play the oboe")
    chat.provider.sync_turn(
        "I play the tuba", "Noted.", session_id="s1", turn_author={"id": "3", "name": "Chen"}
    )
    asker = profile.chat("s2", **GROUP, user_id="4", user_name="Dana")
    lines = asker.begin("Who plays the oboe, and who plays the tuba?").splitlines()
    assert any("Bruno" in line and "oboe" in line for line in lines)
    assert any("Chen" in line and "tuba" in line for line in lines)
    assert not any("Asha" in line for line in lines)
