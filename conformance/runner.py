"""Run a check in a child process, which has a scratch home and none of the user's keys."""

import inspect
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from pydantic import TypeAdapter

from hermes_scope.conformance.inspector import Inspector
from hermes_scope.conformance.report import CannotCheck, Report
from hermes_scope.conformance.stores import STORES
from hermes_scope.core.errors import ScopeError, unknown
from hermes_scope.hermes import dependencies
from hermes_scope.testing.home import PLUGIN_SOURCE, ScratchHome

EXAMPLES = 30

# Installed as a plugin, this package is on no path: it is the folder that Hermes cloned.
_START = """
import runpy, sys
runpy.run_path(sys.argv[1])["make_importable"]()
from hermes_scope.conformance.child import main
main(*sys.argv[2:])
"""
_SECONDS_TO_START, _SECONDS_PER_EXAMPLE = 300, 30


@dataclass(frozen=True, slots=True)
class Job:
    provider: str
    folder: Path | None
    """None for a back end of `scope` that a package registers."""
    inspector: str | None
    wrapped: bool
    seed: int
    examples: int


JOB = TypeAdapter(Job)
OUTCOME: TypeAdapter[Report | str] = TypeAdapter(Report | str)
"""The child's report, or why it has none."""


def check(
    provider: str | Path,
    *,
    inspector: type[Inspector] | str | None = None,
    wrapped: bool = False,
    seed: int = 0,
    examples: int = EXAMPLES,
) -> Report:
    """Judge an installed provider, or the one in a folder. Raises `CannotCheck` if it cannot.

    `inspector` is a class, "FILE.py:CLASS", or the name of a known store. With `wrapped`, the
    provider runs as a back end of `scope`.
    """
    if examples < 1:
        raise CannotCheck("the number of examples must be at least 1")
    job = Job(*_locate(provider), _reference(inspector), wrapped, seed, examples)
    if wrapped and job.provider in {"scope", *STORES}:
        raise CannotCheck(f"{job.provider} is built into scope, and so is never wrapped")
    if inspector and job.provider == "scope":
        raise CannotCheck("scope is checked with its own inspectors; name the back end to check")
    try:
        dependencies.install(dependencies.CHECK)
    except ScopeError as error:
        raise CannotCheck(str(error)) from error
    with tempfile.TemporaryDirectory(prefix="hermes-scope-", ignore_cleanup_errors=True) as root:
        outcome = _run(job, ScratchHome.create(Path(root), model_url="", provider=None))
    if isinstance(outcome, str):
        raise CannotCheck(outcome)
    return outcome


def _locate(provider: str | Path) -> tuple[str, Path | None]:
    from plugins.memory import find_provider_dir, list_memory_provider_names

    from hermes_scope.containers.backends import ENTRY_POINTS

    name = str(provider)
    if name == "scope":
        return name, PLUGIN_SOURCE
    is_name = isinstance(provider, str) and Path(name).name == name
    if is_name and (installed := find_provider_dir(name)):
        return name, installed
    backends = entry_points(group=ENTRY_POINTS).names
    if is_name and name in backends:
        return name, None
    if (folder := _resolved(provider)).joinpath("__init__.py").is_file():
        return folder.name, folder
    if is_name:
        raise CannotCheck(
            unknown("provider", name, ["scope", *backends, *list_memory_provider_names()])
        )
    raise CannotCheck(f"{folder} is not a provider's folder: it has no __init__.py")


def _reference(inspector: type[Inspector] | str | None) -> str | None:
    """Name an inspector so that a process in another folder can find it."""
    if isinstance(inspector, type):
        return f"{inspect.getfile(inspector)}:{inspector.__name__}"
    file, _, name = (inspector or "").rpartition(":")
    return f"{_resolved(file)}:{name}" if file else inspector


def _resolved(path: str | Path) -> Path:
    return Path(os.path.expanduser(path)).resolve()  # noqa: PTH111 - pathlib's raises on "~typo"


def _run(job: Job, home: ScratchHome) -> Report | str:
    answer, environment = home.root / "outcome.json", home.environment()
    # The child imports what this process can, but our cli.py must not shadow Hermes'.
    paths = [path for path in sys.path if path and Path(path).resolve() != PLUGIN_SOURCE]
    environment["PYTHONPATH"] = os.pathsep.join([environment["PYTHONPATH"], *paths])
    arguments = [str(PLUGIN_SOURCE / "__init__.py"), JOB.dump_json(job).decode(), str(answer)]
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-c", _START, *arguments],
            cwd=home.workdir,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS_TO_START + _SECONDS_PER_EXAMPLE * job.examples,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        return f"{job.provider} hung: the check had not ended after {error.timeout:.0f} s"
    if not answer.exists():
        last_words = child.stderr.decode(errors="replace").strip().splitlines()[-12:]
        return "\n".join([f"the check stopped with exit code {child.returncode}", *last_words])
    return OUTCOME.validate_json(answer.read_bytes())
