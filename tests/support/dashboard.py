"""The real `hermes dashboard` on loopback, a home for it to show, and Chromium to look at it."""

import json
import shutil
import subprocess
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml
from hermes_state import SessionDB

from hermes_scope.core.entries import Turn
from hermes_scope.core.identity import Caller, principal_of
from hermes_scope.core.keys import ScopeKey
from hermes_scope.operations.home import opened
from support.chat import dm
from support.environments import CURRENT

LIFE = Path(__file__).parents[2] / "benchmarks" / "everyday" / "tuning" / "developer.yaml"
HOSTILE = "<img src=x onerror=\"document.title='ran'\"><b>quince</b> `code`"


def fill(home):
    """A made-up developer's four months, a branch of their first session, and a guest."""
    sessions = yaml.safe_load(LIFE.read_text("utf-8"))["sessions"]
    with opened(home) as application, closing(SessionDB(home / "state.db")) as state:

        def converse(key, at, title, turns):
            state.ensure_session(key.session, key.caller.platform)
            state.set_session_title(key.session, title)
            application.ledger().register(key, at.timestamp())
            for minute, turn in enumerate(turns):
                said = Turn(turn["user"], turn.get("assistant", ""))
                application.delivery().record(key, said, at + timedelta(minutes=minute))
                for triple in turn.get("triples", ()):
                    _add_triple(application, key, triple, at)
            application.delivery().settle("mnemosyne", key.bank)

        for number, session in enumerate(sessions):
            at = datetime.fromisoformat(str(session["at"])).replace(tzinfo=UTC)
            project = f"/code/{session['project']}" if "project" in session else ""
            key = ScopeKey(home, "owner", "default", f"s{number}", project=project)
            converse(key, at, session["turns"][0]["user"][:40], session["turns"])
        branch = ScopeKey(home, "owner", "default", "branch", parent=f"s{number}")
        converse(branch, at + timedelta(hours=1), "Quiet hours", [{"user": "start at ten"}])
        caller = Caller(**dm("111"))
        principal = principal_of(caller, "guest")
        guest = ScopeKey(home, principal, principal, "guest", caller)
        converse(guest, at, HOSTILE, [{"user": HOSTILE, "assistant": HOSTILE}])


def _add_triple(application, key, triple, at):
    with application.scopes().lease(key):
        session = application.mnemosyne.session()
        session.triples.add(
            *map(str, triple[:3]),
            since=at.date().isoformat(),
            until=None,
            source="inferred",
            confidence=1.0,
            supersede=True,
            undo=session.memories.undo,
        )


@contextmanager
def serving(home, hermes=None):
    """Yields the address of a `ScratchHome`'s dashboard."""
    ready, log = home.root / "ready.json", home.root / "dashboard.log"
    ready.unlink(missing_ok=True)
    options = "--no-open", "--skip-build", "--host", "127.0.0.1", "--port", "0"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [hermes or CURRENT.program("hermes"), "dashboard", *options],
            cwd=home.workdir,
            env=home.environment() | {"HERMES_DESKTOP_READY_FILE": str(ready)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        while not ready.exists():
            assert process.poll() is None, log.read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{json.loads(ready.read_text())['port']}"
    finally:
        process.kill()
        process.wait()


@contextmanager
def chromium():
    """The system's own, which can reach nothing but loopback."""
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium")
    assert program, "these tests need `chromium` on PATH"
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=program, args=[offline])) as browser,
    ):
        yield browser
