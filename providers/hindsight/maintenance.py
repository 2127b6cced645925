"""Export and erase one principal's documents, in every bank that they have used."""

from collections.abc import Iterator, Sequence

from hermes_scope.core.backend import Services
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.hindsight.bank_locator import BankLocator
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.documents import COPIED_FROM, metadata_of
from hermes_scope.providers.hindsight.server import Json, Server


class PrincipalDocuments:
    def __init__(
        self,
        keys: Sequence[ScopeKey],
        services: Services,
        banks: Banks,
        server: Server,
    ) -> None:
        self._server = server
        self._principal = principal = keys[0].principal
        self._where = where = BankLocator(keys, banks, services.settings.owners)
        used = set(services.outbox.addresses_of(principal))
        self._private = {banks.bank_for(key) for key in keys if banks.is_private(key)}
        if not keys[0].is_owner:  # Under earlier settings.
            self._private |= {bank for bank in used if principal in bank}
        self._banks = self._private | used | where.owners_banks | where.abandoned

    def export(self) -> Iterator[Json]:
        for bank, name in self._documents():
            if stored := self._server.document(bank, name):
                yield {
                    "bank": bank,
                    "id": name,
                    "text": stored["original_text"],
                    "tags": stored.get("tags"),
                    "metadata": stored.get("document_metadata"),
                }

    def erase(self) -> None:
        elsewhere = [place for place in self._documents() if place[0] not in self._private]
        for bank, name in elsewhere:
            self._server.delete_document(bank, name)
        touched = self._where.abandoned.intersection(bank for bank, _ in elsewhere)
        emptied = {bank for bank in touched if not self._server.documents(bank)}
        for bank in sorted(self._private | emptied):
            self._server.delete_bank(bank)

    def _documents(self) -> list[tuple[str, str]]:
        """All of their own banks, and their part of the others, each copy after its original."""
        originals, found = [], []
        for bank in sorted(self._banks):
            for listed in self._server.documents(bank):
                if bank in self._private or self._where.author(listed) == self._principal:
                    found.append((bank, listed["id"]))
                    source, _, name = metadata_of(listed).get(COPIED_FROM, "").partition("/")
                    if name:
                        originals.append((source, name))
        return list(dict.fromkeys([*originals, *found]))
