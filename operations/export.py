"""All that is stored on one principal, written as one JSON document without being held whole."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import TextIO

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.wording import iso
from hermes_scope.journal import inspection
from hermes_scope.operations.people import Person

FORMAT = 1
"""Release 0.1.0 wrote this format with no stamp."""

UNABLE = "it can neither export nor erase; use its own tools"


@dataclass(slots=True)
class Exported:
    records: int = 0
    omitted: dict[str, str] = field(default_factory=dict)
    """Why each back end that gave nothing, or only a part, did."""


def export(application: Application, person: Person, out: TextIO, *, escape: bool) -> Exported:
    """Each record gets a line. With `escape` all is ASCII, which no terminal acts on."""
    done, encode = Exported(), json.JSONEncoder(ensure_ascii=escape, default=str).encode

    def write_list(name: str, items: Iterable[object]) -> int:
        count = 0
        out.write(f"{encode(name)}: [")
        try:
            for item in items:
                out.write(f"{',' * bool(count)}\n{encode(item)}")
                count += 1
        except ScopeError as error:
            done.omitted[name] = str(error)
        out.write("]")
        return count

    sessions = [
        asdict(record) | {"started_at": iso(record.started_at), "active_at": iso(record.active_at)}
        for record in application.ledger().records(person.principal)
    ]
    # Before the back ends, so that a write that is delivered meanwhile is in one or the other.
    waiting = [
        {"id": e.id, "session": e.key.session, "said_at": e.said_at.isoformat()} | asdict(e.body)
        for e in inspection.entries_of(application.database(), person.principal)
    ]
    head = {"format": FORMAT, "principal": person.principal, "account": person.label}
    out.write(f"{encode(head)[:-1]},\n")
    write_list("sessions", sessions)
    out.write(",\n")
    done.records += write_list("undelivered", waiting)
    out.write(',\n"backends": {')
    separator = "\n"
    for name, backend in application.backends().items():
        try:
            if (records := backend.export(person.keys)) is None:
                raise ScopeError(UNABLE)
        except ScopeError as error:
            done.omitted[name] = str(error)
        else:
            out.write(separator)
            done.records += write_list(name, records)
            separator = ",\n"
    out.write(f'}},\n"omitted": {encode(done.omitted)}}}\n')
    return done
