"""Mnemosyne as a back end."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from pathlib import Path

from hermes_scope.core.backend import Backend, Services
from hermes_scope.core.entries import Batch, Forget, Write
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.forgetting import Trace
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import DEFAULT_BANK, ScopeKey
from hermes_scope.core.maintenance import (
    BankState,
    Finding,
    MemoryFilter,
    Merge,
    Record,
    StoredMemory,
)
from hermes_scope.core.members import Member
from hermes_scope.core.moving import Config, Dialogue, MoveIn
from hermes_scope.core.tools import Tool
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.providers.mnemosyne.maintenance import (
    diagnostics,
    erase,
    export,
    stock_rows,
    stock_settings,
)
from hermes_scope.providers.mnemosyne.maintenance.browsing import Browser
from hermes_scope.providers.mnemosyne.maintenance.claims import Claims
from hermes_scope.providers.mnemosyne.maintenance.merge import merge_records
from hermes_scope.providers.mnemosyne.maintenance.move_in import move_in
from hermes_scope.providers.mnemosyne.maintenance.mover import BankMover
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id
from hermes_scope.providers.mnemosyne.tools import CORE_TOOLS, Remember
from hermes_scope.providers.mnemosyne.writer import BankWriter

Keys = Sequence[ScopeKey]


class MnemosyneBackend(Backend):
    tools: Sequence[Tool] = CORE_TOOLS
    prompt = (
        "You have long-term memory (Mnemosyne): conversations are saved, and relevant parts are "
        "recalled with each message. The mnemosyne_* tools save and find more."
    )
    atomic = True
    forgets = True
    batch_size = 100

    def __init__(
        self,
        pool: BankPool,
        embedder: Embedder,
        writer: BankWriter,
        services: Services,
        browser: Callable[[Keys], Browser],
        claims: Callable[[Keys], Claims],
        mover: BankMover,
    ) -> None:
        self.pool = pool
        self.embedder = embedder
        self._writer = writer
        self._services = services
        self._browser = browser
        self._claims = claims
        self._mover = mover
        if services.settings.tools != "core":
            self.tools = _all_tools()

    def start(self) -> None:
        self.embedder.start()

    def deliver(self, batch: Batch) -> None:
        self._writer.deliver(batch)
        self.pool.make_room()

    def trace(self, key: ScopeKey, forget: Forget) -> Trace:
        return self._writer.trace(key, forget)

    def drain(self, timeout: float) -> None:
        self._writer.finish()
        self.pool.empty_logs()

    def examine(self, *, thorough: bool) -> Iterable[Finding]:
        return diagnostics.examine(self.pool, thorough=thorough)

    def local_banks(self) -> Sequence[BankState]:
        return diagnostics.survey(self.pool)

    def diagnose(self, topic: str, notice: str) -> Finding | None:
        return diagnostics.embedding_fault(topic, notice)

    def warm_up(self, key: ScopeKey) -> str:
        os.environ["HF_HUB_OFFLINE"] = "1"
        try:
            if self.pool.exists(key.bank):
                self.embedder.load()
        except (Unavailable, OSError, ValueError):
            return "The embedding model is not ready, so this search is by keyword."
        return ""

    def memories(
        self, keys: Keys, chosen: MemoryFilter, limit: int, offset: int = 0
    ) -> Sequence[StoredMemory]:
        return self._browser(keys).page(chosen, limit, offset)

    def memory(self, keys: Keys, id_: str) -> StoredMemory | None:
        return self._browser(keys).one(id_)

    def triple_history(self, keys: Keys, subject: str, predicate: str) -> Sequence[StoredMemory]:
        return self._browser(keys).history(subject, predicate)

    def counts_by_day(self, keys: Keys, chosen: MemoryFilter) -> Mapping[date, int]:
        return self._browser(keys).counts_by_day(chosen)

    def saving(self, text: str) -> Write:
        saved = Remember.model_validate({"content": text, "veracity": "stated"})
        return Write("remember", saved.model_dump(mode="json"))

    def export(self, keys: Keys) -> Iterable[Record]:
        return export.records(self._claims(keys), self.pool)

    def describe(self, record: Record) -> tuple[str, str]:
        return export.describe(record)

    def said_at(self, record: Record) -> datetime | None:
        return export.said_at(record)

    def member_in(self, record: Record) -> str | None:
        return export.member_in(record)

    def merge(self, merge: Merge) -> Counter[str]:
        return merge_records(merge, self.pool)

    def erase(self, keys: Keys) -> None:
        erase.principal(keys, self._claims(keys), self.pool, self._services.home)

    def erase_member(self, member: Member) -> Sequence[str]:
        erase.member(member, self.pool, self._services.home)
        return ()

    def mover(self) -> BankMover:
        return self._mover

    @classmethod
    def adopt_settings(cls, home: Path, config: Config, say: Dialogue) -> None:
        stock_settings.adopt(home, config, {tool.name for tool in _all_tools()}, say)

    def inherited_messages(self, key: ScopeKey, chat_key: str) -> Collection[str]:
        sessions = [session_id(name) for name in (key.session, chat_key) if name]
        owners, found = self._services.settings.bank.fill(OWNER, key.session, key.caller), []
        for name in filter(self.pool.exists, {key.bank, owners, DEFAULT_BANK}):
            with self.pool.borrow(name) as bank:
                found += stock_rows.user_messages(bank.db, sessions)
        return found

    def move_in(self, setup: MoveIn) -> None:
        move_in(setup, self.pool, self._services)


def _all_tools() -> Sequence[Tool]:
    from hermes_scope.providers.mnemosyne.extras import EXTRA_TOOLS  # Slow, and seldom offered.

    return *CORE_TOOLS, *EXTRA_TOOLS
