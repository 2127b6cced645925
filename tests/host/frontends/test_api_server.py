"""The API server: a new agent for each request, and none of them is ever shut down."""

import pytest

from hermes_scope.testing.probe import Probe
from support.frontends.command import one_shot
from support.frontends.gateway import gateway

pytestmark = pytest.mark.slow

TEA, CHESS, JAZZ, ROWING = map(Probe, ["tea", "chess", "jazz", "rowing"])


def test_each_session_key_has_its_own_memory(home, model, stored):
    """A client recalls its own earlier requests, and never the owner's or another client's."""
    clients = {"key-a": CHESS, "key-b": JAZZ, None: ROWING}
    probes = [TEA, *clients.values()]
    one_shot(home, model, TEA.message)
    with gateway(home, model) as server:
        for key, probe in clients.items():
            server.post(probe.message, session_key=key)
        for key, probe in clients.items():
            # The same first message gives all three clients the same session id.
            recalled = server.post("What do I like?", session_key=key).memory
            assert [it for it in probes if it.memory in recalled] == [probe]
        stored.wait_for(*probes)
    assert len(set(map(stored.bank_of, probes))) == len(probes)
