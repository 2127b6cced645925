"""Faults that people should hear of: once each, and again when they end."""

import logging
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field

from hermes_scope.journal.database import Database
from hermes_scope.journal.schema import notices

logger = logging.getLogger("hermes_scope")


@dataclass(slots=True)
class _Fault:
    text: str
    principal: str | None
    told: set[str] = field(default_factory=set)


class NoticeBoard:
    """Implements `Notices`. Reporting does no I/O, since the fault may be the journal's own."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._faults: dict[str, _Fault] = {}
        self._endings: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._unsaved: dict[str, _Fault | None] = {}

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

    def take(self, principal: str) -> list[str]:
        """What this principal has not yet been told."""
        with self._lock:
            news = list(self._endings.pop(principal, {}).values())
            for fault in self._faults.values():
                if fault.principal in (None, principal) and principal not in fault.told:
                    fault.told.add(principal)
                    news.append(fault.text)
        return news

    def save(self) -> None:
        """Bring the journal's copy, which `status` shows, up to date."""
        for topic, fault in self._unsaved.copy().items():
            row = {"space": self._database.space, "topic": topic}
            with self._database.transaction() as connection:
                connection.execute(notices.delete().filter_by(**row))
                if fault:
                    said = {"text": fault.text, "principal": fault.principal, "at": time.time()}
                    insert = self._database.insert(notices).on_conflict_do_nothing()
                    connection.execute(insert, row | said)
            with self._lock:
                if self._unsaved.get(topic) is fault:
                    self._unsaved.pop(topic, None)
