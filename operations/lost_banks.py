"""Banks that the journal has delivered to, and that have since been deleted or started afresh."""

from collections.abc import Iterator
from contextlib import suppress

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.moving import Dialogue
from hermes_scope.core.wording import counted
from hermes_scope.journal import inspection, repairs
from hermes_scope.operations import people


def find(application: Application) -> Iterator[tuple[str, str, set[str]]]:
    """Each such bank, after its back end and before the turns that it has lost."""
    for name, mover in people.movers(application).items():
        for bank, turns in sorted(inspection.delivered_turns(application.database(), name).items()):
            with suppress(Unavailable):  # The back end reports a damaged bank.
                if mover.lost_turns(bank, turns[:1]):
                    yield name, bank, mover.lost_turns(bank, turns)


def offer_rebuild(application: Application, say: Dialogue, *, chosen: bool) -> None:
    """The import of past conversations does the rest."""
    for name, bank, lost in list(find(application)):
        what = f"{counted(len(lost), 'turn')} that the bank {bank} has lost"
        if say.offer(
            f"Give up on {what}, and import them again", "--rebuild", chosen=chosen, default=False
        ):
            repairs.unlist(application.database(), name, lost)
            say.did(f"Stopped expecting {what}.")
