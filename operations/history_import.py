"""Bring in Hermes' past conversations, by the same rules as turns that are heard live.

Nothing marks its progress but the journal's own list of turns, so it can be killed or repeated.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache
from pathlib import Path

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.entries import Turn
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.history import PastTurn, stored_places
from hermes_scope.core.identity import principal_of
from hermes_scope.core.ignore_patterns import SlowPattern
from hermes_scope.core.keys import ScopeKey, bank_override
from hermes_scope.core.members import member_of
from hermes_scope.core.moving import Progress, unseen
from hermes_scope.core.speech import is_summary
from hermes_scope.core.text import fingerprint, storable_id
from hermes_scope.hermes import profile_name, records
from hermes_scope.journal import inspection
from hermes_scope.runtime.lineage import project_of
from hermes_scope.runtime.recording import is_anonymous
from hermes_scope.runtime.sanitizer import Sanitizer
from hermes_scope.runtime.withheld import Withheld
from hermes_scope.storage.maintenance_lock import maintenance_lock

_TURNS_AT_ONCE = 500


class LeftOut(StrEnum):
    STORED = "already stored"
    UNDONE = "undone"
    NOT_A_PERSON = "from subagents and scheduled jobs"
    UNKNOWN_SPEAKER = "from unknown speakers"
    SUMMARY = "summaries and Hermes' own notices"
    IGNORED = "matching ignore_patterns"
    OFF_THE_RECORD = "said off the record"
    FORGOTTEN = "forgotten or erased"


@dataclass(slots=True)
class Report:
    sessions: int = 0
    principals: Counter[str] = field(default_factory=Counter)
    """How many of the turns are each principal's."""
    backends: Counter[str] = field(default_factory=Counter)
    left_out: Counter[LeftOut] = field(default_factory=Counter)
    failed: dict[str, str] = field(default_factory=dict)
    """Why each back end that could not say what it has was given nothing more."""
    waiting: int = 0
    """The writes that are left in the journal."""

    @property
    def turns(self) -> int:
        return self.principals.total()


def import_history(
    application: Application, backends: Collection[str], *, write: bool, progress: Progress = unseen
) -> Report:
    """Give these back ends the turns that they lack, or only count them."""
    with maintenance_lock(application.home()) if write else nullcontext():
        return _import(application, backends, write, progress)


def _import(
    application: Application, backends: Collection[str], write: bool, progress: Progress
) -> Report:
    if write:
        application.delivery().require_saved()
    importer = _Importer(application, backends, write)
    with application.strict_transcript() as transcript:
        label = "Importing conversations" if write else "Reading conversations"
        with progress(label, len(transcript.sessions())) as advance:
            for session, turns in transcript.history():
                if turns:
                    importer.take(session, turns)
                advance(1)
    importer.deliver()
    if write and importer.report.turns:
        application.database().scrub()
        importer.report.waiting = len(inspection.waiting(application.database()))
    return importer.report


