"""Hindsight's documents that are not in their speaker's bank: offer to put them there."""

from collections.abc import Sequence

from hermes_scope.commands import accounts, backlog, holdings, people
from hermes_scope.commands.home import asleep
from hermes_scope.commands.output import counted, progress
from hermes_scope.commands.setup.choices import Choices
from hermes_scope.commands.setup.dialogue import Dialogue
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.identity import OWNER
from hermes_scope.journal import inspection, repairs
from hermes_scope.providers.hindsight.config import load_settings
from hermes_scope.providers.hindsight.document_migration import DocumentMigration, Transfer
from hermes_scope.providers.hindsight.documents import batch_of

_BACKEND = "hindsight"


def settle(
    application: Application, choices: Choices, say: Dialogue, *, owners_named: bool
) -> None:
    for text in load_settings(application.home()).unhonoured:
        say.note(text)
    is_asked = choices.move_users or owners_named
    refiler: DocumentMigration = application.backend_containers()[_BACKEND].backend().refiler
    try:
        keys = holdings.scopes(application)
        if not is_asked and all(key.caller.is_local for key in keys):
            return
        if not is_asked and asleep(application, _BACKEND):
            say.leave("Start Hindsight, and give gateway users their documents", "--move-users")
            return
        if owners_named:
            _deliver(application, say)
        with progress("Looking in Hindsight"):
            found = refiler.misfiled(people.find(application, OWNER, keys=()).keys[0], keys)
    except ScopeError as error:
        tell = say.fault if is_asked else say.note
        tell(f"Hindsight's documents were not looked at, so run setup again later: {error}")
        return
    mine = accounts.as_options(application.settings().owners)
    own = [transfer for transfer in found if transfer.principal == OWNER]
    others = [transfer for transfer in found if transfer.principal != OWNER]
    for transfers, where, option, chosen in (
        (own, "of your accounts in your bank", mine, owners_named),
        (others, "of gateway users in their own banks", "--move-users", choices.move_users),
    ):
        purpose = f"Put {counted(len(transfers), 'Hindsight document')} {where}"
        if transfers and say.offer(purpose, option, chosen=chosen):
            if done := _carry(application, refiler, transfers, say):
                say.did(f"Put {counted(done, 'Hindsight document')} {where}.")
        elif seen := sum(transfer.removes for transfer in transfers):
            say.note(f"Until then you recall {counted(seen, 'Hindsight document')} of others.")


def _deliver(application: Application, say: Dialogue) -> None:
    """An account's waiting writes are addressed to the bank that it had."""

    def pending() -> list[inspection.Waiting]:
        waiting = inspection.waiting(application.database(), OWNER)
        return [write for write in waiting if write.backend == _BACKEND and not write.set_aside]

    if left := backlog.deliver(application, pending):
        say.fault(f"Hindsight has yet to take {counted(len(left), 'write')}. Run this again later.")


def _carry(
    application: Application,
    refiler: DocumentMigration,
    transfers: Sequence[Transfer],
    say: Dialogue,
) -> int:
    """One document that the server will not take does not hold up the others."""
    journal, failures = application.database(), []
    with progress("Storing in Hindsight", len(transfers)) as advance:
        for transfer in transfers:
            try:
                refiler.carry(transfer)
            except ScopeError as error:
                failures.append(str(error))
            else:
                batch = batch_of(transfer.document)
                repairs.readdress(journal, _BACKEND, batch, transfer.source, transfer.target)
            advance(1)
    if failures:
        left = counted(len(failures), "Hindsight document")
        say.fault(f"{left} stayed in place, and setup can be run again: {failures[0]}")
    return len(transfers) - len(failures)
