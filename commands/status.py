"""`status`: back ends, banks, undelivered writes and the latest notices, at a glance."""

from argparse import Namespace
from pathlib import Path

from rich.filesize import decimal

from hermes_scope import hermes
from hermes_scope.commands import output
from hermes_scope.core.wording import age
from hermes_scope.operations import people
from hermes_scope.operations.status import Status, examined, queues

_BANKS_SHOWN = 20
_NOTICES_SHOWN = 5


def run(args: Namespace) -> int:
    """Return 1 if anything is at fault. A write that is merely pending is no fault."""
    home = hermes.current_home()
    with output.progress("Looking"), examined(home, thorough=False) as status:
        pass
    if args.json:
        output.as_json(status.document())
    else:
        _show(status)
    return 1 if status.faults else 0


def summary(home: Path) -> dict[str, str]:
    """The lines that `hermes memory status` prints."""
    with examined(home, thorough=False) as status:
        lines = [
            (f.subject, f"{f.detail.rstrip('.')}. {f.remedy}" if f.remedy else f.detail)
            for f in status.findings
        ]
    if banks := status.banks:
        memories = output.counted(sum(bank.memories for bank in banks), "memory", "memories")
        size = decimal(sum(bank.bytes for bank in banks))
        lines.append(("Banks", f"{len(banks):,}, with {memories} in {size}"))
    for queue in queues(status.waiting or ()):
        error = f"; last error: {queue.last_error}" if queue.last_error else ""
        oldest = f"the oldest for {age(queue.oldest)}{error}"
        count = output.counted(queue.pending + queue.set_aside, "write")
        lines.append((f"Waiting for {queue.backend}", f"{count}, {oldest}"))
    merged: dict[str, list[str]] = {}
    for subject, line in lines:
        merged.setdefault(subject, []).append(output.text(line).plain)
    return {subject: "; ".join(parts) for subject, parts in merged.items()}


def _show(status: Status) -> None:
    output.findings(status.findings)
    readable = sorted((b for b in status.banks if not b.error), key=lambda bank: -bank.memories)
    output.table(
        ("Bank", "Memories", "Triples", "Size"),
        [(b.name, b.memories, b.triples, decimal(b.bytes)) for b in readable[:_BANKS_SHOWN]],
    )
    if (more := len(readable) - _BANKS_SHOWN) > 0:
        output.say(f"… and {output.counted(more, 'smaller bank')}, which --json lists.")
    output.table(
        ("Waiting for", "Pending", "Set aside", "Oldest", "Last error"),
        [
            (q.backend, q.pending, q.set_aside, age(q.oldest), q.last_error or "")
            for q in queues(status.waiting or ())
        ],
    )
    output.table(
        ("Age", "For", "Latest notices"),
        [
            (age(notice.at), people.label(notice.principal or "everyone"), notice.text)
            for notice in status.notices[:_NOTICES_SHOWN]
        ],
    )