class _Importer:
    def __init__(self, application: Application, backends: Collection[str], write: bool) -> None:
        self.report = Report()
        self._application = application
        self._backends = backends
        self._write = write
        self._owners = hermes.canonical_owners(application.settings().owners)
        self._profile = profile_name(application.home())
        self._project_of = cache(lambda folder: folder and project_of(Path(folder)))
        self._override = bank_override(application.getenv())
        self._listed = {record.session for record in application.ledger().records()}
        self._erasures = inspection.erasures(application.database())
        self._undelivered: Counter[tuple[str, str]] = Counter()

    def take(self, session: records.Session, turns: Sequence[records.Turn]) -> None:
        key = self._key(session)
        if isinstance(key, LeftOut):
            self.report.left_out[key] += len(turns)
            return
        sanitizer, past, outcomes = self._application.sanitizer(), [], []
        absent, withheld = self._absences(key), self._application.recording().withheld(key)
        for turn in turns:
            said = fingerprint(sanitizer.message(turn.user))
            past.append(PastTurn(turn.user, said, turn.replied_at))
            outcomes.append(absent(turn) or self._storable(sanitizer, withheld, key, turn))
        storable = {place: each for place, each in enumerate(outcomes) if isinstance(each, Turn)}
        new: set[int] = set()
        for name in self._backends if storable else ():
            places = sorted(self._lacking(name, key, session, past).intersection(storable))
            new.update(places)
            self.report.backends += Counter({name: len(places)})
            if self._write:
                rows = [(storable[p], _said_at(turns[p]), past[p].fingerprint) for p in places]
                self._record(name, key, rows)
        report = self.report
        report.left_out.update(each for each in outcomes if isinstance(each, LeftOut))
        report.left_out += Counter({LeftOut.STORED: len(storable) - len(new)})
        report.principals += Counter({key.principal: len(new)})
        report.sessions += bool(new)

    def deliver(self) -> None:
        """Keep the journal short. A server's turns wait there, for whoever delivers next."""
        for name, address in self._undelivered:
            self._application.delivery().settle(name, address)
        self._undelivered.clear()

    def _key(self, session: records.Session) -> ScopeKey | LeftOut:
        if session.caller and not session.caller.is_person:
            return LeftOut.NOT_A_PERSON
        if session.caller is None or session.caller.is_unknown:
            return LeftOut.UNKNOWN_SPEAKER
        caller, id_ = replace(session.caller, agent_identity=self._profile), storable_id(session.id)
        principal = principal_of(caller, id_, self._owners)
        parent = session.origin.branched_from or session.origin.continues
        project = self._project_of(session.folder)
        # A session that has been heard live, or moved, stays where it is.
        known = self._application.ledger().of_session(principal, id_)
        named = self._application.settings().bank.fill(
            principal, id_, caller, project, self._override
        )
        bank = known[-1].bank if known else named
        key = ScopeKey(self._application.home(), principal, bank, id_, caller, parent, project)
        if is_anonymous(key) or (id_ in self._listed and not known):  # It changed hands.
            return LeftOut.UNKNOWN_SPEAKER
        # Hermes records only the first speaker of a shared session, and labels each message itself.
        is_theirs = session.key.endswith(f":{caller.user_id_alt or caller.user_id}")
        return key if is_theirs else key.without_speaker()

    def _absences(self, key: ScopeKey) -> Callable[[records.Turn], LeftOut | None]:
        """A test for the turns that their time, or Hermes' marks, keep out."""
        pauses = self._application.off_record().pauses(key.principal)
        erased_at = self._erased_at(key)

        def absent(turn: records.Turn) -> LeftOut | None:
            if turn.is_undone:
                return LeftOut.UNDONE
            if turn.asked_at <= erased_at:
                return LeftOut.FORGOTTEN
            if any(pause.covers(turn.asked_at) for pause in pauses):
                return LeftOut.OFF_THE_RECORD
            return LeftOut.SUMMARY if any(map(is_summary, (turn.user, turn.assistant))) else None

        return absent

    def _erased_at(self, key: ScopeKey) -> float:
        """When anyone whose words this session may hold was last erased."""
        caller = key.caller
        people = {key.principal, principal_of(caller, key.session), member_of(caller)}
        if caller.is_group and not member_of(caller):  # It may be any member.
            people |= {each for each in self._erasures if each.startswith(f"{caller.platform}-")}
        return max((at for who, at in self._erasures.items() if who in people), default=0.0)

    def _storable(
        self, sanitizer: Sanitizer, withheld: Withheld, key: ScopeKey, given: records.Turn
    ) -> Turn | LeftOut:
        try:
            turn = sanitizer.turn(key.caller, given.user, given.assistant)
        except SlowPattern:
            return LeftOut.IGNORED
        if not turn.has_words:
            return LeftOut.IGNORED if sanitizer.spoken(key.caller, given.user) else LeftOut.SUMMARY
        turn = Turn(turn.user, withheld.cut(turn.assistant))
        turn = self._application.forgotten().screen(key, turn, _said_at(given))
        return turn if turn.has_words else LeftOut.FORGOTTEN

    def _lacking(
        self, name: str, key: ScopeKey, session: records.Session, past: Sequence[PastTurn]
    ) -> set[int]:
        """The places of the turns that a back end would take, and does not have."""
        backend = self._application.backends()[name]
        is_declined = not backend.takes_past or backend.address(key, Turn("", "")) is None
        if is_declined or name in self.report.failed:
            return set()
        try:
            # To ask a daemon would start it, which a preview must not.
            asks = self._write or not backend.starts_on_use
            inherited = backend.inherited_messages(key, session.key) if asks else ()
        except Unavailable as error:
            self.report.failed[name] = str(error)
            return set()
        ours = self._application.writer().stored_turns([key.session], backend=name)
        return set(range(len(past))) - stored_places(past, ours, inherited)

    def _record(self, name: str, key: ScopeKey, rows: Sequence[tuple[Turn, datetime, str]]) -> None:
        backend = self._application.backends()[name]
        for start in range(0, len(rows), _TURNS_AT_ONCE):
            part = rows[start : start + _TURNS_AT_ONCE]
            self._application.delivery().record_past(key, part, [name])
            if backend.deduplicates and (address := backend.address(key, part[0][0])):
                self._undelivered[name, address] += len(part)
            if self._undelivered.total() >= _TURNS_AT_ONCE:
                self.deliver()


def _said_at(turn: records.Turn) -> datetime:
    return datetime.fromtimestamp(turn.asked_at, UTC)
