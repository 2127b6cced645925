"""What the stock plugin stored: keep each memory from all but its speaker, who recalls it."""

from collections.abc import Iterable

from hermes_scope.commands.accounts import former_guests
from hermes_scope.commands.output import counted, progress
from hermes_scope.commands.relocation import Mover
from hermes_scope.commands.setup import triples
from hermes_scope.commands.setup.archive import Archive
from hermes_scope.commands.setup.choices import Choices
from hermes_scope.commands.setup.dialogue import Dialogue, memories
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, unknown
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.core.names import hashed_name
from hermes_scope.providers.mnemosyne.maintenance import files, inherited, rows
from hermes_scope.providers.mnemosyne.maintenance.inherited import GLOBAL, SESSION, WITHHELD
from hermes_scope.providers.mnemosyne.maintenance.mover import Move
from hermes_scope.providers.mnemosyne.maintenance.selection import hermes_name
from hermes_scope.providers.mnemosyne.records import session_id

_UNCLAIMED = hashed_name("unclaimed", "")
"""The bank for triples whose speaker is unknown. No setting gives this name, so no one reads it."""


class History:
    def __init__(self, application: Application, archive: Archive, say: Dialogue) -> None:
        self._application = application
        self._archive = archive
        self._pool = archive.pool
        self._places = archive.places
        self._say = say

    def settle(self, choices: Choices) -> None:
        # Everyone reads a shared bank, so there is no one to keep a memory or a triple from.
        is_shared = self._places.settings.bank.is_shared
        strange = list(self._triples()) if self._places.is_fixed and not is_shared else []
        self._move([move for move in strange if not move.principal], "out of everyone's recall")
        for claim in choices.claims:
            self._claim(claim)
        if not is_shared:
            self._withhold()
            moves = [*self._owners_other_banks(), *(move for move in strange if move.principal)]
            if self._places.is_fixed:
                moves += self._guests(choices)
            elif self._archive.strangers():
                self._say.note(
                    "Gateway users do not recall their old memories, because your `bank` setting "
                    "gives a person no one bank. `hermes scope move` places each session."
                )
            self._move(moves, "to their speakers' banks")
            self._restore()
        self._offer_recall(choices)

    def _claim(self, claim: str) -> None:
        session = hermes_name(claim)
        name = f"claimed_{session}"  # Not Hermes' kind of id, and so the owner's.
        if session not in (orphans := self._orphans()):
            for bank in self._owners_banks():
                with files.reading(self._pool.path(bank)) as db:
                    if name in rows.sessions(db):
                        return
            raise ScopeError(f"--claim: {unknown('unclaimed session', claim, orphans)}")
        if self._places.is_fixed:
            self._move([Move(_UNCLAIMED, self._places.bank(Caller()), session, "")], "to your bank")
        for bank in self._owners_banks():
            with self._pool.borrow(bank) as opened, opened.writing() as db:
                inherited.rename(db, session_id(session), name)
        self._say.did(f"The session {claim} is now yours.")

    def _owners_banks(self) -> set[str]:
        return self._archive.mixed.intersection(self._archive.banks)

    def _orphans(self) -> list[str]:
        """The sessions whose speaker is unknown."""
        found = {hermes_name(old.id) for old in self._archive.strangers() if not old.principal}
        if self._pool.exists(_UNCLAIMED):
            found |= files.hermes_sessions(self._pool.path(_UNCLAIMED))
        return sorted(found)

    def _withhold(self) -> None:
        strangers = self._archive.strangers()
        if count := self._archive.rescope(strangers, GLOBAL, WITHHELD):
            self._say.did(f"Kept {memories(count, 'old global')} of others out of your recall.")
        if orphans := self._orphans():
            self._say.note(
                f"No one recalls {counted(len(orphans), 'old session')}, because Hermes no longer "
                f"knows the speaker: {', '.join(orphans)}"
            )
            self._say.leave("Take such a session as yours", "--claim SESSION")

    def _owners_other_banks(self) -> Iterable[Move]:
        """An account that becomes the owner's brings along the bank that it had."""
        places, fill = self._places, self._places.settings.bank.fill
        for principal, caller in former_guests(self._application, self._archive.speakers).items():
            if places.is_fixed:
                source, target = places.bank(caller, principal), places.bank(caller)
                if self._pool.exists(source):
                    sessions = sorted(files.hermes_sessions(self._pool.path(source)))
                    yield from (Move(source, target, session, principal) for session in sessions)
                    yield Move(source, target, whole=True)
                continue
            for record in self._application.ledger().records(principal):
                key = record.key(self._application.home())
                if (target := fill(OWNER, key.session, key.caller, key.project)) != key.bank:
                    yield Move(key.bank, target, key.session, principal)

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
        if not speakers.by_id:
            return
        # What scope itself has stored, or been told to move, is where it should be.
        records = self._application.ledger().records()
        served = {record.session for record in records}

        def is_strange(session: str) -> bool:
            caller = speakers.in_transcript(session)
            return caller is None or places.principal(caller) != OWNER

        authors = {
            triple: session_id(session)
            for triple, session in triples.authors(self._application.home()).items()
            if session not in served and is_strange(session)
        }
        for name in self._owners_banks():
            with self._pool.borrow(name) as bank, bank.writing() as db:
                present = set(map(hermes_name, inherited.attribute(db, authors)))
            present &= {*speakers.by_id, *map(hermes_name, authors.values())}
            present -= {record.session for record in records if record.bank == name}
            for session in sorted(filter(is_strange, present)):
                if caller := speakers.in_transcript(session):
                    yield Move(name, places.bank(caller), session, places.principal(caller))
                else:
                    yield Move(name, _UNCLAIMED, session, "")

    def _move(self, moves: list[Move], where: str) -> None:
        mover = Mover(self._application)
        if not (due := {move: counts for move in moves if (counts := mover.preview(move))}):
            return
        total = sum(counts["memories"] for move, counts in due.items() if not move.whole)
        with progress("Moving", total) as advance:
            outcome = mover.run(list(due), advance)
        self._archive.names |= {move.target for move in due}
        self._say.did(
            f"Moved {memories(outcome.moved['memories'])} and "
            f"{counted(outcome.moved['triples'], 'triple')} {where}."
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
