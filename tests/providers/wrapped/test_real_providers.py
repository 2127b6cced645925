"""Wrapping, on Hermes' bundled `holographic` and on a provider that is blind to sessions."""

import subprocess
import sys

import pytest
import yaml
from agent.memory_manager import MemoryManager
from plugins.memory import load_memory_provider

from hermes_scope.testing import script
from hermes_scope.testing.home import PLUGIN_SOURCE, ScratchHome, copy_plugin
from hermes_scope.testing.model import ScriptedModel
from support.blind.inspector import BlindInspector
from support.chat import dm, query
from support.frontends.command import one_shot
from support.newer_homes import only_on_plain_hermes

BLIND = PLUGIN_SOURCE / "tests" / "support" / "blind"
EXTRACTING = {
    "memory": {"scope": {"backends": ["holographic"]}},
    "plugins": {"hermes-memory-store": {"auto_extract": True}},
}


def facts(home):
    return [
        text for (text,) in query(home / "memory_store.db", "SELECT content FROM facts ORDER BY 1")
    ]


def extract_with_holographic(profile):
    (profile.home / "config.yaml").write_text(yaml.safe_dump(EXTRACTING))


def notes(profile):
    return sorted((note.session, note.text) for note in BlindInspector(profile.home).records())


@pytest.fixture
def blind(profile):
    copy_plugin(profile.home, BLIND, "blind")
    profile.configure(backends=["blind"])


def test_unwrapped_the_blind_provider_misfiles(profile, blind):
    """This is the fault that the next test shows to be cured."""
    manager = MemoryManager()
    manager.add_provider(load_memory_provider("blind"))
    manager.initialize_all("s1")
    manager.on_session_switch("s2", parent_session_id="s1")
    manager.sync_all("said in s2", "Noted.", session_id="s2")
    manager.shutdown_all()

    assert notes(profile) == [("s1", "said in s2")]


def test_wrapped_the_blind_provider_files_rightly(profile, blind):
    """Turns and tool writes land in their sessions, through late syncs and stale switches."""
    chat = profile.chat("s1")
    with chat.held_worker():
        chat.say("first", wait=False)
        chat.new("s2", wait=False)
        chat.begin("second")
        chat.call("blind_save", text="note")
        chat.finish("second", wait=False)
        chat.switch("s1")
        chat.say("resumed", wait=False)
    chat.switch("s3", reason="branch")
    chat.say("branched")
    profile.chat("s4", **dm("7")).say("a guest's words")
    profile.shut_down()

    assert notes(profile) == [
        ("s1", "first"),
        ("s1", "resumed"),
        ("s2", "note"),
        ("s2", "second"),
        ("s3", "branched"),
    ]


@only_on_plain_hermes
def test_holographic_works_beside_mnemosyne(profile):
    """Its tools, mirror, prompt block and prefetch serve the owner, and nobody else."""
    profile.configure(backends=["mnemosyne", "holographic"])
    chat = profile.chat("s1")
    chat.call("fact_store", action="add", content="The parrot eats mango")
    chat.remember("The parrot is called Pickle")
    chat.manager.on_memory_write("add", "user", "Lives in Oslo")
    chat.new("s2")
    profile.application.drain(60)

    assert facts(profile.home) == ["Lives in Oslo", "The parrot eats mango"]
    prompt = chat.manager.build_system_prompt()
    assert "2 facts stored" in prompt
    recalled = chat.begin("parrot")
    assert "mango" in recalled
    assert "Pickle" in prompt + recalled
    guest = profile.chat("s3", **dm("7"))
    assert "mango" not in guest.begin("parrot")
    assert "Holographic" not in guest.manager.build_system_prompt()


@only_on_plain_hermes
def test_holographic_extracts_from_a_session_that_is_left(profile):
    """Hermes ends no session on /resume, but the scope that closes does."""
    extract_with_holographic(profile)
    chat = profile.chat("s1")
    chat.say("I prefer green tea")
    chat.switch("s2")
    profile.application.drain(60)

    assert facts(profile.home) == ["I prefer green tea"]


@pytest.mark.slow
@only_on_plain_hermes
def test_a_one_shot_run_ends_its_session_before_it_exits(tmp_path):
    """`hermes -z` exits at once, yet holographic has extracted what the next run recalls."""
    with ScriptedModel() as model:
        home = ScratchHome.create(tmp_path, model.url)
        home.configure(EXTRACTING)
        one_shot(home, model, "I prefer green tea")
        assert facts(home.hermes_home) == ["I prefer green tea"]

        asked = one_shot(home, model, script.call("fact_store", action="search", query="tea"))
        assert "green tea" in str(asked.results)


NO_SHUTDOWN = """
import sys
sys.path.append(sys.argv[1])
from support.chat import Chat
chat = Chat(sys.argv[2], "s1")
chat.say("I prefer green tea")
"""


@only_on_plain_hermes
def test_an_exit_with_no_shutdown_still_ends_the_session(profile, tmp_path):
    """The TUI and ACP just exit, with their agents alive."""
    extract_with_holographic(profile)
    program = [sys.executable, "-c", NO_SHUTDOWN, PLUGIN_SOURCE / "tests", profile.home]
    subprocess.run(program, cwd=tmp_path, check=True)

    assert facts(profile.home) == ["I prefer green tea"]
