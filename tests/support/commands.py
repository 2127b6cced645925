"""Fixtures that run the commands."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

import pytest

from hermes_scope import cli
from support.environments import CURRENT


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
