"""The Hermes home that a command works on, found as `hermes` itself finds it."""

import os

from hermes_scope import hermes
from hermes_scope.core.errors import ScopeError


def enter() -> None:
    """Heed `hermes profile use` and the profile's .env, as Hermes has when it runs a command."""
    from hermes_cli.env_loader import load_hermes_dotenv
    from hermes_cli.profiles import get_active_profile, resolve_profile_env

    if not os.environ.get("HERMES_HOME") and (profile := get_active_profile()) != "default":
        try:
            os.environ["HERMES_HOME"] = resolve_profile_env(profile)
        except (FileNotFoundError, ValueError) as error:
            raise ScopeError(str(error)) from None
    load_hermes_dotenv(hermes_home=hermes.current_home())
