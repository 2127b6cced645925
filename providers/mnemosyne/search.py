"""Search one session's bank, and the writes that are still on their way to it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from hermes_scope.core.backend import Services
from hermes_scope.core.entries import Entry
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Answer, Query, Recalled
from hermes_scope.providers.mnemosyne import changes, profile, sources
from hermes_scope.providers.mnemosyne.bank import BRIEF
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.providers.mnemosyne.indexer import Indexer
from hermes_scope.providers.mnemosyne.pool import SURFACE, BankPool
from hermes_scope.providers.mnemosyne.records import PRINCIPAL, Memory, project_of, session_id
from hermes_scope.search.periods import Period
from hermes_scope.search.question import Asker, Question, Weights

# These import NumPy, which a process that never searches can do without.
if TYPE_CHECKING:
    from hermes_scope.providers.mnemosyne.store import Store
    from hermes_scope.providers.mnemosyne.vectors import QueryVector
    from hermes_scope.search.engine import Match

_OPEN_WAIT = 1.0
_USUAL = Weights()
_SETTLED_IN_A_TURN = 32


@dataclass(frozen=True, slots=True)
class Found:
    memory: Memory
    match: "Match"


class Search:
    def __init__(
        self,
        key: ScopeKey,
        pool: BankPool,
        indexer: Indexer,
        embedder: Embedder,
        services: Services,
    ) -> None:
        self.key = key
        self._pool = pool
        self._indexer = indexer
        self._embedder = embedder
        self._services = services
        self._asker = Asker(session_id(key.session), project_of(key))

    @property
    def by_meaning(self) -> bool:
        return self._embedder.model is not None

    def surface(self) -> "Search":
        """Of the shared surface."""
        key = replace(self.key, bank=SURFACE, session="shared_surface", project="")
        return Search(key, self._pool, self._indexer, self._embedder, self._services)

    def answer(self, query: Query, *, explain: bool = False) -> Answer:
        """What a message is shown unasked, and if `explain`, the near misses."""
        question = Question.of(query)
        if question.is_small_talk:
            return Answer()
        from hermes_scope.search import engine

        vector = self._vector(question)
        if vector and (model := self._embedder.model):
            question = replace(question, intent=model.intents.classify(vector.vector))
        with self._store(question, vector, question.period, query.now) as store:
            return engine.answer(
                store.reader, query, question, self._asker, store.closeness, explain=explain
            )

    def find(
        self,
        question: Question,
        now: datetime,
        limit: int,
        weights: Weights = _USUAL,
        bounds: Period | None = None,
    ) -> list[Found]:
        """The memories that this session may see, best first, however poorly they match."""
        from hermes_scope.search import engine

        with self._store(question, self._vector(question), bounds or question.period, now) as store:
            matches = engine.matches(
                store.reader,
                question,
                self._asker,
                store.closeness,
                weights=weights,
                bounds=bounds,
                limit=limit,
            )
        return [Found(store.memories[match.hit.text.id], match) for match in matches]

    def profile(self, now: datetime) -> list[Recalled]:
        """The saved facts and lasting statements of this person or group."""
        name, pending = self.key.bank, self._pending()
        stored: Mapping[str, Memory] = {}
        if self._pool.exists(name):
            with self._pool.borrow(name, _OPEN_WAIT) as bank:
                stored = profile.memories(bank.db)
            self._indexer.request(name)  # A session is starting, and will soon search.
        is_shared = self._services.settings.bank.is_shared
        return [
            part
            for memory in changes.preview(pending, stored).values()
            if not is_shared or sources.metadata(memory, PRINCIPAL) == self.key.principal
            for part in profile.lasting(memory, now, self.key.caller.is_group)
        ]

    def _pending(self) -> Sequence[Entry]:
        # A broken journal has its own notice, and is no reason to hide what the bank holds.
        with suppress(Unavailable):
            return self._services.outbox.settle(self.key.bank, at_most=_SETTLED_IN_A_TURN)
        return ()

    def _vector(self, question: Question) -> "QueryVector | None":
        return None if question.wants_period_only else self._embedder.query(question.text)

    @contextmanager
    def _store(
        self, question: Question, vector: "QueryVector | None", period: Period | None, now: datetime
    ) -> Iterator["Store"]:
        from hermes_scope.providers.mnemosyne import sample, vectors
        from hermes_scope.providers.mnemosyne.store import Store

        name, pending = self.key.bank, self._pending()
        memories: Mapping[str, Memory] = {}
        if self._pool.exists(name):
            with ExitStack() as stack:
                try:
                    bank = stack.enter_context(
                        self._pool.borrow(name, BRIEF if pending else _OPEN_WAIT)
                    )
                except Unavailable:
                    if not changes.preview(pending, {}):
                        raise
                else:
                    loaded, is_complete = self._indexer.ready(name, bank)
                    self._embedder.attend(name, has_vectors=partial(vectors.exist, bank.db))
                    store = Store.of_bank(bank.db, loaded, vector, self._asker.thread, now)
                    self._indexer.keep(bank, loaded)
                    if is_complete and not pending:
                        yield store
                        return
                    ids = set(store.best_ids(question, self._asker))
                    ids |= sample.likely(bank.db, question, period)
                    memories = sources.fetch(bank.db, sample.with_partners(ids))
        yield Store.of_sample(
            sample.Sample(changes.preview(pending, memories).values()), self._asker.thread, now
        )
