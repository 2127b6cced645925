"""Takes text out of stored documents, and out of the requests that carried them.

Each step can be repeated: it starts from what the server holds now. A rewritten document replaces
its original only once the server has extracted it, so a failure loses none of the rest.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING

from hermes_scope.core.backend import Services
from hermes_scope.core.entries import Batch, Forget, Mirror, Retraction
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.forgetting import Trace
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.text import fingerprint
from hermes_scope.providers.hindsight import documents, revisions
from hermes_scope.providers.hindsight.operations import GIVEN_UP, Operation, Payloads, operation_for
from hermes_scope.providers.hindsight.principal_documents import PrincipalDocuments
from hermes_scope.providers.hindsight.revisions import Revise
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.settings import HindsightSettings

if TYPE_CHECKING:
    from hermes_scope.providers.hindsight.forgetting import Forgetting


@dataclass(frozen=True, slots=True)
class Removal:
    settings: HindsightSettings
    services: Services
    server: Server
    documents_of: Callable[[Sequence[ScopeKey]], PrincipalDocuments]

    def apply(self, batch: Batch) -> list[Operation]:
        """Take out what a batch takes back, if anything.

        Returns the operations to wait for, after which it must be applied again.
        """
        entry, bank = batch.entries[0], batch.address
        match entry.body:
            case Retraction(turn=turn, batch=str(carrier)):
                name = documents.document_id(carrier)
                return self._revise(batch, bank, lambda: [name], revisions.without_turn(name, turn))
            case Mirror(action="replace" | "remove" | "clear") as change:
                prefix = documents.mirror_prefix(entry.key, change.target)
                find = partial(self.server.names, bank, prefix)
                return self._revise(batch, bank, find, revisions.without_entries(prefix, change))
            case Forget() as forget:
                everywhere = self._forgettings(entry.key, forget, entry.said_at)
                return [started for each in everywhere for started in self._forget(batch, each)]
        return []

    def trace(self, key: ScopeKey, forget: Forget) -> Trace:
        everywhere = self._forgettings(key, forget, datetime.now(UTC))
        return Trace(forget, [excerpt for each in everywhere for excerpt in each.excerpts()])

    def _forgettings(
        self, key: ScopeKey, forget: Forget, asked_at: datetime
    ) -> Iterator["Forgetting"]:
        from hermes_scope.providers.hindsight.forgetting import Forgetting  # It is slow to load.

        known = self.services.outbox.scopes(self.services.home)
        theirs = self.documents_of([key, *(k for k in known if k.principal == key.principal)])
        return (
            Forgetting(self.server, theirs, bank, key, forget, asked_at) for bank in theirs.banks
        )

    def _forget(self, batch: Batch, forgetting: "Forgetting") -> list[Operation]:
        bank = forgetting.bank
        if started := self._revise(batch, bank, forgetting.documents, forgetting.revise):
            return started
        # The facts are read again, since those of the revised documents have gone.
        if kept := replace(forgetting).withdraw_facts():
            self.services.notices.report(
                f"hindsight documents {batch.id} {bank}",
                "Hindsight no longer recalls what you had it forget, but it was drawn from text "
                f"that could not be cut. Delete it in the bank {bank} if you want that gone too: "
                f"{', '.join(sorted(kept))}.",
                forgetting.key.principal,
            )
        return []

    def _revise(
        self, batch: Batch, bank: str, find: Callable[[], Collection[str]], revise: Revise
    ) -> list[Operation]:
        payloads = Payloads(self.server, bank)

        def holds(retain: Json) -> bool:
            return any(revise(item) != item for item in payloads.items(retain))

        # What is still being stored would come after the revision, and bring the text back.
        if unfinished := payloads.unfinished(holds):
            return [Operation(bank, name) for name in unfinished]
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
            self.services.notices.report(
                f"hindsight payloads {bank}",
                f"Removed text stays in the operations of Hindsight's bank {bank}, where it is "
                f"never recalled: {payloads.refusal} when asked to delete them.",
                batch.entries[0].key.principal,
            )
        started = (self._replace(batch, bank, old, new) for old, new in changes)
        return [Operation(bank, name) for name in started if name]

    def _replace(self, batch: Batch, bank: str, old: Json, new: Json) -> str | None:
        name = old["id"]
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
