"""`export`: all that is stored on one principal, as one JSON document."""

import json
import os
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from hermes_scope.commands import holdings, output
from hermes_scope.commands.home import opened
from hermes_scope.core.errors import ScopeError
from hermes_scope.journal import inspection


def run(args: Namespace) -> int:
    """Return 1 if a back end is missing from the document."""
    with opened() as application, output.progress("Exporting"):
        person = holdings.find(application, args.principal)
        stored, omitted = holdings.gather(application, person, list, application.backends())
        sessions = application.ledger().records(person.principal)
        waiting = inspection.entries_of(application.database(), person.principal)
    document = {
        "principal": person.principal,
        "account": person.label,
        "sessions": [
            asdict(r)
            | {"started_at": output.iso(r.started_at), "active_at": output.iso(r.active_at)}
            for r in sessions
        ],
        "undelivered": [
            {"id": e.id, "session": e.key.session, "said_at": e.said_at.isoformat()}
            | asdict(e.body)
            for e in waiting
        ],
        "backends": stored,
        "omitted": omitted,
    }
    if not args.output:
        sys.stdout.write(json.dumps(document, default=str) + "\n")
    else:
        path = _save(args.output, document)
        records = len(waiting) + sum(map(len, stored.values()))
        if args.json:
            output.as_json({"file": path, "records": records, "omitted": omitted})
        else:
            output.say(f"Wrote {output.counted(records, 'record')} of {person.label} to {path}")
    for name, reason in omitted.items():
        output.warn(f"The export lacks {name}: {reason}")
    return 1 if omitted else 0


def _save(name: str, document: object) -> Path:
    """Write a new file that only this user can read."""
    text = json.dumps(document, ensure_ascii=False, default=str) + "\n"
    try:
        path = Path(name).expanduser()
    except RuntimeError:
        raise ScopeError(f"{name} cannot be written: there is no such user's home") from None
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
    except FileExistsError:
        raise ScopeError(f"{path} exists already; name another file") from None
    except OSError as error:
        raise ScopeError(f"{path} cannot be written: {error.strerror}") from None
    return path
