import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

import pytest

from hermes_scope import cli
from hermes_scope.core.identity import principal_name
from hermes_scope.providers.hindsight.standin import StandIn
from support.chat import dm
from support.environments import CURRENT
from support.hindsight import write_config


@dataclass(frozen=True)
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def words(self):
        """All that was printed, however the terminal wrapped it."""
        return " ".join((self.out + self.err).split())


@pytest.fixture
def scope(profile, monkeypatch):
    """Runs `hermes-scope ARGUMENTS` in this process, on a terminal of 80 columns."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")  # `search` sets it, and this takes it away again.

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["hermes-scope", *map(str, arguments)])
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
            cli.main()
        return Ran(ended.value.code, out.getvalue(), err.getvalue())

    return run


@pytest.fixture
def program(profile, tmp_path):
    """Runs `hermes` or `hermes-scope` as a process of its own."""

    def run(name, *arguments, **variables):
        environment = {k: v for k, v in (os.environ | variables).items() if v is not None}
        done = subprocess.run(
            [CURRENT.program(name), *arguments],
            cwd=tmp_path,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        return Ran(done.returncode, done.stdout, done.stderr)

    return run


@pytest.fixture
def alice():
    """The principal, and by default the bank, of telegram:111."""
    return principal_name("telegram", "user", "111")


@pytest.fixture
def household(profile):
    """Fills the home: the owner, telegram:111 and telegram:222 each say and store something."""

    def fill():
        people = [
            ("own", {}, "walnuts"),
            ("a1", dm("111"), "quinces"),
            ("b1", dm("222"), "lychees"),
        ]
        for session, identity, fruit in people:
            chat = profile.chat(session, **identity)
            chat.say(f"I grow {fruit} in the garden")
            chat.remember(f"Harvest the {fruit} before 2027-10-01", extract=True)
            chat.triple(fruit, "grow_in", "garden")
            chat.shut_down()
        profile.restart()

    return fill


@pytest.fixture
def server(profile):
    """A stand-in Hindsight server, as the second back end."""
    with StandIn() as standin:
        profile.configure(backends=["mnemosyne", "hindsight"])
        write_config(profile.home, mode="local_external", api_url=standin.url, bank_id="main")
        yield standin
        profile.restart()
