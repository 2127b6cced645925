"""`why`: what the last message recalled, each line's reason, and the near misses."""

from argparse import Namespace

from hermes_scope.commands import browsing, output
from hermes_scope.commands.search import make_read_only, warm_up
from hermes_scope.core.errors import ScopeError
from hermes_scope.operations import people
from hermes_scope.operations.home import opened
from hermes_scope.operations.why import why


def run(args: Namespace) -> int:
    """Return 1 if a back end could not answer."""
    with opened() as application, output.progress("Asking again"):
        person = people.find_listed(application, args.principal)
        make_read_only(application)
        warm_up(application, browsing.scope(application, person, args.session))
        found = why(application, person, args.session)
    if found is None:
        raise ScopeError(
            f"Hermes has no message of {person.label}'s to explain yet. "
            f"To try one: {browsing.command(args, 'search WORDS')}"
        )
    if args.json:
        browsing.as_json(found)
        return 1 if found.failed else 0
    when = browsing.moment(found.when)
    output.say(f"Last message, {when}, in the session {found.session}", "bold")
    browsing.indented(found.message, at_most=4)
    browsing.section("The model was given this" if found.block else "Nothing was recalled for it.")
    for line in found.lines:
        browsing.heading(line.memory.short_id if line.memory else "")
        browsing.indented(line.text.removeprefix("- "))
        browsing.reason(line.reason)
    if found.near_misses:
        browsing.section("Near misses")
        browsing.results(found.near_misses, at_most=2)
    browsing.unasked(found.failed, found.skipped)
    return 1 if found.failed else 0
