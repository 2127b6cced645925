"""`import FILE`: merge what `export` wrote."""

from argparse import Namespace

from hermes_scope.commands import output
from hermes_scope.core.wording import memories
from hermes_scope.operations import people
from hermes_scope.operations.home import opened
from hermes_scope.operations.import_file import import_file

_OUTCOMES = ("added", "present", "forgotten")


def run(args: Namespace) -> int:
    """Return 1 if a back end's records were, or would be, left out."""
    with opened() as application:
        imported = import_file(application, args.file, apply=args.yes, progress=output.progress)
    counts = {store: {o: found[o] for o in _OUTCOMES} for store, found in imported.counts.items()}
    if args.json:
        outcome = {"done": args.yes, "failed": imported.failures, "uncounted": imported.uncounted}
        output.as_json({"principal": imported.principal, "counts": counts} | outcome)
        return 1 if imported.failures else 0
    output.table(
        ("Store", "New", "Here already", "Forgotten or erased here"),
        [(store, *found.values()) for store, found in counts.items()],
    )
    for name in imported.uncounted:
        output.say(f"{name} takes its records too. Counting there would start its daemon.")
    for name, reason in imported.failures.items():
        output.warn(f"The records of {name} are not stored: {reason}")
    new, who = sum(found["added"] for found in counts.values()), people.label(imported.principal)
    if args.yes:
        output.say(f"Added {memories(new)} for {who}.")
    elif new or imported.uncounted:
        output.say(f"Nothing was changed. Add --yes to add {memories(new)} for {who}.")
    else:
        output.say(f"The file has nothing new for {who}.")
    return 1 if imported.failures else 0
