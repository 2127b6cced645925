"""What to look for, in an index and in other messages, to find where else a fact is stated."""

from collections.abc import Iterator

from hermes_scope.core.entries import Forget
from hermes_scope.search.forgetting.claims import MOST_SENTENCES
from hermes_scope.search.forgetting.clauses import keeping_speaker, labelled
from hermes_scope.search.forgetting.reading import read
from hermes_scope.search.repeats import gist
from hermes_scope.search.sentences import split
from hermes_scope.search.terms import alternatives

_MOST_CLUES = 12


def clues(forget: Forget) -> Iterator[tuple[list[tuple[str, ...]], int]]:
    """What to look up in an index: words, and how many a passage has if it is to be cut."""
    for part in (
        part for text in forget.statements for part in split(labelled(text)[1])[:MOST_SENTENCES]
    ):
        found = list(dict.fromkeys(alternatives(part)))
        words = [forms for forms in found if forms[0] in gist(part).terms] or found
        least = len(words) - (len(words) + 1) // 4
        if len(words) > _MOST_CLUES:  # So long a sentence may lie across two passages.
            words, least = sorted(words, key=lambda forms: -len(forms[0]))[:_MOST_CLUES], 4
        if words:
            yield words, least


def facts_in(message: str) -> list[str]:
    """A message's sentences that are particular enough to be looked for in other messages."""
    return [
        keeping_speaker(message, part.text)
        for part in map(read, split(labelled(message)[1]))
        if not part.is_question
        and len(part.words) >= (2 if part.is_personal or part.numbers else 4)
    ]
