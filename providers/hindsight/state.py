"""The Hindsight state of one session scope, and the questions that are asked through it."""

import re
import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from datetime import datetime, tzinfo

from hermes_scope.core.backend import Outbox, Session
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Query, Recalled
from hermes_scope.core.resource import SessionResource
from hermes_scope.providers.hindsight.background import in_background
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.documents import note
from hermes_scope.providers.hindsight.guests import GuestFilter
from hermes_scope.providers.hindsight.pending_removals import PendingRemovals
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.settings import HindsightSettings

_TURN_WAITS_FOR_REMOVAL = 1.0
_TOOL_WAITS_FOR_REMOVAL = 10.0


@dataclass(frozen=True, slots=True)
class _Request:
    asked_at: float
    answer: Future[list[Recalled]]


class HindsightState(SessionResource, Session):
    """A session's key, with its lineage; its bank; and the answer that missed its last turn."""

    def __init__(
        self,
        key: ScopeKey,
        settings: HindsightSettings,
        banks: Banks,
        server: Server,
        outbox: Outbox,
        removals: PendingRemovals,
        guests: GuestFilter,
        zone: tzinfo,
    ) -> None:
        super().__init__(key)
        self._banks = banks
        self._settings = settings
        self._server = server
        self._outbox = outbox
        self._removals = removals
        self._guests = guests
        self._zone = zone
        self._late: _Request | None = None

    @property
    def bank(self) -> str:
        return self._banks.bank_for(self.key)

    def recall(self, query: str, timeout: float) -> Sequence[Recalled]:
        """Waits for the answer whatever `recall_sync` says, since `search` has no next turn."""
        return self._prefetch(query, timeout)

    def answer(self, query: Query, timeout: float) -> Sequence[Recalled]:
        from hermes_scope.search.question import Question  # It is slow to load.

        if not self._settings.prefetches or (question := Question.of(query)).is_small_talk:
            return ()
        # A follow-up borrows an earlier message, which goes last in case the query is cut.
        borrowed = question.text.rpartition(f" {query.text}")[0]
        text = f"{query.text} {borrowed}".strip()
        return self._prefetch(text, timeout if self._settings.recall_sync else 0)

    def retain(self, content: str, context: str | None, tags: Sequence[str]) -> None:
        self._outbox.write(self.key, note(content, context, tags))

    def search(self, query: str) -> list[str]:
        if not _has_words(query):
            return []
        self._await_removals()
        return [found["text"] for found in self._recall(query)]

    def reflect(self, query: str) -> str:
        self._await_removals()
        return self._reflect(query)

    def _await_removals(self) -> None:
        self._server.check()
        if not self._removals.end_within(_TOOL_WAITS_FOR_REMOVAL):
            raise ScopeError("Hindsight is still removing something; try again shortly")

    def _prefetch(self, message: str, timeout: float) -> Sequence[Recalled]:
        query = message[: self._settings.recall_max_input_chars or None]
        if not (self._settings.prefetches and _has_words(query)):
            return ()
        deadline = time.monotonic() + 0.9 * timeout  # So that the fallback is itself in time.
        try:
            self._server.check()
            if not self._removals.end_within(min(timeout / 2, _TURN_WAITS_FOR_REMOVAL)):
                return ()
            request = _Request(time.time(), in_background(lambda: self._ask(query)))
            earlier, self._late = self._late, request
            if timeout > 0:
                if wait([request.answer], deadline - time.monotonic()).done:
                    self._late = None
                    return self._read(request)
                in_background(self._server.refresh_health)  # Slow, or dead?
            # Reflection outlasts any deadline, so without this it would never be heard.
            return self._read(earlier) if earlier and earlier.answer.done() else ()
        except Unavailable:  # The breaker tells the user, once.
            return ()

    def _read(self, request: _Request) -> Sequence[Recalled]:
        return request.answer.result() if request.asked_at > self._removals.latest else ()

    def _ask(self, query: str) -> list[Recalled]:
        heading = self._settings.recall_prompt_preamble
        if self._settings.recall_prefetch_method == "reflect":
            text = self._reflect(query)
            return [Recalled(text, heading=heading)] if text else []
        return [Recalled(each["text"], self._time(each), heading) for each in self._recall(query)]

    def _recall(self, query: str) -> list[Json]:
        withheld = self._guests.withheld()
        return self._server.recall(self.bank, query, datetime.now(self._zone), withheld)

    def _reflect(self, query: str) -> str:
        return self._server.reflect(self.bank, query, self._guests.withheld())

    def _time(self, found: Json) -> datetime | None:
        text = found.get("mentioned_at")
        return datetime.fromisoformat(text).astimezone(self._zone) if text else None


def _has_words(query: str) -> bool:
    """The server refuses a query without any."""
    return re.search(r"\w", query) is not None
