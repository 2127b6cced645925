"""The API server: a new agent for each request, and none of them is ever shut down."""

import pytest

from hermes_scope.testing.probe import Probe
from support.frontends.command import one_shot
from support.frontends.gateway import gateway

pytestmark = pytest.mark.slow

TEA, CHESS, JAZZ, ROWING = map(Probe, ["tea", "chess", "jazz", "rowing"])


def test_each_session_key_has_its_own_memory(home, model, stored):
    """A client recalls its own requests and no one else's. One with no key gets nothing."""
    clients = {"key-a": CHESS, "key-b": JAZZ}
    probes = [TEA, *clients.values()]
    one_shot(home, model, TEA.message)
    with gateway(home, model) as server:
        for key, probe in (*clients.items(), (None, ROWING)):
            server.post(probe.words if key is None else probe.message, session_key=key)
        for key, probe in clients.items():
            # The same first message gives all the clients the same session id.
            recalled = server.post("What do I like?", session_key=key).memory
            assert [it for it in probes if it.memory in recalled] == [probe]
        keyless = server.post("What do I like?")
        assert "X-Hermes-Session-Key" in keyless.system
        shown = keyless.system + keyless.memory
        assert [it for it in (*probes, ROWING) if it.words in shown or it.memory in shown] == []
        stored.wait_for(*probes)
    assert not stored.holding(ROWING.words)
    assert len(set(map(stored.bank_of, probes))) == len(probes)
