"""The steps of setup, in order. Activation is last, so a failure leaves the old provider on."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from hermes_scope.commands.setup import Options, gateway, origin, past, placement
from hermes_scope.commands.setup.config_file import ConfigFile
from hermes_scope.commands.setup.dialogue import Terminal
from hermes_scope.containers.stock import CLASHING_PLUGINS, STOCK_PROVIDERS, SUCCESSORS
from hermes_scope.core.errors import ScopeError, unknown
from hermes_scope.hermes import canonical_owners, dependencies
from hermes_scope.hermes.config import read_settings
from hermes_scope.operations import lost_banks, owners, speakers
from hermes_scope.operations.home import opened
from hermes_scope.operations.move_in import move_in
from hermes_scope.storage.files import unavailable


def set_up(home: Path, options: Options) -> int:
    say, config = Terminal(can_ask=options.ask, json=options.json), ConfigFile(home)
    # Mistakes in the settings or the options stop setup before it changes anything.
    settings, accounts = read_settings(home), gateway.accounts(speakers.read(home).callers)
    options = _checked(home, options, canonical_owners(settings.owners), accounts)
    dependencies.install(dependencies.for_journal(settings.journal), asked=True)
    _place_plugin(folder := home / "plugins" / "scope", say)
    if placement.is_foreign(folder):
        origin.keep(home, folder, say)
    _adopt_settings(home, config, say)
    with opened(home) as application:
        named = gateway.choose_owners(application, accounts, options, config, say)
    gateway.drop_owners(options.disown, config)

    with opened(home) as application:
        former = [p for each in options.disown for p in owners.disown(application, each, say)]
        if options.disown:
            say.did(f"You no longer share a memory with {', '.join(options.disown)}.")
        owners.merge(application, say)
        choices = replace(options.choices, owners=named, former_owners=tuple(former))
        move_in(application, choices, config, say)
        lost_banks.offer_rebuild(application, say, chosen=options.rebuild)
        if options.history:
            past.bring_in(application, say)
        own = canonical_owners(application.settings().owners)
        guests = accounts.keys() - own
        if len(guests) == 1 and not own:
            guests = set()  # A gateway's only account is as a rule the owner's own.
        gateway.offer_privacy(application, guests, options, config, say)
    _activate(config, say)
    restart = "restart the gateway, " if accounts else ""
    return say.finish(f"{restart}start `hermes`, and ask what it remembers about you.")


def _checked(
    home: Path, options: Options, present: Collection[str], accounts: Collection[str]
) -> Options:
    mine = {*present, *owners.merged_accounts(home)}
    named = gateway.checked_owners(home, options.choices.owners, [*accounts, *mine])
    disown = gateway.checked_owners(home, options.disown, [*accounts, *mine])
    for account in disown:
        if account in named:
            raise ScopeError(f"{account} is given to both --owner and --disown")
        if account not in {*mine, *accounts}:
            raise ScopeError(f"--disown: {unknown('account of yours,', account, mine)}")
    return replace(options, choices=replace(options.choices, owners=named), disown=disown)


def _adopt_settings(home: Path, config: ConfigFile, say: Terminal) -> None:
    for backend in SUCCESSORS:
        backend.adopt_settings(home, config, say)
    previous, key = config.get("memory.provider"), "memory.scope.backends"
    if previous not in (None, "", "scope", *STOCK_PROVIDERS, *config.names(key)):
        say.note(f"{previous} is no longer used. To keep it, add it to {key}.")


def _place_plugin(folder: Path, say: Terminal) -> None:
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


def _activate(config: ConfigFile, say: Terminal) -> None:
    # Hermes loads enabled plugins on one thread, before agents that start together can race.
    config.add("plugins.enabled", "scope")
    config.remove("plugins.disabled", "scope")
    if config.remove("plugins.enabled", *CLASHING_PLUGINS):
        say.did("Turned off the stock Mnemosyne plugin, whose tools have the same names as ours.")
    if config.set("memory.provider", "scope"):
        say.did("The memory provider is now scope.")
    else:
        say.did("The memory provider is scope.")
