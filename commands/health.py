"""The findings that `status` and `doctor` share. Whatever is broken becomes one of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from hermes_scope.commands import output
from hermes_scope.commands.home import opened
from hermes_scope.containers.application import Application
from hermes_scope.core.backend import Finding
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.hermes.config import read_config
from hermes_scope.journal import inspection
from hermes_scope.journal.inspection import Notice, Waiting
from hermes_scope.providers.mnemosyne.maintenance import files


@dataclass(frozen=True, slots=True)
class Queue:
    """One back end's undelivered writes."""

    backend: str
    pending: int
    set_aside: int
    oldest: float
    last_error: str | None


@dataclass(slots=True)
class Health:
    application: Application | None = None
    """None if the settings are broken."""
    findings: list[Finding] = field(default_factory=list)
    waiting: list[Waiting] | None = None
    """None if the journal cannot be read."""
    notices: list[Notice] = field(default_factory=list)

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.remedy]


@contextmanager
def examined(home: Path, *, thorough: bool) -> Iterator[Health]:
    health = Health()
    with ExitStack() as stack:
        try:
            health.application = application = stack.enter_context(opened(home))
        except ScopeError as error:
            remedy = "Mend it. Until then nothing is remembered or recalled."
            health.findings.append(Finding("Settings", str(error), remedy))
        else:
            health.findings.append(_settings(application))
            for name in application.backends():
                health.findings += _backend(application, name, thorough=thorough)
            _read_journal(application, health)
        yield health


def queues(waiting: Sequence[Waiting]) -> list[Queue]:
    by_backend = defaultdict(list)
    for write in waiting:
        by_backend[write.backend].append(write)
    return [
        Queue(
            backend,
            pending=sum(not write.set_aside for write in writes),
            set_aside=sum(write.set_aside for write in writes),
            oldest=min(write.written_at for write in writes),
            last_error=next((write.error for write in reversed(writes) if write.error), None),
        )
        for backend, writes in by_backend.items()
    ]


def _settings(application: Application) -> Finding:
    provider = (read_config(application.home()).get("memory") or {}).get("provider")
    if provider != "scope":
        detail = f"Hermes' memory provider is {provider or 'not set'}, so scope stores nothing"
        return Finding("Settings", detail, "Run `hermes memory setup scope`.")
    backends, bank = ", ".join(application.backends()), application.settings().bank.text
    return Finding("Settings", f"backends: {backends}; bank: {bank}")


def _backend(application: Application, name: str, *, thorough: bool) -> Iterator[Finding]:
    try:
        yield from application.backends()[name].examine(thorough=thorough)
    except (ScopeError, OSError) as error:
        yield Finding(name, str(error), "Mend it, or remove it from memory.scope.backends.")


def _read_journal(application: Application, health: Health) -> None:
    journal = application.database()
    try:
        health.notices = inspection.notices(journal)
        health.waiting = waiting = inspection.waiting(journal)
    except Unavailable as error:
        health.findings.append(files.finding("Journal", str(error)))
        return
    set_aside = sum(write.set_aside for write in waiting)
    pending = output.counted(len(waiting) - set_aside, "write")
    health.findings.append(Finding("Journal", f"{pending} pending in {journal.name}"))
    if set_aside:
        detail = f"{output.counted(set_aside, 'write')} that a back end would not take"
        remedy = "Run `hermes scope retry`, or give up with `hermes scope drop`."
        health.findings.append(Finding("Set aside", detail, remedy))
