"""Hermes' interactive CLI, on a pseudo-terminal."""

import json
import time
from contextlib import contextmanager

import hermes_cli
import pexpect

from support.environments import CURRENT

_CLEAR_LINE = "\x15"


class Terminal:
    """Types into the CLI, and waits for what it prints."""

    def __init__(self, screen, model):
        self._screen = screen
        self._model = model

    def say(self, text):
        """Hold one turn, and return the model's last request of it."""
        since = len(self._model.exchanges)
        self._enter(text)
        return self.hear(text, since=since)

    def hear(self, words, *, since=0):
        """Wait for the end of a turn whose message holds `words`, typed or not."""
        # Wait on the screen, not on the model: the CLI blocks while its output goes unread.
        while True:
            self._screen.expect(r"Noted \((\d+)\)\.")
            exchange = self._model.exchanges[int(self._screen.match[1])]
            request = exchange.request
            if exchange.number >= since and request.tools and words in request.said:
                return request

    def command(self, line, confirmation):
        """Enter a slash command, and wait until the CLI prints `confirmation`."""
        self._enter(line)
        self._screen.expect_exact(confirmation)

    def _enter(self, line):
        # /undo leaves the undone message in the input line.
        self._screen.send(f"{_CLEAR_LINE}{line}\r")


@contextmanager
def terminal(home, model, *arguments):
    """Start the CLI, and leave it with /exit."""
    # A reply shows before its turn ends. By default, typing at that moment interrupts the turn.
    home.configure({"display": {"busy_input_mode": "queue"}})
    # Hermes' update check can crash it: that thread reads the environment while it is being set.
    checked = {"ts": time.time(), "ver": hermes_cli.__version__}
    (home.hermes_home / ".update_check").write_text(json.dumps(checked), encoding="utf-8")
    screen = pexpect.spawn(
        str(CURRENT.program("hermes")),
        list(arguments),
        cwd=home.workdir,
        env={**home.environment(), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
        dimensions=(50, 200),
        encoding="utf-8",
        timeout=120,
    )
    with screen, (home.root / "screen.log").open("a", encoding="utf-8") as log:
        screen.logfile_read = log
        screen.expect_exact("❯")
        cli = Terminal(screen, model)
        yield cli
        cli.command("/exit", pexpect.EOF)
