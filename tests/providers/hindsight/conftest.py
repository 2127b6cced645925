from contextlib import ExitStack, contextmanager

import httpx
import pytest

from hermes_scope.runtime import prefetch
from hermes_scope.testing.hindsight_server import StandIn
from support.chat import query
from support.hindsight import Hindsight, new_bank, write_config
from support.proxy import fault_proxy
from support.waiting import wait_until


@contextmanager
def _reached_through_a_proxy(url, store=None):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http, fault_proxy(url) as proxy:
        yield Hindsight(http, proxy, new_bank(), store)


@pytest.fixture
def standin():
    """For tests that gain nothing from the real server, or must hold back its work."""
    with StandIn() as store, _reached_through_a_proxy(store.url, store) as server:
        yield server


@pytest.fixture(params=["standin", pytest.param("real", marks=pytest.mark.live)])
def hindsight(request):
    if request.param == "standin":
        yield request.getfixturevalue("standin")
    else:
        with _reached_through_a_proxy(request.getfixturevalue("live_hindsight")) as real:
            yield real


@pytest.fixture
def hermes_home(profile):
    return profile.home


@pytest.fixture
def server(request):
    """The server of a test, whichever of the two fixtures above it asked for."""
    return request.getfixturevalue(
        "hindsight" if "hindsight" in request.fixturenames else "standin"
    )


@pytest.fixture
def configure(profile, server, monkeypatch):
    """Points the profile at the server: `configure(scope={memory.scope}, **config_json)`."""
    monkeypatch.setattr(prefetch, "DEADLINE", 60)  # On a loaded machine, answers would be late.

    def configure(scope=(), **config):
        profile.configure(**{"backends": ["hindsight"]} | dict(scope))
        write_config(profile.home, **server.settings(**config))

    configure()
    yield configure
    profile.restart()  # Or it would go on calling a port that the next test's server may get.


@pytest.fixture
def delivered(profile):
    """Waits until the journal has nothing left to deliver but what it has set aside."""
    waiting = "SELECT 1 FROM scope_entries WHERE backend = 'hindsight' AND NOT set_aside"
    return lambda *limit: wait_until(lambda: not query(profile.journal, waiting), *limit)


@pytest.fixture
def stock_provider(hermes_home, monkeypatch):
    """Starts Hermes' own Hindsight provider, keeping it from changing the installed client."""
    from plugins.memory import load_memory_provider

    monkeypatch.setattr("tools.lazy_deps.ensure", lambda *_, **__: None)
    with ExitStack() as started:

        def start(config, session, **caller):
            write_config(hermes_home, **config)
            provider = load_memory_provider("hindsight")
            if provider is None:
                pytest.skip("this Hermes does not bundle Hindsight's provider")
            provider.initialize(session, **caller)
            started.callback(provider.shutdown)
            return provider

        yield start
