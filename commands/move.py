"""`move`: put a misfiled session, or misfiled triples, in the right Mnemosyne bank."""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from hermes_scope.commands import holdings, output, people
from hermes_scope.commands.home import opened
from hermes_scope.commands.relocation import Mover
from hermes_scope.commands.setup.speakers import Speakers
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable, unknown
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import DEFAULT_BANK
from hermes_scope.core.names import is_safe, safe_name
from hermes_scope.providers.mnemosyne.maintenance import files, inherited, rows
from hermes_scope.providers.mnemosyne.maintenance.mover import Counts, Move
from hermes_scope.providers.mnemosyne.maintenance.selection import (
    Selection,
    TripleFilter,
    hermes_name,
)
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.records import session_id

_KINDS = ("memories", "vectors", "triples", "derived", "waiting")
_TRIPLES_SHOWN = 20


def run(args: Namespace) -> int:
    chosen = TripleFilter(args.subject, args.source, args.since, args.until)
    if bool(args.session) == (chosen != TripleFilter()):
        raise ScopeError(
            "give either --session, or any of --subject, --source, --since and --until"
        )
    if args.since and args.until and args.until < args.since:
        raise ScopeError("--until is before --since")
    with opened() as application:
        mover = Mover(application)
        target, reader = _bank(application, mover.pool, args.to)
        source = args.origin and _bank(application, mover.pool, args.origin)[0]
        if source and not mover.pool.exists(source):
            raise ScopeError(unknown("bank", args.origin, mover.pool.names()))
        if (source or (not args.session and DEFAULT_BANK)) == target:
            raise ScopeError(f"--from and --to are both the bank {target}")
        if not args.session:
            _perform(mover, [Move(source or DEFAULT_BANK, target, triples=chosen)], target, args)
            return 0
        session, principal = _session(application, args, reader)
        banks = _banks_with(application, mover.pool, session, principal)
        sources = sorted(banks & {source} if source else banks - {target})
        _perform(mover, [Move(bank, target, session, principal) for bank in sources], target, args)
        if args.yes and reader and mover.pool.exists(target):
            _release(application, mover.pool, target, session_id(session))
    return 0


def _bank(application: Application, pool: BankPool, given: str) -> tuple[str, str | None]:
    """The bank with this name, or that of this principal, or the one MNEMOSYNE_BANK would give.

    With it comes the one principal who is known to read it, if any.
    """
    given = given.strip()
    if not given:
        raise ScopeError("a bank's name cannot be empty")
    everyone, template = holdings.scopes(application), application.settings().bank
    if given.lower() in (OWNER, "api_server") or ":" in given:
        person = people.find(application, given, everyone)
        if template.fields <= {"principal", "profile"}:
            bank = template.fill(person.principal, "", person.keys[0].caller)
            return bank, None if template.is_shared else person.principal
        banks = ", ".join(sorted({key.bank for key in person.keys}))
        raise ScopeError(f"{person.label} has a bank for each {template.text}; name one: {banks}")
    if given.lower() == DEFAULT_BANK:
        return DEFAULT_BANK, None
    bank = given if is_safe(given) or given in pool.names() else safe_name(given)
    return bank, next(
        (k.principal for k in everyone if not k.is_owner and k.principal in bank), None
    )


def _session(application: Application, args: Namespace, reader: str | None) -> tuple[str, str]:
    """The session that is meant, and whose it is."""
    everyone = application.ledger().records()
    session = args.session.strip()
    if all(record.session != session for record in everyone):
        session = hermes_name(session)
    writers = sorted({record.principal for record in everyone if record.session == session})
    principal = None
    if args.principal:
        principal = people.find(application, args.principal, holdings.scopes(application)).principal
    if writers and (principal not in writers if principal else len(writers) > 1):
        whose = " or ".join(map(people.label, writers))
        raise ScopeError(f"session {session!r} belongs to {whose}; give that as --principal")
    # A session from before the ledger belongs to whoever the target is for.
    return session, principal or next(iter(writers), reader or OWNER)


def _banks_with(application: Application, pool: BankPool, session: str, principal: str) -> set[str]:
    """The banks that have a principal's session, by the ledger or by their rows."""
    everyone = application.ledger().records()
    records = [record for record in everyone if record.session == session]
    banks = {record.bank for record in records if record.principal == principal}
    # The ledger lacks what the stock plugin wrote. What it lists as another's is not ours to move.
    filed = _sessions_by_bank(pool)
    others = {record.bank for record in records} - banks
    banks |= {bank for bank, sessions in filed.items() if session in sessions} - others
    if not banks:
        known = {record.session for record in everyone}.union(*filed.values())
        raise ScopeError(unknown("session", session, known))
    return banks


def _release(application: Application, pool: BankPool, target: str, stored: str) -> None:
    spans_sessions = Speakers.read(application.home()).spans_sessions(stored)
    with pool.borrow(target) as bank, bank.writing() as db:
        inherited.release(db, stored, spans_sessions=spans_sessions)


def _sessions_by_bank(pool: BankPool) -> dict[str, set[str]]:
    filed = {}
    for bank in pool.names():
        try:
            filed[bank] = files.hermes_sessions(pool.path(bank))
        except Unavailable as error:
            output.warn(str(error))
    return filed


def _perform(mover: Mover, moves: Sequence[Move], target: str, args: Namespace) -> None:
    is_new = not mover.pool.exists(target)
    with output.progress("Counting"):
        planned = {move.source: mover.preview(move) for move in moves}
    triples = _triples(mover.pool, moves)
    counts, backup = sum(planned.values(), Counter[str]()), None
    if args.yes:
        with output.progress("Moving", counts["memories"] or None) as advance:
            outcome = mover.run(moves, advance)
        counts, backup = outcome.moved, outcome.backup
    if args.json:
        place = {"from": list(planned), "to": target, "done": args.yes, "backup": backup}
        output.as_json(place | {kind: counts[kind] for kind in _KINDS} | {"selected": triples})
    elif not counts:
        output.say(f"There is nothing to move to {target}.")
    elif args.yes:
        output.say(f"Moved {_in_words(counts)} to {target}.")
        if backup:
            output.say(f"The banks as they were are in {backup}")
    else:
        _show_plan(planned, triples)
        where = f"{target}, a new bank" if is_new else target
        output.say(f"Nothing was changed. Add --yes to move these to {where}.")


def _triples(pool: BankPool, moves: Sequence[Move]) -> list[list[str]]:
    """What the selectors picked, which a count alone would leave the user to guess."""
    if not (moves and moves[0].triples and pool.exists(moves[0].source)):
        return []
    with files.reading(pool.path(moves[0].source)) as db:
        found = rows.loose(db, Selection(triples=moves[0].triples)).get("triples", ())
    return [[row["subject"], row["predicate"], row["object"]] for row in found]


def _show_plan(planned: dict[str, Counts], triples: list[list[str]]) -> None:
    output.table(("Subject", "Predicate", "Object"), triples[:_TRIPLES_SHOWN])
    if len(triples) > _TRIPLES_SHOWN:
        output.say(f"… and {len(triples) - _TRIPLES_SHOWN:,} more, which --json lists.")
    output.table(
        ("From", *map(str.capitalize, _KINDS)),
        [(bank, *(counts[kind] for kind in _KINDS)) for bank, counts in planned.items()],
    )


def _in_words(counts: Counts) -> str:
    memories = output.counted(counts["memories"], "memory", "memories")
    waiting = f", with {output.counted(counts['waiting'], 'set-aside write')},"
    triples = output.counted(counts["triples"], "triple")
    return f"{memories} and {triples}{waiting * bool(counts['waiting'])}"
