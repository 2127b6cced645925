"""`demo`: take real Hermes through every kind of switch, then show where each write landed."""

import json
import subprocess
import sys
import tempfile
from argparse import Namespace
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from hermes_scope.conformance.stores import MnemosyneInspector
from hermes_scope.core.errors import ScopeError
from hermes_scope.testing import player
from hermes_scope.testing.home import ScratchHome
from hermes_scope.testing.model import ScriptedModel
from hermes_scope.testing.probe import Landing, Probe

_TIME_LIMIT = 300


@dataclass(frozen=True)
class Step:
    """A command, the turn that follows it, and the bank that the turn belongs in."""

    command: str
    probe: Probe
    bank: str = "default"


STEPS = (
    Step("/title first", Probe("tea")),
    Step("/new", Probe("chess")),
    Step("/resume first", Probe("jazz")),
    Step("/branch", Probe("rowing")),
    Step("export MNEMOSYNE_BANK=work", Probe("Python"), bank="work"),
)

Outcome = Mapping[str, Sequence[Landing]]
"""The writes made after each command."""


def run(arguments: Namespace) -> int:
    """Play the steps in a scratch home. Return 1 if any write is not where it belongs."""
    with (
        tempfile.TemporaryDirectory(prefix="hermes-scope-", ignore_cleanup_errors=True) as root,
        ScriptedModel() as model,
        Console(stderr=True).status("Running Hermes on a scripted model"),
    ):
        outcome = rehearse(ScratchHome.create(Path(root), model.url))
    return report(outcome, as_json=arguments.json)


def rehearse(home: ScratchHome) -> Outcome:
    """Play the steps in `home`, and look for their writes in its databases."""
    sessions = _play(home, [line for step in STEPS for line in (step.command, step.probe.message)])
    records = list(MnemosyneInspector(home.hermes_home).records())
    return {
        step.command: step.probe.landings(records, step.bank, session)
        for step, session in zip(STEPS, sessions[1::2], strict=True)
    }


def report(outcome: Outcome, *, as_json: bool = False) -> int:
    """Print the outcome, and return the exit code that it deserves."""
    writes = [
        {"after": command, **asdict(landing), "verdict": landing.verdict}
        for command, landings in outcome.items()
        for landing in landings
    ]
    right = sum(write["verdict"] == "ok" for write in writes)
    if as_json:
        print(json.dumps(writes, indent=2))
    else:
        Console().print(_table(outcome))
        print(f"{right} of {len(writes)} writes landed once, where they were made.")
    return 0 if right == len(writes) else 1


def _play(home: ScratchHome, lines: list[str]) -> list[str]:
    script, output = home.root / "lines.json", home.root / "sessions.json"
    script.write_text(json.dumps(lines), encoding="utf-8")
    try:
        subprocess.run(
            [sys.executable, "-P", player.__file__, script, output],
            cwd=home.workdir,
            env=home.environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIME_LIMIT,
            check=True,
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        said = (error.stderr or b"").decode(errors="replace")
        raise ScopeError(
            f"Hermes did not finish the demo. Check that hermes-agent is installed for "
            f"{sys.executable}.\n{error}\n{said}"
        ) from error
    sessions: list[str] = json.loads(output.read_bytes())
    return sessions


def _table(outcome: Outcome) -> Table:
    table = Table(title="Where each write landed, read back from the databases")
    for heading in ("After", "Write", "Bank", "Session", "Verdict"):
        table.add_column(heading, overflow="fold")
    for command, landings in outcome.items():
        for landing in landings:
            table.add_row(
                command.removeprefix("export ") if landing is landings[0] else "",
                f"{landing.kind}: {landing.topic}",
                "\n".join(place.bank or "" for place in landing.found),
                "\n".join(_short(place.session) for place in landing.found),
                Text(landing.verdict, style="green" if landing.verdict == "ok" else "bold red"),
            )
        table.add_section()
    return table


def _short(session: str | None) -> str:
    # Hermes' ids start with the date and time, and end in the part that tells them apart.
    return session.rpartition("_")[2] if session else "(whole bank)"
