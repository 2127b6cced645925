"""Which of a fact's words a bank knows from that fact alone.

The model can only have had such a word from the fact, so it gives the fact away wherever it stands.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from hermes_scope.providers.mnemosyne import library, sources
from hermes_scope.providers.mnemosyne.records import CONVERSATION, Memory
from hermes_scope.providers.mnemosyne.view import View
from hermes_scope.search.forgetting.clues import Terms
from hermes_scope.search.forgetting.mentions import Weight
from hermes_scope.search.forgetting.reading import digest, forms_in
from hermes_scope.search.passages import Speaker

_MOST_MENTIONS = 200


class Uses(NamedTuple):
    forms: set[int]
    weight: Weight
    memories: list[Memory]
    is_own: bool


def uses(
    view: View,
    words: Mapping[Terms, Weight],
    told: Collection[Memory],
    since: datetime,
    left: Callable[[Memory], str],
) -> Iterator[Uses]:
    """Where each word stands in what is `left` of the memories, unless it is plainly common.

    The fact was `told` in these messages, and has been known `since` then.
    """

    def is_from_fact(memory: Memory, weight: Weight) -> bool:
        if memory.source != CONVERSATION or weight is Weight.UNIQUE:
            return memory.source == CONVERSATION
        if sources.spoken(memory)[0] is Speaker.USER:
            return weight is Weight.DISTINCT and memory in told
        return (library.read_stamp(memory.timestamp) or since) >= since

    holders = zip(words, view.holders(list(words)), strict=True)
    held = {word: ids.tolist() for word, ids in holders if len(ids) <= _MOST_MENTIONS}
    # The first two holders of most words show that the bank had them before, and no more are read.
    older = view.said_before([id_ for ids in held.values() for id_ in ids[:2]], since)
    unindexed = view.unindexed()
    for word, ids in held.items():
        if words[word] is Weight.UNIQUE or older.isdisjoint(ids):
            forms, found = set(map(digest, word)), (*view.with_passages(ids), *unindexed)
            memories = [m for m in found if not forms.isdisjoint(forms_in(left(m)))]
            is_own = all(is_from_fact(memory, words[word]) for memory in memories)
            yield Uses(forms, words[word], memories, is_own)
