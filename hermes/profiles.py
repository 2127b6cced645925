"""A profile: its home, its secrets, and the settings that Hermes keeps for itself."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


def current_home() -> Path:
    from hermes_constants import get_hermes_home

    return Path(get_hermes_home())


def profile_name(home: Path) -> str:
    from hermes_cli.profiles import get_active_profile_name

    return str(_in_home(home, get_active_profile_name))


def serves_several() -> bool:
    """Whether this process serves several profiles, so that its environment speaks for none."""
    from agent.secret_scope import is_multiplex_active

    return bool(is_multiplex_active())


def profile_context(home: Path) -> Context:
    """A context that has the profile's home and secrets, and nothing of the calling thread's.

    That thread may be one of Hermes' workers, which have neither, or be serving someone else.
    """
    from agent.secret_scope import build_profile_secret_scope, set_secret_scope

    context = _home_context(home)
    if serves_several():  # Otherwise secrets are in the environment, which a scope would hide.
        context.run(set_secret_scope, build_profile_secret_scope(home))
    return context


def _in_home(home: Path | None, call: Callable[[], T]) -> T:
    """Call something of Hermes' that works on the current home."""
    return call() if home is None else _home_context(home).run(call)


def setting(home: Path | None, *keys: str) -> Any:
    """One of Hermes' own settings, with what an administrator has pinned. None if it is not set."""
    from hermes_cli.config import cfg_get
    from hermes_cli.managed_scope import apply_managed_overlay

    config = _raw_config(home or current_home())
    section = {name: deepcopy(config[name]) for name in keys[:1] if name in config}
    return cfg_get(apply_managed_overlay(section), *keys)


def _raw_config(home: Path) -> dict[str, Any]:
    """Hermes copies the whole of it for each reader, and every call asks for the time zone."""
    with suppress(OSError):
        status = (home / "config.yaml").stat()
        # Hermes answers a file that it could not read with nothing, and the next try may do better.
        if config := _read_config(home, (status.st_mtime_ns, status.st_size)):
            return config
    return _read_config.__wrapped__(home, None)


@lru_cache(maxsize=16)
def _read_config(home: Path, stamp: object) -> dict[str, Any]:
    from hermes_cli.config import read_raw_config  # load_config would create Hermes' folders.

    config: dict[str, Any] = _in_home(home, read_raw_config)
    return config


def _home_context(home: Path) -> Context:
    from hermes_constants import set_hermes_home_override

    context = Context()
    context.run(set_hermes_home_override, home)
    return context
