"""The one write path: route a write, commit it to the journal, and wake those who deliver it."""

import threading
import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import datetime
from pathlib import Path
from typing import TypeVar, cast

from hermes_scope.core.backend import Backend, Notices
from hermes_scope.core.batching import lane_of
from hermes_scope.core.entries import Body, Entry, Forget, Mirror, Turn, Write, new_entry
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.session_state import PendingTurn
from hermes_scope.journal.backlog import Backlog
from hermes_scope.journal.database import Database
from hermes_scope.journal.forgotten import Forgotten
from hermes_scope.journal.unsaved import Pending, Unsaved
from hermes_scope.journal.worker import Worker
from hermes_scope.journal.writer import Route, Writer

_STOP_WAIT = 1.0
_TURN: ContextVar[PendingTurn | None] = ContextVar("scope_turn", default=None)

_Said = TypeVar("_Said", Turn, Mirror)


class Delivery:
    def __init__(
        self,
        home: Path,
        backends: Mapping[str, Backend],
        database: Database,
        writer: Writer,
        forgotten: Forgotten,
        notices: Notices,
    ) -> None:
        self._writer = writer
        self._notices = notices
        self._workers = {
            name: Worker(backend, Backlog(database, name, forgotten), notices)
            for name, backend in backends.items()
        }
        self._forgetting = [name for name, backend in backends.items() if backend.forgets]
        self._unsaved = Unsaved(home)
        self._outage = ""
        self._saving = threading.Lock()

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    @property
    def is_idle(self) -> bool:
        return self.is_saved and all(worker.is_idle for worker in self._workers.values())

    def start(self) -> None:
        for worker in self._workers.values():
            worker.start()

    def record(
        self,
        key: ScopeKey,
        body: _Said,
        said_at: datetime | None = None,
        fingerprint: str = "",
    ) -> _Said:
        """Commit something for every back end, and return it without what was forgotten.

        Hermes will not offer it again, so if the journal cannot be written it is kept elsewhere.
        """
        routes = self._routes(key, body, self._workers)
        self._unsaved.add(item := Pending(new_entry(key, body, said_at), routes, fingerprint))
        self.save()
        return cast(_Said, item.entry.body)

    def record_past(
        self, key: ScopeKey, turns: Sequence[tuple[Turn, datetime, str]], backends: Collection[str]
    ) -> None:
        """Commit a session's old turns, each with its time and fingerprint: all, or none."""
        if turns:
            added = [new_entry(key, turn, said_at) for turn, said_at, _ in turns]
            routes = self._routes(key, added[0].body, backends)
            self._writer.append(added, routes, [turn[2] for turn in turns], is_past=True)
            self._wake(routes)

    def restore(self, entry: Entry, backends: Collection[str]) -> None:
        """Commit an exported entry under its own id, so that it is stored once."""
        routes = self._routes(entry.key, entry.body, backends)
        self._writer.append([entry], routes, [""], again=True, is_past=True)
        self._wake(routes)

    def save(self) -> None:
        """Commit whatever the journal could not take before, here or in another process."""
        with self._saving:
            try:
                self._unsaved.commit_each(self._commit)
            except Unavailable as outage:
                self._outage = str(outage)
                self._notices.report("journal", f"{outage} Turns are kept until then.")
            else:
                self._outage = ""
                self._notices.resolve("journal", "The memory journal works again.")

    def require_saved(self) -> None:
        """For whoever is about to take the journal's list of turns as complete."""
        self.save()
        if self._outage:
            raise Unavailable(self._outage)

    @contextmanager
    def during(self, turn: PendingTurn | None) -> Iterator[None]:
        """What a tool writes meanwhile belongs to this turn, and is undone with it."""
        token = _TURN.set(turn)
        try:
            yield
        finally:
            _TURN.reset(token)

    def write(self, backend: str, key: ScopeKey, body: Write) -> str:
        entry, routes = new_entry(key, body), self._routes(key, body, [backend])
        self._writer.append([entry], routes, during=_TURN.get())
        self._wake(routes)
        return entry.id

    def undo_id(self, backend: str, key: ScopeKey) -> str:
        """See `Outbox.undo_id`."""
        if turn := _TURN.get():
            with suppress(Unavailable):  # Such a write needs no journal.
                return self._writer.list_direct(
                    key, self._routes(key, Turn("", ""), [backend]), turn
                )
        return ""

    def displace(self, key: ScopeKey, fingerprint: str, said_at: float) -> None:
        """Retract the turns whose place in the conversation this one has taken."""
        self.retract(key.home, self._writer.displaced(key, fingerprint, said_at))

    def forget(self, key: ScopeKey, body: Forget, done_in: str = "") -> Mapping[str, str]:
        """Commit a removal. Return its address in each back end that will carry it out."""
        self.save()
        routes = self._routes(key, body, [name for name in self._forgetting if name != done_in])
        self._writer.remove(new_entry(key, body), routes)
        self._wake(routes)
        return {name: route.address for name, route in routes.items()}

    def unmirror(
        self, keys: Iterable[ScopeKey], body: Mirror, done_by: ScopeKey | None = None
    ) -> None:
        """Commit a removal of built-in entries where these scopes write, but not `done_by`."""
        done = self._routes(done_by, body, self._forgetting) if done_by else {}
        seen = set[tuple[str, str, Route]]()
        for key in keys:
            for name, route in self._routes(key, body, self._forgetting).items():
                if route != done.get(name) and (key.principal, name, route) not in seen:
                    seen.add((key.principal, name, route))
                    self._writer.remove(new_entry(key, body), {name: route})
        self._wake(self._forgetting)

    def retract(self, home: Path, turns: Iterable[str]) -> None:
        for turn in turns:
            self._writer.retract(home, turn)
            self._wake(self._workers)

    def settle(self, backend: str, address: str, at_most: int | None = None) -> Sequence[Entry]:
        if self._outage:  # It is tried again each second.
            raise Unavailable("The memory journal cannot be written just now.")
        return self._workers[backend].settle(address, at_most)

    def take(self, backend: str, entry: str) -> Entry | None:
        return self._workers[backend].take(entry)

    def backlog(self, backend: str) -> Backlog:
        return self._workers[backend].backlog

    def flush(self, key: ScopeKey) -> None:
        """Send a session's part-filled batches."""
        for name, route in self._routes(key, Turn("", ""), self._workers).items():
            self._workers[name].flush(route.lane)

    def drain(self, timeout: float) -> bool:
        """Try once to hand everything over, and say whether that ended in time."""
        deadline = time.monotonic() + timeout
        self.save()
        drains = [worker.drain() for worker in self._workers.values()]
        return all(done.wait(deadline - time.monotonic()) for done in drains)

    def retire(self, successors: Collection[str]) -> None:
        """Leave these back ends' entries to the workers that have the newer settings."""
        for name in self._workers.keys() & successors:
            self._workers[name].stop(0)

    def close(self) -> None:
        """Stop at once. What is undelivered stays in the journal for the next process."""
        for worker in self._workers.values():
            worker.stop(_STOP_WAIT)
        self._unsaved.close()

    def _commit(self, item: Pending) -> None:
        [item.entry] = self._writer.append(
            [item.entry], item.routes, [item.fingerprint], again=item.tried
        )
        self._wake(item.routes.keys() & self._workers.keys())
        self.displace(item.entry.key, item.fingerprint, item.entry.said_at.timestamp())

    def _routes(self, key: ScopeKey, body: Body, names: Iterable[str]) -> dict[str, Route]:
        routes = {}
        for name in names:
            backend = self._workers[name].backend
            if (address := backend.address(key, body)) is not None:
                # One session may remove what another added.
                by_address = backend.deduplicates or isinstance(body, Mirror | Forget)
                routes[name] = Route(address, lane_of(address, None if by_address else key))
        return routes

    def _wake(self, names: Iterable[str]) -> None:
        for name in names:
            self._workers[name].wake()
