"""Forgets a statement in one bank: in the documents first, then in the facts drawn from them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from hermes_scope.providers.hindsight.documents import said_at
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.text_search import candidates
from hermes_scope.providers.hindsight.transcripts import Cut, without
from hermes_scope.search.terms import terms


@dataclass(frozen=True, slots=True)
class Forgetting:
    server: Server
    bank: str
    statements: Sequence[str]
    cut: Cut
    principal: str
    author: Callable[[Json], str | None]
    asked_at: datetime

    def documents(self) -> set[str]:
        """The names of those that may have to be revised."""
        return {
            listed["id"]
            for statement in self.statements
            for listed in candidates(statement, lambda w: self.server.documents(self.bank, word=w))
            if self._is_theirs(listed)
        }

    def revise(self, stored: Json) -> Json:
        """Another program's document is left as it is, since its format is unknown."""
        text, given = stored["original_text"], stored.get("retain_params") or {}
        if not (isinstance(text, str) and self._is_theirs(stored)):
            return stored
        rest, context = without(text, self.cut), self.cut(given.get("context") or "")
        if rest == text and context == (given.get("context") or ""):
            return stored
        changes = {"original_text": rest, "retain_params": given | {"context": context or None}}
        return stored | changes if rest.strip() else {}

    def withdraw_facts(self) -> set[str]:
        """Blank the facts that state it although their documents, in other words, do not.

        Returns the names of those documents, which stay as they are.
        """
        kept = set()
        for fact in {fact["id"]: fact for fact in self._facts()}.values():
            name = fact.get("document_id")
            source = self.server.document(self.bank, name) if name else {}
            if self.author(source) in (None, self.principal) and not self._is_later(source):
                self.server.withdraw(self.bank, fact["id"])
                kept.add(name or fact["id"])
        return kept

    def _facts(self) -> Iterator[Json]:
        for statement in self.statements:
            for memory in candidates(statement, partial(self.server.memories, self.bank)):
                if self.cut(memory["text"]) != memory["text"]:
                    is_derived = memory["fact_type"] == "observation"
                    yield from self._sources(memory, statement) if is_derived else [memory]

    def _sources(self, observation: Json, statement: str) -> Iterator[Json]:
        """An observation can only be drawn again, without the facts nearest to the statement."""
        sources = self.server.memory(self.bank, observation["id"]).get("source_memories", ())
        wanted = set(terms(statement))
        shared = {each["id"]: len(wanted.intersection(terms(each["text"]))) for each in sources}
        nearest = (name for name, count in shared.items() if count == max(shared.values()))
        return filter(None, (self.server.memory(self.bank, name) for name in nearest))

    def _is_theirs(self, stored: Json) -> bool:
        return self.author(stored) == self.principal and not self._is_later(stored)

    def _is_later(self, stored: Json) -> bool:
        """A removal that had to wait must spare what has been said again since."""
        said = said_at(stored)
        return said is not None and said > self.asked_at
