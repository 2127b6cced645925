"""`doctor`: everything that can be wrong, each with its remedy."""

import platform
from argparse import Namespace
from contextlib import suppress
from dataclasses import asdict
from importlib.metadata import PackageNotFoundError, version

from hermes_scope import hermes
from hermes_scope.commands import output
from hermes_scope.core.backend import Finding
from hermes_scope.hermes import dependencies, features

_PACKAGES = ("hermes-agent", "mnemosyne-memory")


def run(args: Namespace) -> int:
    """Return 1 if anything is at fault."""
    with output.progress("Examining"):
        found = [_versions(), _hermes(), _dependencies()]
        if not any(finding.remedy for finding in found):
            from hermes_scope.operations.diagnostics import diagnose  # It needs those packages.

            found += diagnose(hermes.current_home())
    faults = sum(bool(finding.remedy) for finding in found)
    if args.json:
        output.as_json({"ok": not faults, "findings": [asdict(finding) for finding in found]})
    else:
        output.findings(found)
        output.say(f"Found {output.counted(faults, 'fault')}." if faults else "Found no fault.")
    return 1 if faults else 0


def _versions() -> Finding:
    parts = [f"hermes-scope {dependencies.VERSION}", f"Python {platform.python_version()}"]
    for package in _PACKAGES:
        with suppress(PackageNotFoundError):  # The next finding names it.
            parts.append(f"{package} {version(package)}")
    return Finding("Versions", ", ".join(parts))


def _hermes() -> Finding:
    lacking = features.lacking()
    return Finding("Hermes", f"lacks {'; '.join(lacking)}" if lacking else "has all that we use")


def _dependencies() -> Finding:
    if missing := dependencies.missing(dependencies.required()):
        detail = f"missing or too old: {', '.join(missing)}"
        return Finding("Dependencies", detail, dependencies.remedy())
    if dependencies.missing(dependencies.EMBEDDINGS):
        return Finding(
            "Dependencies",
            "all but embeddings, so search is by keyword only; "
            f"`{dependencies.SETUP}` adds them if this machine has wheels for them",
        )
    return Finding("Dependencies", "all installed")
