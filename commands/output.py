"""What the commands print. Text is shown as it is: never as markup, never as terminal codes."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from hermes_scope.core.maintenance import Finding
from hermes_scope.core.wording import counted as counted

# Control characters, lone surrogates, and the marks that reverse the direction of what follows.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def text(value: object, style: str = "") -> Text:
    if isinstance(value, Text):
        return value
    shown = f"{value:,}" if isinstance(value, int) else re.sub(r"[\t\r\n]+", " ", str(value))
    return Text(_UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], shown), style)


def say(line: str, style: str = "") -> None:
    """The terminal wraps the line, so that a path or a command in it can be copied."""
    Console().print(text(line, style), soft_wrap=True)


def warn(line: str) -> None:
    Console(stderr=True).print(text(line, "yellow"), soft_wrap=True)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table, unless it has no rows. Numbers are set to the right, and nothing is cut."""
    if not (rows := list(rows)):
        return
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading, first in zip(headings, rows[0], strict=True):
        grid.add_column(heading, justify="right" if isinstance(first, int) else "left")
        grid.columns[-1].overflow = "fold"
    for row in rows:
        grid.add_row(*map(text, row))
    Console().print(grid, "")


def findings(found: Iterable[Finding]) -> None:
    rows = []
    for finding in found:
        detail, verdict = text(finding.detail), text("ok", "green")
        if finding.remedy:
            verdict = text("FAULT", "bold red")
            detail.append("\nRemedy: ", "bold").append(text(finding.remedy))
        rows.append((finding.subject, verdict, detail))
    table(("Subject", "State", "Finding"), rows)


def as_json(document: object) -> None:
    """In ASCII, which every pipe takes and no terminal acts on."""
    print(json.dumps(document, indent=2, default=str))


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal. Call what it yields to advance it."""
    console = Console(stderr=True)
    columns = TextColumn(label, markup=False), BarColumn(), TaskProgressColumn()
    bar = Progress(
        *columns,
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    with bar:
        task = bar.add_task(label, total=total)
        yield lambda steps: bar.advance(task, steps)
