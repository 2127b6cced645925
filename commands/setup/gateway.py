"""The gateway's people: which of them is the owner, and what Hermes itself shares among them."""

import os
from collections.abc import Collection
from pathlib import Path

from hermes_scope.commands import output
from hermes_scope.commands.setup import Options
from hermes_scope.commands.setup.config_file import ConfigFile, names_in
from hermes_scope.commands.setup.dialogue import Terminal
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import SettingsError, unknown
from hermes_scope.core.identity import API, Caller
from hermes_scope.core.settings import Settings
from hermes_scope.core.wording import counted, memories
from hermes_scope.hermes import account_caller, account_of, canonical_owners
from hermes_scope.hermes.platforms import account_kinds
from hermes_scope.operations import owners, privacy

_OWNERS = "memory.scope.owners"
_ALLOWED = "_ALLOWED_USERS"
_LISTED = 20


def accounts(callers: Collection[Caller]) -> dict[str, str]:
    """Those that have used the gateway or are allowed to, each with its user's name if known."""
    allowed = [
        account_caller(f"{variable.removesuffix(_ALLOWED).lower()}:{user}")
        for variable, users in os.environ.items()
        if variable.endswith(_ALLOWED) and not ("GATEWAY" in variable or "GROUP" in variable)
        for user in names_in(users)
        if user != "*"
    ]
    people = (caller for caller in callers if caller.user_id or caller.platform == API)
    found: dict[str, str] = {}
    for caller in (*allowed, *people):
        if caller.platform != "webhook" and not caller.user_id.startswith("system:"):
            found[account_of(caller)] = caller.user_name or found.get(account_of(caller), "")
    return found


def checked_owners(home: Path, given: Collection[str], known: Collection[str]) -> tuple[str, ...]:
    """Accounts on platforms that Hermes has, or that one of the `known` accounts is on."""
    named = canonical_owners(Settings.parse({"owners": list(given)}).owners)
    wanted = {account.partition(":")[0] for account in named}
    valid = account_kinds(home, wanted).union(account.partition(":")[0] for account in known)
    if strange := sorted(wanted - valid):
        raise SettingsError(unknown("platform", strange[0], valid))
    return named


def choose_owners(
    application: Application,
    known: dict[str, str],
    options: Options,
    config: ConfigFile,
    say: Terminal,
) -> tuple[str, ...]:
    """Add the accounts that are named and agreed to, and return those among the owner's now."""
    present = canonical_owners(application.settings().owners)
    others = {account: name for account, name in known.items() if account not in present}
    named = options.choices.owners
    if others and not (named or options.disown) and say.can_ask:
        named = _ask(application.home(), others, say)
    new = [a for a in named if a not in present and _is_agreed(application, a, options, say)]
    if config.add(_OWNERS, *new):
        way_back = f"hermes scope setup {owners.as_options(new, '--disown')}"
        say.did(f"You share one memory with {', '.join(new)}. `{way_back}` reverses that.")
    elif others and not (present or named or options.disown):
        purpose = f"Share one memory with your own accounts, among {', '.join([*others][:_LISTED])}"
        say.leave(purpose, "--owner PLATFORM:ID")
    return tuple(account for account in named if account in (*present, *new))


def drop_owners(accounts: Collection[str], config: ConfigFile) -> None:
    listed = canonical_owners(Settings.parse({"owners": config.get(_OWNERS) or []}).owners)
    if not set(listed).isdisjoint(accounts):
        config.set(_OWNERS, [account for account in listed if account not in accounts])


def offer_privacy(
    application: Application,
    guests: Collection[str],
    options: Options,
    config: ConfigFile,
    say: Terminal,
) -> None:
    """`guests` are the accounts that share this profile with someone else."""
    platforms, chosen = {account.partition(":")[0] for account in guests}, options.choices.private
    # With no guests yet, what counts is what a platform has unless it is configured.
    shared = privacy.shared_features(config.written, platforms or {""})
    if not (shared and (guests or chosen)):
        return
    listed = ", ".join(shared)
    if not chosen:
        say.note(
            f"All users of this gateway share Hermes' own {listed}. No provider can change that."
        )
    if say.offer(f"Turn off {listed}", "--private", chosen=chosen, default=False):
        for name, count in privacy.copy_to_owner(application, shared, say.progress).items():
            say.did(f"Copied {counted(count, 'entry', 'entries')} of {name} to your memory.")
        config.set("memory.memory_enabled", False)
        config.set("memory.user_profile_enabled", False)
        config.add("agent.disabled_toolsets", "session_search")
        say.did(f"Turned off {listed}. No file was deleted.")


def _is_agreed(application: Application, account: str, options: Options, say: Terminal) -> bool:
    found = owners.preview(application, account)
    who = f"{account} ({found.name})" if found.name else account
    if account == API:
        who += ", which stands for every API client,"
    past = f"has {counted(found.sessions, 'session')} and {memories(found.memories)}"
    say.note(
        f"{who} {past if found.sessions else 'has never spoken to Hermes directly: check the id'}."
        " As yours, it can recall all that you can."
    )
    command = f"{owners.as_options([account])} --yes"
    return say.offer(f"Share one memory with {account}", command, chosen=options.yes, default=False)


def _ask(home: Path, others: dict[str, str], say: Terminal) -> tuple[str, ...]:
    numbered = {str(number): account for number, account in enumerate([*others][:_LISTED], 1)}
    output.say("An account that is yours shares your memory. Every other one gets its own.")
    output.table(
        ("", "Account", "Name"), [(n, account, others[account]) for n, account in numbered.items()]
    )
    question = "Which are you? Give numbers or PLATFORM:ID, or press Enter for none"
    while True:
        words = say.ask(question).replace(",", " ").split()
        try:
            return checked_owners(home, [numbered.get(word, word) for word in words], others)
        except SettingsError as error:
            say.note(str(error))
