"""A move from end to end: waiting writes, the back end's rows, and then the journal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable, unknown
from hermes_scope.core.identity import API, OWNER
from hermes_scope.core.keys import DEFAULT_BANK
from hermes_scope.core.moving import (
    UNFINISHED,
    Advance,
    Counts,
    Dialogue,
    Move,
    Moved,
    Mover,
    TripleFilter,
)
from hermes_scope.core.names import is_safe, safe_name
from hermes_scope.core.wording import counted, memories
from hermes_scope.hermes import profile_name
from hermes_scope.journal import inspection, repairs
from hermes_scope.operations import people, speakers
from hermes_scope.storage import side_files
from hermes_scope.storage.maintenance_lock import maintenance_lock

# As Mnemosyne's own tools show a Hermes session's id, which people copy from them.
_PREFIX = "hermes_"


@dataclass(frozen=True, slots=True)
class MovePlan:
    moves: Sequence[Move]
    target: str
    released: str = ""
    """A session that goes to one person's bank, who may then recall it as they used to."""


_UNFINISHED = TypeAdapter(tuple[str, MovePlan])


def finish_killed(application: Application) -> None:
    """Complete a move that was cut short, and so may have left its last rows in both banks."""
    if side_files.exists(application.home(), UNFINISHED):
        with maintenance_lock(application.home()):
            _finish_killed(application)


def _finish_killed(application: Application) -> None:
    if stored := side_files.load(application.home(), UNFINISHED):
        backend, plan = _UNFINISHED.validate_python(stored)
        if backend in application.backends():
            Relocation(application, backend).perform(plan)


