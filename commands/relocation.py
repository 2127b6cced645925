"""A move from end to end: waiting writes, the backup, the banks' rows, and then the journal."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hermes_scope.commands.home import profile_name
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.journal import inspection, repairs
from hermes_scope.journal.files import empty_log
from hermes_scope.providers.mnemosyne.maintenance import files, mover
from hermes_scope.providers.mnemosyne.maintenance.mover import Counts, Move
from hermes_scope.providers.mnemosyne.maintenance.selection import Selection
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id, turn_ids

_BACKEND = "mnemosyne"


@dataclass(frozen=True, slots=True)
class Outcome:
    moved: Counts
    backup: Path | None
    """None if there were no rows to move."""


class Mover:
    """Its counts include "waiting": the session's writes that are still in the journal."""

    def __init__(self, application: Application) -> None:
        if _BACKEND not in application.backends():
            raise ScopeError("Only Mnemosyne's data can be moved, and it is not in `backends`.")
        self.pool: BankPool = application.backend_containers()[_BACKEND].pool()
        self._application = application
        self._journal = application.database()

    def preview(self, move: Move) -> Counts:
        stored = mover.count(self.pool, move.source, self._selection(move))
        return stored + Counter(waiting=len(self._waiting(move)))

    def run(self, moves: Sequence[Move], advance: Callable[[int], object] = int) -> Outcome:
        """Make the moves, after one backup. `advance` hears how many memories each step moved."""
        if same := next((move for move in moves if move.source == move.target), None):
            raise ScopeError(f"It is in the bank {same.target} already.")
        pool, sources = self.pool, sorted({move.source for move in moves})
        with files.alone(self._application.home()):
            for source in sources:
                if self._application.delivery().settle(_BACKEND, source):
                    raise Unavailable(
                        f"The bank {source} is not taking its waiting writes, so nothing was "
                        "moved. See `hermes scope doctor`."
                    )
            due = [m for m in moves if mover.finds(pool, m.source, self._selection(m))]
            banks = {name: pool.path(name) for m in due for name in (m.source, m.target)}
            backup = files.back_up(self._application.home(), banks) if due else None
            moved: Counts = Counter()
            for move in due:
                # First, so that `erase` finds what a killed move has copied.
                if move.session and move.principal:
                    repairs.enlist(self._journal, _filing(move))
                moved += mover.carry(pool, move, self._selection(move), advance)
            # Soon nothing will tie the old bank to this person, should they be erased one day.
            for source in filter(pool.exists, sources):
                with pool.borrow(source) as bank:
                    files.scrub(bank)
                    empty_log(bank.db)
            moved += Counter(waiting=sum(map(self._refile, moves)))
            return Outcome(moved, backup)

    def _selection(self, move: Move) -> Selection:
        if move.whole:
            return mover.everything(self.pool, move.source)
        if not move.session:
            return Selection(triples=move.triples)
        if inspection.principals_in(self._journal, move.session, move.source) <= {move.principal}:
            return Selection(frozenset([session_id(move.session)]))
        # Two people have used this id in this bank. Only their turns can be told apart.
        return Selection(memories=frozenset(i for t in self._turns(move) for i in turn_ids(t.id)))

    def _refile(self, move: Move) -> int:
        """Bring the journal up to date, and return how many set-aside writes went along."""
        records = self._application.ledger().of_session(move.principal, move.session)
        if not any(record.bank in (move.source, move.target) for record in records):
            return 0
        filed = {turn.id for turn in self._turns(move) if turn.address == move.source}
        # A session that is still running goes on writing to its old bank.
        staying = {write.id for write in self._waiting(move) if not write.set_aside}
        staying |= mover.stored_turns(self.pool, move.source, filed)
        staying -= mover.stored_turns(self.pool, move.target, filed)
        readdressed = repairs.refile(self._journal, _filing(move), filed - staying)
        # An /undo during the move, or after it was killed, looked in the old bank.
        undone = [turn.id for turn in self._turns(move) if turn.retracted]
        mover.delete_turns(self.pool, move.target, undone)
        return readdressed

    def _turns(self, move: Move) -> list[inspection.FiledTurn]:
        return inspection.turns_of(self._journal, _BACKEND, move.principal, move.session)

    def _waiting(self, move: Move) -> list[inspection.Waiting]:
        place = _BACKEND, move.source, move.session
        waiting = inspection.waiting(self._journal, move.principal)
        return [w for w in waiting if (w.backend, w.address, w.session) == place]


def _filing(move: Move) -> repairs.Refiling:
    return repairs.Refiling(
        _BACKEND, profile_name(), move.principal, move.session, move.source, move.target
    )
