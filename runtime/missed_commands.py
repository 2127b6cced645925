"""`/scope`, where Hermes did not run it and sent it to the model as a message.

The gateway does that with a plugin's command that is typed while it is answering, and editors and
API clients always do. Someone who asked for quiet must get it all the same.
"""

import re
from dataclasses import dataclass

from hermes_scope.core.keys import ScopeKey
from hermes_scope.journal.notices import NoticeBoard
from hermes_scope.journal.off_record import OffRecord
from hermes_scope.runtime.recording import OFF_THE_RECORD, is_anonymous

_COMMAND = re.compile(r"\s*/scope(?:@\w+)? +(\w+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class MissedCommands:
    off_record: OffRecord
    notices: NoticeBoard

    def heed(self, key: ScopeKey, message: str) -> None:
        command = _COMMAND.match(message)
        if not command or is_anonymous(key) or not key.caller.is_person:
            return
        action = command[1].lower()
        if action == "off":
            self.off_record.pause(key.principal)
            news = OFF_THE_RECORD
        elif action == "on" and command[0] == message.strip():
            self.off_record.resume(key.principal)
            news = "Memory is on the record again."
        else:
            news = "Hermes did not run that /scope command, so it has done nothing."
        self.notices.announce(news, key.principal)
