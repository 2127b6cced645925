"""Forgets a fact in one bank: in the documents first, then in the facts drawn from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial

from hermes_scope.core.entries import Forget
from hermes_scope.core.forgetting import Excerpt
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.hindsight import documents
from hermes_scope.providers.hindsight.cuts import Cuts, differences, overlap
from hermes_scope.providers.hindsight.document_text import DocumentText
from hermes_scope.providers.hindsight.principal_documents import PrincipalDocuments
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.text_search import candidates
from hermes_scope.search.forgetting.cutter import Cutter


@dataclass(frozen=True)
class Forgetting:
    """It reads the bank's facts once, so each attempt needs a new one."""

    server: Server
    theirs: PrincipalDocuments
    bank: str
    key: ScopeKey
    forget: Forget
    asked_at: datetime

    def documents(self) -> set[str]:
        """The names of those that may have to be revised."""
        found = candidates(self._wordings, lambda word: self.server.documents(self.bank, word=word))
        return {listed["id"] for listed in found if self._is_theirs(listed)} | self._sources

    def revise(self, stored: Json) -> Json:
        """Another program's document is left as it is, since its format is unknown."""
        text, given = stored["original_text"], stored.get("retain_params") or {}
        if not (isinstance(text, str) and self._is_theirs(stored)):
            return stored
        transcript = DocumentText(text)
        cuts = Cuts(self.forget, is_source=stored["id"] in self._sources)
        if transcript.turns:
            rest = cuts.transcript(transcript, is_group=documents.caller_of(stored).is_group)
        elif self.forget.is_confined:
            rest = text
        else:
            rest = cuts.note(text)
            context = given.get("context")
            given = given | {"context": self._cutter.cut(context) or None} if context else given
        if rest == text and given == (stored.get("retain_params") or {}):
            return stored
        return stored | {"original_text": rest, "retain_params": given} if rest else {}

    def withdraw_facts(self) -> set[str]:
        """Blank the facts that state it although no sentence of their documents could be cut.

        Returns the names of those documents.
        """
        for fact in self._facts:
            self.server.withdraw(self.bank, fact["id"])
        return self._sources

    def excerpts(self) -> Iterator[Excerpt]:
        """What would go."""
        changed = set()
        for name in sorted(self.documents()):
            old = self.server.document(self.bank, name)
            if old and (new := self.revise(old)) != old:
                changed.add(name)
                yield from differences(name, old["original_text"], new.get("original_text", ""))
        for fact in self._facts:
            if fact.get("document_id") not in changed:
                yield Excerpt(fact["id"], "saved", fact["text"])

    @cached_property
    def _facts(self) -> list[Json]:
        """The extracted facts that state it. The model knows only their wording, not the user's."""
        found: dict[str, Json] = {}
        for memory in candidates(self._wordings, partial(self.server.memories, self.bank)):
            if self._cutter.cut(memory["text"]) != memory["text"]:
                is_derived = memory["fact_type"] == "observation"
                found |= {f["id"]: f for f in (self._grounds(memory) if is_derived else [memory])}
        return [fact for fact in found.values() if self._may_withdraw(fact)]

    @cached_property
    def _sources(self) -> set[str]:
        return {fact["document_id"] for fact in self._facts if fact.get("document_id")}

    def _grounds(self, observation: Json) -> Iterator[Json]:
        """An observation can only be drawn again, without the facts that come nearest."""
        sources = self.server.memory(self.bank, observation["id"]).get("source_memories", ())
        shared = {each["id"]: overlap(self.forget, each["text"]) for each in sources}
        nearest = (name for name, count in shared.items() if count == max(shared.values()))
        return filter(None, (self.server.memory(self.bank, name) for name in nearest))

    def _may_withdraw(self, fact: Json) -> bool:
        """What another program put in the owner's bank is the owner's."""
        name = fact.get("document_id")
        source = self.server.document(self.bank, name) if name else {}
        is_foreign = self.key.is_owner and documents.author(source, ()) is None
        if self.forget.is_confined and not DocumentText(source.get("original_text") or "").turns:
            return False
        return self._is_theirs(source) or (is_foreign and self._is_concerned(source))

    def _is_theirs(self, stored: Json) -> bool:
        return self.theirs.owns(self.bank, stored) and self._is_concerned(stored)

    def _is_concerned(self, stored: Json) -> bool:
        """A removal that had to wait must spare what has been said again since."""
        said, session = documents.said_at(stored), documents.metadata_of(stored).get("session_id")
        is_earlier = said is None or said <= self.asked_at
        return is_earlier and (session == self.key.session or not self.forget.is_confined)

    @property
    def _wordings(self) -> list[str]:
        return [*self.forget.statements, self.forget.words, *self.forget.quotes]

    @property
    def _cutter(self) -> Cutter:
        return Cutter.of(self.forget)
