"""`sessions`: who spoke in each session, where it was filed, and how sessions branch."""

from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from hermes_scope.commands import output, people
from hermes_scope.commands.home import opened
from hermes_scope.journal import inspection
from hermes_scope.journal.ledger import SessionRecord

_SHOWN = 50
# Each compression of a long session goes one level deeper.
_DEEPEST = 4


@dataclass(frozen=True, slots=True)
class Line:
    record: SessionRecord
    pending: int
    set_aside: int

    @property
    def delivery(self) -> str:
        counts = {"pending": self.pending, "set aside": self.set_aside}
        return ", ".join(f"{n:,} {state}" for state, n in counts.items() if n) or "done"


def run(args: Namespace) -> int:
    with opened() as application:
        principal = people.find(application, args.principal).principal if args.principal else None
        records = application.ledger().records(principal)
        waiting = inspection.waiting(application.database(), principal)
    # A write that waits for two back ends is one write.
    writes = {(w.principal, w.session, w.bank, w.set_aside, w.id) for w in waiting}
    counts = Counter(write[:-1] for write in writes)
    lines = [
        Line(r, *(counts[r.principal, r.session, r.bank, aside] for aside in (False, True)))
        for r in records[: args.limit or (None if args.json else _SHOWN)]
    ]
    if args.json:
        output.as_json({"sessions": [_document(line) for line in lines]})
        return 0
    _show(lines)
    if len(records) > len(lines):
        output.say(f"These are the latest {len(lines):,} of {len(records):,}; see --limit.")
    elif not records:
        output.say("No session has stored anything yet.")
    return 0


def tree(lines: Sequence[Line]) -> Iterator[tuple[str, Line]]:
    """One principal's lines, oldest first, each under its parent and after its twigs."""
    by_session = defaultdict(list)
    for line in sorted(lines, key=lambda line: line.record.started_at):
        by_session[line.record.session].append(line)
    children: defaultdict[str | None, list[str]] = defaultdict(list)
    placed: set[str] = set()
    for session, (first, *_) in by_session.items():
        # Only an earlier session can be a parent, so there are no cycles.
        children[first.record.parent if first.record.parent in placed else None].append(session)
        placed.add(session)
    stack = [(root, "", "") for root in reversed(children[None])]
    while stack:
        session, twig, trunk = stack.pop()
        for line in by_session[session]:
            yield twig, line
        trunk = trunk[: 2 * (_DEEPEST - 1)]
        for place, child in enumerate(reversed(children[session])):
            stack.append((child, trunk + "├└"[place == 0] + " ", trunk + "│ "[place == 0] + " "))


def _show(lines: Sequence[Line]) -> None:
    by_principal = defaultdict(list)
    for line in lines:
        by_principal[line.record.principal].append(line)
    for principal, own in by_principal.items():
        output.say(f"Principal {people.label(principal)}", "bold")
        output.table(
            ("Session", "Bank", "Turns", "Delivery"),
            [
                (twig + line.record.session, line.record.bank, line.record.turns, line.delivery)
                for twig, line in tree(own)
            ],
        )


def _document(line: Line) -> dict[str, object]:
    record = line.record
    return asdict(record) | {
        "account": people.label(record.principal),
        "parent": record.parent or None,
        "started_at": output.iso(record.started_at),
        "active_at": output.iso(record.active_at),
        "pending": line.pending,
        "set_aside": line.set_aside,
    }
