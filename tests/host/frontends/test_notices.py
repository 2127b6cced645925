"""What Hermes says in the user's name, worded by Hermes' own code, is not stored as theirs."""

import pytest
from agent.i18n import t
from agent.learn_prompt import build_learn_prompt
from gateway.run import build_resume_recovery_note
from hermes_cli import goals
from tools.process_registry import format_process_notification

from hermes_scope.testing.probe import Probe
from support.frontends.gateway import direct, gateway

pytestmark = pytest.mark.slow

USER = direct("1001")
TEA, CHESS = Probe("tea"), Probe("chess")


def notices():
    """One notice of each kind, by a word that only it holds."""
    events = {
        "aardvark": {"type": "completion", "exit_code": 0, "output": "aardvark"},
        "badger": {"type": "watch_match", "output": "badger"},
        "caribou": {"type": "async_delegation", "goal": "caribou"},
    }
    task = {"task_id": "1", "status": "completed", "assignee": "worker", "board": "main"}
    return {
        **{word: format_process_notification(event) for word, event in events.items()},
        "dingo": goals.CONTINUATION_PROMPT_TEMPLATE.format(goal="dingo"),
        "egret": goals.KANBAN_GOAL_CONTINUATION_TEMPLATE.format(reason="egret"),
        "ferret": goals.KANBAN_GOAL_FINALIZE_TEMPLATE.format(reason="ferret"),
        "gecko": t("gateway.kanban.wake.message", title="gecko", **task),
        "reusable skill": build_learn_prompt(""),
        "back online": build_resume_recovery_note("restart_timeout", ""),
    }


def test_notices_are_not_stored(home, model, stored):
    """No notice reaches a bank, though a message that merely looks like one does."""
    lookalike = "[IMPORTANT] My passport expires in May"
    with gateway(home, model) as chats:
        for word, notice in notices().items():
            assert word in notice
            assert "Noted" in chats.send(USER, notice)
        chats.say(USER, lookalike)
    assert [word for word in notices() if stored.holding(word)] == []
    assert stored.holding(lookalike)


def test_notes_that_hermes_puts_before_a_message_are_left_out(home, model, stored):
    """The user's words are stored without the note of a new skill, or of the message answered."""
    with gateway(home, model) as chats:
        chats.say(USER, "Hello")
        skill = home.hermes_home / "skills" / "heron" / "SKILL.md"
        skill.parent.mkdir(parents=True)
        skill.write_text("---\nname: heron\ndescription: Wades\n---\nWade.\n")
        chats.send(USER, "/reload-skills")
        assert "heron" in chats.say(USER, TEA.words).said
        assert "ibis" in chats.say(USER, CHESS.words, quoting="An ibis [sic] said so").said
    assert stored.holding(TEA.words)
    assert stored.holding(CHESS.words)
    assert not stored.holding("heron")
    assert not stored.holding("ibis")
