"""Every test runs in a scratch HOME. No fixture resets anything of the product's."""

import os

import pytest
from hermes_logging import clear_session_context
from hypothesis import settings

from support.chat import Profile

pytest_plugins = ["support.commands", "support.services", "support.stock"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def profile(tmp_path, monkeypatch):
    """A new Hermes home with the plugin installed, for agents that run in this process."""
    for name in [
        name for name in os.environ if name.startswith(("HERMES_", "MNEMOSYNE_", "HINDSIGHT_"))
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
