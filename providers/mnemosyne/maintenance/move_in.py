"""What the stock plugin stored: keep each memory from all but its speaker, who recalls it."""

from collections.abc import Iterable
from contextlib import suppress

from hermes_scope.core.backend import Services
from hermes_scope.core.errors import ScopeError, unknown
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.core.keys import DEFAULT_BANK
from hermes_scope.core.moving import Move, MoveIn
from hermes_scope.core.names import hashed_name, is_safe
from hermes_scope.core.wording import counted, memories
from hermes_scope.providers.mnemosyne.maintenance import files, legacy_files, rows, stock_rows
from hermes_scope.providers.mnemosyne.maintenance.selection import hermes_name
from hermes_scope.providers.mnemosyne.maintenance.stock_rows import (
    GLOBAL,
    SESSION,
    WITHHELD,
    Triple,
)
from hermes_scope.providers.mnemosyne.maintenance.stock_sessions import StockSessions
from hermes_scope.providers.mnemosyne.maintenance.stock_settings import stock_bank
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id
from hermes_scope.storage.snapshots import reading

_UNCLAIMED = hashed_name("unclaimed", "")
"""The bank for triples whose speaker is unknown. No setting gives this name, so no one reads it."""
# The `bank` settings under which the owner expects to find what the stock plugin stored.
_USUAL_BANKS = ("{principal}", "{profile}")


def move_in(setup: MoveIn, pool: BankPool, services: Services) -> None:
    stock, own = stock_bank(services.home, setup.config), setup.places.bank(Caller())
    if setup.places.template.text not in _USUAL_BANKS:
        if own != stock and pool.exists(stock):
            setup.say.note(
                f"Your `bank` setting does not use the bank {stock}, which has older memories. "
                "`hermes scope move` takes a session to another bank."
            )
        own = stock
    legacy_files.copy_all(services.home, pool, stock, own, setup.say)
    # Leave out the banks that have just been copied.
    banks = {name for name in pool.names() if is_safe(name) and name != stock} | {own}
    old = StockSessions(pool, setup.places, setup.speakers, banks, {DEFAULT_BANK, own} & banks)
    for problem in old.drop_unreadable():
        setup.say.fault(problem)
    _build_indexes(setup, pool, old.banks)
    _Sorter(setup, old, services).run()


def _build_indexes(setup: MoveIn, pool: BankPool, banks: list[str]) -> None:
    """Otherwise the first question asked of a large bank would wait for this."""
    total = 0
    for name in banks:
        with pool.borrow(name) as bank:
            total += stock_rows.unindexed(bank.db)
    if total:
        with setup.say.progress("Indexing", total) as advance:
            for name in banks:
                with pool.borrow(name) as bank:
                    stock_rows.index_all(bank, advance)
        setup.say.did(f"Indexed {memories(total)} for search.")


