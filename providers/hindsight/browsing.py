"""A principal's documents as the memories that `list`, `show` and the dashboard display."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from hermes_scope.core.maintenance import Kind, MemoryFilter, StoredMemory
from hermes_scope.providers.hindsight import documents
from hermes_scope.providers.hindsight.document_text import DocumentText
from hermes_scope.providers.hindsight.principal_documents import PrincipalDocuments
from hermes_scope.providers.hindsight.server import Json, Server


@dataclass(frozen=True, slots=True)
class Browser:
    theirs: PrincipalDocuments
    server: Server
    zone: tzinfo
    turn_context: str

    def page(self, chosen: MemoryFilter, limit: int, offset: int) -> Sequence[StoredMemory]:
        newest = sorted(self._chosen(chosen), key=lambda each: self._when(each[1]), reverse=True)
        page = (self._read(bank, listed["id"]) for bank, listed in newest[offset : offset + limit])
        return list(filter(None, page))

    def one(self, name: str) -> StoredMemory | None:
        return next(filter(None, (self._read(bank, name) for bank in self.theirs.banks)), None)

    def counts_by_day(self, chosen: MemoryFilter) -> Mapping[date, int]:
        return Counter(self._when(listed).date() for _, listed in self._chosen(chosen))

    def _chosen(self, chosen: MemoryFilter) -> list[tuple[str, Json]]:
        def is_chosen(listed: Json) -> bool:
            when, session = self._when(listed), documents.metadata_of(listed).get("session_id")
            return (
                listed["id"].startswith(chosen.id_prefix)
                and (not chosen.kinds or self._kind(listed) in chosen.kinds)
                and (chosen.since is None or when >= chosen.since)
                and (chosen.before is None or when < chosen.before)
                and (chosen.sessions is None or session in chosen.sessions)
            )

        return [(bank, listed) for bank, listed in self.theirs.listed() if is_chosen(listed)]

    def _read(self, bank: str, name: str) -> StoredMemory | None:
        stored = self.server.document(bank, name)
        if not (stored and self.theirs.owns(bank, stored)):
            return None
        text, metadata = stored["original_text"] or "", documents.metadata_of(stored)
        turns = DocumentText(text).turns
        return StoredMemory(
            id=name,
            kind=self._kind(stored),
            text="\n".join(turn.user for turn in turns) if turns else text,
            when=self._when(stored),
            reply="\n".join(turn.assistant for turn in turns),
            speaker=metadata.get("user_name", "") if documents.caller_of(stored).is_group else "",
            bank=bank,
            session=metadata.get("session_id", ""),
        )

    def _kind(self, stored: Json) -> Kind:
        """A list gives no text, but only turns bear the label that the settings give them."""
        context = (stored.get("retain_params") or {}).get("context")
        return "turn" if context == self.turn_context else "saved"

    def _when(self, stored: Json) -> datetime:
        when = documents.said_at(stored) or datetime.fromisoformat(stored["updated_at"])
        return when.astimezone(self.zone)
