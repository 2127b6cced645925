"""Setup on a bank in which the real stock plugin filed everyone."""

import re
import shutil

import pexpect
import pytest

from hermes_scope.testing.home import ScratchHome
from support.chat import connected, dm, locked, query
from support.environments import CURRENT
from support.frontends.command import hermes, one_shot
from support.frontends.gateway import direct, gateway

pytestmark = pytest.mark.install

PEOPLE = {
    "owner": {},
    "111": dm("111"),
    "222": dm("222"),
    "slack": dm("U333", "slack") | {"chat_id": "D9"},
    "group": dm("222") | {"chat_id": "-5", "chat_type": "group"},
    "client": {"platform": "api_server", "gateway_session_key": "client-1"},
}
WORDS = "Marigold|mooring|Quill|Biscuit|zebra|Pebble|picnic|invoice|Whistler"
EACH_THEIR_OWN = {
    "owner": {"Marigold", "mooring", "harbour"},
    "111": {"Quill"},
    "222": {"Biscuit", "zebra", "diary"},
    "slack": {"Pebble"},
    "group": {"picnic"},
    "client": {"invoice"},
}


def recalled(profile):
    """What each person finds in a new session: words of memories, and subjects of triples."""
    found = {}
    for name, identity in PEOPLE.items():
        chat = profile.chat("later", **identity)
        text = " ".join(chat.recall(WORDS.replace("|", " "), limit=50))
        triples = chat.call("mnemosyne_triple_query", predicate="is")["results"]
        found[name] = {*re.findall(WORDS, text), *(triple["subject"] for triple in triples)}
        chat.shut_down()
    profile.restart()
    return {name: words for name, words in found.items() if words}


def test_the_safe_choices_give_no_one_anothers_memory(moving, scope):
    """With no terminal, even a guest's global memory and triple stay out of the owner's reach."""
    ran = scope("setup", "--json")

    assert ran.code == 0
    assert recalled(moving) == {"owner": {"mooring", "harbour"}, "222": {"diary"}}
    options = [each["command"].removeprefix("hermes scope setup ") for each in ran.json["left"]]
    assert options == ["--owner PLATFORM:ID", "--move-users", "--recall-old", "--private"]


def test_recalling_old_sessions_reaches_no_guests_rows(moving, scope):
    """Rows that have not been moved stay hidden, whatever is done for the owner's."""
    scope("setup", "--recall-old")

    assert recalled(moving) == {"owner": EACH_THEIR_OWN["owner"], "222": {"diary"}}


def test_moving_gives_back_what_each_chat_recalled(moving, scope):
    """A chat's lasting key recalled all its rows. No one recalls a keyless client's."""
    scope("setup")
    scope("setup", "--move-users")

    assert recalled(moving) == EACH_THEIR_OWN | {"owner": {"mooring", "harbour"}}


def test_everything_moves_once(moving, scope):
    """No row is lost or doubled, and a second run changes nothing and makes no backup."""
    before = sorted(row[1:] for row in moving.memories())
    everything = "setup", "--move-users", "--recall-old", "--private", "--json"
    scope(*everything)
    after, written = moving.memories(), (moving.home / "config.yaml").read_bytes()

    assert scope(*everything).json["done"] == ["The memory provider is scope."]
    assert (moving.memories(), (moving.home / "config.yaml").read_bytes()) == (after, written)
    assert sorted(row[1:] for row in after) == before
    assert len(list((moving.home / "scope" / "backups").iterdir())) == 1
    assert recalled(moving) == EACH_THEIR_OWN


@pytest.mark.parametrize("earlier", [(), ("--move-users",)])
def test_an_owners_account_shares_one_memory(moving, scope, earlier):
    """Naming an account later brings along its old rows and its new ones, wherever they are."""
    scope("setup", *earlier)
    chat = moving.chat("since", **dm("222"))
    chat.remember("The gate code is heron")
    chat.triple("gate")
    chat.shut_down()
    moving.restart()

    assert scope("setup", "--yes", "--owner", "telegram:222", "--recall-old").code == 0

    found = recalled(moving)
    assert found["owner"] == found["222"]
    assert found["owner"] == EACH_THEIR_OWN["owner"] | EACH_THEIR_OWN["222"] | {"gate"}
    assert moving.chat("last").recall("heron") == ["The gate code is heron"]