class _Sorter:
    def __init__(self, setup: MoveIn, old: StockSessions, services: Services) -> None:
        self._setup = setup
        self._old = old
        self._services = services
        self._pool = old.pool
        self._places = setup.places
        self._say = setup.say

    def run(self) -> None:
        # Everyone reads a shared bank, so there is no one to keep a memory or a triple from.
        is_shared = self._places.template.is_shared
        strange = list(self._triples()) if self._places.is_fixed and not is_shared else []
        self._move([move for move in strange if not move.principal], "out of everyone's recall")
        for claim in self._setup.choices.claims:
            self._claim(claim)
        if not is_shared:
            self._withhold()
            moves = [move for move in strange if move.principal]
            if self._places.is_fixed:
                moves += self._guests()
            elif self._old.strangers():
                self._say.note(
                    "Gateway users do not recall their old memories, because your `bank` setting "
                    "gives a person no one bank. `hermes scope move` places each session."
                )
            self._move(moves, "to their speakers' banks")
            self._restore()
        self._offer_recall()

    def _claim(self, claim: str) -> None:
        session = hermes_name(claim)
        name = f"claimed_{session}"  # Not Hermes' kind of id, and so the owner's.
        if session not in (orphans := self._orphans()):
            for bank in self._owners_banks():
                with reading(self._pool.path(bank)) as db:
                    if name in rows.sessions(db):
                        return
            raise ScopeError(f"--claim: {unknown('unclaimed session', claim, orphans)}")
        if self._places.is_fixed:
            self._move([Move(_UNCLAIMED, self._places.bank(Caller()), session, "")], "to your bank")
        for bank in self._owners_banks():
            with self._pool.borrow(bank) as opened, opened.writing() as db:
                stock_rows.rename(db, session_id(session), name)
        self._say.did(f"The session {claim} is now yours.")

    def _owners_banks(self) -> set[str]:
        return self._old.mixed.intersection(self._old.banks)

    def _orphans(self) -> list[str]:
        """The sessions whose speaker is unknown."""
        found = {hermes_name(old.id) for old in self._old.strangers() if not old.principal}
        if self._pool.exists(_UNCLAIMED):
            found |= files.hermes_sessions(self._pool.path(_UNCLAIMED))
        return sorted(found)

    def _withhold(self) -> None:
        strangers = self._old.strangers()
        if count := self._old.rescope(strangers, GLOBAL, WITHHELD):
            self._say.did(f"Kept {memories(count, 'old global')} of others out of your recall.")
        if orphans := self._orphans():
            self._say.note(
                f"No one recalls {counted(len(orphans), 'old session')}, because Hermes no longer "
                f"knows the speaker: {', '.join(orphans)}"
            )
            self._say.leave("Take such a session as yours", "--claim SESSION")

    def _guests(self) -> list[Move]:
        known = [old for old in self._old.strangers() if old.principal]
        due = [old for old in known if old.principal in self._setup.choices.former_owners]
        known = [old for old in known if old not in due]
        count = memories(sum(old.scopes.total() for old in known), "old")
        people = counted(len({old.principal for old in known}), "user or chat", "users and chats")
        purpose = f"Move {count} of {people} on the gateway to their own banks"
        chosen = self._setup.choices.move_users
        if known and self._say.offer(purpose, "--move-users", chosen=chosen):
            due += known
        return [Move(old.bank, old.home, hermes_name(old.id), old.principal) for old in due]

    def _triples(self) -> Iterable[Move]:
        """A triple cannot be hidden from its bank's owner, so those of others always move."""
        speakers, places = self._old.speakers, self._places
        if not speakers.by_id:
            return
        # What scope itself has stored, or been told to move, is where it should be.
        records = self._services.outbox.scopes(self._services.home)
        served = {record.session for record in records}

        def is_strange(session: str) -> bool:
            caller = speakers.in_transcript(session)
            return caller is None or places.principal(caller) != OWNER

        authors = {
            triple: session_id(session)
            for triple, session in self._triple_authors().items()
            if session not in served and is_strange(session)
        }
        for name in self._owners_banks():
            with self._pool.borrow(name) as bank, bank.writing() as db:
                present = set(map(hermes_name, stock_rows.attribute(db, authors)))
            present &= {*speakers.by_id, *map(hermes_name, authors.values())}
            present -= {record.session for record in records if record.bank == name}
            for session in sorted(filter(is_strange, present)):
                if caller := speakers.in_transcript(session):
                    yield Move(name, places.bank(caller), session, places.principal(caller))
                else:
                    yield Move(name, _UNCLAIMED, session, "")

    def _move(self, moves: list[Move], where: str) -> None:
        self._setup.move(moves, where)
        self._old.names |= {move.target for move in moves}

    def _triple_authors(self) -> dict[Triple, str]:
        """The stock plugin did not record who added a triple, but Hermes has each call."""
        found: dict[Triple, str] = {}
        for session, given, reply in self._setup.tool_calls("mnemosyne_triple_add"):
            with suppress(ValueError, TypeError, KeyError):  # The call failed, and stored nothing.
                parts = (str(given[name]) for name in ("subject", "predicate", "object"))
                # A branch copies the messages of the session before it.
                found.setdefault(Triple(int(reply["triple_id"]), *parts), session)
        return found

    def _restore(self) -> None:
        """Give each speaker back what the stock plugin recalled in all their sessions."""
        stock = self._old
        settled = [old for old in stock.sessions() if old.is_with_its_speaker]
        count = stock.rescope(settled, WITHHELD, GLOBAL)
        count += stock.rescope([old for old in settled if old.spans_sessions], SESSION, GLOBAL)
        if count:
            self._say.did(f"Speakers on the gateway recall their {memories(count, 'old')} again.")

    def _offer_recall(self) -> None:
        is_shared = self._places.template.is_shared
        hidden = [
            old
            for old in self._old.sessions()
            if (old.principal == OWNER if is_shared else old.is_with_its_speaker)
        ]
        if not (count := sum(old.scopes[SESSION] for old in hidden)):
            return
        readers = "by all who share the bank" if is_shared else "in the speaker's later sessions"
        what = f"{memories(count, 'old session-only')} recallable {readers}"
        chosen = self._setup.choices.recall_old
        if self._say.offer(f"Make {what}", "--recall-old", chosen=chosen, default=not is_shared):
            self._old.rescope(hidden, SESSION, GLOBAL)
            self._say.did(f"Made {what}.")
