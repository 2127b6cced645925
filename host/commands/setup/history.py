"""What the stock plugin stored: keep each memory from all but its speaker, who recalls it."""

from collections.abc import Iterable

from hermes_scope.core.errors import ScopeError, unknown
from hermes_scope.core.identity import OWNER
from hermes_scope.host.commands.output import counted, progress
from hermes_scope.host.commands.relocation import Mover
from hermes_scope.host.commands.setup import triples
from hermes_scope.host.commands.setup.archive import Archive
from hermes_scope.host.commands.setup.choices import Choices
from hermes_scope.host.commands.setup.dialogue import Dialogue, memories
from hermes_scope.host.commands.setup.speakers import account_caller, hermes_name
from hermes_scope.host.runtime import Runtime
from hermes_scope.providers.mnemosyne.maintenance import files, inherited, rows
from hermes_scope.providers.mnemosyne.maintenance.inherited import GLOBAL, SESSION, WITHHELD
from hermes_scope.providers.mnemosyne.maintenance.mover import Move
from hermes_scope.providers.mnemosyne.maintenance.selection import TripleFilter
from hermes_scope.providers.mnemosyne.records import session_id


class History:
    def __init__(self, runtime: Runtime, archive: Archive, say: Dialogue) -> None:
        self._runtime = runtime
        self._archive = archive
        self._pool = archive.pool
        self._places = archive.places
        self._say = say

    def settle(self, choices: Choices) -> None:
        for claim in choices.claims:
            self._claim(claim)
        # Everyone reads a shared bank, so there is no one to keep a global memory from.
        if not self._places.settings.bank.is_shared:
            self._withhold()
            if self._places.is_fixed:
                self._move([*self._owners_other_banks(), *self._guests(choices), *self._triples()])
            elif self._archive.strangers():
                self._say.note(
                    "Gateway users do not recall their old memories, because your `bank` setting "
                    "gives a person no one bank. `hermes scope move` places each session."
                )
            self._restore()
        self._offer_recall(choices)

    def _claim(self, claim: str) -> None:
        name = f"claimed_{hermes_name(claim)}"  # Not Hermes' kind of id, and so the owner's.
        orphans = [old for old in self._archive.strangers() if not old.principal]
        claimed = [old for old in orphans if hermes_name(old.id) == hermes_name(claim)]
        if not claimed and all(old.id != name for old in self._archive.sessions()):
            names = [hermes_name(old.id) for old in orphans]
            raise ScopeError(f"--claim: {unknown('unclaimed session', claim, names)}")
        for old in claimed:
            with self._pool.borrow(old.bank) as bank, bank.writing() as db:
                inherited.rename(db, old.id, name)
            self._say.did(f"The session {claim} is now yours.")

    def _withhold(self) -> None:
        strangers = self._archive.strangers()
        if count := self._archive.rescope(strangers, GLOBAL, WITHHELD):
            self._say.did(f"Kept {memories(count, 'old global')} of others out of your recall.")
        if orphans := [hermes_name(old.id) for old in strangers if not old.principal]:
            self._say.note(
                f"No one recalls {counted(len(orphans), 'old session')}, because Hermes no longer "
                f"knows the speaker: {', '.join(orphans)}"
            )
            self._say.leave("Take such a session as yours", "--claim SESSION")

    def _owners_other_banks(self) -> Iterable[Move]:
        """An account that becomes the owner's brings along the bank that it had."""
        places, before = self._places, self._places.without_owners()
        callers = {*self._archive.speakers.callers, *map(account_caller, places.owners)}
        former = {
            (before.bank(caller), before.principal(caller), places.bank(caller))
            for caller in callers
            if places.principal(caller) == OWNER
        }
        for source, principal, target in sorted(former):
            if self._pool.exists(source):
                with files.reading(self._pool.path(source)) as db:
                    sessions = rows.sessions(db)
                yield from (Move(source, target, hermes_name(id_), principal) for id_ in sessions)
                yield Move(source, target, triples=TripleFilter())

    def _guests(self, choices: Choices) -> list[Move]:
        known = [old for old in self._archive.strangers() if old.principal]
        count = memories(sum(old.scopes.total() for old in known), "old")
        people = counted(len({old.principal for old in known}), "user or chat", "users and chats")
        purpose = f"Move {count} of {people} on the gateway to their own banks"
        if not (known and self._say.offer(purpose, "--move-users", chosen=choices.move_users)):
            return []
        return [Move(old.bank, old.home, hermes_name(old.id), old.principal) for old in known]

    def _triples(self) -> Iterable[Move]:
        """A triple cannot be hidden from its bank's owner, so those of others always move."""
        speakers, places = self._archive.speakers, self._places
        guests = {
            session: caller
            for session, caller in speakers.by_id.items()
            if caller and places.principal(caller) != OWNER
        }
        if not guests:
            return
        # What scope itself has stored, or been told to move, is where it should be.
        records = self._runtime.ledger.records()
        unserved = guests.keys() - {record.session for record in records}
        written = triples.authors(self._runtime.home)
        authors = {triple: session_id(s) for triple, s in written.items() if s in unserved}
        for name in self._archive.mixed.intersection(self._archive.banks):
            with self._pool.borrow(name) as bank, bank.writing() as db:
                present = guests.keys() & map(hermes_name, inherited.attribute(db, authors))
            for session in present - {record.session for record in records if record.bank == name}:
                caller = guests[session]
                yield Move(name, places.bank(caller), session, places.principal(caller))

    def _move(self, moves: list[Move]) -> None:
        mover = Mover(self._runtime)
        if not (due := {move: counts for move in moves if (counts := mover.preview(move))}):
            return
        with progress("Moving", sum(counts["memories"] for counts in due.values())) as advance:
            outcome = mover.run(list(due), advance)
        self._archive.names |= {move.target for move in due}
        self._say.did(
            f"Moved {memories(outcome.moved['memories'])} and "
            f"{counted(outcome.moved['triples'], 'triple')} to their speakers' banks."
            + (f" The backup is {outcome.backup}" if outcome.backup else "")
        )

    def _restore(self) -> None:
        """Give each speaker back what the stock plugin recalled in all their sessions."""
        archive = self._archive
        settled = [old for old in archive.sessions() if old.is_with_its_speaker]
        count = archive.rescope(settled, WITHHELD, GLOBAL)
        count += archive.rescope([old for old in settled if old.spans_sessions], SESSION, GLOBAL)
        if count:
            self._say.did(f"Speakers on the gateway recall their {memories(count, 'old')} again.")

    def _offer_recall(self, choices: Choices) -> None:
        is_shared = self._places.settings.bank.is_shared
        hidden = [
            old
            for old in self._archive.sessions()
            if (old.principal == OWNER if is_shared else old.is_with_its_speaker)
        ]
        if not (count := sum(old.scopes[SESSION] for old in hidden)):
            return
        readers = "by all who share the bank" if is_shared else "in the speaker's later sessions"
        what = f"{memories(count, 'old session-only')} recallable {readers}"
        chosen = choices.recall_old
        if self._say.offer(f"Make {what}", "--recall-old", chosen=chosen, default=not is_shared):
            self._archive.rescope(hidden, SESSION, GLOBAL)
            self._say.did(f"Made {what}.")
