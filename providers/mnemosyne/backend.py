"""Mnemosyne as a back end."""

from hermes_scope.core.backend import Backend
from hermes_scope.core.entries import Batch
from hermes_scope.providers.mnemosyne import changes
from hermes_scope.providers.mnemosyne.bank import BRIEF
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.tools import CORE_TOOLS


class MnemosyneBackend(Backend):
    tools = CORE_TOOLS
    prompt = (
        "You have long-term memory (Mnemosyne): conversations are saved, and relevant parts are "
        "recalled with each message. The mnemosyne_* tools save and find more."
    )
    atomic = True
    batch_size = 200

    def __init__(self, pool: BankPool, embedder: Embedder) -> None:
        self.pool = pool
        self.embedder = embedder

    def start(self) -> None:
        self.embedder.start()

    def deliver(self, batch: Batch) -> None:
        with self.pool.borrow(batch.address, BRIEF) as bank, bank.writing(BRIEF):
            for entry in batch.entries:
                changes.apply(bank, entry)
        self.embedder.request(batch.address)

    def close(self) -> None:
        self.embedder.close()
        self.pool.close()
