"""`edit`: correct a memory."""

import sys
from argparse import Namespace

from hermes_scope.commands import browsing, output
from hermes_scope.core.errors import ArgumentError
from hermes_scope.operations import people
from hermes_scope.operations.browsing import find
from hermes_scope.operations.editing import current_text, edit
from hermes_scope.operations.home import opened


def run(args: Namespace) -> int:
    with opened() as application:
        person = people.find(application, args.principal)
        memory = find(application, person, args.id)
        reply = args.reply is not None or args.id == memory.reply_id
        old = current_text(application, memory, reply=reply)
        words = args.text + (args.reply or [])
        text = browsing.given_text(words) if words else _typed(old, args)
        done = edit(application, person, memory, text, reply=reply)
    if args.json:
        browsing.as_json(done)
        return 0
    if not done.applied:
        output.say("That is its text already, so nothing was changed.")
        return 0
    output.say(f"Changed {memory.short_id}.", "bold")
    browsing.indented(f"Was: {done.before}", "dim", at_most=4)
    browsing.indented(f"Now: {done.text}", at_most=4)
    if done.also_removed:
        browsing.section("The old words were also removed from these")
        for excerpt in done.also_removed:
            browsing.indented(f"{excerpt.kind}: {excerpt.text}", at_most=2)
    if done.redacted:
        output.warn("What looked like a credential was left out.")
    for note in done.notes:
        output.warn(note)
    return 0


def _typed(old: str, args: Namespace) -> str:
    """On the terminal's own line, since an editor would need the text in a file."""
    if args.json or not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise ArgumentError("give the new text after the id, or - to read it from standard input")
    from prompt_toolkit import prompt

    output.say("Change the text and press Enter, or press Ctrl-C to leave it as it is.")
    try:
        return str(prompt("> ", default=old))
    except EOFError:
        return old
