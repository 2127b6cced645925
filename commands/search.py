"""`search`: what a principal's next message would bring back, by the same code as a prefetch."""

import os
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hermes_scope.commands import output
from hermes_scope.containers.application import Application
from hermes_scope.core.batching import lane_of
from hermes_scope.core.entries import Entry
from hermes_scope.core.errors import ScopeError, Unavailable, unknown
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Recalled
from hermes_scope.core.text import sanitize
from hermes_scope.journal.outbox import BackendOutbox
from hermes_scope.operations import people
from hermes_scope.operations.home import opened
from hermes_scope.operations.people import Person
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.runtime.lineage import project_of
from hermes_scope.scoping.scopes import Scopes
from hermes_scope.search.render import render

_TIMEOUT = 30.0


@dataclass(frozen=True, slots=True)
class _Onlooker(BackendOutbox):
    """Lets a back end see its pending writes, and delivers none of them."""

    def settle(self, address: str, *, at_most: int | None = None) -> Sequence[Entry]:
        backlog = self.delivery().backlog(self.backend)
        pending = [row for row in backlog.queue(lane_of(address)) if not row.set_aside]
        return backlog.load(pending) if pending else ()


def run(args: Namespace) -> int:
    """Return 1 if a back end that was asked could not answer."""
    query = sanitize(" ".join(args.query))
    answers, failed, skipped = {}, {}, {}
    with opened() as application, output.progress("Searching"):
        person = _person(application, args.principal)
        key = _key(application, person, args.session)
        for name, backend in application.backends().items():
            if backend.listens or backend.starts_on_use:
                skipped[name] = "asking it would start it"
                continue
            try:
                answers[name] = _ask(application, name, key, query)
            except ScopeError as error:
                failed[name] = str(error)
    prefetch = render(answers.values())
    if args.json:
        results = [
            {"backend": name, "text": item.text, "when": item.when and item.when.isoformat()}
            for name, answer in answers.items()
            for item in answer
        ]
        place = {"principal": key.principal, "bank": key.bank, "results": results}
        output.as_json(place | {"prefetch": prefetch, "failed": failed, "skipped": skipped})
    else:
        would = "would be given this" if prefetch else "would recall nothing"
        output.say(f"{person.label}, in the bank {key.bank}, {would}.", "bold")
        for line in prefetch.splitlines():
            output.say(line)
        for name, reason in (failed | skipped).items():
            output.warn(f"{name} was not searched: {reason}")
    return 1 if failed else 0


def _person(application: Application, given: str) -> Person:
    try:
        return people.find_listed(application, given)
    except Unavailable as error:  # Recall goes on without the journal, and so does this.
        if given != OWNER:
            raise
        output.warn(str(error))
        return Person(OWNER, [people.new_key(application, OWNER)])


def _key(application: Application, person: Person, session: str | None) -> ScopeKey:
    """The scope that they would get on resuming the session, or else on starting one."""
    sessions = {key.session: key for key in person.keys}
    if session and session not in sessions:
        raise ScopeError(unknown(f"session of {person.label}'s,", session, filter(None, sessions)))
    key = sessions[session] if session else replace(person.keys[0], session="")
    if key.is_owner and not session:
        key = replace(key, project=project_of(Path.cwd()))
    override = os.environ.get("MNEMOSYNE_BANK", "").strip()
    bank = application.settings().bank.fill(
        key.principal, key.session, key.caller, key.project, override
    )
    return replace(key, bank=bank)


def _ask(application: Application, name: str, key: ScopeKey, query: str) -> Sequence[Recalled]:
    container, backend = application.backend_containers()[name], application.backends()[name]
    onlooker = _Onlooker(
        name, application.database(), application.ledger(), application.delivery, lambda: key
    )
    container.services.override(application.services(outbox=onlooker))
    if name == "mnemosyne" and container.pool().exists(key.bank):
        _load_from_disk(container.embedder())
    # A scope of this back end alone: the application's would open the others' sessions too.
    with Scopes(container).lease(key):
        answer: Sequence[Recalled] = container.session().recall(query, _TIMEOUT)
    # In a turn, a server that is down answers nothing, and leaves the telling to a notice.
    if not (answer or backend.is_local):
        faults = [finding.detail for finding in backend.examine(thorough=False) if finding.remedy]
        if faults:
            raise Unavailable("; ".join(faults))
    return answer


def _load_from_disk(embedder: Embedder) -> None:
    """Load the embedding model, unless that would take a download."""
    os.environ["HF_HUB_OFFLINE"] = "1"
    try:
        embedder.load()
    except (Unavailable, OSError, ValueError):
        output.warn("The embedding model is not ready, so this search is by keyword.")
