"""The sessions that the stock plugin left in a home's banks, each with its speaker."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.core.places import Places
from hermes_scope.core.speakers import Speakers
from hermes_scope.providers.mnemosyne.maintenance import stock_rows
from hermes_scope.providers.mnemosyne.maintenance.selection import hermes_name, is_hermes_session
from hermes_scope.providers.mnemosyne.pool import BankPool


@dataclass(frozen=True, slots=True)
class OldSession:
    bank: str
    id: str
    scopes: Counter[str]
    """How many memories it has of each scope."""
    principal: str
    """Empty if the speaker is unknown."""
    home: str
    """The speaker's own bank, if they have one."""
    spans_sessions: bool

    @property
    def is_with_its_speaker(self) -> bool:
        return self.principal == OWNER or self.bank == self.home


@dataclass(slots=True)
class StockSessions:
    """It looks at the banks afresh each time, so a run that was killed is finished by the next."""

    pool: BankPool
    places: Places
    speakers: Speakers
    names: set[str]
    mixed: set[str]
    """Those of the owner's banks in which the stock plugin may have filed other people."""

    @property
    def banks(self) -> list[str]:
        return sorted(filter(self.pool.exists, self.names))

    def drop_unreadable(self) -> list[str]:
        """Go on without other people's banks that cannot be opened, and return why."""
        problems = []
        for name in sorted(set(self.banks) - self.mixed):
            try:
                with self.pool.borrow(name):
                    pass
            except Unavailable as error:
                self.names.remove(name)
                problems.append(str(error))
        return problems

    def sessions(self) -> list[OldSession]:
        return [old for bank in self.banks for old in self._survey(bank)]

    def strangers(self) -> list[OldSession]:
        """Other people's sessions in the owner's banks."""
        found = (old for bank in self.banks if bank in self.mixed for old in self._survey(bank))
        return [old for old in found if not old.is_with_its_speaker]

    def rescope(self, sessions: Iterable[OldSession], old: str, new: str) -> int:
        by_bank = defaultdict(list)
        for session in sessions:
            if session.scopes[old]:
                by_bank[session.bank].append(session.id)
        count = 0
        for name, ids in by_bank.items():
            with self.pool.borrow(name) as bank, bank.writing() as db:
                count += stock_rows.rescope(db, ids, old, new)
        return count

    def _survey(self, name: str) -> list[OldSession]:
        with self.pool.borrow(name) as bank:
            census = stock_rows.census(bank.db)
        found = []
        for id_, scopes in census.items():
            caller = self.speakers.of(hermes_name(id_)) if is_hermes_session(id_) else Caller()
            principal = self.places.principal(caller) if caller else ""
            home = self.places.bank(caller) if caller else ""
            spans = is_hermes_session(id_) and self.speakers.spans_sessions(hermes_name(id_))
            found.append(OldSession(name, id_, scopes, principal, home, spans))
        return found
