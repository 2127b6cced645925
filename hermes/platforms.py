"""The names that may stand before the colon in an entry of `owners`."""

from collections.abc import Collection
from pathlib import Path

from hermes_scope.core.identity import LOCAL_PLATFORMS
from hermes_scope.hermes.profiles import setting

# The dashboard's own ways to sign in, and the machine's accounts on POSIX and Windows.
_SIGN_INS = frozenset({"basic", "nous", "self-hosted", "uid", "sid"})


def account_kinds(home: Path, wanted: Collection[str]) -> set[str]:
    """Those that this Hermes has. Of the `wanted`, any that a plugin may yet register counts."""
    from gateway.config import Platform

    known = {*_SIGN_INS, *LOCAL_PLATFORMS, *(platform.value for platform in Platform)}
    for name in set(wanted) - known:
        try:
            known.add(Platform(name).value)  # It also finds the platforms that come as plugins.
        except ValueError:
            if _may_be_registered(home, name, known):
                known.add(name)
    return known


def _may_be_registered(home: Path, name: str, known: Collection[str]) -> bool:
    """A user's plugin registers its name only in the gateway or the dashboard, not in a command."""
    from difflib import get_close_matches

    plugins = set(setting(home, "plugins", "enabled") or ()) - {"scope"}
    return bool(plugins) and not get_close_matches(name, known, cutoff=0.8)
