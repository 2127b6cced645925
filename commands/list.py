"""`list`: a principal's memories, newest first."""

from argparse import Namespace
from pathlib import Path

from hermes_scope.commands import browsing, output
from hermes_scope.operations import people
from hermes_scope.operations.browsing import PAGE, choose, page
from hermes_scope.operations.home import opened
from hermes_scope.runtime.lineage import project_of


def run(args: Namespace) -> int:
    limit = args.limit or PAGE
    with opened() as application:
        person = people.find(application, args.principal)
        chosen = choose(application, person, args.kind, args.period, _project(args.project))
        found = page(application, person, chosen, limit, (args.page - 1) * limit, args.backend)
    next_page = None if found.next_offset is None else args.page + 1
    if args.json:
        listed = {"principal": person.principal, "memories": found.memories}
        browsing.as_json(listed | {"next_page": next_page, "backend": found.backend})
        return 0
    for memory in found.memories:
        browsing.summary(memory)
    if next_page:
        output.say(f"There are older ones: see --page {next_page}.", "bold")
    elif not found.memories:
        _say_empty(args, person.label)
    return 0


def _project(given: str) -> str:
    """A path stands for the project that it lies in."""
    folder = Path(given)
    is_path = given and (given != folder.name or given == "..")
    return project_of(folder.resolve()) if is_path else given


def _say_empty(args: Namespace, label: str) -> None:
    if args.page > 1:
        output.say(f"The list ends before page {args.page:,}.")
    elif args.kind or args.period or args.project:
        output.say(f"{label} has no such memories. {browsing.command(args, 'list')} shows all.")
    else:
        output.say(f"{label} has no memories yet. Each conversation with Hermes adds some.")
        output.say("To bring in past conversations: `hermes scope import`")
        output.say(f"To save a fact now: {browsing.command(args, 'remember TEXT')}")
