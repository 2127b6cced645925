"""Mnemosyne as a back end."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from hermes_scope.core.backend import Backend, Finding, Services
from hermes_scope.core.entries import Batch, Forget
from hermes_scope.core.forgetting import Trace
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.providers.mnemosyne.extras import EXTRA_TOOLS
from hermes_scope.providers.mnemosyne.maintenance import health
from hermes_scope.providers.mnemosyne.maintenance.custody import Custody
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.tools import CORE_TOOLS
from hermes_scope.providers.mnemosyne.writer import BankWriter


class MnemosyneBackend(Backend):
    tools = (*CORE_TOOLS, *EXTRA_TOOLS)
    prompt = (
        "You have long-term memory (Mnemosyne): conversations are saved, and relevant parts are "
        "recalled with each message. The mnemosyne_* tools save and find more."
    )
    atomic = True
    forgets = True
    batch_size = 100

    def __init__(
        self, pool: BankPool, embedder: Embedder, writer: BankWriter, services: Services
    ) -> None:
        self.pool = pool
        self.embedder = embedder
        self._writer = writer
        self._services = services

    def start(self) -> None:
        self.embedder.start()

    def deliver(self, batch: Batch) -> None:
        self._writer.deliver(batch)

    def trace(self, key: ScopeKey, forget: Forget) -> Trace:
        return self._writer.trace(key, forget)

    def drain(self, timeout: float) -> None:
        self._writer.finish()
        self.pool.empty_logs()

    def examine(self, *, thorough: bool) -> Iterable[Finding]:
        return health.examine(self.pool, thorough=thorough)

    def export(self, keys: Sequence[ScopeKey]) -> Iterable[Mapping[str, Any]]:
        return Custody(keys, self.pool, self._services).export()

    def erase(self, keys: Sequence[ScopeKey]) -> None:
        Custody(keys, self.pool, self._services).erase()
