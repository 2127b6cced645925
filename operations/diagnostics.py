"""What `doctor` looks into beyond `status`: the journal's file, stuck writes, and privacy."""

import os
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from hermes_cli.config import cfg_get

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import API, OWNER, Caller, principal_name, principal_of
from hermes_scope.core.maintenance import Finding
from hermes_scope.core.wording import age, counted
from hermes_scope.hermes.config import read_config
from hermes_scope.journal.database import SqliteDatabase
from hermes_scope.journal.inspection import Waiting
from hermes_scope.journal.ledger import SessionRecord
from hermes_scope.operations import owners
from hermes_scope.operations.privacy import shared_features
from hermes_scope.operations.status import examined
from hermes_scope.storage.diagnostics import damage, finding

STUCK_AFTER = 600.0
"""Seconds: far longer than a back-off, or than a part-filled batch waits."""

_KEYLESS = principal_of(Caller(API), session="")


def diagnose(home: Path) -> list[Finding]:
    with examined(home, thorough=True) as status:
        found = status.findings
        if (application := status.application) is None:
            return found
        config = read_config(home)
        found += _plugin(home, config)
        if status.waiting is not None:
            found += _stuck(status.waiting, application.backends())
            try:
                found += _journal_file(application)
                found += _unmerged(application)
                found += _privacy(application, config, records := application.ledger().records())
                found += _unidentified(records)
            except Unavailable as error:
                found.append(finding("Journal", str(error)))
        return found


def _plugin(home: Path, config: Mapping[str, Any]) -> Iterator[Finding]:
    if not (home / "plugins" / "scope").is_dir():
        detail = f"there is no {home / 'plugins' / 'scope'}, so Hermes cannot load it"
        yield Finding("Plugin", detail, "Run `hermes-scope setup`.")
    elif "scope" not in (cfg_get(config, "plugins", "enabled") or ()):
        detail = "it is not in plugins.enabled, so agents that start together may get no memory"
        yield Finding("Plugin", detail, "Run `hermes plugins enable scope`.")


def _journal_file(application: Application) -> Iterator[Finding]:
    journal = application.database()
    if not isinstance(journal, SqliteDatabase):
        return
    nearest = next(path for path in (journal.path, *journal.path.parents) if path.exists())
    if not os.access(nearest, os.W_OK):
        yield Finding("Journal", f"{nearest} is read-only", "Make it writable.")
    elif journal.exists and (fault := damage("Journal", journal.path)):
        yield fault


def _stuck(waiting: Sequence[Waiting], backends: Collection[str]) -> Iterator[Finding]:
    """One finding for each back end and cause."""
    groups = defaultdict(list)
    for write in waiting:
        is_late = write.error or time.time() - write.written_at > STUCK_AFTER
        if is_late or write.backend not in backends:
            groups[write.backend, write.set_aside, write.error].append(write)
    for (backend, set_aside, error), writes in groups.items():
        state = "set aside" if set_aside else "waiting"
        detail = (
            f"{counted(len(writes), 'write')} for {backend} {state}, the oldest from "
            f"{age(writes[0].written_at)} ago" + (f": {error}" if error else "")
        )
        if backend not in backends:
            remedy = f"Put {backend} back in memory.scope.backends, or run `hermes scope drop`."
        elif error:
            remedy = "Mend the cause, then run `hermes scope retry`."
        else:
            remedy = "Start Hermes, or deliver now with `hermes scope retry`."
        yield Finding("Stuck writes", detail, remedy)


def _unmerged(application: Application) -> Iterator[Finding]:
    if apart := owners.unmerged(application):
        yield Finding(
            "Owners",
            f"no one recalls what {' and '.join(apart)} said before being listed as yours",
            f"Run `hermes scope setup {owners.as_options(apart)}`.",
        )


def _privacy(
    application: Application, config: Mapping[str, Any], records: Sequence[SessionRecord]
) -> Iterator[Finding]:
    guests = [record for record in records if record.principal != OWNER]
    shared = shared_features(config, {record.platform for record in guests})
    if guests and shared:
        others = counted(len({record.principal for record in guests}), "other principal")
        yield Finding(
            "Privacy",
            f"Hermes shares {', '.join(shared)} between the owner and {others}",
            "Run `hermes scope setup --private`, or name each account that is yours with "
            "`hermes scope setup --owner PLATFORM:ID`.",
        )
    else:
        detail = "Hermes' shared memory features are off" if guests else "only the owner has spoken"
        yield Finding("Privacy", detail)
    keyless = {record.session for record in guests if record.principal == _KEYLESS}
    if keyless and API not in application.settings().owners:
        yield Finding(
            "API clients",
            f"{counted(len(keyless), 'session')} with no session key stored memories, "
            "which no one recalls",
            f"If they are yours, run `hermes scope setup --owner {API} --yes`. "
            f"Otherwise delete them with `hermes scope erase {API}`.",
        )


def _unidentified(records: Sequence[SessionRecord]) -> Iterator[Finding]:
    lone = (r for r in records if r.principal == principal_name(r.platform, "session", r.session))
    if platforms := sorted({record.platform for record in lone}):
        detail = f"Hermes does not say who speaks on {', '.join(platforms)}"
        yield Finding("Unknown callers", f"{detail}, so memories there last one session")
