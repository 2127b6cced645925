"""`sessions`: who spoke in each session, where it was filed, and how sessions branch."""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePath

from hermes_scope.commands import output
from hermes_scope.operations import people, sessions
from hermes_scope.operations.home import opened
from hermes_scope.operations.sessions import Line

_SHOWN = 50


def run(args: Namespace) -> int:
    with opened() as application:
        person = people.find_listed(application, args.principal) if args.principal else None
        found = sessions.lines(application, person.principal if person else None)
    lines = found[: args.limit or (None if args.json else _SHOWN)]
    if args.json:
        output.as_json({"sessions": [line.document() for line in lines]})
        return 0
    by_principal = defaultdict(list)
    for line in lines:
        by_principal[line.record.principal].append(line)
    for principal, own in by_principal.items():
        name = f" ({own[0].name})" if own[0].name else ""
        output.say(f"Principal {people.label(principal)}{name}", "bold")
        _show(own)
    if len(found) > len(lines):
        output.say(f"These are the latest {len(lines):,} of {len(found):,}; see --limit.")
    elif not found:
        output.say("No session has stored anything yet.")
    return 0


def _show(lines: Sequence[Line]) -> None:
    """A column that would be empty is left out, so that the rest fit a terminal."""
    rows = [
        {
            "Session": twig + line.record.session,
            "Title": line.title,
            "Project": PurePath(line.record.project).name,
            "Bank": "" if line.record.bank == line.record.principal else line.record.bank,
            "Turns": line.record.turns,
            "Delivery": _delivery(line),
        }
        for twig, line in sessions.tree(lines)
    ]
    headings = [heading for heading in rows[0] if any(row[heading] != "" for row in rows)]
    output.table(headings, [[row[heading] for heading in headings] for row in rows])


def _delivery(line: Line) -> str:
    counts = {"pending": line.pending, "set aside": line.set_aside}
    return ", ".join(f"{n:,} {state}" for state, n in counts.items() if n) or "done"
