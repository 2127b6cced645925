"""Every test runs in a scratch HOME. No fixture resets anything of the product's."""

import os
import threading

import pytest
from hermes_logging import clear_session_context
from hypothesis import settings

from hermes_scope.testing.loopback import restrict_sockets
from support.chat import Profile

pytest_plugins = ["support.commands", "support.services", "support.stock"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Left to itself, Hermes looks for cloud credentials and model catalogues.
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
_may_download = threading.Event()
restrict_sockets(is_lifted=_may_download.is_set)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Only `live` and `install` tests, with their fixtures, may reach beyond loopback."""
    if item.get_closest_marker("live") or item.get_closest_marker("install"):
        _may_download.set()
    try:
        return (yield)
    finally:
        _may_download.clear()


@pytest.fixture
def profile(tmp_path, monkeypatch):
    """A new Hermes home with the plugin installed, for agents that run in this process."""
    for name in [
        name
        for name in os.environ
        if name.startswith(("HERMES_", "MNEMOSYNE_", "HINDSIGHT_", "TERMINAL_"))
    ]:
        monkeypatch.delenv(name)
    created = Profile(tmp_path / ".hermes")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("HERMES_HOME", str(created.home))
    monkeypatch.setenv("HERMES_SESSION_ID", "")
    monkeypatch.setenv("MNEMOSYNE_NO_EMBEDDINGS", "1")
    clear_session_context()  # Hermes' own thread-local, which a new process starts without.
    yield created
    created.shut_down()


@pytest.fixture
def record(profile):
    """Hermes' own record of the home's sessions, with the CLI session `s1` in it."""
    from hermes_state import SessionDB  # It reads HERMES_HOME as it is imported.

    state = SessionDB(profile.home / "state.db")
    state.create_session("s1", "cli")
    yield state
    state.close()
