"""One principal's documents, in every bank that they have used."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hermes_scope.core.backend import Services
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.hindsight.bank_locator import BankLocator
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.documents import COPIED_FROM, metadata_of
from hermes_scope.providers.hindsight.exports import record_of
from hermes_scope.providers.hindsight.operations import Payloads
from hermes_scope.providers.hindsight.server import Json, Server

# What the server derives from a bank's documents, and lets no one delete for one person.
_DERIVED = {
    "llm-requests": "log of language model calls, which is kept for a day by default",
    "audit-logs": "audit log",
    "mental-models": "mental models, until the server has refreshed them",
}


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
        self.banks = sorted(self._private | used | where.owners_banks | where.abandoned)

    def owns(self, bank: str, stored: Json) -> bool:
        """All of their own banks is theirs, and their part of the others."""
        return bank in self._private or self._where.author(stored) == self._principal

    def listed(self) -> Iterator[tuple[str, Json]]:
        for bank in self.banks:
            yield from ((bank, d) for d in self._server.documents(bank) if self.owns(bank, d))

    def export(self) -> Iterator[Json]:
        for bank, name in self._documents():
            if stored := self._server.document(bank, name):
                yield record_of(bank, stored)

    def erase(self) -> list[str]:
        """Returns a sentence on each place where the server may keep some of their words."""
        theirs: dict[str, set[str]] = {bank: set() for bank in self.banks}
        for bank, name in self._documents():
            theirs.setdefault(bank, set()).add(name)
        # Their own banks go last, since the copies there lead to the originals.
        shared = sorted(theirs.keys() - self._private)
        kept = [
            place
            for bank in shared
            for place in self.erase_from(bank, theirs[bank], partial(self.owns, bank))
        ]
        for bank in sorted(self._private):
            self._server.delete_bank(bank)
        return kept

    def erase_from(
        self, bank: str, names: set[str], is_doomed: Callable[[Json], bool]
    ) -> list[str]:
        """Delete some documents. `is_doomed` tells the requests whose documents have gone."""
        server, payloads = self._server, Payloads(self._server, bank)
        others = {listed["id"] for listed in server.documents(bank)} - names

        def is_theirs(retain: Json) -> bool:
            name = retain.get("document_id")
            if name in names or name in others:
                return name in names
            return any(map(is_doomed, payloads.items(retain)))

        if payloads.unfinished(is_theirs):
            raise ScopeError(f"Hindsight is still storing their words in {bank}; try again shortly")
        if not (payloads.delete(is_theirs) or names):
            return []
        for name in names:
            server.delete_document(bank, name)
        was_theirs = self._principal == OWNER or bank in self._where.abandoned
        if was_theirs and not server.documents(bank):
            server.delete_bank(bank)
            return []
        places = [what for path, what in _DERIVED.items() if server.may_hold(bank, path)]
        if payloads.refusal:
            places.append(f"operations ({payloads.refusal} when asked to delete them)")
        return [f"The Hindsight bank {bank} may quote them in its {place}." for place in places]

    def _documents(self) -> list[tuple[str, str]]:
        """Each copy comes after its original."""
        originals, found = [], []
        for bank, listed in self.listed():
            found.append((bank, listed["id"]))
            source, _, name = metadata_of(listed).get(COPIED_FROM, "").partition("/")
            if name:
                originals.append((source, name))
        return list(dict.fromkeys([*originals, *found]))
