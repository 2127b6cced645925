"""`profile`: what the system prompt says about a principal."""

from argparse import Namespace

from hermes_scope.commands import browsing, output
from hermes_scope.commands.search import make_read_only
from hermes_scope.operations.home import opened
from hermes_scope.operations.search import profile


def run(args: Namespace) -> int:
    """Return 1 if a back end could not answer."""
    with opened() as application:
        person = browsing.speaker(application, args.principal)
        make_read_only(application)
        found = profile(application, person, browsing.scope(application, person))
    if args.json:
        browsing.as_json(found)
    elif found.lines:
        output.say(f"Each new conversation with {person.label} is told this.", "bold")
        browsing.results(found.lines)
    elif not found.failed:
        output.say(f"{person.label} has no profile yet.")
        output.say("It is made of saved facts, and of what people say about themselves.")
        output.say(f"To save a fact now: {browsing.command(args, 'remember TEXT')}")
    browsing.unasked(found.failed)
    return 1 if found.failed else 0
