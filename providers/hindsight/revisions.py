"""What is left of a stored document once a turn is undone, or words are forgotten."""

import json
from collections.abc import Callable

from hermes_scope.core.errors import Rejected
from hermes_scope.providers.hindsight.documents import Json, metadata_of

Revise = Callable[[Json], Json]
"""Gives a stored document as it should be: the same, changed, or empty if it must go."""


def without_turn(name: str, turn: str) -> Revise:
    """For the document `name`, which holds a batch of our turns."""

    def revise(stored: Json) -> Json:
        if stored["id"] != name:
            return stored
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


def without_entry(prefix: str, part: str, successor: str) -> Revise:
    """For the documents that mirror one of Hermes' files. `part` is a part of the entry.

    `successor` is the text that takes its place, which may well hold that part too.
    """

    def revise(stored: Json) -> Json:
        text, is_entry = stored["original_text"] or "", (stored["id"] or "").startswith(prefix)
        return {} if is_entry and part in text and text != successor else stored

    return revise
