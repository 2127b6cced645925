"""`export`: all that is stored on one principal, as one JSON document."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from hermes_scope.commands import output
from hermes_scope.core.errors import ScopeError
from hermes_scope.operations import owners
from hermes_scope.operations.export import export
from hermes_scope.operations.home import opened


def run(args: Namespace) -> int:
    """Return 1 if a back end is missing from the document."""
    with opened() as application:
        person = owners.whole(application, args.principal)
        if args.output:
            with _new_file(args.output) as file, output.progress("Exporting"):
                done = export(application, person, file, escape=False)
        else:
            done = export(application, person, sys.stdout, escape=True)
    if args.output and args.json:
        output.as_json({"file": args.output, "records": done.records, "omitted": done.omitted})
    elif args.output:
        records = output.counted(done.records, "record")
        output.say(f"Wrote {records} of {person.label} to {args.output}")
    for name, reason in done.omitted.items():
        output.warn(f"The export lacks {name}: {reason}")
    return 1 if done.omitted else 0


@contextmanager
def _new_file(path: Path) -> Iterator[TextIO]:
    """A file that only this user can read, and that is removed unless it is finished."""
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
                yield file
        except BaseException:
            path.unlink()
            raise
    except FileExistsError:
        raise ScopeError(f"{path} exists already; name another file") from None
    except OSError as error:
        raise ScopeError(f"{path} cannot be written: {error.strerror}") from None
