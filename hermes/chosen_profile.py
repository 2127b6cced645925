"""The profile that someone has chosen in the dashboard, which may not be the dashboard's own."""

from contextvars import Context
from pathlib import Path

from hermes_scope.core.errors import ArgumentError
from hermes_scope.hermes.profiles import current_home, profile_context


def context_for(name: str) -> Context:
    """A context in which that profile's home is current. No name means the process's own."""
    return profile_context(_home_of(name) if name else current_home())


def _home_of(name: str) -> Path:
    from hermes_cli import profiles

    try:
        profiles.validate_profile_name(name)
    except ValueError as error:
        raise ArgumentError(str(error)) from None
    if not profiles.profile_exists(name):
        raise ArgumentError(f"there is no profile named {name!r}")
    return Path(profiles.get_profile_dir(name))
