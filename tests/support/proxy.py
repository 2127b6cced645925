"""A proxy that puts the stand-in's faults in front of any Hindsight server."""

from contextlib import contextmanager

import httpx

from hermes_scope.testing.unreliable_server import Reply, UnreliableServer


@contextmanager
def fault_proxy(upstream):
    with httpx.Client(base_url=upstream, trust_env=False, timeout=120) as client:

        def forward(request):
            response = client.request(request.method, request.target, json=request.body)
            return Reply(response.status_code, response.json())

        with UnreliableServer(forward) as proxy:
            yield proxy
