"""The steps of setup, in order. Activation is last, so a failure leaves the old provider on."""

from pathlib import Path

from hermes_scope.commands.accounts import former_guests
from hermes_scope.commands.home import opened
from hermes_scope.commands.output import progress
from hermes_scope.commands.relocation import Mover
from hermes_scope.commands.setup import documents, gateway, placement, stock
from hermes_scope.commands.setup.archive import Archive
from hermes_scope.commands.setup.choices import Choices
from hermes_scope.commands.setup.config_file import ConfigFile
from hermes_scope.commands.setup.dialogue import Dialogue, memories
from hermes_scope.commands.setup.history import History
from hermes_scope.commands.setup.places import Places
from hermes_scope.commands.setup.speakers import Speakers
from hermes_scope.commands.setup.strays import copy_strays
from hermes_scope.containers.application import Application
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.core.keys import DEFAULT_BANK
from hermes_scope.core.names import is_safe
from hermes_scope.hermes import dependencies
from hermes_scope.hermes.config import read_settings
from hermes_scope.journal import repairs
from hermes_scope.journal.files import unavailable
from hermes_scope.providers.mnemosyne.maintenance import inherited
from hermes_scope.providers.mnemosyne.pool import BankPool

# The `bank` settings under which the owner expects to find what the stock plugin stored.
_USUAL_BANKS = ("{principal}", "{profile}")


def set_up(home: Path, choices: Choices) -> int:
    say, config = Dialogue(choices), ConfigFile(home)
    # Mistakes in the settings or the options stop setup before it changes anything.
    earlier, speakers = Places(read_settings(home)), Speakers.read(home)
    accounts = gateway.accounts(speakers.callers)
    gateway.checked_owners(choices.owners, [*accounts, *earlier.owners])
    dependencies.install(dependencies.for_journal(earlier.settings.journal), asked=True)
    _place_plugin(home / "plugins" / "scope", say)
    stock_bank = stock.carry_over(home, config, say)

    others = {account: name for account, name in accounts.items() if account not in earlier.owners}
    named = gateway.choose_owners(others, choices, config, say)
    places = Places(read_settings(home))
    guests = accounts.keys() - places.owners
    if len(guests) == 1 and not places.owners:
        guests = set()  # A gateway's only account is as a rule the owner's own.

    with opened(home) as application:
        if "mnemosyne" in application.backends():
            _move_in(application, speakers, stock_bank, choices, say)
        if places.owners:
            _merge_accounts(application, speakers)
        if "hindsight" in application.backends():
            documents.settle(application, choices, say, owners_named=named)
    gateway.offer_privacy(guests, choices, config, say)
    _activate(config, say)
    return say.finish()


def _move_in(
    application: Application, speakers: Speakers, stock_bank: str, choices: Choices, say: Dialogue
) -> None:
    places, pool = Places(application.settings()), Mover(application).pool
    own = _owners_bank(pool, places, stock_bank, say)
    copy_strays(application.home(), pool, stock_bank, own, say)
    # Leave out the banks that have just been copied.
    banks = {name for name in pool.names() if is_safe(name) and name != stock_bank} | {own}
    archive = Archive(pool, places, speakers, banks, {DEFAULT_BANK, own} & banks)
    for problem in archive.drop_unreadable():
        say.fault(problem)
    _build_indexes(pool, archive.banks, say)
    History(application, archive, say).settle(choices)


def _place_plugin(folder: Path, say: Dialogue) -> None:
    if placement.is_running_from(folder):
        return
    if placement.is_foreign(folder):
        say.note(
            f"Hermes runs the plugin that is already in {folder}, not this package. To switch, "
            "run `hermes plugins remove scope`, and then `hermes-scope setup` again."
        )
        return
    try:
        if placement.place(folder):
            say.did(f"Put the plugin in {folder}.")
    except OSError as error:
        raise unavailable(str(folder), error) from None


def _merge_accounts(application: Application, speakers: Speakers) -> None:
    """The journal is how `export` and `erase` tell whose a session is."""
    listed = {record.principal for record in application.ledger().records()}
    for principal in listed.intersection(former_guests(application, speakers)):
        repairs.merge(application.database(), principal, OWNER)


def _owners_bank(pool: BankPool, places: Places, stock_bank: str, say: Dialogue) -> str:
    """The bank that is to hold the owner's old memories."""
    own = places.bank(Caller())
    if places.settings.bank.text in _USUAL_BANKS:
        return own
    if own != stock_bank and pool.exists(stock_bank):
        say.note(
            f"Your `bank` setting does not use the bank {stock_bank}, which has older memories. "
            "`hermes scope move` takes a session to another bank."
        )
    return stock_bank


def _build_indexes(pool: BankPool, banks: list[str], say: Dialogue) -> None:
    """Otherwise the first question asked of a large bank would wait for this."""
    total = 0
    for name in banks:
        with pool.borrow(name) as bank:
            total += inherited.unindexed(bank.db)
    if total:
        with progress("Indexing", total) as advance:
            for name in banks:
                with pool.borrow(name) as bank:
                    inherited.index_all(bank, advance)
        say.did(f"Indexed {memories(total)} for search.")


def _activate(config: ConfigFile, say: Dialogue) -> None:
    # Hermes loads enabled plugins on one thread, before agents that start together can race.
    config.add("plugins.enabled", "scope")
    config.remove("plugins.disabled", "scope")
    if config.remove("plugins.enabled", *stock.MNEMOSYNE_PLUGINS):
        say.did("Turned off the stock Mnemosyne plugin, whose tools have the same names as ours.")
    if config.set("memory.provider", "scope"):
        say.did("The memory provider is now scope. Restart Hermes, and its gateway if one runs.")
    else:
        say.did("The memory provider is scope.")
