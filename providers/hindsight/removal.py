"""Takes text out of stored documents, and out of the requests that carried them.

Each step can be repeated: it starts from what the server holds now. A rewritten document replaces
its original only once the server has extracted it, so a failure loses none of the rest.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from hermes_scope.core.backend import Notices
from hermes_scope.core.entries import Batch
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.text import fingerprint
from hermes_scope.providers.hindsight import documents
from hermes_scope.providers.hindsight.operations import GIVEN_UP, Payloads, operation_for
from hermes_scope.providers.hindsight.revisions import Revise
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.settings import HindsightSettings


@dataclass(frozen=True, slots=True)
class Removal:
    settings: HindsightSettings
    server: Server
    notices: Notices

    def apply(self, batch: Batch, find: Callable[[], Collection[str]], revise: Revise) -> list[str]:
        """Revise the documents that `find` names.

        Returns the operations to wait for, after which it must be applied again.
        """
        bank, payloads = batch.address, Payloads(self.server, batch.address)

        def holds(retain: Json) -> bool:
            return any(revise(item) != item for item in payloads.items(retain))

        # What is still being stored would come after the revision, and bring the text back.
        if unfinished := payloads.unfinished(holds):
            return unfinished
        found = {name: self.server.document(bank, name) for name in find()}
        stored = list(filter(None, found.values()))
        changes = [(old, new) for old in stored if (new := revise(old)) != old]
        changed = {old["id"] for old, _ in changes}

        def is_stale(retain: Json) -> bool:
            name = retain.get("document_id")  # An old server does not say.
            is_orphan = not name or retain["status"] in GIVEN_UP or found.get(name) == {}
            return name in changed or (is_orphan and holds(retain))

        # These go first: once the document is revised, nothing would lead to them.
        payloads.delete(is_stale, _earliest(stored))
        if payloads.refusal:
            self.notices.report(
                f"hindsight payloads {bank}",
                f"Removed text stays in the operations of Hindsight's bank {bank}, where it is "
                f"never recalled: {payloads.refusal} when asked to delete them.",
                batch.entries[0].key.principal,
            )
        return [started for old, new in changes if (started := self._replace(batch, old, new))]

    def _replace(self, batch: Batch, old: Json, new: Json) -> str | None:
        bank, name = batch.address, old["id"]
        if not new:
            self.server.delete_document(bank, name)
            return None
        work = f"{batch.id}/{name}/{fingerprint(old['original_text'])}"
        operation, status = operation_for(self.server, bank, work)
        if status == "not_found":
            return self.server.retain(bank, documents.item_of(new, self.settings), operation)
        if status == "completed" and self.server.document(bank, name) == old:
            raise ScopeError(f"Hindsight has not replaced the document {name}; see its log")
        return operation


def _earliest(stored: Sequence[Json]) -> datetime | None:
    """A time before which no retain of these was asked for. The stock provider's span many."""
    if not stored or not all(map(documents.is_original, stored)):
        return None
    times = [documents.said_at(each) for each in stored]
    return min(filter(None, times)) if all(times) else None
