"""What each kind of journal entry does to a bank."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from hermes_scope.core.entries import Entry, Mirror, Retraction, Write
from hermes_scope.providers.mnemosyne import consolidation, library, tables
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.records import (
    Memory,
    memories_of,
    mirror_source,
    session_id,
    turn_ids,
)
from hermes_scope.search.passages import spans

# Mnemosyne's extractors take quadratic time, so they see a memory in passages, and only its start.
_EXTRACTED = 20_000


def apply(bank: Bank, entry: Entry) -> None:
    """Make an entry's changes, within the caller's transaction, unless they have been made."""
    if not _first_sight(bank, entry.id):
        return
    match entry.body:
        case Retraction(turn):
            _first_sight(bank, turn)  # Another process may be about to deliver it.
            _delete(bank, tables.fetch(bank.db, turn_ids(turn)).values())
        case Mirror("add", target, content):  # Hermes reports success for an entry that it had.
            same = tables.containing(bank.db, mirror_source(target), content)
            _delete(bank, (memory for memory in same if memory.content == content))
        case Mirror(_, target, _, old_text) if old_text.strip():
            _delete(bank, tables.containing(bank.db, mirror_source(target), old_text.strip()))
        case Write("update" | "forget" as action, values):
            amend(bank, session_id(entry.key.session), action, values)
        case Write("consolidate", {"session_id": whose, "before": before}):
            due = consolidation.candidates(bank.db, whose, datetime.fromisoformat(before))
            consolidation.consolidate(bank.db, due)
    added = memories_of(entry)
    tables.insert(bank.db, added)
    if isinstance(entry.body, Write) and added:
        _extract(bank, added[0], entry.body.values)


def amend(bank: Bank, session: str, action: str, values: Mapping[str, Any]) -> bool:
    """Update or forget a memory, and say whether the session has one by that id."""
    columns = dict(values)
    memory = next(iter(tables.fetch(bank.db, [columns.pop("memory_id")]).values()), None)
    if memory is None or not may_amend(memory, session, action):
        return False
    # A fact that was saved twice would otherwise come back as it was.
    copies = [memory, *(m for m in tables.twins(bank.db, memory) if m.belongs_to(session))]
    if action == "forget":
        _delete(bank, copies)
    else:
        for copy in copies:
            tables.rewrite(bank.db, copy, **columns)
        bank.has_dropped_text |= "content" in columns
    return True


def may_amend(memory: Memory, session: str, action: str) -> bool:
    """A canonical fact changes only by a new version, which its own tool makes."""
    return memory.belongs_to(session) and (action == "forget" or memory.tier != "canonical")


def preview(pending: Iterable[Entry], stored: Mapping[str, Memory]) -> dict[str, Memory]:
    """Some of a bank's memories as they will be once it takes the entries that it cannot now."""
    memories = dict(stored)
    for entry in pending:
        match entry.body:
            case Retraction(turn):
                memories = {k: m for k, m in memories.items() if k not in turn_ids(turn)}
            case Mirror(_, target, _, old_text) if old := old_text.strip():
                source = mirror_source(target)
                memories = {
                    k: m for k, m in memories.items() if m.source != source or old not in m.content
                }
            case Write("forget", {"memory_id": id_}):
                memories.pop(id_, None)
            case Write("update", {"memory_id": id_, **columns}) if id_ in memories:
                memories[id_] = replace(memories[id_], **columns)
        memories |= {memory.id: memory for memory in memories_of(entry)}
    return memories


def _first_sight(bank: Bank, entry_id: str) -> bool:
    noted = bank.db.execute("INSERT OR IGNORE INTO scope_delivered VALUES (?)", (entry_id,))
    return noted.rowcount == 1


def _delete(bank: Bank, memories: Iterable[Memory]) -> None:
    for memory in memories:
        tables.delete(bank.db, memory)
        bank.has_dropped_text = True


def _extract(bank: Bank, memory: Memory, asked: Mapping[str, Any]) -> None:
    if not (asked["extract"] or asked["extract_entities"]):
        return
    beam = library.for_session(bank.beam, memory.session_id)
    for start, stop in spans(memory.content[:_EXTRACTED]):
        text = memory.content[start:stop]
        if asked["extract"]:
            beam.extract_and_store_facts(text, source_memory_id=memory.id)
        if asked["extract_entities"]:
            beam.annotations.add_many(memory.id, "mentions", library.entities(text), "regex", 0.8)
