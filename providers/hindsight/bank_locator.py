"""Which banks may hold the words of some scopes' people, and whose a document there is."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from hermes_scope.core.identity import OWNER, principal_of
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.hindsight import documents
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.documents import Json


class BankLocator:
    def __init__(self, keys: Sequence[ScopeKey], banks: Banks, owners: Collection[str]) -> None:
        self._owners = owners
        direct = [key for key in keys if key.caller.is_direct_message]
        # A document names a user by their first id only, and by what they were at the time.
        self._now = {
            principal_of(caller, ""): key.principal
            for key in direct
            for caller in (key.caller, replace(key.caller, user_id_alt=""))
        }
        self.owners_banks = {banks.bank_for(replace(key, principal=OWNER)) for key in keys}
        """By default the stock provider filed everyone in these."""
        as_guests = (replace(k, principal=principal_of(k.caller, "")) for k in direct if k.is_owner)
        earlier = {*map(banks.stock_bank_for, keys), *map(banks.bank_for, as_guests)}
        self.abandoned = earlier - self.owners_banks
        """The stock provider's bank for each user, and those of guests who became the owner."""

    def is_guests(self, stored: Json) -> bool:
        """What a cron job said to the stock provider is no guest's."""
        is_a_persons = documents.is_ours(stored) or documents.is_chat(stored)
        return is_a_persons and self.author(stored) not in (None, OWNER)

    def author(self, stored: Json) -> str | None:
        named = documents.author(stored, self._owners)
        return named and self._now.get(named, named)
