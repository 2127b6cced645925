"""Delete all that is stored on one principal, and say what is left."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.identity import OWNER, principal_of
from hermes_scope.core.members import Member, member_of
from hermes_scope.core.moving import Progress, unseen
from hermes_scope.core.speakers import platform_in
from hermes_scope.core.wording import counted
from hermes_scope.journal import inspection, repairs, snapshots
from hermes_scope.journal.database import SqliteDatabase
from hermes_scope.operations import backlog, owners, people, speakers
from hermes_scope.operations.export import UNABLE
from hermes_scope.operations.people import Person

Tally = Counter[tuple[str, str]]
"""Records, by bank and kind."""

_LISTED = 10


@dataclass(slots=True)
class Erasure:
    found: dict[str, Tally] = field(default_factory=dict)
    """By store."""
    uncounted: list[str] = field(default_factory=list)
    """The back ends that counting would have started."""
    failures: dict[str, str] = field(default_factory=dict)
    """Why each store that may still hold something within our reach does."""
    kept: list[str] = field(default_factory=list)
    """Sentences on the places beyond our reach."""


def find(application: Application, given: str) -> Person:
    person = owners.whole(application, given)
    if person.principal == OWNER and given.strip().lower() != OWNER:
        raise ScopeError(
            f"{given!r} is listed in memory.scope.owners, and its memories are the "
            "owner's. To erase all of those, name `owner`."
        )
    return person


def preview(application: Application, person: Person, *, wake: bool = False) -> Erasure:
    backends, journal = application.backends(), application.database()
    asleep = [name for name, backend in backends.items() if backend.starts_on_use and not wake]
    erasure = _count(application, person, [name for name in backends if name not in asleep])
    erasure.uncounted = asleep
    member = _member(application, person)
    counts = {
        "sessions": {record.session for record in application.ledger().records(person.principal)},
        "undelivered writes": {write.id for write in inspection.waiting(journal, person.principal)},
        "turns in groups": inspection.turns_by(journal, member),
    }
    erasure.found["journal"] = +Counter({("", kind): len(ids) for kind, ids in counts.items()})
    erasure.failures |= _unowned(application, person)
    return erasure


def erase(application: Application, person: Person, progress: Progress = unseen) -> Erasure:
    """Safe to repeat, which finishes what failed."""
    journal, home = application.database(), application.home()
    with progress("Counting"):
        erasure, member = preview(application, person, wake=True), _member(application, person)
    with snapshots.alone(home):
        repairs.mark_erased(journal, {person.principal, *member.principals})
        repairs.withdraw(journal, person.principal)
        failures = _leave_groups(application, member, erasure.kept)
        # A server that is still working on a write would store it after the erasure.
        for write in backlog.deliver(
            application, lambda: _in_flight(application, person, member), progress
        ):
            failures[write.backend] = write.error or "it is still storing their writes"
        with progress("Erasing"):
            for name, backend in application.backends().items():
                try:
                    erasure.kept += backend.erase(person.keys) or ()
                except ScopeError as error:
                    failures[name] = str(error)
            after = _count(application, person, application.backends())
    written_since = {name: "more was written meanwhile" for name, n in after.found.items() if n}
    erasure.failures = written_since | after.failures | failures | _unowned(application, person)
    if isinstance(journal, SqliteDatabase) and journal.exists:
        try:
            snapshots.await_empty_log(journal.path)
        except Unavailable as error:
            erasure.failures["journal"] = str(error)
    # These records are how a second attempt finds the rest, if there is any that it could erase.
    if all(reason == UNABLE for reason in erasure.failures.values()):
        where = people.places(application)
        speakers.forget(home, lambda caller: where.principal(caller) == person.principal)
        if person.principal == OWNER:
            owners.forget(home)
        repairs.forget(journal, person.principal)
    return erasure


def _count(application: Application, person: Person, names: Iterable[str]) -> Erasure:
    erasure = Erasure()
    for name in names:
        backend = application.backends()[name]
        try:
            if (records := backend.export(person.keys)) is None:
                erasure.failures[name] = UNABLE
            else:
                erasure.found[name] = Counter(map(backend.describe, records))
        except ScopeError as error:
            erasure.failures[name] = str(error)
    return erasure


def _member(application: Application, person: Person) -> Member:
    accounts = people.places(application).owners if person.principal == OWNER else ()
    principals = {principal_of(hermes.account_caller(account), "") for account in accounts}
    principals |= {person.principal} - {OWNER}
    recorded = speakers.sessions(application.home())
    known = speakers.read(application.home(), recorded)
    theirs = [
        caller
        for caller in known.callers
        if (member_of(caller) or principal_of(caller, "")) in principals
    ]
    # Unless told otherwise, Hermes gives each member a session, and ends its key with their id.
    keys = {s.id: s.key for s in recorded} | {name: name for name in known.by_id if ":" in name}
    sessions = {
        name
        for id_, key in keys.items()
        if (caller := known.by_id[id_]) and member_of(caller) in principals
        if key.endswith((f":{caller.user_id}", f":{caller.user_id_alt or caller.user_id}"))
        for name in (id_, key)
    }
    platforms = {principal.partition("-")[0] for principal in principals}
    users = {principal_of(caller, "") for caller in known.callers if caller.is_direct_message}
    groups = [
        key
        for key in people.everyone(application, known)
        if key.principal.partition("-")[0] in platforms and key.principal not in users | principals
    ]
    return Member(principals, groups, sessions, {c.user_name for c in theirs if c.user_name})


def _leave_groups(application: Application, member: Member, kept: list[str]) -> dict[str, str]:
    """Take their words out of the groups' memory. Return why a back end may still have some."""
    journal, failures = application.database(), {}
    repairs.drop(journal, inspection.waiting_by(journal, member))
    for name, backend in application.backends().items() if member.groups else ():
        try:
            kept += backend.erase_member(member)
        except ScopeError as error:
            failures[name] = str(error)
    application.delivery().retract(application.home(), inspection.turns_by(journal, member))
    return failures


def _in_flight(
    application: Application, person: Person, member: Member
) -> list[inspection.Waiting]:
    groups = {key.principal for key in member.groups}
    return [
        write
        for write in inspection.waiting(application.database())
        if write.backend in application.backends()
        if write.principal == person.principal
        or (write.kind == "retraction" and write.principal in groups)
    ]


def _unowned(application: Application, person: Person) -> dict[str, str]:
    """Old sessions that may be theirs, of which Hermes has deleted its record."""
    platforms = {key.caller.platform for key in person.keys if not key.caller.is_local}
    if not platforms:
        return {}
    known = speakers.read(application.home())
    doubtful = sorted(
        {
            name
            for _, name in people.unlisted_sessions(application, people.listed(application))
            if known.of(name) is None and platform_in(name) in {None, *platforms}
        }
    )
    if not doubtful:
        return {}
    listed = ", ".join(doubtful[:_LISTED]) + ", …" * (len(doubtful) > _LISTED)
    return {
        "older data": f"Hermes no longer knows who spoke in {counted(len(doubtful), 'old session')}"
        f" ({listed}). Give each to its speaker with `hermes scope move --session ID --to WHO`, "
        "and erase again"
    }
