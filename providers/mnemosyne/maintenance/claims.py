"""Which of a bank's rows are one principal's. Mnemosyne records sessions, and not people."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from hermes_scope.core.backend import Services
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import DEFAULT_BANK, ScopeKey
from hermes_scope.providers.mnemosyne.maintenance import rows
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection, is_hermes_session
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id, turn_ids
from hermes_scope.storage.snapshots import reading


class Claims:
    """The claims of the principal whose scopes are `keys`, against everyone's in the ledger."""

    def __init__(self, keys: Sequence[ScopeKey], services: Services) -> None:
        template, self._outbox = services.settings.bank, services.outbox
        self.banks = {key.bank for key in keys}
        """The banks that the principal is known to have written to."""
        self._principal, self._is_owner = keys[0].principal, keys[0].is_owner
        self._filed: defaultdict[str, list[ScopeKey]] = defaultdict(list)
        # The banks that were made for one person, or for everyone.
        self._made_for: dict[str, str | None] = {}
        for key in {*keys, *services.outbox.scopes(services.home)}:
            self._filed[session_id(key.session)].append(key)
            named = template.fill(key.principal, key.session, key.caller, key.project)
            if template.is_shared:
                self._made_for[named] = None
            elif not key.is_owner:
                self._made_for[named] = key.principal
            if not key.is_owner and key.principal in key.bank:  # Under an earlier template.
                self._made_for[key.bank] = key.principal

    def is_private(self, bank: str) -> bool:
        """Whether the bank exists for this principal alone, so that all of it is theirs."""
        return not self._is_owner and (
            self._principal in bank or self._made_for.get(bank) == self._principal
        )

    def holds(self, bank: str) -> bool:
        """Whether what nobody else has a claim to in the bank is this principal's."""
        is_owners = bank in {DEFAULT_BANK, *self.banks} and bank not in self._made_for
        return is_owners if self._is_owner else self.is_private(bank)

    def within(self, bank: str, sessions: Collection[str]) -> Selection:
        """The principal's part of a bank, which has rows under these session ids."""
        holds, private = self.holds(bank), self.is_private(bank)
        own, contested = set(), False
        for session in sessions:
            filed = self._filed.get(session, ())
            writers = {k.principal for k in filed if k.bank == bank} or {k.principal for k in filed}
            # Mnemosyne's own tools wrote it. A Hermes session that nobody claims could be anyone's.
            unclaimed = not is_hermes_session(session)
            if private or writers == {self._principal} or (holds and unclaimed):
                own.add(session)
            elif self._principal in writers:
                contested = True
        # Two API clients can have one session id. The journal knows whose each turn was.
        turns = self._outbox.turns_of(self._principal) if contested else ()
        ids = frozenset(id_ for turn in turns for id_ in turn_ids(turn))
        return Selection(frozenset(own), ids, unattributed=holds)

    def parts(self, pool: BankPool, *, skip_private: bool = False) -> dict[str, Selection]:
        """The principal's part of each bank that has any."""
        parts = {}
        for bank in pool.names():
            if skip_private and self.is_private(bank):
                continue
            try:
                if selection := self.part(bank, pool.path(bank)):
                    parts[bank] = selection
            except Unavailable:  # The damage to someone else's bank is no reason to refuse.
                if bank in self.banks or self.holds(bank):
                    raise
        return parts

    def part(self, bank: str, path: Path) -> Selection | None:
        with reading(path) as db:
            selection = self.within(bank, rows.sessions(db))
            return selection if rows.has_any(db, selection) else None
