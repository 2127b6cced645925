"""`status`: back ends, banks, undelivered writes and the latest notices, at a glance."""

import time
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from rich.filesize import decimal

from hermes_scope import hermes
from hermes_scope.commands import output, people
from hermes_scope.commands.health import Health, examined, queues
from hermes_scope.providers.mnemosyne.maintenance.health import BankState, survey
from hermes_scope.providers.mnemosyne.pool import BankPool

_BANKS_SHOWN = 20
_NOTICES_SHOWN = 5


def run(args: Namespace) -> int:
    """Return 1 if anything is at fault. A write that is merely pending is no fault."""
    home = hermes.current_home()
    with output.progress("Looking"), examined(home, thorough=False) as health:
        banks = survey(BankPool(home))
    if args.json:
        output.as_json(_document(health, banks))
    else:
        _show(health, banks)
    return 1 if health.faults else 0


def summary(home: Path) -> dict[str, str]:
    """The lines that `hermes memory status` prints."""
    with examined(home, thorough=False) as health:
        lines = [
            (f.subject, f"{f.detail.rstrip('.')}. {f.remedy}" if f.remedy else f.detail)
            for f in health.findings
        ]
    if banks := survey(BankPool(home)):
        memories = output.counted(sum(bank.memories for bank in banks), "memory", "memories")
        size = decimal(sum(bank.bytes for bank in banks))
        lines.append(("Banks", f"{len(banks):,}, with {memories} in {size}"))
    for queue in queues(health.waiting or ()):
        error = f"; last error: {queue.last_error}" if queue.last_error else ""
        oldest = f"the oldest for {output.age(queue.oldest)}{error}"
        count = output.counted(queue.pending + queue.set_aside, "write")
        lines.append((f"Waiting for {queue.backend}", f"{count}, {oldest}"))
    merged: dict[str, list[str]] = {}
    for subject, line in lines:
        merged.setdefault(subject, []).append(output.text(line).plain)
    return {subject: "; ".join(parts) for subject, parts in merged.items()}


def _document(health: Health, banks: list[BankState]) -> dict[str, object]:
    writes = [
        asdict(queue)
        | {"oldest": output.iso(queue.oldest), "oldest_seconds": round(time.time() - queue.oldest)}
        for queue in queues(health.waiting or ())
    ]
    return {
        "ok": not health.faults,
        "findings": [asdict(finding) for finding in health.findings],
        "banks": [asdict(bank) for bank in banks],
        "writes": None if health.waiting is None else writes,
        "notices": [notice._asdict() | {"at": output.iso(notice.at)} for notice in health.notices],
    }


def _show(health: Health, banks: list[BankState]) -> None:
    output.findings(health.findings)
    readable = sorted((b for b in banks if not b.error), key=lambda bank: -bank.memories)
    output.table(
        ("Bank", "Memories", "Triples", "Size"),
        [(b.name, b.memories, b.triples, decimal(b.bytes)) for b in readable[:_BANKS_SHOWN]],
    )
    if (more := len(readable) - _BANKS_SHOWN) > 0:
        output.say(f"… and {output.counted(more, 'smaller bank')}, which --json lists.")
    output.table(
        ("Waiting for", "Pending", "Set aside", "Oldest", "Last error"),
        [
            (q.backend, q.pending, q.set_aside, output.age(q.oldest), q.last_error or "")
            for q in queues(health.waiting or ())
        ],
    )
    output.table(
        ("Age", "For", "Latest notices"),
        [
            (output.age(notice.at), people.label(notice.principal or "everyone"), notice.text)
            for notice in health.notices[:_NOTICES_SHOWN]
        ],
    )
