"""Hindsight's part of setup: keep the stock provider's settings, and give people their history."""

import os
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hermes_scope.core.errors import ScopeError
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.moving import Config, Dialogue, MoveIn
from hermes_scope.core.wording import counted
from hermes_scope.providers.hindsight.banks import STOCK_BANK
from hermes_scope.providers.hindsight.config import config_files, pin_stock_bank
from hermes_scope.providers.hindsight.document_migration import DocumentMigration, Transfer
from hermes_scope.providers.hindsight.documents import batch_of
from hermes_scope.providers.hindsight.guests import CHOICES, GuestFilter
from hermes_scope.providers.hindsight.settings import HindsightSettings

_BACKENDS = "memory.scope.backends"


def adopt_settings(home: Path, config: Config, say: Dialogue) -> None:
    """Keep Hindsight for those who use it. For anyone else, nothing starts leaving the machine."""
    previous, backends = config.get("memory.provider"), config.names(_BACKENDS)
    has_settings = "HINDSIGHT_API_KEY" in os.environ or any(map(Path.exists, config_files(home)))
    if previous == "hindsight":
        if pin_stock_bank(home):
            say.did(f"Hindsight stays on the bank {STOCK_BANK}, which holds your history.")
        config.add(_BACKENDS, *([] if backends else ["mnemosyne"]), "hindsight")
        say.did(f"Hindsight is kept, with its settings: backends is {config.names(_BACKENDS)}.")
    elif previous != "scope" and "hindsight" not in backends and has_settings:
        say.note(f"Hindsight has settings but was not in use. To use it, add it to {_BACKENDS}.")


@dataclass(frozen=True, slots=True)
class MovingIn:
    settings: HindsightSettings
    owners: Sequence[str]
    migration: DocumentMigration
    guest_filter: Callable[[ScopeKey], GuestFilter]

    def run(self, setup: MoveIn) -> None:
        say, choices = setup.say, setup.choices
        is_asked = choices.move_users or choices.owners or choices.former_owners
        for text in self.settings.unhonoured:
            say.note(text)
        try:
            keys = setup.scopes()
            if not is_asked and all(key.caller.is_local for key in keys):
                return
            if not is_asked and self.settings.is_embedded:
                say.leave("Start Hindsight, and give gateway users their documents", "--move-users")
                return
            self._migrate(setup, keys)
            if exposed := self.guest_filter(setup.owner()).exposed(keys):
                say.fault(
                    f"Hindsight cannot leave {counted(exposed, 'document')} of other people out of "
                    f"your answers, so you recall nothing from it until you choose: {CHOICES}."
                )
        except ScopeError as error:
            tell = say.fault if is_asked else say.note
            tell(f"Hindsight's documents were not looked at, so run setup again later: {error}")

    def _migrate(self, setup: MoveIn, keys: Sequence[ScopeKey]) -> None:
        say, choices = setup.say, setup.choices
        # An account's waiting writes are addressed to the bank that it had.
        if (choices.owners or choices.former_owners) and (left := setup.deliver()):
            say.fault(f"Hindsight has yet to take {counted(left, 'write')}. Run this again later.")
        with say.progress("Looking in Hindsight"):
            found = self.migration.misfiled(setup.owner(), keys, choices.former_owners)
        mine = " ".join(f"--owner {shlex.quote(account)}" for account in self.owners)
        own = [transfer for transfer in found if transfer.principal == OWNER]
        back = [transfer for transfer in found if transfer.principal in choices.former_owners]
        others = [t for t in found if t.principal not in (OWNER, *choices.former_owners)]
        for transfers, where, option, chosen in (
            (own, "of your accounts in your bank", mine, bool(choices.owners)),
            (back, "of disowned accounts in their own banks", "--move-users", True),
            (others, "of gateway users in their own banks", "--move-users", choices.move_users),
        ):
            purpose = f"Put {counted(len(transfers), 'Hindsight document')} {where}"
            is_agreed = transfers and say.offer(purpose, option, chosen=chosen)
            if is_agreed and (done := self._carry(setup, transfers)):
                say.did(f"Put {counted(done, 'Hindsight document')} {where}.")

    def _carry(self, setup: MoveIn, transfers: Sequence[Transfer]) -> int:
        """One document that the server will not take does not hold up the others."""
        done, failures = [], []
        with setup.say.progress("Storing in Hindsight", len(transfers)) as advance:
            for transfer in transfers:
                try:
                    self.migration.carry(transfer)
                except ScopeError as error:
                    failures.append(str(error))
                else:
                    setup.readdress(batch_of(transfer.document), transfer.source, transfer.target)
                    done.append(transfer)
                advance(1)
        if failures:
            left = counted(len(failures), "Hindsight document")
            setup.say.fault(f"{left} stayed in place, and setup can be run again: {failures[0]}")
        self.migration.delete_payloads(done)
        return len(done)
