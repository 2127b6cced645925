"""The Hindsight state of one session scope, and the questions that are asked through it."""

import re
import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from datetime import datetime

from hermes_scope.core.backend import Outbox, Session
from hermes_scope.core.entries import Write
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Recalled
from hermes_scope.providers.hindsight.background import in_background
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.server import Server
from hermes_scope.providers.hindsight.settings import HindsightSettings

_TURN_WAITS_FOR_UNDO = 1.0
_TOOL_WAITS_FOR_UNDO = 10.0


class Undos:
    """Keeps undone turns out of answers while the server still holds them.

    Recalled observations do not name their documents, so they cannot be filtered out afterwards.
    """

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self.latest = 0.0
        """When this process last saw an undo. An answer asked for before then is suspect."""

    def note(self) -> None:
        self.latest = time.monotonic()

    def settled(self, bank: str, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        while self._outbox.retracting(bank):
            self.note()
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.02)
        return True


@dataclass(frozen=True, slots=True)
class _Question:
    asked_at: float
    answer: Future[list[Recalled]]


class HindsightState(Session):
    """A session's key, with its lineage; its bank; and the answer that missed its last turn."""

    def __init__(
        self,
        key: ScopeKey,
        settings: HindsightSettings,
        banks: Banks,
        server: Server,
        outbox: Outbox,
        undos: Undos,
    ) -> None:
        self.key = key
        self.bank = banks.bank_for(key)
        self._settings = settings
        self._server = server
        self._outbox = outbox
        self._undos = undos
        self._late: _Question | None = None

    def recall(self, query: str, timeout: float) -> Sequence[Recalled]:
        query = query[: self._settings.recall_max_input_chars or None]
        if not (self._settings.prefetches and _has_words(query)):
            return ()
        deadline = time.monotonic() + timeout
        try:
            self._server.check()
            if not self._undos.settled(self.bank, min(timeout / 2, _TURN_WAITS_FOR_UNDO)):
                return ()
            question = _Question(time.monotonic(), in_background(lambda: self._ask(query)))
            # Stop a little early, so that the fallback is itself in time.
            return self._await(question, 0.9 * (deadline - time.monotonic()))
        except Unavailable:  # The breaker tells the user, once.
            return ()

    def retain(self, content: str, context: str | None, tags: Sequence[str]) -> None:
        values = {"content": content, "context": context, "tags": list(tags)}
        self._outbox.write(self.key, Write("retain", values))

    def search(self, query: str) -> list[str]:
        if not _has_words(query):
            return []
        self._await_undos()
        return [found["text"] for found in self._server.recall(self.bank, query)]

    def reflect(self, query: str) -> str:
        self._await_undos()
        return self._server.reflect(self.bank, query)

    def _await_undos(self) -> None:
        self._server.check()
        if not self._undos.settled(self.bank, _TOOL_WAITS_FOR_UNDO):
            raise ScopeError("Hindsight is still removing an undone turn; try again shortly")

    def _await(self, question: _Question, timeout: float) -> Sequence[Recalled]:
        """This turn's answer; or, if it is late, the late answer to the turn before.

        Reflection outlasts any deadline, so without the second it would never be heard.
        """
        earlier, self._late = self._late, None
        if wait([question.answer], timeout).done:
            return question.answer.result()
        self._late = question
        in_background(self._server.look)  # Slow, or dead?
        if earlier and earlier.asked_at > self._undos.latest and _succeeded(earlier.answer):
            return earlier.answer.result()
        return ()

    def _ask(self, query: str) -> list[Recalled]:
        heading = self._settings.recall_prompt_preamble
        if self._settings.recall_prefetch_method == "reflect":
            text = self._server.reflect(self.bank, query)
            return [Recalled(text, heading=heading)] if text else []
        return [
            Recalled(found["text"], _time(found.get("mentioned_at")), heading)
            for found in self._server.recall(self.bank, query)
        ]


def _has_words(query: str) -> bool:
    """The server refuses a query without any."""
    return re.search(r"\w", query) is not None


def _succeeded(answer: Future[list[Recalled]]) -> bool:
    return answer.done() and answer.exception() is None


def _time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None
