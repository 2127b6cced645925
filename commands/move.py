"""`move`: put a misfiled session, or misfiled triples, in the right Mnemosyne bank."""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from hermes_scope.commands import output
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.moving import Counts, TripleFilter
from hermes_scope.operations.home import opened
from hermes_scope.operations.moving import MovePlan, Relocation

_KINDS = ("memories", "vectors", "triples", "derived", "waiting")
_TRIPLES_SHOWN = 20


def run(args: Namespace) -> int:
    chosen = TripleFilter(args.subject, args.source, args.since, args.until)
    if bool(args.session) == (chosen != TripleFilter()):
        raise ScopeError(
            "give either --session, or any of --subject, --source, --since and --until"
        )
    if args.since and args.until and args.until < args.since:
        raise ScopeError("--until is before --since")
    with opened() as application:
        relocation = Relocation(application)
        if args.session:
            plan = relocation.plan_session(args.to, args.origin, args.session, args.principal)
        else:
            plan = relocation.plan_triples(args.to, args.origin, chosen)
        _perform(relocation, plan, args)
    return 0


def _perform(relocation: Relocation, plan: MovePlan, args: Namespace) -> None:
    target, is_new = plan.target, plan.target not in relocation.mover.banks()
    with output.progress("Counting"):
        planned = {move.source: relocation.preview(move) for move in plan.moves}
    # What the selectors picked, which a count alone would leave the user to guess.
    triples = [triple for move in plan.moves for triple in relocation.mover.triples(move)]
    counts, backup = sum(planned.values(), Counter[str]()), None
    if args.yes:
        with output.progress("Moving", counts["memories"] or None) as advance:
            moved = relocation.carry_out(plan, advance)
        counts, backup = moved.counts, moved.backup
    if args.json:
        place = {"from": list(planned), "to": target, "done": args.yes, "backup": backup}
        output.as_json(place | {kind: counts[kind] for kind in _KINDS} | {"selected": triples})
    elif not counts:
        output.say(f"There is nothing to move to {target}.")
    elif args.yes:
        output.say(f"Moved {_in_words(counts)} to {target}.")
        if backup:
            output.say(f"The banks as they were are in {backup}")
    else:
        _show_plan(planned, triples)
        where = f"{target}, a new bank" if is_new else target
        output.say(f"Nothing was changed. Add --yes to move these to {where}.")


def _show_plan(planned: dict[str, Counts], triples: Sequence[Sequence[str]]) -> None:
    output.table(("Subject", "Predicate", "Object"), triples[:_TRIPLES_SHOWN])
    if len(triples) > _TRIPLES_SHOWN:
        output.say(f"… and {len(triples) - _TRIPLES_SHOWN:,} more, which --json lists.")
    output.table(
        ("From", *map(str.capitalize, _KINDS)),
        [(bank, *(counts[kind] for kind in _KINDS)) for bank, counts in planned.items()],
    )


def _in_words(counts: Counts) -> str:
    memories = output.counted(counts["memories"], "memory", "memories")
    waiting = f", with {output.counted(counts['waiting'], 'set-aside write')},"
    triples = output.counted(counts["triples"], "triple")
    return f"{memories} and {triples}{waiting * bool(counts['waiting'])}"
