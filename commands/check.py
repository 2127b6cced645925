"""`check`: put any memory provider through Hermes' session changes, and report what breaks."""

import json
from argparse import Namespace
from dataclasses import asdict

from rich.console import Console
from rich.table import Table
from rich.text import Text

from hermes_scope.conformance import Report, Status, check
from hermes_scope.conformance.report import Ordering
from hermes_scope.conformance.runner import EXAMPLES

_STYLES = {Status.HELD: "green", Status.BROKEN: "bold red", Status.NOT_OBSERVABLE: "dim"}


def run(arguments: Namespace) -> int:
    """Return 0 if all that was observed held, and 1 if anything broke."""
    with Console(stderr=True).status(Text(f"Checking {arguments.provider} in a scratch home")):
        report = check(
            arguments.provider,
            inspector=arguments.inspector,
            wrapped=arguments.wrapped,
            seed=arguments.seed,
            examples=arguments.examples or EXAMPLES,
        )
    if arguments.json:
        print(json.dumps(asdict(report)))
    else:
        _show(report)
    return 1 if report.broken else 0


def _show(report: Report) -> None:
    console, table = Console(), Table("Promise", "Result", "Observations")
    for verdict in report.verdicts:
        count = str(verdict.observations) if verdict.status is Status.HELD else ""
        table.add_row(verdict.promise, Text(verdict.status, _STYLES[verdict.status]), count)
    summary = (
        f"{report.provider}: {report.examples} conversations, seed {report.seed}, "
        f"{len(report.orderings)} of {len(Ordering)} orderings reached"
    )
    console.print(Text(summary), table)
    if report.broken:
        console.print(Text(f"\n{report.faults}"), soft_wrap=True)
