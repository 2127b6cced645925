"""What search reads from a bank: memories and triples alike, as text with a speaker and a date."""

import json
import sqlite3
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from hermes_scope.providers.mnemosyne import library, tables
from hermes_scope.providers.mnemosyne.records import CONVERSATION, DIGEST, PROJECT, Memory
from hermes_scope.search.passages import Origin, Speaker

TRIPLE = "triple:"
"""A triple's id, as a memory, is its number after this."""

_LABELS = {"[USER] ": Speaker.USER, "[ASSISTANT] ": Speaker.ASSISTANT}
# A triple has a date and no time. At this hour it is that date from Hawaii to New Zealand.
_TRIPLES = f"""
    SELECT '{TRIPLE}' || id, subject || ' ' || replace(predicate, '_', ' ') || ' ' || object,
        coalesce(source, ''), substr(valid_from, 1, 10) || 'T10:30:00+00:00', '', confidence,
        'global', valid_until, NULL, 'stated', '{{}}', 'triple'
    FROM triples WHERE id IN (SELECT value FROM json_each(?))
"""


class Source(NamedTuple):
    text: str
    origin: Origin


def fetch(db: sqlite3.Connection, ids: Collection[str]) -> dict[str, Memory]:
    found = tables.fetch(db, ids)
    if triples := [id_.removeprefix(TRIPLE) for id_ in ids if id_ and id_.startswith(TRIPLE)]:
        found |= {row[0]: Memory(*row) for row in db.execute(_TRIPLES, (json.dumps(triples),))}
    return found


def source(memory: Memory | None) -> Source | None:
    """None for what is not searched. A digest's originals are kept, and are the better answer."""
    if memory is None or memory.source == DIGEST or not isinstance(memory.content, str):
        return None
    speaker, text = spoken(memory)
    said = library.read_stamp(memory.timestamp)
    thread = ""
    if speaker <= Speaker.ASSISTANT:
        thread = f"{memory.session_id}{'' if memory.scope == 'global' else ' (private)'}"
    return Source(
        text,
        Origin(speaker, int(said.timestamp()) if said else 0, thread, metadata(memory, PROJECT)),
    )


def spoken(memory: Memory) -> tuple[Speaker, str]:
    """Who said it, and its text without the label that tells so."""
    if memory.tier == "triple":
        return Speaker.FACT, memory.content
    if memory.source != CONVERSATION:
        return Speaker.SAVED, memory.content
    for label, speaker in _LABELS.items():
        if memory.content.startswith(label):
            return speaker, memory.content[len(label) :]
    return Speaker.USER, memory.content


def has_ended(memory: Memory, now: datetime) -> bool:
    """Whether it is a triple that no longer holds. `now` is in Hermes' time zone."""
    until = memory.valid_until if memory.tier == "triple" else None
    return bool(until and str(until)[:10] <= now.date().isoformat())


def metadata(memory: Memory, name: str) -> str:
    if name in (memory.metadata_json or ""):
        with suppress(ValueError, TypeError, KeyError):  # Other programs write this column too.
            return str(json.loads(memory.metadata_json or "")[name])
    return ""
