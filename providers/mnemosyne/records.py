"""A memory as Mnemosyne stores it, and the rows that a journal entry stands for."""

import json
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from hermes_scope.core.entries import Entry, Mirror, Turn, Write
from hermes_scope.core.identity import Caller
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.members import member_of
from hermes_scope.providers.mnemosyne import library

CONVERSATION = "conversation"
DIGEST = "scope_consolidation"
PRINCIPAL, PROJECT = "scope_principal", "scope_project"
"""Keys of a memory's metadata, for which Mnemosyne has no columns."""


@dataclass(frozen=True, slots=True)
class Memory:
    """The fields are Mnemosyne's columns, but for `tier`, which says which table."""

    id: str
    content: str
    source: str
    timestamp: str
    session_id: str
    importance: float = 0.5
    scope: str = "global"
    valid_until: str | None = None
    superseded_by: str | None = None
    veracity: str = "unknown"
    metadata_json: str | None = "{}"
    tier: str = "working"
    author_id: str | None = None
    """In a group, the member's own principal. It is written, and not read back."""

    def belongs_to(self, session_id: str) -> bool:
        """Whether that session may read or change it."""
        return self.scope == "global" or self.session_id == session_id

    def is_current(self, now: datetime) -> bool:
        until = library.read_stamp(self.valid_until) if self.valid_until else None
        return self.superseded_by is None and (until is None or until > now)


def session_id(session: str) -> str:
    """Mnemosyne's name for a Hermes session, as the stock plugin forms it."""
    return f"hermes_{session}"


def turn_ids(entry_id: str) -> tuple[str, str]:
    """The ids of a turn's two memories."""
    return entry_id, f"{entry_id}-reply"


def mirror_source(target: str) -> str:
    return f"builtin_memory_{target}"


def project_of(key: ScopeKey) -> str:
    """A session that began in a home folder, as a gateway's does, belongs to no project."""
    folder = Path(key.project)
    is_home = folder == folder.parent or folder in (Path.home(), key.home)
    return "" if is_home else key.project


def memories_of(entry: Entry) -> list[Memory]:
    """The memories that an entry adds."""
    given = entry.body.values.get("metadata") if isinstance(entry.body, Write) else None
    metadata = {**(given or {}), PRINCIPAL: entry.key.principal}
    if project := project_of(entry.key):
        metadata[PROJECT] = project
    dumped, member = json.dumps(metadata), member_of(entry.key.caller)
    return [replace(memory, metadata_json=dumped, author_id=member) for memory in _bare(entry)]


def _bare(entry: Entry) -> list[Memory]:
    origin = library.stamp(entry.said_at), session_id(entry.key.session)
    match entry.body:
        case Turn(user, assistant):
            asked, replied = turn_ids(entry.id)
            said = attributed(user, entry.key.caller)
            sides = (
                (user, Memory(asked, f"[USER] {said}", CONVERSATION, *origin)),
                (
                    assistant,
                    Memory(replied, f"[ASSISTANT] {assistant}", CONVERSATION, *origin, 0.15),
                ),
            )
            return [memory for text, memory in sides if text.strip()]
        case Mirror("add" | "replace", target, content) if content.strip():
            importance = 0.7 if target == "user" else 0.5
            said = attributed(content, entry.key.caller)
            return [Memory(entry.id, said, mirror_source(target), *origin, importance)]
        case Write("remember", values):
            until = values["valid_until"]
            return [
                Memory(
                    entry.id,
                    attributed(values["content"], entry.key.caller),
                    values["source"],
                    *origin,
                    values["importance"],
                    values["scope"],
                    library.stamp(datetime.fromisoformat(until)) if until else None,
                    veracity=values["veracity"],
                )
            ]
    return []


def attributed(message: str, caller: Caller) -> str:
    """In a group, "I" and "the user" need a name. A turn in a journal of format 1 has it."""
    if not (caller.is_group and caller.user_name):
        return message
    label = f"[{' '.join(caller.user_name.split())}] "
    return label + message.removeprefix(label)