def test_an_unknown_speakers_rows_wait_to_be_claimed(moving, scope):
    """With Hermes' record gone, only a Telegram key still says whose it is."""
    with connected(moving.home / "state.db") as db:
        db.execute("DELETE FROM sessions WHERE source IN ('telegram', 'slack')")
    ran = scope("setup", "--move-users", "--recall-old")

    assert "agent:main:slack:dm:D9" in ran.out
    found = recalled(moving)
    assert found["111"] == {"Quill"}
    assert not {"Pebble", "picnic"} & set().union(*found.values())

    assert "did you mean 'agent:main:slack:dm:D9'" in scope("setup", "--claim", "slack:dm:D9").err
    for _ in range(2):
        assert scope("setup", "--claim", "agent:main:slack:dm:D9", "--recall-old").code == 0
    assert "Pebble" in recalled(moving)["owner"]


def test_a_shared_bank_does_not_publish_private_chats(moving, scope, config):
    """What was global stays so, and a guest's session-only rows are never opened to the rest."""
    config({"memory": {"provider": "mnemosyne", "scope": {"bank": "default"}}})
    scope("setup", "--move-users", "--recall-old")

    assert recalled(moving)["111"] == EACH_THEIR_OWN["owner"] | {"zebra", "diary"}


def test_scopes_own_session_only_memories_stay_so(moving, scope):
    """`--recall-old` is about what the stock plugin stored."""
    chat = moving.chat("private")
    chat.remember("Just for now: heron", scope="session")
    chat.shut_down()
    scope("setup", "--recall-old")

    assert moving.chat("later").recall("heron") == []


def test_the_index_is_built_before_the_first_turn(moving, scope):
    """A bank larger than one indexing step has nothing left for a question to wait for."""
    with connected(moving.bank()) as db:
        db.executemany(
            "INSERT INTO working_memory (id, content, session_id) VALUES (?, ?, 'default')",
            [(f"{n:016x}", f"Old note {n}") for n in range(9000)],
        )

    assert "Indexed" in scope("setup").out
    assert query(moving.bank(), "SELECT count(*) FROM scope_stale") == [(0,)]


def test_a_locked_bank_leaves_the_old_provider_on(moving, scope, config):
    """Activating first would show the owner what has yet to be withheld."""
    with locked(moving.bank()):
        ran = scope("setup")

    assert (ran.code, config()["memory"]["provider"]) == (2, "mnemosyne")
    assert "Close the program that has it locked" in ran.err


def test_a_terminal_is_asked(moving, config, tmp_path):
    """Each answer takes effect, a wrong one is asked again, and a name cannot steer the screen."""
    command = str(CURRENT.program("hermes-scope")), ["setup"]
    variables = ScratchHome(tmp_path).environment() | {"NO_COLOR": "1"}
    with pexpect.spawn(*command, cwd=tmp_path, env=variables, encoding="utf-8", timeout=120) as tty:
        tty.expect_exact("[red]Bo\\x1b[2J")
        for question, answer in [
            ("Which are you", "me"),
            ("Which are you", "1"),
            ("Share one memory with telegram:111?", "y"),
            ("to their own banks?", "y"),
            ("recallable", ""),
            ("Turn off MEMORY.md, USER.md, session_search?", "y"),
        ]:
            tty.expect_exact(question)
            tty.sendline(answer)
        tty.expect(pexpect.EOF)

    assert tty.exitstatus == 0
    assert config()["agent"] == {"disabled_toolsets": ["session_search"]}
    assert not config()["memory"]["memory_enabled"]
    assert not config()["memory"]["user_profile_enabled"]
    both = EACH_THEIR_OWN["owner"] | {"Quill"}
    assert recalled(moving) == EACH_THEIR_OWN | {"owner": both, "111": both}


def test_the_stock_plugin_reads_the_bank_afterwards(stock_home, model, tmp_path):
    """Moving back out is one setting: old, withheld and new memories are all recalled."""
    home = ScratchHome(shutil.copytree(stock_home.root, tmp_path / "user"))
    hermes(home, "setup", program="hermes-scope")
    one_shot(home, model, "The lighthouse keeper is named Odile")

    hermes(home, "config", "set", "memory.provider", "mnemosyne")

    assert "Odile" in one_shot(home, model, "Who is the lighthouse keeper named?").memory
    assert "yearly" in one_shot(home, model, "When is the mooring fee paid?").memory
    with gateway(home, model) as chats:
        assert "zebra" in chats.say(direct("222"), "What is the locker combination?").memory
