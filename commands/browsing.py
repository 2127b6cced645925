"""What the commands that show and change memories share: whose they are, and how one is printed."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from pathlib import Path, PurePath

from pydantic_core import to_jsonable_python
from rich.console import Console
from rich.text import Text

from hermes_scope.commands import output
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.text import MAX_CHARACTERS
from hermes_scope.operations import people
from hermes_scope.operations.browsing import Memory
from hermes_scope.operations.people import Person
from hermes_scope.operations.search import Result, scope_of
from hermes_scope.runtime.lineage import project_of

_INDENT = 2


def speaker(application: Application, given: str) -> Person:
    """Someone to recall for. That needs none of the sessions that only a stock plugin knew."""
    try:
        return people.find_listed(application, given)
    except Unavailable as error:  # Recall goes on without the journal, and so does this.
        if given != OWNER:
            raise
        output.warn(str(error))
        return Person(OWNER, [people.new_key(application, OWNER)])


def scope(application: Application, whose: Person, session: str = "") -> ScopeKey:
    """A session that the owner began now would be in this folder's project."""
    here = project_of(Path.cwd()) if whose.principal == OWNER else None
    return scope_of(application, whose, session, here)


def given_text(words: list[str]) -> str:
    if words != ["-"]:
        return " ".join(words)
    # A character takes at most four bytes, so more than this is past the limit in any case.
    return sys.stdin.buffer.read(4 * MAX_CHARACTERS + 4).decode(errors="replace")


def command(args: Namespace, words: str) -> str:
    """A command to suggest, for the same principal."""
    whose = "" if args.principal == OWNER else f" --principal {shlex.quote(args.principal)}"
    return f"`hermes scope {words}{whose}`"


def as_json(document: object) -> None:
    output.as_json(to_jsonable_python(document))


def heading(id_: str, *details: str) -> None:
    line = Text("  ").join(
        [output.text(id_ or "-", "bold cyan"), *map(output.text, filter(None, details))]
    )
    Console().print(line, soft_wrap=True)


def indented(text: str, style: str = "", *, at_most: int | None = None) -> None:
    """A stored text, indented so that it cannot pass for ours. A limit on its lines joins them."""
    console = Console()
    parts = (
        [" ".join(text[: 4 * console.width * at_most].split())] if at_most else text.splitlines()
    )
    lines = [line for part in parts for line in _wrapped(part.expandtabs(4), style, console)]
    if at_most and len(lines) > at_most:
        del lines[at_most:]
        lines[-1].append("…").truncate(console.width, overflow="ellipsis")
    console.print(Text("\n").join(lines), soft_wrap=True)


def summary(memory: Memory) -> None:
    when = day(memory.when) if memory.kind == "triple" else moment(memory.when)
    ended = f"until {day(memory.ended)}" if memory.ended else ""
    heading(memory.short_id, when, memory.kind, PurePath(memory.project).name, ended)
    _exchange(memory.text, memory.speaker, memory.reply, 2)


def results(found: Iterable[Result], at_most: int | None = None) -> None:
    for result in found:
        source = "" if result.id else result.backend
        heading(result.short_id, day(result.when), result.speaker, result.project, source)
        _exchange(result.text, "", result.reply, at_most)
        for before in result.earlier:
            label = " ".join(filter(None, ("Earlier", before.short_id, day(before.when))))
            indented(f"{label}: {before.text}", "dim", at_most=2)
        reason(result.reason)


def reason(text: str) -> None:
    if text:
        indented(f"Why: {text}", "italic green")


def section(title: str) -> None:
    output.say("")
    output.say(title, "bold")


def unasked(*reasons: Mapping[str, str]) -> None:
    for name, why in (pair for mapping in reasons for pair in mapping.items()):
        output.warn(f"{name} was not searched: {why}")


def day(when: datetime | None) -> str:
    return when.date().isoformat() if when else ""


def moment(when: datetime | None) -> str:
    return f"{day(when)} {when:%H:%M}" if when else ""


def _wrapped(line: str, style: str, console: Console) -> Iterator[Text]:
    """What is wrapped keeps the line's own indent."""
    words = line.lstrip(" ")
    indent = " " * min(_INDENT + len(line) - len(words), console.width // 2)
    for part in output.text(words, style).wrap(console, console.width - len(indent)):
        indented_part = Text(indent).append(part)
        indented_part.rstrip()
        yield indented_part


def _exchange(text: str, said_by: str, reply: str, at_most: int | None) -> None:
    indented(f"Hermes: {text}" if said_by == "assistant" else text, at_most=at_most)
    if reply:
        indented(f"Hermes: {reply}", "dim", at_most=at_most and at_most // 2)
