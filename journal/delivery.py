"""The one write path: route a write, commit it to the journal, and wake those who deliver it."""

import threading
import time
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from hermes_scope.core.backend import Backend, Notices
from hermes_scope.core.batching import lane_of
from hermes_scope.core.entries import Body, Entry, Mirror, Turn, Write
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.journal.backlog import Backlog
from hermes_scope.journal.database import Database
from hermes_scope.journal.worker import Worker
from hermes_scope.journal.writer import Route, Writer, new_entry

MAX_UNSAVED = 10_000
"""How many turns wait in memory for a journal that cannot be written."""

_STOP_WAIT = 1.0


@dataclass(slots=True)
class _Unsaved:
    entry: Entry
    routes: dict[str, Route]
    fingerprint: str
    tried: bool = False


class Delivery:
    def __init__(
        self, backends: Mapping[str, Backend], database: Database, writer: Writer, notices: Notices
    ) -> None:
        self._writer = writer
        self._notices = notices
        self._workers = {
            name: Worker(backend, Backlog(database, name), notices)
            for name, backend in backends.items()
        }
        self._unsaved: deque[_Unsaved] = deque()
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
        body: Turn | Mirror,
        said_at: datetime | None = None,
        fingerprint: str = "",
    ) -> None:
        """Commit something for every back end. Hermes will not offer it again, so if the journal
        cannot be written it waits in memory."""
        if len(self._unsaved) >= MAX_UNSAVED:
            raise Unavailable("This turn is lost: the journal has been out of use for too long.")
        routes = self._routes(key, body, self._workers)
        self._unsaved.append(_Unsaved(new_entry(key, body, said_at), routes, fingerprint))
        self.save()

    def save(self) -> None:
        """Commit whatever waits in memory."""
        with self._saving:
            while self._unsaved:
                item = self._unsaved[0]
                try:
                    self._writer.append(item.entry, item.routes, item.fingerprint, again=item.tried)
                except Unavailable as outage:
                    item.tried = True
                    self._notices.report("journal", f"{outage} Turns wait in memory until then.")
                    return
                except BaseException:
                    self._unsaved.popleft()  # Our own bug must not hold up the turns behind it.
                    raise
                self._unsaved.popleft()
                self._notices.resolve("journal", "The memory journal works again.")
                self._wake(item.routes)

    def write(self, backend: str, key: ScopeKey, body: Write) -> str:
        entry, routes = new_entry(key, body), self._routes(key, body, [backend])
        self._writer.append(entry, routes)
        self._wake(routes)
        return entry.id

    def retract(self, home: Path, turns: Iterable[str]) -> None:
        for turn in turns:
            self._writer.retract(home, turn)
            self._wake(self._workers)

    def settle(self, backend: str, address: str, at_most: int | None = None) -> Sequence[Entry]:
        if any(item.tried for item in self._unsaved.copy()):  # It is tried again each second.
            raise Unavailable("The memory journal cannot be written just now.")
        return self._workers[backend].settle(address, at_most)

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

    def close(self) -> None:
        """Stop at once. What is undelivered stays in the journal for the next process."""
        for worker in self._workers.values():
            worker.stop(_STOP_WAIT)

    def _routes(self, key: ScopeKey, body: Body, names: Iterable[str]) -> dict[str, Route]:
        routes = {}
        for name in names:
            backend = self._workers[name].backend
            if (address := backend.address(key, body)) is not None:
                # One session may remove the built-in entry that another added.
                by_address = backend.deduplicates or isinstance(body, Mirror)
                routes[name] = Route(address, lane_of(address, None if by_address else key))
        return routes

    def _wake(self, names: Iterable[str]) -> None:
        for name in names:
            self._workers[name].wake()
