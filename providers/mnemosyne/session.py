"""Mnemosyne's part of a session scope."""

from dataclasses import dataclass

from hermes_scope.core.backend import Session
from hermes_scope.core.recall import Recalled
from hermes_scope.providers.mnemosyne import library, relevance
from hermes_scope.providers.mnemosyne.memories import Memories
from hermes_scope.providers.mnemosyne.question import is_small_talk
from hermes_scope.providers.mnemosyne.search import Weights
from hermes_scope.providers.mnemosyne.triples import Triples

# More than the prefetch budget holds of ordinary turns.
_CANDIDATES = 20


@dataclass(frozen=True)
class MnemosyneSession(Session):
    memories: Memories
    triples: Triples

    def recall(self, query: str, timeout: float) -> list[Recalled]:
        if is_small_talk(query):
            return []
        question, hits = self.memories.ask(query, _CANDIDATES, Weights())
        return [
            Recalled(hit.excerpt, library.read_stamp(hit.memory.timestamp))
            for hit in relevance.worth_showing(hits, question, Weights())
        ]
