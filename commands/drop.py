"""`drop`: list the writes that will not arrive by themselves, and delete them for good."""

from argparse import Namespace

from hermes_scope.commands import output
from hermes_scope.core.entries import Body, Mirror, Turn, Write
from hermes_scope.journal import inspection, repairs
from hermes_scope.operations import backlog, people
from hermes_scope.operations.home import opened

_ID_SHOWN = 8
_TEXT_SHOWN = 100


def run(args: Namespace) -> int:
    with opened() as application:
        journal = application.database()
        chosen = backlog.stranded(application, inspection.waiting(journal), args.ids)
        texts = {
            entry.id: _gist(entry.body)
            for principal in {write.principal for write in chosen}
            for entry in inspection.entries_of(journal, principal)
        }
        if args.yes and chosen:
            repairs.drop(journal, chosen)
    if args.json:
        writes = [backlog.describe(write) | {"text": texts.get(write.id)} for write in chosen]
        output.as_json({"done": args.yes, "writes": writes})
    elif not chosen:
        output.say("No write is set aside.")
    elif args.yes:
        output.say(f"Dropped {output.counted(len(chosen), 'write')}.")
    else:
        output.table(
            ("Id", "From", "Text", "Why it is here"),
            [
                (
                    write.id[:_ID_SHOWN],
                    people.label(write.principal),
                    texts.get(write.id, "")[:_TEXT_SHOWN],
                    f"{write.backend}: {write.error or 'not in backends'}",
                )
                for write in chosen
            ],
        )
        output.say("Nothing was changed. Add --yes to delete these for good.")
    return 0


def _gist(body: Body) -> str:
    match body:
        case Turn(user, assistant):
            return user or assistant
        case Mirror(_, _, content, old_text):
            return content or old_text
        case Write(action, values):
            return str(values.get("content") or action)
    return "an undo"
