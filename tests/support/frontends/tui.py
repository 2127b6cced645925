"""The back end of Hermes' TUI and desktop app."""

import sys
from contextlib import contextmanager

from support.frontends.rpc import peer


class Tui:
    """Calls the back end as the TUI does. A tab is the TUI's own handle on an open session."""

    def __init__(self, backend, model):
        self.call = backend.call
        self._backend = backend
        self._model = model

    def open(self, **options):
        """Start a session, and return its tab and its session id."""
        created = self.call("session.create", **options)
        return created["session_id"], created["stored_session_id"]

    def say(self, tab, text):
        """Hold one turn, and return the model's last request of it."""
        since, position = len(self._model.exchanges), len(self._backend.messages)
        self.call("prompt.submit", session_id=tab, text=text)
        # The second event says that the session is ready for more.
        for kind in ("message.complete", "session.info"):
            position = self._backend.wait(_is_event(kind, tab), position)
        return self._model.turn(text, since=since, timeout=0).request


@contextmanager
def tui(home, model):
    """Start the back end."""
    with peer(home, sys.executable, "-m", "tui_gateway.entry") as backend:
        yield Tui(backend, model)


def _is_event(kind, tab):
    return lambda message: (
        {"type": kind, "session_id": tab}.items() <= (message.get("params", {}).items())
    )
