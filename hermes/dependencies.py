"""Our dependencies, which `hermes update` can remove. This module needs only what Hermes has."""

import importlib
import os
import sys
import threading
import tomllib
from collections.abc import Iterable
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from hermes_scope.core.errors import ScopeError
from hermes_scope.hermes import installers
from hermes_scope.hermes.profiles import current_home, setting

_PYPROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"
_PROJECT = tomllib.loads(_PYPROJECT.read_text(encoding="utf-8"))["project"]
_EXTRAS = {name: tuple(each) for name, each in _PROJECT["optional-dependencies"].items()}
if _PYPROJECT.parent.name == "hermes_scope":  # A wheel: Hermes does not see what it declares.
    _EXTRAS["packages"] = tuple(_PROJECT["dependencies"])

VERSION: str = _PROJECT["version"]
CHECK, EMBEDDINGS, POSTGRES = _EXTRAS["check"], _EXTRAS["embeddings"], _EXTRAS["postgres"]
SETUP = "hermes memory setup scope"

_lock = threading.Lock()
_present: set[str] = set()
# Why each requirement could not be installed. Trying again would stall every turn.
_failed: dict[str, str] = {}


def required() -> tuple[str, ...]:
    return tuple(_PROJECT["dependencies"])


def for_journal(url: str | None) -> tuple[str, ...]:
    """The driver that a journal's URL needs."""
    return POSTGRES if (url or "").startswith("postgres") else ()


def ensure(*optional: str) -> None:
    """Make sure of all that the provider needs, or raise a `ScopeError` that names the remedy."""
    if problem := _provide([*required(), *optional], asked=False):
        raise ScopeError(f"Nothing is being remembered, because {problem}. {remedy()}")


def install(requirements: Iterable[str], *, asked: bool = False) -> None:
    """Install what is missing, if Hermes allows lazy installs or the user has `asked` for it."""
    requirements = list(requirements)
    if not (problem := _provide(requirements, asked=asked)):
        return
    absent = missing(requirements)
    if not installers.is_managed():
        quoted = " ".join(f'"{each}"' for each in absent)
        raise ScopeError(f'{problem}. Run: uv pip install --python "{sys.executable}" {quoted}')
    extra = next((name for name, each in _EXTRAS.items() if absent[0] in each), None)
    if extra is None:
        raise ScopeError(f"{problem}. Run `{SETUP}` (again, if Hermes just asked for a restart).")
    if not (asked or may_install()):
        raise ScopeError(f"{_lack(absent)} and Hermes' lazy installs are off")
    if complaint := _add_extra(extra):
        raise ScopeError(f"{_lack(absent)}, and `hermes plugins enable scope-{extra}`: {complaint}")
    raise ScopeError(f"Hermes has installed {_names(absent)}. Run this command again to use it.")


def install_for_setup() -> None:
    """Install what is required, and embeddings where they have wheels."""
    if installers.is_managed() and missing(EMBEDDINGS):
        _report_embeddings(_add_extra("embeddings"))
    install(required(), asked=True)
    if not installers.is_managed():
        _report_embeddings(_provide(list(EMBEDDINGS), asked=True))


def remedy() -> str:
    """What to do about missing packages, on this Hermes."""
    return f"Run `{SETUP}`, then restart Hermes." if installers.is_managed() else f"Run `{SETUP}`."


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
    """Make packages importable in this process. Return what still stands in the way."""
    if _present.issuperset(requirements):
        return ""
    with _lock:  # Agents that start meanwhile wait for the one repair, and so keep their turns.
        absent = missing(each for each in requirements if each not in _present)
        if absent and installers.is_managed():
            return _lack(absent)
        if absent and (asked or (may_install() and not _failed.keys() >= set(absent))):
            absent = _install_here(absent)
            if not (asked or absent):  # An update that took those took these as well.
                _install_here(missing(each for each in EMBEDDINGS if each not in _failed))
        if absent:
            obstacle = _failed.get(absent[0], "Hermes' lazy installs are off")
            return f"{_lack(absent)} and {obstacle}"
        importlib.invalidate_caches()  # They may have arrived while this process was running.
        _present.update(requirements)
        return ""


def _install_here(requirements: list[str]) -> list[str]:
    """Return those that are still missing."""
    if requirements:
        _tell(f"installing {_names(requirements)}")
        complaint = installers.install_here(requirements) or "they cannot be found"
        _failed.update(dict.fromkeys(requirements, f"installing them failed ({complaint})"))
    return missing(requirements)


def _add_extra(extra: str) -> str:
    _tell(f"asking Hermes to install {_names(_EXTRAS[extra])}")
    return installers.install_as_plugin(current_home(), f"scope-{extra}", _EXTRAS[extra])


def _report_embeddings(problem: str) -> None:
    if problem:
        _tell(f"search will be by keyword only, since embeddings cannot be added: {problem}")


def _tell(text: str) -> None:
    print(f"hermes-scope: {text}", file=sys.stderr)


def _lack(requirements: Iterable[str]) -> str:
    return f"packages are missing ({_names(requirements)})"


def _names(requirements: Iterable[str]) -> str:
    from packaging.requirements import Requirement

    return ", ".join(Requirement(each).name for each in requirements)
