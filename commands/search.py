"""`search`: what a principal's next message would bring back, by the same code as a prefetch."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass

from hermes_scope.commands import browsing, output
from hermes_scope.containers.application import Application
from hermes_scope.core.batching import lane_of
from hermes_scope.core.entries import Entry
from hermes_scope.core.keys import ScopeKey
from hermes_scope.journal.outbox import BackendOutbox
from hermes_scope.operations.home import opened
from hermes_scope.operations.search import Search, search
from hermes_scope.scoping.lease import leased_key


@dataclass(frozen=True, slots=True)
class _ReadOnlyOutbox(BackendOutbox):
    """Lets a back end see its pending writes, and delivers none of them."""

    def settle(self, address: str, *, at_most: int | None = None) -> Sequence[Entry]:
        backlog = self.delivery().backlog(self.backend)
        pending = [row for row in backlog.queue(lane_of(address)) if not row.set_aside]
        return backlog.load(pending) if pending else ()


def run(args: Namespace) -> int:
    """Return 1 if a back end that was asked could not answer."""
    with opened() as application, output.progress("Searching"):
        person = browsing.speaker(application, args.principal)
        key = browsing.scope(application, person, args.session)
        make_read_only(application)
        warm_up(application, key)
        found = search(application, person, " ".join(args.query), key)
    if args.json:
        browsing.as_json(found)
    else:
        _show(found, person.label)
    return 1 if found.failed else 0


def make_read_only(application: Application) -> None:
    """Have the sessions of a command's own application deliver nothing."""
    journal = application.database(), application.ledger(), application.delivery
    for name, container in application.backend_containers().items():
        outbox = _ReadOnlyOutbox(name, *journal, leased_key)
        container.services.override(application.services(outbox=outbox))


def warm_up(application: Application, key: ScopeKey) -> None:
    for backend in application.backends().values():
        if lacking := backend.warm_up(key):
            output.warn(lacking)


def _show(found: Search, label: str) -> None:
    would = "would be given this" if found.prefetch else "would recall nothing"
    output.say(f"{label}, in the bank {found.bank}, {would}.", "bold")
    browsing.results(result for result in found.results if result.shown)
    if passed_over := [*(r for r in found.results if not r.shown), *found.near_misses]:
        browsing.section("Near misses")
        browsing.results(passed_over, at_most=2)
    for bank in dict.fromkeys(result.bank for result in found.elsewhere):
        browsing.section(f"In their other bank {bank}")
        browsing.results((result for result in found.elsewhere if result.bank == bank), at_most=2)
    browsing.unasked(found.failed, found.skipped)
