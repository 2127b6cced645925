"""The findings that `status` and `doctor` share. Whatever is broken becomes one of them."""

import time
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.maintenance import BankState, Finding
from hermes_scope.core.moving import UNFINISHED
from hermes_scope.core.wording import counted, iso
from hermes_scope.hermes.config import read_config
from hermes_scope.journal import inspection, repairs, unsaved
from hermes_scope.journal.inspection import Notice, Waiting
from hermes_scope.operations import lost_banks
from hermes_scope.operations.home import opened
from hermes_scope.storage import side_files
from hermes_scope.storage.diagnostics import finding, probe_folder


@dataclass(frozen=True, slots=True)
class Queue:
    """One back end's undelivered writes."""

    backend: str
    pending: int
    set_aside: int
    oldest: float
    last_error: str | None


@dataclass(slots=True)
class Status:
    application: Application | None = None
    """None if the settings are broken."""
    findings: list[Finding] = field(default_factory=list)
    waiting: list[Waiting] | None = None
    """None if the journal cannot be read."""
    notices: list[Notice] = field(default_factory=list)
    banks: list[BankState] = field(default_factory=list)

    @property
    def faults(self) -> list[Finding]:
        return [each for each in self.findings if each.remedy]

    def document(self) -> dict[str, object]:
        writes = [
            asdict(q) | {"oldest": iso(q.oldest), "oldest_seconds": round(time.time() - q.oldest)}
            for q in queues(self.waiting or ())
        ]
        return {
            "ok": not self.faults,
            "findings": [asdict(each) for each in self.findings],
            "banks": [asdict(bank) for bank in self.banks],
            "writes": None if self.waiting is None else writes,
            "notices": [notice._asdict() | {"at": iso(notice.at)} for notice in self.notices],
        }


@contextmanager
def examined(home: Path, *, thorough: bool) -> Iterator[Status]:
    with ExitStack() as stack:
        try:
            application = stack.enter_context(opened(home))
            application.backends()
        except ScopeError as error:
            remedy = "Mend it. Until then nothing is remembered or recalled."
            status = Status(findings=[Finding("Settings", str(error), remedy)])
        else:
            status = examine(application, thorough=thorough)
        yield status


def examine(application: Application, *, thorough: bool) -> Status:
    status, local = Status(application, [_settings(application)]), set()
    for name, backend in application.backends().items():
        try:
            status.findings.extend(backend.examine(thorough=thorough))
            if (banks := backend.local_banks()) is not None:
                status.banks += banks
                local.add(name)
        except (ScopeError, OSError) as error:
            remedy = "Mend it, or remove it from memory.scope.backends."
            status.findings.append(Finding(name, str(error), remedy))
    try:
        _read_journal(application, status, local)
    except Unavailable as error:
        status.findings.append(finding("Journal", str(error)))
    if waiting := unsaved.count_files(application.home()):
        detail = f"{counted(waiting, 'write')} could not go into the journal, and wait in files"
        remedy = "Mend the journal, then start Hermes or run `hermes scope retry`."
        status.findings.append(Finding("Unsaved turns", detail, remedy))
    if side_files.exists(application.home(), UNFINISHED):
        detail = "one is under way, or was cut short and may have left some rows in both banks"
        status.findings.append(Finding("Move", detail, "Start Hermes, which finishes it."))
    if unsaved.is_any_in_memory(application.home()):
        detail = "a running Hermes cannot write any file, and holds turns in its memory"
        remedy = "Free disk space or make scope/ writable, and do not stop it until this is gone."
        status.findings.append(Finding("Unsaved turns", detail, remedy))
    return status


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


def _read_journal(application: Application, status: Status, local: Container[str]) -> None:
    """`local` has the back ends that keep their banks on this machine."""
    journal, found = application.database(), status.findings
    status.notices = inspection.notices(journal)
    status.waiting = waiting = inspection.waiting(journal)
    for backend in application.backends().values():
        found += filter(None, (backend.diagnose(n.topic, n.text) for n in status.notices))
    for _, bank, lost in lost_banks.find(application):
        detail = f"it is missing or was started afresh, and lacks {counted(len(lost), 'turn')}"
        remedy = "Restore it from a backup, or run `hermes scope setup --rebuild`."
        found.append(Finding(f"Bank {bank}", detail, remedy))
    found += _refusals(waiting, local)
    if set_aside := sum(write.set_aside for write in waiting):
        detail = f"{counted(set_aside, 'write')} that a back end would not take"
        remedy = "Run `hermes scope retry`, or give up with `hermes scope drop`."
        found.append(Finding("Set aside", detail, remedy))
    if journal.exists:
        repairs.probe(journal)
    else:
        probe_folder(application.home())
    pending = counted(len(waiting) - set_aside, "write")
    found.append(Finding("Journal", f"{pending} pending in {journal.name}"))


def _refusals(waiting: Sequence[Waiting], local: Container[str]) -> Iterator[Finding]:
    """A server's `examine` asks it afresh, but a bank's cannot tell that a write would fail."""
    for queue in queues([w for w in waiting if w.error and not w.set_aside and w.backend in local]):
        detail = f"{queue.backend} refused {counted(queue.pending, 'write')}: {queue.last_error}"
        yield Finding("Refused writes", detail, "Mend the cause, then run `hermes scope retry`.")
