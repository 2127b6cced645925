"""`remember`: save a fact."""

from argparse import Namespace

from hermes_scope.commands import browsing, output
from hermes_scope.operations import people
from hermes_scope.operations.home import opened
from hermes_scope.operations.remembering import remember


def run(args: Namespace) -> int:
    text = browsing.given_text(args.text)
    with opened() as application, output.progress("Saving"):
        person = people.find_listed(application, args.principal)
        saved = remember(
            application, person, text, browsing.scope(application, person, args.session)
        )
    if args.json:
        browsing.as_json(saved)
        return 0
    as_id = f" as {saved.short_id}" if saved.id else ""
    output.say(
        f"Saved for {person.label}{as_id}, in the {saved.backend} bank {saved.bank}.", "bold"
    )
    browsing.indented(saved.text, at_most=6)
    if saved.redacted:
        output.warn("What looked like a credential was left out.")
    if saved.pending:
        output.warn(f"It waits in the journal until {saved.backend} has taken it: see `status`.")
    return 0
