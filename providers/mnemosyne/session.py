"""Mnemosyne's part of a session scope."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from hermes_scope import hermes
from hermes_scope.core.backend import Session
from hermes_scope.core.recall import Answer, Query, Recalled
from hermes_scope.providers.mnemosyne.memories import Memories
from hermes_scope.providers.mnemosyne.search import Search
from hermes_scope.providers.mnemosyne.triples import Triples


@dataclass(frozen=True)
class MnemosyneSession(Session):
    memories: Memories
    triples: Triples
    search: Search
    surface: Memories

    def recall(self, query: str, timeout: float) -> Sequence[Recalled]:
        return self.answer(Query(query, self.now()), timeout)

    def answer(self, query: Query, timeout: float) -> Sequence[Recalled]:
        return self.search.answer(query).shown

    def explain(self, query: Query, timeout: float) -> Answer:
        return self.search.answer(query, explain=True)

    def profile(self) -> Sequence[Recalled]:
        return self.search.profile(self.now())

    def now(self) -> datetime:
        """In Hermes' time zone."""
        return hermes.now(self.search.key.home)
