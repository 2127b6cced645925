"""Run one command on copies of a home, killing each run one commit later than the last.

Usage: killed_moves.py HOME COPIES ARGUMENTS… The last copy is the one whose run was not killed.
"""

import itertools
import os
import shutil
import signal
import sqlite3
import sys
from pathlib import Path

import mnemosyne.core.beam  # noqa: F401 - imported once, and not in each child

import hermes_scope.commands.move  # noqa: F401
from hermes_scope import cli
from hermes_scope.providers.mnemosyne.maintenance import rows


def die_before_commit(number):
    connect, commits = sqlite3.connect, itertools.count()

    def traced(*args, **kwargs):
        db, written = connect(*args, **kwargs), [0]

        def trace(statement):
            if statement.startswith("COMMIT") and db.total_changes > written[0]:
                written[0] = db.total_changes
                if next(commits) == number:
                    os.kill(os.getpid(), signal.SIGKILL)

        db.set_trace_callback(trace)
        return db

    sqlite3.connect = traced


def main(home, copies, *arguments):
    rows.STEP = 2
    for number in itertools.count():
        copy = shutil.copytree(home, Path(copies, f"{number:03}"))
        if not os.fork():
            os.environ["HERMES_HOME"], sys.argv = str(copy), ["hermes-scope", *arguments]
            die_before_commit(number)
            cli.main()
        if (code := os.waitstatus_to_exitcode(os.wait()[1])) != -signal.SIGKILL:
            sys.exit(code)


if __name__ == "__main__":
    main(*sys.argv[1:])
