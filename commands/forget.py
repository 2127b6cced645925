"""`forget`: remove a fact from one principal's memory, and leave the rest."""

from argparse import Namespace
from dataclasses import asdict

from hermes_scope.commands import output
from hermes_scope.core.wording import counted
from hermes_scope.operations import people
from hermes_scope.operations.forgetting import Forgetting, forget
from hermes_scope.operations.home import opened

_TEXT_SHOWN = 200


def run(args: Namespace) -> int:
    """Return 1 if a back end may still hold it."""
    with opened() as application:
        person = people.find(application, args.principal)
        done = forget(
            application,
            person,
            text=" ".join(args.text),
            memory_id=args.id,
            apply=args.yes,
            progress=output.progress,
        )
    plan, outcome = done.plan, done.outcome
    left = [*outcome.pending, *outcome.unreached, *outcome.switched_off] if outcome else []
    if args.json:
        output.as_json(
            {
                "principal": person.principal,
                "done": args.yes and not left,
                "removed": [{"backend": name, **asdict(each)} for name, each in done.removed],
                "related": list(map(asdict, plan.related)),
                "uncounted": plan.unasked,
                "left_in": left,
            }
        )
    else:
        _show(done, person.label)
    return 1 if left else 0


def _show(done: Forgetting, who: str) -> None:
    rows = [(name, each.kind, each.text[:_TEXT_SHOWN]) for name, each in done.removed]
    output.table(("Store", "Kind", "Removed" if done.outcome else "To be removed"), rows)
    related = [(each.id, each.text[:_TEXT_SHOWN]) for each in done.plan.related]
    output.table(("Id", "Related, and kept"), related)
    places = counted(len(rows), "place")
    if done.outcome is None:
        for name, fault in done.plan.unasked.items():
            output.warn(f"It is removed from {name} too, which was not previewed. {fault}")
    else:
        for note in done.outcome.notes:
            output.warn(note)
    if not (rows or done.plan.unasked):
        output.say(f"No memory of {who} states that.")
    elif done.outcome:
        output.say(f"Removed it from {places}. Hermes' own transcripts are not ours to change.")
    else:
        output.say(f"Nothing was changed. Add --yes to remove it from {places}, for good.")
