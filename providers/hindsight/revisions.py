"""What is left of a stored document once a turn is undone, or an entry is removed."""

import json
from collections.abc import Callable

from hermes_scope.core.batching import batch_named_for
from hermes_scope.core.entries import Mirror
from hermes_scope.core.errors import Rejected
from hermes_scope.providers.hindsight.documents import Json, document_id, metadata_of

Revise = Callable[[Json], Json]
"""Gives a stored document as it should be: the same, changed, or empty if it must go."""


def without_turn(name: str, turn: str) -> Revise:
    """For the document `name`, which holds a batch of our turns."""

    def revise(stored: Json) -> Json:
        if stored["id"] != name:
            return stored
        if name == document_id(batch_named_for(turn)):  # It is alone there, and may be no turn.
            return {}
        if not stored["original_text"]:
            if "turn_count" not in metadata_of(stored):
                return {}
            raise Rejected("Hindsight keeps no document text, so part of a batch cannot be undone")
        messages = json.loads(stored["original_text"])
        kept = [message for message in messages if message["turn"] != turn]
        if kept == messages:
            return stored
        return stored | {"original_text": json.dumps(kept, ensure_ascii=False)} if kept else {}

    return revise


def without_entries(prefix: str, change: Mirror) -> Revise:
    """For the documents that mirror one of Hermes' files, whose ids start with `prefix`."""

    def revise(stored: Json) -> Json:
        text, is_entry = stored["original_text"] or "", (stored["id"] or "").startswith(prefix)
        # The entry that takes another's place may well hold the same words.
        is_successor = change.action == "replace" and text == change.content
        return (
            {} if is_entry and change.removes(change.target, text) and not is_successor else stored
        )

    return revise
