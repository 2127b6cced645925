"""The options of the commands that show and change memories. Standard library only."""

from hermes_scope.commands import options
from hermes_scope.commands.options import count, text

_ID = "as `list` or `search` shows it; its start is enough"


def declare(command: options.Declare) -> None:
    listing = command("list", "list memories, newest first")
    listing.add_argument(
        "--kind", action="append", default=[], help="turn, saved or triple; may be repeated"
    )
    listing.add_argument(
        "--period", type=text, default="", help="such as yesterday, March or 'since last week'"
    )
    listing.add_argument(
        "--project", type=text, default="", help="a project folder's name or path; . for this one"
    )
    listing.add_argument("--backend", default="", help="which to list (default: a local one)")
    listing.add_argument("--limit", type=count, metavar="N", help="how many a page (default: 20)")
    listing.add_argument("--page", type=count, default=1, metavar="N", help="(default: 1)")

    show = command("show", "show one memory whole, and a triple's history")
    show.add_argument("id", type=text, metavar="ID", help=_ID)

    search = command("search", "show what a principal would recall, with ids and reasons")
    search.add_argument("query", nargs="+", metavar="WORD", help="what they might say")

    why = command("why", "explain what the last message recalled, and what it nearly did")
    profile = command("profile", "show what every conversation is told about a principal")

    remember = command("remember", "save a fact")
    remember.add_argument(
        "text", nargs="+", type=text, metavar="TEXT", help="the fact; - reads standard input"
    )

    edit = command("edit", "correct a memory")
    edit.add_argument("id", type=text, metavar="ID", help=_ID)
    edit.add_argument(
        "text",
        nargs="*",
        type=text,
        metavar="TEXT",
        help="its new text; - reads standard input (default: edit it on the terminal)",
    )
    edit.add_argument(
        "--reply", nargs="*", type=text, metavar="TEXT", help="change a turn's reply instead"
    )

    for parser, purpose in (
        (search, "ask in this session, not in a new one"),
        (why, "explain this session's last message, not the latest session's"),
        (remember, "save it in this session's bank"),
    ):
        parser.add_argument("--session", type=text, default="", metavar="ID", help=purpose)
    for parser in (listing, show, search, why, profile, remember, edit):
        options.principal(parser)
