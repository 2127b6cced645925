"""A program that types lines into Hermes' real CLI object, with no terminal.

Usage: python -P player.py LINES SESSIONS. LINES is a JSON list of messages, slash commands and
`export NAME=value`. SESSIONS receives Hermes' session id after each of them.

It does not import this package: Hermes must load the plugin, as it does for a user.
"""

import json
import os
import sys
from pathlib import Path


def play(lines: list[str]) -> list[str]:
    """Enter each line, leave as the CLI does, and return the session after each line."""
    from cli import HermesCLI, _run_cleanup

    cli = HermesCLI(toolsets=["memory"])
    sessions = []
    for line in lines:
        if line.startswith("/"):
            cli.process_command(line)
        elif line.startswith("export "):
            name, _, value = line.removeprefix("export ").partition("=")
            os.environ[name] = value
        else:
            cli.chat(line)
        sessions.append(cli.session_id)
    _run_cleanup()
    return sessions


if __name__ == "__main__":
    script, output = map(Path, sys.argv[1:])
    output.write_text(json.dumps(play(json.loads(script.read_bytes()))), encoding="utf-8")
