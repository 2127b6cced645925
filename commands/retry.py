"""`retry`: give set-aside writes another chance, and deliver all that waits."""

from argparse import Namespace

from hermes_scope.commands import output
from hermes_scope.operations import backlog
from hermes_scope.operations.home import opened
from hermes_scope.operations.status import queues


def run(args: Namespace) -> int:
    """Return 1 if any of them is still undelivered."""
    with opened() as application:
        delivered, left = backlog.retry(application, args.ids, output.progress)
    if args.json:
        output.as_json({"delivered": delivered, "left": list(map(backlog.describe, left))})
        return 1 if left else 0
    output.say(
        f"Delivered {output.counted(delivered, 'write')}."
        if delivered or left
        else "Nothing waits."
    )
    for queue in queues(left):
        count = output.counted(queue.pending + queue.set_aside, "write")
        output.say(f"Kept {count} for {queue.backend}: {queue.last_error or 'no answer yet'}")
    return 1 if left else 0
