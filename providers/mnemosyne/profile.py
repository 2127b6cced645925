"""What a bank holds that may belong in the standing profile."""

import re
import sqlite3
from datetime import datetime
from pathlib import PurePath

from hermes_scope.core.recall import Recalled
from hermes_scope.providers.mnemosyne import index, library, sources, tables
from hermes_scope.providers.mnemosyne.records import (
    CONVERSATION,
    DIGEST,
    PROJECT,
    Memory,
    mirror_source,
)
from hermes_scope.search.passages import Speaker
from hermes_scope.search.profile import standing

_MOST = 200
# The model has MEMORY.md already, and it is about the work rather than the person.
_NOT_PERSONAL = DIGEST, mirror_source("memory")
_MEMBER = re.compile(r"\[([^\]\n]+)\] ")
_SAVED = f"""
    SELECT id FROM working_memory WHERE source != '{CONVERSATION}' AND ({tables.BRIEF_SAVED}) = 1
    AND source NOT IN {_NOT_PERSONAL} ORDER BY rowid DESC LIMIT {_MOST}
"""
_CANONICAL = f"SELECT 'canonical:' || id FROM canonical_facts ORDER BY id DESC LIMIT {_MOST}"


def memories(db: sqlite3.Connection) -> dict[str, Memory]:
    """The latest saved facts, and the latest messages that state something lasting."""
    ids = [row[0] for query in (_SAVED, _CANONICAL) for row in db.execute(query)]
    return sources.fetch(db, ids + index.with_standing(db, _MOST))


def lasting(memory: Memory, now: datetime, in_group: bool) -> list[Recalled]:
    """What a memory adds to the profile, if every session may see it."""
    speaker, text = sources.spoken(memory)
    is_shown = memory.scope == "global" and memory.is_current(now)
    if not is_shown or speaker is Speaker.ASSISTANT or memory.source in _NOT_PERSONAL:
        return []
    when = library.read_stamp(memory.timestamp)
    name = speaker.name.lower()
    if in_group and (member := _MEMBER.match(text)):
        name, text = member[1], text[member.end() :]
    parts = standing(text) if speaker is Speaker.USER else [text]
    # "Never push to main" may hold only where it was said.
    project = PurePath(sources.metadata(memory, PROJECT)).name
    return [Recalled(part, when, speaker=name, project=project, id=memory.id) for part in parts]
