"""`import` with no file: bring in Hermes' past conversations."""

from argparse import Namespace

from hermes_scope.commands import output
from hermes_scope.core.wording import counted
from hermes_scope.operations import people
from hermes_scope.operations.history_import import Report, import_history
from hermes_scope.operations.home import opened


def run(args: Namespace) -> int:
    """Return 1 if a back end could not be given its turns."""
    with opened() as application:
        backends = application.backends()
        report = import_history(application, backends, write=args.yes, progress=output.progress)
        remote = [name for name in report.backends if not backends[name].is_local]
    if args.json:
        output.as_json(
            {
                "done": args.yes,
                "turns": report.turns,
                "sessions": report.sessions,
                "principals": report.principals,
                "backends": report.backends,
                "left_out": {reason.name.lower(): n for reason, n in report.left_out.items()},
                "waiting": report.waiting,
                "failed": report.failed,
            }
        )
        return 1 if report.failed else 0
    if len(report.principals) > 1:
        rows = [(people.label(who), count) for who, count in report.principals.most_common()]
        output.table(("For", "Turns"), rows)
    for line in describe(report, done=args.yes):
        output.say(line)
    for name, reason in report.failed.items():
        output.warn(f"{name} was left out, so import again later: {reason}")
    if report.turns and not args.yes:
        for name in remote:
            turns = counted(report.backends[name], "turn")
            output.say(f"{name} gets {turns}, and each may cost a call to a language model.")
        output.say("Nothing was changed. Add --yes to import them.")
    return 1 if report.failed else 0


def describe(report: Report, *, done: bool = True) -> list[str]:
    found = f"{counted(report.turns, 'turn')} from {counted(report.sessions, 'past session')}"
    lines = [f"{'Imported' if done else 'Found'} {found}."]
    if not report.turns:
        lines = ["Hermes has no past conversation that memory lacks."]
    if report.left_out:
        reasons = ", ".join(f"{n:,} {reason}" for reason, n in report.left_out.most_common())
        lines.append(f"Turns left out: {reasons}.")
    if report.waiting:
        lines.append(
            f"{counted(report.waiting, 'write')} will be delivered when Hermes next runs, "
            "or now with `hermes scope retry`."
        )
    return lines
