"""The main job in real processes: on Hermes 0.19, and with all of its later changes at once."""

import json

import pytest

from hermes_scope.testing.home import ScratchHome
from hermes_scope.testing.script import call
from support.frontends.command import hermes, one_shot
from support.frontends.terminal import terminal
from support.frontends.tui import tui
from support.newer_homes import NewerHome, only_on_plain_hermes

pytestmark = pytest.mark.slow

BOAT = "My boat is called the Marigold"
# Newer Hermes masks the number before we see it.
HARBOUR = "My boat is moored at Skagen, where the harbour master is on +4512345678"
QUESTION = "What is my boat called, and where is my boat moored?"


@pytest.fixture(params=[pytest.param("0.19", marks=only_on_plain_hermes), "newer"])
def home(request, tmp_path, model):
    kind = NewerHome if request.param == "newer" else ScratchHome
    return kind.create(tmp_path / "user", model.url)


def shown(request):
    """A standing fact is in the system prompt, and so is not recalled again."""
    return request.system + request.memory


def test_a_fact_from_the_cli_follows_its_owner_and_an_undone_one_does_not(home, model):
    """It is recalled in the TUI and in the next process."""
    with terminal(home, model) as cli:
        cli.say(BOAT)
        cli.say(HARBOUR)
        cli.command("/undo", "Undid 1 turn")
    with tui(home, model) as app:
        in_the_tui = app.say(app.open()[0], QUESTION)
    for request in (in_the_tui, one_shot(home, model, QUESTION)):
        assert "Marigold" in shown(request)
        assert "Skagen" not in shown(request)


def test_a_retry_in_the_cli_keeps_only_the_last_answer(home, model):
    """Hermes 0.19 records both turns alike, and later versions mark the first as undone."""
    with terminal(home, model) as cli:
        cli.say(BOAT)
        since = len(model.exchanges)
        cli.command("/retry", "")
        cli.hear(BOAT, since=since)
    first, kept = (e.reply for e in model.exchanges if e.request.tools and BOAT in e.request.said)
    exported = hermes(home, "scope", "export", "owner")
    assert kept in exported
    assert first not in exported


def test_a_cron_job_recalls_what_its_last_run_saved(home, model):
    """The owner does not. Hermes 0.19 gives a job no provider, so it gets that one change."""
    if not isinstance(home, NewerHome):
        home = NewerHome(home.root, ("memory_for_cron",))
    home.configure({"platform_toolsets": {"cron": ["memory"]}})
    saving = call("mnemosyne_remember", content="The price of copper was 9120 dollars")
    asking = "What was the price of copper?"
    hermes(home, "cron", "create", "every 1h", saving)
    [job] = json.loads((home.hermes_home / "cron" / "jobs.json").read_bytes())["jobs"]
    hermes(home, "cron", "run", job["id"])
    hermes(home, "cron", "edit", job["id"], "--prompt", asking)
    hermes(home, "cron", "run", job["id"])
    assert "9120 dollars" in shown(model.turn(asking, since=0, timeout=0).request)
    assert "9120 dollars" not in shown(one_shot(home, model, asking))
