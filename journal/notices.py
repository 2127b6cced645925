"""Faults that people should hear of: once each, and again when they end."""

import logging
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field

from hermes_scope.journal import inspection
from hermes_scope.journal.database import Database
from hermes_scope.journal.schema import notices

logger = logging.getLogger("hermes_scope")

_RENEWAL = 30.0


@dataclass(slots=True)
class _Fault:
    text: str
    principal: str | None
    told: set[str] = field(default_factory=set)
    at: float = field(default_factory=time.time)


class NoticeBoard:
    """Implements `Notices`. Reporting does no I/O, since the fault may be the journal's own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._faults: dict[str, _Fault] = {}
        self._endings: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._unsaved: dict[str, _Fault | None] = {}
        self._renewed_at: float | None = None

    def report(self, topic: str, text: str, principal: str | None = None) -> None:
        with self._lock:
            if topic in self._faults:
                return
            fault = self._faults[topic] = self._unsaved[topic] = _Fault(text, principal)
            # Whoever has not yet heard that the last such fault ended needs no news.
            fault.told = {who for who, ended in self._endings.items() if ended.pop(topic, None)}
        logger.warning("%s", text)

    def resolve(self, topic: str, text: str = "") -> None:
        if topic not in self._faults:
            return
        with self._lock:
            fault = self._faults.pop(topic, None)
            self._unsaved[topic] = None
            for principal in fault.told if fault and text else ():
                self._endings[principal][topic] = text

    def announce(self, text: str, principal: str) -> None:
        """Tell someone of a failure that is already over."""
        logger.warning("%s", text)
        with self._lock:
            self._endings[principal][text] = text

    def take(self, principal: str) -> list[str]:
        """What this principal has not yet been told. Faults with the same words are told once."""
        with self._lock:
            news = list(self._endings.pop(principal, {}).values())
            theirs = [f for f in self._faults.values() if f.principal in (None, principal)]
            known = {fault.text for fault in theirs if principal in fault.told}
            for fault in theirs:
                fault.told.add(principal)
        return list(dict.fromkeys([*news, *(f.text for f in theirs if f.text not in known)]))

    def save(self) -> None:
        """Bring the journal's copy, which `status` shows, up to date.

        A process begins by clearing that copy, since the faults in it may have ended with the
        processes that met them. Those that are still running put theirs back.
        """
        if self._renewed_at is None:
            self._clear_saved()
        if self._renewed_at is None or time.monotonic() > self._renewed_at + _RENEWAL:
            with self._lock:
                self._unsaved |= self._faults
                self._renewed_at = time.monotonic()
        for topic, fault in self._unsaved.copy().items():
            row = {"space": self._database.space, "topic": topic}
            with self._database.transaction() as connection:
                connection.execute(notices.delete().filter_by(**row))
                if fault:
                    said = {"text": fault.text, "principal": fault.principal, "at": fault.at}
                    insert = self._database.insert(notices).on_conflict_do_nothing()
                    connection.execute(insert, row | said)
            with self._lock:
                if self._unsaved.get(topic) is fault:
                    self._unsaved.pop(topic, None)

    def _clear_saved(self) -> None:
        if inspection.notices(self._database):
            with self._database.transaction() as connection:
                connection.execute(notices.delete().filter_by(space=self._database.space))
