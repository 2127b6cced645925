"""The server's record of retains: which are running, and the copy of the text that each keeps."""

import uuid
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.providers.hindsight.server import Json, Server

GIVEN_UP = frozenset({"failed", "cancelled"})
OVER = GIVEN_UP | {"completed", "not_found"}

_CLOCK_SKEW = timedelta(days=1)


class Operation(NamedTuple):
    bank: str
    id: str


def operation_id(bank: str, work: str, attempt: int = 0) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"hermes-scope:{bank}/{work}/{attempt}"))


def operation_for(server: Server, bank: str, work: str) -> tuple[str, str]:
    """The id and status of the first attempt at some work that the server has not given up."""
    operations = (operation_id(bank, work, attempt) for attempt in count())
    attempts = ((operation, server.status(bank, operation)) for operation in operations)
    return next(attempt for attempt in attempts if attempt[1] not in GIVEN_UP)


def are_running(server: Server, operations: Iterable[Operation]) -> bool:
    """Raises `ScopeError` if the server has given one up."""
    for operation in operations:
        status = server.status(*operation)
        if status in GIVEN_UP:
            raise ScopeError(f"Hindsight's operation {operation.id} ended as {status}; see its log")
        if status not in OVER:
            return True
    return False


class Payloads:
    """The server keeps the body of every retain for ever, whatever becomes of its document.

    The body is in a child of the operation that we name. Only the child is deleted, so that the
    parent goes on turning away repeats of the request.
    """

    def __init__(self, server: Server, bank: str) -> None:
        self._server = server
        self._bank = bank
        self.refusal = ""
        """Why some had to stay, if the server is too old or the key may not delete them."""

    def unfinished(self, is_wanted: Callable[[Json], bool]) -> list[str]:
        found: list[str] = []
        with self._unless_refused():
            for status in ("pending", "processing"):  # In the order that it passes through them.
                retains = self._server.retains(self._bank, status)
                found += (retain["id"] for retain in filter(is_wanted, retains))
        return found

    def delete(self, is_wanted: Callable[[Json], bool], since: datetime | None = None) -> int:
        """Returns how many were found."""
        found: list[Json] = []
        retains = self._server.retains(self._bank)
        if since:
            retains = takewhile(lambda each: _created(each) >= since - _CLOCK_SKEW, retains)
        with self._unless_refused():
            # Listed to the end first, since each deletion moves the later pages.
            found = [each for each in retains if each["status"] in OVER and is_wanted(each)]
            for retain in found:
                self._server.delete_operation(self._bank, retain["id"])
        return len(found)

    def delete_of(self, documents: Collection[str]) -> None:
        self.delete(lambda retain: retain.get("document_id") in documents)

    def items(self, retain: Json) -> list[Json]:
        """What a retain was asked to store, each in the shape of a stored document."""
        return [
            {
                "id": item.get("document_id"),
                "original_text": item.get("content"),
                "document_metadata": item.get("metadata"),
                "retain_params": item,
            }
            for item in self._server.payload(self._bank, retain["id"]).get("contents", ())
        ]

    @contextmanager
    def _unless_refused(self) -> Iterator[None]:
        try:
            yield
        except Unavailable:
            raise
        except ScopeError as error:
            self.refusal = str(error)


def _created(retain: Json) -> datetime:
    return datetime.fromisoformat(retain["created_at"])
