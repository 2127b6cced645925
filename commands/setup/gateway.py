"""The gateway's people: which of them is the owner, and what Hermes itself shares among them."""

import os
from collections.abc import Collection

from hermes_scope.commands import output
from hermes_scope.commands.checkup import shared_features
from hermes_scope.commands.setup.choices import Choices
from hermes_scope.commands.setup.config_file import ConfigFile, names_in
from hermes_scope.commands.setup.dialogue import Dialogue
from hermes_scope.commands.setup.speakers import account_caller, account_of
from hermes_scope.core.errors import SettingsError, unknown
from hermes_scope.core.identity import Caller
from hermes_scope.core.settings import Settings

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
    people = (caller for caller in callers if caller.user_id or caller.platform == "api_server")
    found: dict[str, str] = {}
    for caller in (*allowed, *people):
        if caller.platform != "webhook" and not caller.user_id.startswith("system:"):
            found[account_of(caller)] = caller.user_name or found.get(account_of(caller), "")
    return found


def checked_owners(given: Collection[str], known: Collection[str]) -> tuple[str, ...]:
    """Accounts on platforms that Hermes has, or that one of the `known` accounts is on."""
    from gateway.config import Platform

    owners = Settings.parse({"owners": list(given)}).owners
    in_use = {account.partition(":")[0] for account in known}
    for platform in sorted({owner.partition(":")[0] for owner in owners} - in_use):
        try:
            Platform(platform)
        except ValueError:
            names = in_use.union(each.value for each in Platform)
            raise SettingsError(unknown("platform", platform, names)) from None
    return owners


def choose_owners(
    others: dict[str, str], choices: Choices, config: ConfigFile, say: Dialogue
) -> bool:
    """Return whether any were named. `others` are the accounts that are not yet the owner's."""
    chosen = Settings.parse({"owners": choices.owners}).owners
    if others and not chosen and say.can_ask:
        chosen = _ask(others, say)
    if config.add("memory.scope.owners", *chosen):
        say.did(f"You share one memory with {', '.join(chosen)}.")
    elif others and not config.names("memory.scope.owners"):
        purpose = f"Share one memory with your own accounts, among {', '.join([*others][:_LISTED])}"
        say.leave(purpose, "--owner PLATFORM:ID")
    return bool(chosen)


def offer_privacy(
    guests: Collection[str], choices: Choices, config: ConfigFile, say: Dialogue
) -> None:
    """`guests` are the accounts that share this profile with someone else."""
    platforms = {account.partition(":")[0] for account in guests}
    # With no guests yet, what counts is what a platform has unless it is configured.
    shared = shared_features(config.written, platforms or {""})
    if not (shared and (guests or choices.private)):
        return
    listed = ", ".join(shared)
    if not choices.private:
        say.note(
            f"All users of this gateway share Hermes' own {listed}. No provider can change that."
        )
    if say.offer(f"Turn off {listed}", "--private", chosen=choices.private, default=False):
        config.set("memory.memory_enabled", False)
        config.set("memory.user_profile_enabled", False)
        config.add("agent.disabled_toolsets", "session_search")
        say.did(f"Turned off {listed}. No file was deleted.")


def _ask(others: dict[str, str], say: Dialogue) -> tuple[str, ...]:
    numbered = {str(number): account for number, account in enumerate([*others][:_LISTED], 1)}
    output.say("An account that is yours shares your memory. Every other one gets its own.")
    output.table(
        ("", "Account", "Name"), [(n, account, others[account]) for n, account in numbered.items()]
    )
    question = "Which are you? Give numbers or PLATFORM:ID, or press Enter for none"
    while True:
        words = say.ask(question).replace(",", " ").split()
        try:
            return checked_owners([numbered.get(word, word) for word in words], others)
        except SettingsError as error:
            say.note(str(error))
