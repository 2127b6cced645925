"""`show`: one memory, whole."""

from argparse import Namespace
from dataclasses import asdict

from hermes_scope.commands import browsing, output
from hermes_scope.operations import people
from hermes_scope.operations.browsing import find, history
from hermes_scope.operations.home import opened


def run(args: Namespace) -> int:
    with opened() as application:
        person = people.find(application, args.principal)
        memory = find(application, person, args.id)
        values = history(application, person, *memory.triple[:2]) if memory.triple else []
        title = application.transcript().title(memory.session) if memory.session else ""
    if args.json:
        browsing.as_json(asdict(memory) | {"history": values})
        return 0
    details = {
        "Id": memory.id,
        "Kind": memory.kind,
        "When": browsing.day(memory.when) if memory.triple else browsing.moment(memory.when),
        "Until": browsing.day(memory.ended),
        "Session": f"{memory.session} ({title})" if title else memory.session,
        "Project": memory.project,
        "Bank": memory.bank,
    }
    for name, value in details.items():
        if value:
            output.say(f"{name:<9}{value}")
    browsing.section({"user": "Message", "assistant": "Reply"}.get(memory.speaker, "Text"))
    browsing.indented(memory.text)
    if memory.reply:
        browsing.section("Reply")
        browsing.indented(memory.reply)
    if len(values) > 1:
        browsing.section("History")
        for version in values:
            browsing.summary(version)
    return 0
