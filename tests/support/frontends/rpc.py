"""JSON-RPC with a child process, one message a line, as the TUI's back end and ACP speak it."""

import itertools
import json
import subprocess
import threading
from contextlib import contextmanager

_PATIENCE = 120


class Peer:
    """The child, as its client sees it. Several threads may call at once."""

    def __init__(self, process, log):
        self.messages = []
        self._process = process
        self._log = log
        self._ids = itertools.count()
        self._ended = False
        self._news = threading.Condition()

    def call(self, method, **params):
        """Send a request and return its result."""
        with self._news:
            number = next(self._ids)
            request = {"jsonrpc": "2.0", "id": number, "method": method, "params": params}
            print(json.dumps(request), file=self._process.stdin, flush=True)
        response = self.messages[self.wait(lambda m: m.get("id") == number and "method" not in m)]
        assert "error" not in response, response
        return response["result"]

    def wait(self, wanted, since=0):
        """Wait for a `wanted` message at position `since` or later, and return its position."""

        def positions():
            return [i for i in range(since, len(self.messages)) if wanted(self.messages[i])]

        with self._news:
            self._news.wait_for(lambda: positions() or self._ended, _PATIENCE)
            assert positions(), f"No answer came. The child's log:\n{self._log.read_text('utf-8')}"
            return positions()[0]

    def listen(self):
        """Collect what the child sends, until it ends."""
        for line in self._process.stdout:
            with self._news:
                self.messages.append(json.loads(line))
                self._news.notify_all()
        with self._news:
            self._ended = True
            self._news.notify_all()


@contextmanager
def peer(home, *command):
    """Start `command`, and end it as its real client does: by closing its input."""
    log = home.root / "stderr.log"
    with (
        log.open("ab") as errors,
        subprocess.Popen(
            command,
            cwd=home.workdir,
            env=home.environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
        ) as process,
    ):
        child = Peer(process, log)
        listener = threading.Thread(target=child.listen, daemon=True)
        listener.start()
        try:
            yield child
            process.stdin.close()
            process.wait(_PATIENCE)
        finally:
            process.kill()
            listener.join(_PATIENCE)
