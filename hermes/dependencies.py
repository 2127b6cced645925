"""Our dependencies, which `hermes update` can remove. This module needs only what Hermes has."""

import importlib
import os
import sys
import threading
from collections.abc import Iterable
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from hermes_scope.core.errors import ScopeError
from hermes_scope.hermes.profiles import setting

CHECK = ("hypothesis>=6.130,<7",)
POSTGRES = ("psycopg[binary]>=3.2,<4",)

SETUP = "hermes memory setup scope"

_MANIFEST = Path(__file__).resolve().parents[1] / "plugin.yaml"

_lock = threading.Lock()
_present: set[str] = set()
# Why each requirement could not be installed. Trying again would stall every turn.
_failed: dict[str, str] = {}


def ensure(*optional: str) -> None:
    """Make sure of all that the provider needs, or raise a `ScopeError` that names the remedy."""
    if problem := _provide([*required(), *optional], asked=False):
        raise ScopeError(f"Nothing is being remembered, because {problem}. Run `{SETUP}`.")


def install(requirements: Iterable[str], *, asked: bool = False) -> None:
    """Install what is missing, if Hermes allows lazy installs or the user has `asked` for it."""
    requirements = list(requirements)
    if problem := _provide(requirements, asked=asked):
        quoted = " ".join(f'"{each}"' for each in missing(requirements))
        raise ScopeError(f'{problem}. Run: uv pip install --python "{sys.executable}" {quoted}')


def for_journal(url: str | None) -> tuple[str, ...]:
    """The driver that a journal's URL needs."""
    return POSTGRES if (url or "").startswith("postgres") else ()


@cache
def required() -> tuple[str, ...]:
    import yaml

    return tuple(yaml.safe_load(_MANIFEST.read_bytes())["pip_dependencies"])


def missing(requirements: Iterable[str]) -> list[str]:
    """Those that are absent or too old. A newer one stays, since Hermes itself may need it."""
    from packaging.requirements import Requirement

    def is_met(requirement: Requirement) -> bool:
        try:
            installed = version(requirement.name)
        except PackageNotFoundError:
            return False
        floors = (bound for bound in requirement.specifier if bound.operator != "<")
        return all(floor.contains(installed, prereleases=True) for floor in floors)

    return [each for each in requirements if not is_met(Requirement(each))]


def may_install(home: Path | None = None) -> bool:
    """Whether Hermes lets a feature fetch what it needs on first use."""
    allowed = setting(home, "security", "allow_lazy_installs")
    # Hermes' container image seals its environment, but may give installs a folder of their own.
    is_sealed = os.environ.get("HERMES_DISABLE_LAZY_INSTALLS") == "1"
    has_room = not is_sealed or bool(os.environ.get("HERMES_LAZY_INSTALL_TARGET", "").strip())
    return has_room and (allowed is None or bool(allowed))


def _provide(requirements: list[str], *, asked: bool) -> str:
    """Return what still stands in the way, if anything."""
    if _present.issuperset(requirements):
        return ""
    with _lock:  # Agents that start meanwhile wait for the one repair, and so keep their turns.
        absent = missing(each for each in requirements if each not in _present)
        if absent and (asked or (may_install() and not _failed.keys() >= set(absent))):
            _failed.update(dict.fromkeys(absent, _run_installer(absent)))
            absent = missing(absent)
        if absent:
            obstacle = _failed.get(absent[0], "Hermes' lazy installs are off")
            return f"packages are missing ({_names(absent)}) and {obstacle}"
        importlib.invalidate_caches()  # They may have arrived while this process was running.
        _present.update(requirements)
        return ""


def _run_installer(requirements: list[str]) -> str:
    """Hermes' installer copes with no pip and with a sealed environment. Return its complaint."""
    from tools.lazy_deps import _venv_pip_install

    print(f"hermes-scope: installing {_names(requirements)}", file=sys.stderr)
    result = _venv_pip_install(tuple(requirements))
    last_line = result.stderr.strip().rpartition("\n")[2]
    return f"installing them failed ({last_line or 'the installer gave no reason'})"


def _names(requirements: list[str]) -> str:
    from packaging.requirements import Requirement

    return ", ".join(Requirement(each).name for each in requirements)
