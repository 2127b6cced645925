"""Give people the documents that were filed before they had their present bank.

Hindsight cannot move a document, so it is retained again. The original is deleted only if another
person recalls it where it is, and only once the server has stored the copy.
"""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from hermes_scope.core.backend import Services
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.names import hashed_name
from hermes_scope.providers.hindsight import documents
from hermes_scope.providers.hindsight.bank_locator import BankLocator
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.delivery import DocumentDelivery
from hermes_scope.providers.hindsight.documents import (
    COPIED_FROM,
    caller_of,
    metadata_of,
)
from hermes_scope.providers.hindsight.operations import OVER, Payloads, operation_for
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.settings import HindsightSettings

_MOVES = "moves"
_POLL_SECONDS = 0.2
_PATIENCE = 600.0


@dataclass(frozen=True, slots=True)
class Transfer:
    principal: str
    source: str
    document: str
    target: str
    copy: str
    """The id in the target."""
    removes: bool
    moves: int
    """How often it has been taken out of the owner's bank. Each time, it is new work to copy."""


@dataclass(frozen=True, slots=True)
class DocumentMigration:
    services: Services
    settings: HindsightSettings
    banks: Banks
    server: Server
    delivery: DocumentDelivery

    def misfiled(
        self, owner: ScopeKey, keys: Sequence[ScopeKey], disowned: Collection[str]
    ) -> list[Transfer]:
        """What is left to do for the owner, and for the people whose scopes `keys` are.

        `disowned` are the principals of accounts that have just ceased to be the owner's.
        """
        where = BankLocator([owner, *keys], self.banks, self.services.settings.owners)
        used = self.services.outbox.addresses_of(OWNER)
        found = [
            transfer
            for bank in sorted(where.owners_banks.union(where.abandoned, used))
            for listed in self.server.documents(bank)
            if (transfer := self._transfer(bank, listed, where, owner, disowned))
        ]
        present = {
            (bank, listed["id"])
            for bank in {transfer.target for transfer in found}
            for listed in self.server.documents(bank)
        }
        due = []
        for transfer in found:
            place = transfer.target, transfer.copy
            is_certain = transfer.removes or transfer.source == transfer.target
            if is_certain or not (place in present or self._was_taken_back(transfer)):
                due.append(transfer)
                present.add(place)
        return due

    def _transfer(
        self,
        bank: str,
        listed: Json,
        where: BankLocator,
        owner: ScopeKey,
        disowned: Collection[str],
    ) -> Transfer | None:
        metadata, caller = metadata_of(listed), caller_of(listed)
        principal, profile = where.author(listed), owner.caller.agent_identity
        if is_disowned := principal == OWNER and documents.speaker(listed) in disowned:
            principal = documents.speaker(listed)
        if principal is None or metadata.get("agent_identity", profile) != profile:
            return None
        in_owners = bank in where.owners_banks
        if documents.is_ours(listed):
            is_astray = in_owners or principal != metadata["principal"]
        else:  # What a cron job said is no guest's, and a bank that was given up stays so.
            is_astray = documents.is_chat(listed) and (in_owners or bank in where.abandoned)
        caller, session = replace(caller, agent_identity=profile), metadata.get("session_id", "")
        target = self.banks.bank_for(ScopeKey(owner.home, principal, "", session, caller))
        name = listed["id"]
        if is_disowned and target == bank:  # In a common bank it only changes hands.
            return Transfer(principal, bank, name, bank, name, removes=False, moves=0)
        if not is_astray or target == bank or (in_owners and principal == OWNER):
            return None
        copy = documents.copy_id(bank, name)
        return Transfer(
            principal, bank, name, target, copy, in_owners, int(metadata.get(_MOVES, 0))
        )

    def _was_taken_back(self, transfer: Transfer) -> bool:
        """Whether one of ours was copied, and has been undone or removed since."""
        if transfer.copy != transfer.document:
            return False
        return operation_for(self.server, transfer.target, _work(transfer))[1] == "completed"

    def carry(self, transfer: Transfer) -> None:
        server, target = self.server, transfer.target
        stored = server.document(transfer.source, transfer.document)
        if not stored.get("original_text"):
            raise ScopeError(f"Hindsight has no text for {transfer.document}")
        # An original that has grown since an interrupted run is copied afresh before it goes.
        work = _work(transfer, stored["original_text"] if transfer.removes else "")
        operation, status = operation_for(server, target, work)
        if status == "not_found":
            self.delivery.set_missions(target)
            running = server.retain(target, self._copy(stored, transfer), operation)
            operation, status = running or operation, "pending" if running else "completed"
        for _ in range(int(_PATIENCE / _POLL_SECONDS)):
            if status in OVER or (status := server.status(target, operation)) in OVER:
                break
            time.sleep(_POLL_SECONDS)
        if status != "completed" or not server.document(target, transfer.copy):
            raise ScopeError(f"Hindsight has not stored a copy; operation {operation} is {status}")
        if transfer.removes:
            server.delete_document(transfer.source, transfer.document)

    def delete_payloads(self, done: Sequence[Transfer]) -> None:
        """Delete the requests that carried the removed originals, where the server allows it."""
        removed = {(each.source, each.document) for each in done if each.removes}
        for bank in {bank for bank, _ in removed}:
            Payloads(self.server, bank).delete_of({name for at, name in removed if at == bank})

    def _copy(self, stored: Json, transfer: Transfer) -> Json:
        if transfer.removes:
            origin = {_MOVES: str(transfer.moves + 1)}
        else:
            origin = {COPIED_FROM: f"{transfer.source}/{transfer.document}"}
        metadata = metadata_of(stored) | origin | {"principal": transfer.principal}
        copy = stored | {"id": transfer.copy, "document_metadata": metadata}
        return documents.item_of(copy, self.settings)


def _work(transfer: Transfer, text: str = "") -> str:
    return hashed_name(
        "copy", repr((transfer.source, transfer.document, text + "+" * transfer.moves))
    )
