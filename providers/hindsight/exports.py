"""A document as `export` gives it, and how `import` merges such records back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from pydantic import BaseModel, ValidationError

from hermes_scope.core.backend import Outbox
from hermes_scope.core.entries import Write
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.maintenance import Merge, Record
from hermes_scope.providers.hindsight import documents
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.document_text import DocumentText
from hermes_scope.providers.hindsight.server import Json, Server


class ExportedDocument(BaseModel):
    bank: str
    id: str
    text: str | None
    tags: list[str] | None = None
    metadata: dict[str, str] | None = None
    said_at: str | None = None
    """The first release's exports lack this and `context`."""
    context: str | None = None


def record_of(bank: str, stored: Json) -> Json:
    given = stored.get("retain_params") or {}
    return {
        "bank": bank,
        "id": stored["id"],
        "text": stored["original_text"],
        "tags": stored.get("tags"),
        "metadata": stored.get("document_metadata"),
        "said_at": given.get("event_date") or stored.get("created_at"),
        "context": given.get("context"),
    }


@dataclass(frozen=True, slots=True)
class Importer:
    """Journals each document for the principal's own bank, whichever bank the file names."""

    outbox: Outbox
    banks: Banks
    server: Server

    def merge(self, merge: Merge) -> Counter[str]:
        counts: Counter[str] = Counter()
        present = cache(lambda bank: {each["id"] for each in self.server.documents(bank)})
        ever_stored = cache(self.server.ever_stored)
        for record in map(_checked, merge.records):
            metadata = record.metadata or {}
            key = merge.keys[0]
            key = replace(key, session=metadata.get("session_id", key.session), parent="")
            bank, name = self.banks.bank_for(key), documents.copy_id(record.bank, record.id)
            screen = partial(merge.screen, record.id)
            if not present(bank).isdisjoint({name, record.id}):
                counts["present"] += 1
            # The server's record of a retain outlasts the document, and so tells of its removal.
            elif ever_stored(bank).isdisjoint({name, record.id}) and (
                text := _screened(record.text or "", screen)
            ):
                counts["added"] += 1
                present(bank).add(name)
                if merge.apply:
                    values = _item(record, key.principal) | {"document_id": name, "content": text}
                    context = screen(record.context or "") or None
                    self.outbox.write(key, Write(documents.RESTORE, values | {"context": context}))
            else:
                counts["forgotten"] += 1
        return counts


def _checked(record: Record) -> ExportedDocument:
    try:
        return ExportedDocument.model_validate(record)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "record"
        raise ScopeError(
            f"A Hindsight document in the file has a bad {place}: {first['msg']}"
        ) from None


def _screened(text: str, screen: Callable[[str], str]) -> str:
    document = DocumentText(text)
    turns = [turn.map(screen) for turn in document.turns]
    return document.with_turns(turns) if turns else screen(text).strip()


def _item(record: ExportedDocument, principal: str) -> Json:
    metadata = (record.metadata or {}) | {"principal": principal}
    metadata.pop(documents.COPIED_FROM, None)  # `erase` would delete whatever it names.
    began = record.said_at or DocumentText(record.text or "").began or metadata.get("retained_at")
    return {"tags": record.tags, "metadata": metadata} | ({"timestamp": began} if began else {})
