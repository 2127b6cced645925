"""Hermes' past conversations, so that memory is of use from the first question."""

from hermes_scope.commands.import_history import describe
from hermes_scope.commands.setup.dialogue import Terminal
from hermes_scope.containers.application import Application
from hermes_scope.core.wording import counted
from hermes_scope.operations import speakers
from hermes_scope.operations.history_import import import_history


def bring_in(application: Application, say: Terminal) -> None:
    """A store on this machine gets them unasked. Any other may pay a model for each turn."""
    if not speakers.sessions(application.home()):
        return
    backends = application.backends()
    chosen = [name for name, backend in backends.items() if backend.is_local]
    chosen += [
        name for name in backends if name not in chosen and _is_agreed(application, name, say)
    ]
    if not chosen:
        return
    report = import_history(application, chosen, write=True, progress=say.progress)
    if report.turns:
        say.did(" ".join(describe(report)))
    for name, reason in report.failed.items():
        say.fault(f"{name} got no past conversations; run `hermes scope import` later: {reason}")


def _is_agreed(application: Application, name: str, say: Terminal) -> bool:
    what = "past conversations"
    if say.can_ask:  # To count them takes a request for each session.
        found = import_history(application, [name], write=False, progress=say.progress)
        if not found.turns:
            return False
        what = counted(found.turns, "past turn")
    purpose = f"Send {what} to {name}, where each turn may cost a call to a language model"
    if say.confirm(purpose, default=False):
        return True
    say.leave(purpose, "--yes", command="import")
    return False
