"""Delete all that is stored on one principal, and say what is left."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.identity import OWNER
from hermes_scope.core.members import Member
from hermes_scope.core.moving import Progress, unseen
from hermes_scope.core.speakers import platform_in
from hermes_scope.core.wording import counted
from hermes_scope.journal import inspection, repairs
from hermes_scope.journal.database import SqliteDatabase
from hermes_scope.operations import backlog, groups, owners, people, speakers
from hermes_scope.operations.export import UNABLE
from hermes_scope.operations.home import opened
from hermes_scope.operations.moving import finish_killed
from hermes_scope.operations.people import Person
from hermes_scope.storage.maintenance_lock import maintenance_lock
from hermes_scope.storage.snapshots import await_empty_log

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


@contextmanager
def with_local_banks() -> Iterator[Application]:
    """The home's application, with Mnemosyne on if it has any files here, whatever the settings."""
    with opened() as application:
        settings = application.settings()
        if "mnemosyne" not in settings.backends and application.mnemosyne.pool().folder.exists():
            backends = (*settings.backends, "mnemosyne")
            application.settings.override(settings.model_copy(update={"backends": backends}))
        yield application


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
    member = groups.identify(application, person)
    counts = {
        "sessions": {record.session for record in application.ledger().records(person.principal)},
        "undelivered writes": {write.id for write in inspection.waiting(journal, person.principal)},
        "turns in groups": inspection.turns_by(journal, member),
    }
    erasure.found["journal"] = +Counter({("", kind): len(ids) for kind, ids in counts.items()})
    erasure.failures |= _unowned(application, person) | _switched_off(application, person, member)
    return erasure


def erase(application: Application, person: Person, progress: Progress = unseen) -> Erasure:
    """Safe to repeat, which finishes what failed."""
    journal, home = application.database(), application.home()
    application.delivery().require_saved()
    finish_killed(application)
    with progress("Counting"):
        erasure = preview(application, person, wake=True)
        member = groups.identify(application, person)
    switched_off = _switched_off(application, person, member)
    with maintenance_lock(home):
        repairs.mark_erased(journal, {person.principal, *member.principals})
        repairs.withdraw(journal, person.principal)
        failures, erasure.kept = groups.erase(application, member)
        # A server that is still working on a write would store it after the erasure.
        in_flight = partial(_in_flight, application, person, member)
        for write in backlog.deliver(application, in_flight, progress):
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
    erasure.failures |= switched_off
    if isinstance(journal, SqliteDatabase) and journal.exists:
        try:
            await_empty_log(journal.path)
        except Unavailable as error:
            erasure.failures["journal"] = str(error)
    # These records are how a second attempt finds the rest, if there is any that it could erase.
    if all(reason == UNABLE for reason in erasure.failures.values()):
        where = people.places(application)
        speakers.forget(home, lambda caller: where.principal(caller) == person.principal)
        if person.principal == OWNER:
            owners.forget(home)
        repairs.erase(journal, person.principal)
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


def _in_flight(
    application: Application, person: Person, member: Member
) -> list[inspection.Waiting]:
    chats = {key.principal for key in member.groups}
    return [
        write
        for write in inspection.waiting(application.database())
        if write.backend in application.backends()
        if write.principal == person.principal
        or (write.kind in ("retraction", "forget") and write.principal in chats)
    ]


def _switched_off(application: Application, person: Person, member: Member) -> dict[str, str]:
    """The back ends that were given their words. We call no server that is not in `backends`."""
    used = inspection.backends_of(application.database(), {person.principal, *member.principals})
    reason = (
        "it is off, and still holds their data. Add it to memory.scope.backends, and erase again"
    )
    return dict.fromkeys(sorted(used - application.backends().keys()), reason)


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
