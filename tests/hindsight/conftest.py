import os
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from hermes_scope.providers.hindsight.standin import StandIn
from support.hindsight import Hindsight, new_bank, write_config
from support.proxy import fault_proxy


@contextmanager
def _reached_through_a_proxy(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http, fault_proxy(url) as proxy:
        yield Hindsight(http, proxy, new_bank())


@pytest.fixture
def standin():
    """For tests that must hold back or fail the server's own work."""
    with StandIn() as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        yield Hindsight(http, server, new_bank())


@pytest.fixture(params=["standin", pytest.param("real", marks=pytest.mark.live)])
def hindsight(request):
    if request.param == "standin":
        yield request.getfixturevalue("standin")
    else:
        with _reached_through_a_proxy(request.getfixturevalue("live_hindsight")) as real:
            yield real


@pytest.fixture
def hermes_home(tmp_path, monkeypatch):
    """An empty Hermes home, for a user with no Hindsight settings of their own."""
    home = tmp_path / ".hermes"
    home.mkdir()
    for name in [name for name in os.environ if name.startswith("HINDSIGHT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setenv("HERMES_HOME", str(home))
    return home


@pytest.fixture
def stock_provider(hermes_home, monkeypatch):
    """Starts Hermes' own Hindsight provider, keeping it from changing the installed client."""
    from plugins.memory import load_memory_provider

    monkeypatch.setattr("tools.lazy_deps.ensure", lambda *_, **__: None)
    with ExitStack() as started:

        def start(config, session, **caller):
            write_config(hermes_home, **config)
            provider = load_memory_provider("hindsight")
            provider.initialize(session, **caller)
            started.callback(provider.shutdown)
            return provider

        yield start
