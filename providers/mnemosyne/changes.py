"""What each kind of journal entry does to a bank."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING, Any

from hermes_scope.core.entries import Entry, Forget, Mirror, Retraction, Write
from hermes_scope.providers.mnemosyne import consolidation, forgetting, index, library, tables, undo
from hermes_scope.providers.mnemosyne.bank import Bank
from hermes_scope.providers.mnemosyne.records import (
    Memory,
    attributed,
    memories_of,
    mirror_source,
    session_id,
    turn_ids,
)
from hermes_scope.providers.mnemosyne.view import Change, View
from hermes_scope.search.passages import spans

if TYPE_CHECKING:
    from hermes_scope.search.corpus import Corpus

# Mnemosyne's extractors take quadratic time, so they see a memory in passages, and only its start.
_EXTRACTED = 20_000


def changes_of(view: View, entry: Entry) -> list[Change]:
    """What an entry does to the memories in view. Nothing is written."""
    made: list[Change] = []
    match entry.body:
        case Retraction(turn):
            made = [Change(memory, None) for memory in view.fetch(turn_ids(turn)).values()]
        case Mirror(action, target, content) as mirror:
            # Hermes reports success for adding an entry that it had.
            again = attributed(content, entry.key.caller) if action == "add" else None
            made = [
                Change(memory, None)
                for memory in view.from_source(mirror_source(target))
                if memory.content == again or mirror.removes(target, memory.content)
            ]
        case Forget():
            made = forgetting.changes(view, entry)
        case Write("update" | "forget" as action, {"memory_id": id_, **columns}):
            made = [
                Change(memory, replace(memory, **columns) if action == "update" else None)
                for memory in _copies(view, id_, session_id(entry.key.session))
                # A canonical fact or a triple changes only by a new value, from its own tool.
                if action == "forget" or memory.tier in ("working", "episodic")
            ]
    return made + [Change(None, memory) for memory in memories_of(entry)]


def after(pending: Iterable[Entry], view: View) -> View:
    """The view as it will be once the bank takes the entries that it cannot now."""
    for entry in pending:
        view.take(changes_of(view, entry))
    return view


def is_plain(entry: Entry) -> bool:
    """Whether `after_named` will do for it: no `Forget` that was seen to reach other memories."""
    body = entry.body
    return not isinstance(body, Forget) or bool(body.memory_id and not body.quotes)


def after_named(pending: Sequence[Entry], view: View) -> View:
    """Like `after`, but without searching again for what each `Forget` changes."""
    named = view.fetch([e.body.memory_id for e in pending if isinstance(e.body, Forget)])
    for entry in pending:
        if not isinstance(body := entry.body, Forget):
            view.take(changes_of(view, entry))
        elif memory := view.unstored.get(body.memory_id, named.get(body.memory_id)):
            view.take([forgetting.change_of(memory, body)])
    return view


def preview(pending: Iterable[Entry], stored: Mapping[str, Memory]) -> dict[str, Memory]:
    """The same for some memories that have been read, together with those that will be added."""
    view = after(pending, View(None, unstored=dict(stored)))
    return {id_: memory for id_, memory in view.unstored.items() if memory}


def apply(bank: Bank, entry: Entry, corpus: "Corpus | None" = None) -> list[Change]:
    """Make an entry's changes, within the caller's transaction, unless they have been made."""
    if tables.is_delivered(bank.db, entry.id):
        return []
    match entry.body:
        case Retraction(turn):
            tables.note_delivered(bank.db, turn)  # Another process may be about to deliver it.
        case Forget():
            while index.is_stale(bank.db):
                index.refresh(bank.db)
        case Write("consolidate", {"session_id": whose, "before": before}):
            due = consolidation.candidates(bank.db, whose, datetime.fromisoformat(before))
            consolidation.consolidate(bank.db, due)
    made = changes_of(View(bank.db, corpus), entry)
    write(bank, made)
    if isinstance(entry.body, Retraction):
        for change in undo.take_back(bank.db, entry.body.turn):
            write(bank, [change])
            made.append(change)
    if all(change.old for change in made):  # No new memory will show that it was delivered.
        tables.note_delivered(bank.db, entry.id)
    if isinstance(entry.body, Write) and entry.body.action == "remember" and made[-1].new:
        _extract(bank, made[-1].new, entry.body.values)
    return made


def write(bank: Bank, made: Iterable[Change]) -> None:
    for change in made:
        old, new = change
        if old and new:
            tables.rewrite(bank.db, old, new)
        elif old:
            tables.delete(bank.db, old)
        elif new:
            tables.insert(bank.db, [new])
        bank.has_dropped_text |= change.drops_text


def _copies(view: View, memory_id: str, session: str) -> list[Memory]:
    """A fact that was saved twice would otherwise come back as it was."""
    memory = view.fetch([memory_id]).get(memory_id)
    if memory is None or not memory.belongs_to(session):
        return []
    return [memory, *(twin for twin in view.twins(memory) if twin.belongs_to(session))]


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
