"""Who spoke in each session, where it was filed, and how sessions branch."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from hermes_scope.containers.application import Application
from hermes_scope.core.wording import iso
from hermes_scope.journal import inspection
from hermes_scope.journal.ledger import SessionRecord
from hermes_scope.operations import people, speakers

# Each compression of a long session goes one level deeper.
_DEEPEST = 4


@dataclass(frozen=True, slots=True)
class Line:
    record: SessionRecord
    title: str
    name: str
    """The person's or the group's."""
    pending: int
    set_aside: int

    def document(self) -> dict[str, object]:
        record = self.record
        return asdict(record) | {
            "account": people.label(record.principal),
            "name": self.name or None,
            "title": self.title or None,
            "parent": record.parent or None,
            "started_at": iso(record.started_at),
            "active_at": iso(record.active_at),
            "pending": self.pending,
            "set_aside": self.set_aside,
        }


def lines(application: Application, principal: str | None = None) -> list[Line]:
    """One for each bank that a session wrote to, most recently active first."""
    recorded = application.transcript().sessions()
    titles = {session.id: session.title for session in recorded}
    names = people.names(application, speakers.read(application.home(), recorded))
    waiting = inspection.waiting(application.database(), principal)
    # A write that waits for two back ends is one write.
    writes = {(w.principal, w.session, w.bank, w.set_aside, w.id) for w in waiting}
    counts = Counter(write[:-1] for write in writes)
    return [
        Line(
            r,
            titles.get(r.session, ""),
            names.get(r.principal, ""),
            *(counts[r.principal, r.session, r.bank, aside] for aside in (False, True)),
        )
        for r in application.ledger().records(principal)
    ]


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
