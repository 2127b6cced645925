"""`erase`: delete all that is stored on one principal."""

from argparse import Namespace

from hermes_scope.commands import output
from hermes_scope.operations import erase


def run(args: Namespace) -> int:
    """Return 1 if anything of theirs is, or would be, left within our reach."""
    with erase.with_local_banks() as application:
        person = erase.find(application, args.principal)
        if args.yes:
            erasure = erase.erase(application, person, output.progress)
        else:
            with output.progress("Counting"):
                erasure = erase.preview(application, person)
    records = [
        {"store": store, "bank": bank, "kind": kind, "count": count}
        for store, tally in erasure.found.items()
        for (bank, kind), count in tally.items()
    ]
    if args.json:
        output.as_json(
            {
                "principal": person.principal,
                "records": records,
                "done": args.yes and not erasure.failures,
                "failed": erasure.failures,
                "uncounted": erasure.uncounted,
                "kept": erasure.kept,
            }
        )
    else:
        output.table(("Store", "Bank", "Kind", "Count"), [list(r.values()) for r in records])
        who = f"{person.label} ({person.name})" if person.name else person.label
        _conclude(who, erasure, done=args.yes)
    return 1 if erasure.failures else 0


def _conclude(who: str, erasure: erase.Erasure, *, done: bool) -> None:
    for name in erasure.uncounted:
        output.say(f"{name} is erased too. Counting there would start its daemon.")
    for name, reason in erasure.failures.items():
        output.warn(f"{name} {'was not erased' if done else 'cannot be erased'}: {reason}")
    for sentence in erasure.kept:
        output.warn(sentence)
    if not done:
        output.say(
            f"Nothing was changed. Add --yes to erase {who} for good, along with what they said "
            "in groups and any backup by `move` that holds their data."
        )
    elif erasure.failures:
        output.say(f"Erased {who}, except from {' and '.join(erasure.failures)}.")
    else:
        output.say(f"Erased {who}. Hermes' own transcripts are not ours to erase.")
