"""Ask every back end about this turn's question at once."""

import time
from collections.abc import Sequence
from concurrent.futures import wait

from hermes_scope.core.errors import explain
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Recalled
from hermes_scope.host.runtime import Runtime
from hermes_scope.journal.batch_delivery import address_topic
from hermes_scope.search.render import render

DEADLINE = 3.0
"""Seconds that a turn waits for a back end that is not on this machine."""


def prefetch(runtime: Runtime, key: ScopeKey, query: str) -> str:
    """The caller holds a lease on the key's scope."""
    deadline = time.monotonic() + DEADLINE
    asked = {
        name: runtime.recall_pool.submit(_ask, runtime, name, key, query, deadline)
        for name, backend in runtime.backends.items()
        if not backend.atomic
    }
    answers = {
        name: _ask(runtime, name, key, query, deadline)
        for name in runtime.backends.keys() - asked.keys()
    }
    in_time, late = wait(asked.values(), max(0, deadline - time.monotonic()))
    for future in late:
        future.cancel()
    answers |= {name: future.result() for name, future in asked.items() if future in in_time}
    return render(answers.get(name, ()) for name in runtime.backends)


def _ask(
    runtime: Runtime, name: str, key: ScopeKey, query: str, deadline: float
) -> Sequence[Recalled]:
    topic = (
        address_topic(name, key.bank)
        if runtime.backends[name].atomic
        else f"recall {name} {key.principal}"
    )
    try:
        with runtime.scopes.lease(key):  # Its own lease, since it may outlast the turn.
            answer = runtime.session(name).recall(query, deadline - time.monotonic())
    except Exception as error:  # noqa: BLE001 - one back end's fault must not silence the others
        runtime.notices.report(
            topic, f"Nothing was recalled from {name}. {explain(error)}", key.principal
        )
        return ()
    if not runtime.backends[name].atomic:
        runtime.notices.resolve(topic)
    return answer