class Relocation:
    """Its counts include "waiting": the session's writes that are still in the journal."""

    def __init__(self, application: Application, backend: str = "") -> None:
        movers = people.movers(application)
        if not movers:
            raise ScopeError("None of the back ends in `backends` can move what it stores.")
        self._backend = backend or next(iter(movers))
        self.mover: Mover = movers[self._backend]
        self._application = application
        self._journal = application.database()

    def plan_triples(self, to: str, origin: str | None, chosen: TripleFilter) -> MovePlan:
        target, _ = self._bank(to)
        return MovePlan([Move(self._source(origin, target), target, triples=chosen)], target)

    def plan_session(self, to: str, origin: str | None, given: str, whose: str | None) -> MovePlan:
        target, reader = self._bank(to)
        source = origin and self._source(origin, target)
        session, principal = self._session(given.strip(), whose, reader)
        banks = self._banks_with(session, principal)
        sources = sorted(banks & {source} if source else banks - {target})
        moves = [Move(bank, target, session, principal) for bank in sources]
        return MovePlan(moves, target, session if reader else "")

    def preview(self, move: Move) -> Counts:
        return self.mover.count(self._narrowed(move)) + Counter(waiting=len(self._waiting(move)))

    def carry_out(self, plan: MovePlan, advance: Advance = int) -> Moved:
        """Make the moves, after one backup. `advance` hears how many memories each step moved."""
        home = self._application.home()
        with maintenance_lock(home):
            if side_files.load(home, UNFINISHED) != self._dumped(plan):
                _finish_killed(self._application)
            return self.perform(plan, advance)

    def perform(self, plan: MovePlan, advance: Advance = int) -> Moved:
        """The same, for a caller that holds the maintenance lock."""
        home = self._application.home()
        for source in sorted({move.source for move in plan.moves}):
            if self._application.delivery().settle(self._backend, source):
                raise Unavailable(
                    f"The bank {source} is not taking its waiting writes, so nothing was "
                    "moved. See `hermes scope doctor`."
                )
        narrowed = list(map(self._narrowed, plan.moves))
        side_files.save(home, UNFINISHED, self._dumped(plan))
        for move in narrowed:  # First, so that `erase` finds what a killed move has copied.
            if move.session and move.principal and self.mover.count(move):
                repairs.list_under_target(self._journal, self._session_move(move))
        try:
            moved = self.mover.carry(narrowed, advance)
        except ScopeError as error:
            if not isinstance(
                error, Unavailable
            ):  # It was refused between steps, and would be again.
                side_files.delete(home, UNFINISHED)
            raise
        waiting = Counter(waiting=sum(map(self._update_journal, plan.moves)))
        if plan.released:
            spans = speakers.read(home).spans_sessions(plan.released)
            self.mover.release(plan.target, plan.released, spans_sessions=spans)
        side_files.delete(home, UNFINISHED)
        return replace(moved, counts=moved.counts + waiting)

    def _dumped(self, plan: MovePlan) -> object:
        return _UNFINISHED.dump_python((self._backend, plan), mode="json")

    def run_aloud(self, moves: Sequence[Move], where: str, say: Dialogue) -> Moved | None:
        """Make those of setup's moves that move anything, and report it."""
        if not (due := {move: counts for move in moves if (counts := self.preview(move))}):
            return None
        total = sum(counts["memories"] for move, counts in due.items() if not move.whole)
        with say.progress("Moving", total) as advance:
            moved = self.carry_out(MovePlan(list(due), ""), advance)
        say.did(
            f"Moved {memories(moved.counts['memories'])} and "
            f"{counted(moved.counts['triples'], 'triple')} {where}."
            + (f" The backup is {moved.backup}" if moved.backup else "")
        )
        return moved

    def _source(self, given: str | None, target: str) -> str:
        source, _ = self._bank(given or DEFAULT_BANK)
        if given and source not in self.mover.banks():
            raise ScopeError(unknown("bank", given, self.mover.banks()))
        if source == target:
            raise ScopeError(f"--from and --to are both the bank {target}")
        return source

    def _bank(self, given: str) -> tuple[str, str | None]:
        """The bank with this name, or that of this principal, or the one MNEMOSYNE_BANK would give.

        With it comes the one principal who is known to read it, if any.
        """
        application, given = self._application, given.strip()
        if not given:
            raise ScopeError("a bank's name cannot be empty")
        if given.lower() == DEFAULT_BANK:
            return DEFAULT_BANK, None
        if given.lower() in (OWNER, API) or ":" in given:
            person, template = people.find(application, given), application.settings().bank
            if template.fields <= {"principal", "profile"}:
                bank = template.fill(person.principal, "", person.keys[0].caller)
                return bank, None if template.is_shared else person.principal
            banks = ", ".join(sorted({key.bank for key in person.keys}))
            raise ScopeError(
                f"{person.label} has a bank for each {template.text}; name one: {banks}"
            )
        # Never a person's name: a guest could take a bank's, and be sent what was meant for it.
        bank = given if is_safe(given) or given in self.mover.banks() else safe_name(given)
        guests = (key.principal for key in people.everyone(application) if not key.is_owner)
        return bank, next((guest for guest in guests if guest in bank), None)

    def _session(self, session: str, whose: str | None, reader: str | None) -> tuple[str, str]:
        """The session that is meant, and whose it is."""
        records = self._application.ledger().records()
        if all(record.session != session for record in records):
            session = session.removeprefix(_PREFIX)
        writers = sorted({record.principal for record in records if record.session == session})
        principal = people.find(self._application, whose).principal if whose else None
        if writers and (principal not in writers if principal else len(writers) > 1):
            names = " or ".join(map(people.label, writers))
            raise ScopeError(f"session {session!r} belongs to {names}; give that as --principal")
        # A session from before the ledger belongs to whoever the target is for.
        return session, principal or next(iter(writers), reader or OWNER)

    def _banks_with(self, session: str, principal: str) -> set[str]:
        """The banks that have a principal's session, by the ledger or by their rows."""
        everyone = self._application.ledger().records()
        records = [record for record in everyone if record.session == session]
        banks = {record.bank for record in records if record.principal == principal}
        # The ledger lacks what a stock plugin wrote. What it lists as another's has to stay.
        filed, damage = {}, ""
        for bank in self.mover.banks():
            try:
                filed[bank] = self.mover.sessions(bank)
            except Unavailable as error:
                damage += f". {error}"
        others = {record.bank for record in records} - banks
        banks |= {bank for bank, sessions in filed.items() if session in sessions} - others
        if not banks:
            known = {record.session for record in everyone}.union(*filed.values())
            raise ScopeError(unknown("session", session, known) + damage)
        return banks

    def _narrowed(self, move: Move) -> Move:
        """If two people have used the session's id in the bank, only turns can be told apart."""
        writers = inspection.principals_in(self._journal, move.session, move.source)
        if not move.session or writers <= {move.principal}:
            return move
        return replace(move, turns=frozenset(turn.id for turn in self._turns(move)))

    def _update_journal(self, move: Move) -> int:
        """Bring the journal up to date, and return how many set-aside writes went along."""
        records = self._application.ledger().of_session(move.principal, move.session)
        if not any(record.bank in (move.source, move.target) for record in records):
            return 0
        filed = {turn.id for turn in self._turns(move) if turn.address == move.source}
        # A session that is still running goes on writing to its old bank.
        staying = {write.id for write in self._waiting(move) if not write.set_aside}
        staying |= self.mover.stored_turns(move.source, filed)
        staying -= self.mover.stored_turns(move.target, filed)
        readdressed = repairs.move_session(self._journal, self._session_move(move), filed - staying)
        # An /undo during the move, or after it was killed, looked in the old bank.
        self.mover.delete_turns(move.target, [t.id for t in self._turns(move) if t.retracted])
        return readdressed

    def _turns(self, move: Move) -> list[inspection.FiledTurn]:
        return inspection.turns_of(self._journal, self._backend, move.principal, move.session)

    def _waiting(self, move: Move) -> list[inspection.Waiting]:
        place = self._backend, move.source, move.session
        waiting = inspection.waiting(self._journal, move.principal)
        return [w for w in waiting if (w.backend, w.address, w.session) == place]

    def _session_move(self, move: Move) -> repairs.SessionMove:
        profile = profile_name(self._application.home())
        return repairs.SessionMove(
            self._backend, profile, move.principal, move.session, move.source, move.target
        )
