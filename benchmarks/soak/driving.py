"""What both parts of the soak do inside a Hermes process."""

import gc
import json
import os
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from hermes_scope.conformance.agent import Agent
from hermes_scope.conformance.witness import Witness

HOME = Path(os.environ["HERMES_HOME"])
_PATIENCE = 600


def new_agent(session, **identity):
    """Load and initialize the provider, as Hermes does for each of its agents."""
    return Agent("scope", HOME, session, identity, Witness(set()))


def use_tool(agent, tool, arguments):
    """Call a tool, and return its reply, or None if that is an error."""
    reply = agent.run(agent.manager.handle_tool_call, tool, arguments)
    return None if "error" in json.loads(reply) else reply


def settle():
    """Wait until dropped agents are collected and the journal is delivered, or patience ends."""
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline and (_agents_alive() or _undelivered()):
        time.sleep(0.2)


def _agents_alive():
    gc.collect()
    return any(thread.name.startswith("mem-sync") for thread in threading.enumerate())


def _undelivered():
    with closing(sqlite3.connect(HOME / "scope" / "journal.db", timeout=60)) as journal:
        return journal.execute("SELECT 1 FROM scope_entries WHERE NOT set_aside").fetchone()
