"""`retry`: give set-aside writes another chance, and deliver all that waits."""

from argparse import Namespace

from hermes_scope.commands import backlog, output
from hermes_scope.commands.health import queues
from hermes_scope.commands.home import opened
from hermes_scope.journal import inspection
from hermes_scope.journal.inspection import Waiting


def run(args: Namespace) -> int:
    """Return 1 if any of them is still undelivered."""
    with opened() as application:
        journal = application.database()
        waiting = inspection.waiting(journal)
        chosen = backlog.stranded(application, waiting, args.ids) if args.ids else waiting
        homeless = [write for write in chosen if write.backend not in application.backends()]
        keys = {
            (write.id, write.backend) for write in chosen if write.backend in application.backends()
        }

        def outstanding() -> list[Waiting]:
            return [w for w in inspection.waiting(journal) if (w.id, w.backend) in keys]

        left = backlog.deliver(application, outstanding)
    left += (write._replace(error="it is not in memory.scope.backends") for write in homeless)
    delivered = len(chosen) - len(left)
    if args.json:
        output.as_json({"delivered": delivered, "left": list(map(backlog.describe, left))})
        return 1 if left else 0
    output.say(f"Delivered {output.counted(delivered, 'write')}." if chosen else "Nothing waits.")
    for queue in queues(left):
        count = output.counted(queue.pending + queue.set_aside, "write")
        output.say(f"Kept {count} for {queue.backend}: {queue.last_error or 'no answer yet'}")
    return 1 if left else 0
