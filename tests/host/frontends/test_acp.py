"""Hermes in an editor: one process, whose own working folder says nothing of any session's."""

import subprocess

import pytest

from hermes_scope.testing.probe import Probe
from support.frontends.editor import editor

pytestmark = pytest.mark.slow

TEA, CHESS, JAZZ, ROWING = map(Probe, ["tea", "chess", "jazz", "rowing"])


def test_the_last_turn_survives_closing_the_editor(home, model, stored):
    """The agent waits for no provider at exit, yet the next run recalls its last turn."""
    with editor(home, model) as agent:
        agent.say(agent.open(home.workdir), TEA.message)
    with editor(home, model) as agent:
        recalled = agent.say(agent.open(home.workdir), "Do I like tea?").memory
    assert TEA.words in recalled
    assert stored.bank_of(TEA) == "default"


def test_project_banks_follow_the_editors_folder(home, model, stored):
    """Sessions share a bank when they began in one Git work tree, and keep it when reloaded."""
    home.configure({"memory": {"scope": {"bank": "{project}"}}})
    shop, blog = home.root / "shop", home.root / "blog"
    (shop / "src").mkdir(parents=True)
    blog.mkdir()
    subprocess.run(["git", "init", "--quiet", shop], check=True)
    with editor(home, model) as agent:
        sessions = [agent.open(folder) for folder in (shop, shop / "src", blog)]
        for session, probe in zip(sessions, (TEA, CHESS, JAZZ), strict=True):
            agent.say(session, probe.message)
        stored.wait_for(TEA, CHESS, JAZZ)
    with editor(home, model) as agent:
        agent.load(sessions[0], blog)
        agent.say(sessions[0], ROWING.message)
        stored.wait_for(ROWING)
    assert stored.bank_of(TEA) == stored.bank_of(CHESS) == stored.bank_of(ROWING)
    assert stored.bank_of(TEA).startswith("shop-")
    assert stored.bank_of(JAZZ).startswith("blog-")
