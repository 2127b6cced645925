"""`erase`: delete all that is stored on one principal."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable

from hermes_scope.commands import backlog, holdings, originals, output
from hermes_scope.commands.home import asleep, opened
from hermes_scope.commands.people import Person
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.identity import OWNER
from hermes_scope.journal import inspection, repairs
from hermes_scope.journal.database import SqliteDatabase
from hermes_scope.providers.mnemosyne.maintenance import files

Tally = Counter[tuple[str, str]]
"""Records, by bank and kind."""

_KINDS = {"working_memory": "memories", "episodic_memory": "memories", "triples": "triples"}


def run(args: Namespace) -> int:
    """Return 1 if anything of theirs is, or would be, left in a back end."""
    with opened() as application:
        person = holdings.find(application, args.principal)
        if person.principal == OWNER and args.principal.strip().lower() != OWNER:
            raise ScopeError(
                f"{args.principal!r} is listed in memory.scope.owners, and its memories are the "
                "owner's. To erase all of those, name `owner`."
            )
        awake = [
            name for name in application.backends() if args.yes or not asleep(application, name)
        ]
        with output.progress("Counting"):
            found, failures = holdings.gather(application, person, _tally, awake)
        found["journal"] = _in_journal(application, person)
        uncounted = [name for name in application.backends() if name not in awake]
        if args.yes:
            failures = _erase(application, person)
        if kept := originals.holding(application.home(), person):
            paths = ", ".join(map(str, kept))
            failures["older data"] = f"setup copied and kept {paths}; delete what you do not need"
    records = [
        {"store": store, "bank": bank, "kind": kind, "count": count}
        for store, tally in found.items()
        for (bank, kind), count in tally.items()
    ]
    if args.json:
        outcome = {"done": args.yes and not failures, "failed": failures, "uncounted": uncounted}
        output.as_json({"principal": person.principal, "records": records} | outcome)
    else:
        output.table(("Store", "Bank", "Kind", "Count"), [list(r.values()) for r in records])
        for name in uncounted:
            output.say(f"{name} is erased too. Counting there would start its daemon.")
        _conclude(person, failures, done=args.yes)
    return 1 if failures else 0


def _erase(application: Application, person: Person) -> dict[str, str]:
    """Return why each back end that may still hold something does."""
    journal = application.database()
    repairs.withdraw(journal, person.principal)

    def in_flight() -> list[inspection.Waiting]:
        waiting = inspection.waiting(journal, person.principal)
        return [write for write in waiting if write.backend in application.backends()]

    # A server that is still working on a write would store it after the erasure.
    unfinished = backlog.deliver(application, in_flight)
    failures = {w.backend: w.error or "it is still storing their writes" for w in unfinished}
    with output.progress("Erasing"):
        for name, backend in application.backends().items():
            try:
                backend.erase(person.keys)
            except ScopeError as error:
                failures[name] = str(error)
        left, unchecked = holdings.gather(application, person, _tally, application.backends())
    written_since = {name: "more was written meanwhile" for name, tally in left.items() if tally}
    failures = written_since | unchecked | failures
    if isinstance(journal, SqliteDatabase) and journal.exists:
        try:
            files.await_empty_log(journal.path)
        except Unavailable as error:
            failures["journal"] = str(error)
    # The ledger is how a second attempt finds the rest, if there is any that it could erase.
    if all(reason == holdings.UNABLE for reason in failures.values()):
        repairs.forget(journal, person.principal)
    return failures


def _tally(records: Iterable[holdings.Record]) -> Tally:
    return Counter(
        (
            str(record.get("bank", "")),
            _KINDS.get(record["table"], "other rows") if "table" in record else "records",
        )
        for record in records
    )


def _in_journal(application: Application, person: Person) -> Tally:
    waiting = inspection.waiting(application.database(), person.principal)
    sessions = {record.session for record in application.ledger().records(person.principal)}
    writes = {write.id for write in waiting}
    return +Counter({("", "sessions"): len(sessions), ("", "undelivered writes"): len(writes)})


def _conclude(person: Person, failures: dict[str, str], *, done: bool) -> None:
    for name, reason in failures.items():
        output.warn(f"{name} {'was not erased' if done else 'cannot be erased'}: {reason}")
    if not done:
        output.say(
            f"Nothing was changed. Add --yes to erase {person.label} for good, along with any "
            "backup by `move` that holds their data."
        )
    elif failures:
        output.say(f"Erased {person.label}, except from {' and '.join(failures)}.")
    else:
        output.say(f"Erased {person.label}. Hermes' own transcripts are not ours to erase.")
