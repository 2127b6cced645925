"""What to look for, in an index and in other messages, to find where else a fact is stated."""

from collections.abc import Iterable, Iterator, Sequence

from hermes_scope.core.forgetting import LONGEST_STATEMENT
from hermes_scope.search.forgetting.claims import MOST_SENTENCES, Claim
from hermes_scope.search.forgetting.clauses import keeping_speaker, labelled, removed
from hermes_scope.search.forgetting.cutter import Cutter
from hermes_scope.search.forgetting.mentions import Weight, weight
from hermes_scope.search.forgetting.reading import digest, read
from hermes_scope.search.sentences import split

Terms = tuple[str, ...]
"""A word's forms in the index."""

_MOST_CLUES = 12
_FEW = 2


def clues(statements: Iterable[str]) -> Iterator[tuple[list[Terms], int]]:
    """What to look up in an index: words, and how many a passage has if it is to be cut."""
    for text in statements:
        for part in split(labelled(text)[1])[:MOST_SENTENCES]:
            words = [forms for forms in read(part).terms if forms != ("like",)]
            least = len(words) - (len(words) + 1) // 4
            if len(words) > _MOST_CLUES:  # So long a sentence may lie across two passages.
                words = sorted(words, key=lambda forms: -len(forms[0]))[:_MOST_CLUES]
                least = _MOST_CLUES // 2
            if words:
                yield words, least


def weighed(claims: Sequence[Claim], texts: Iterable[str]) -> dict[Terms, Weight]:
    """The words of these wordings of a fact. Of a corrected one, only an old code is followed."""
    found = {}
    for text in (labelled(text)[1][:LONGEST_STATEMENT] for text in texts if text):
        for forms in read(text).terms:
            for claim in (
                claim for claim in claims if digest(forms[0]) in claim.own - {*claim.subjects}
            ):
                heft = weight(forms[0], text, claim)
                is_old = any(digest(forms[0]) in word for word in claim.outdated or ())
                if claim.outdated is None or (is_old and heft is Weight.UNIQUE):
                    found[forms] = heft
    return found


def wording(cutter: Cutter, message: str, rest: str) -> list[str]:
    """How its speaker put it: the nearest clause that was cut, if that says little else.

    Any other would take along memories that have nothing to do with the fact.
    """
    nearest = max(removed(message, rest), key=cutter.overlap, default="")
    longest = max((len(claim.words) for claim in cutter.claims), default=0) + _FEW
    is_close = cutter.overlap(nearest) and len(read(nearest).words) <= longest
    return facts_in(keeping_speaker(message, nearest)) if is_close else []


def facts_in(message: str) -> list[str]:
    """A message's sentences that are particular enough to be looked for in other messages."""
    return [
        keeping_speaker(message, part.text)
        for part in map(read, split(labelled(message)[1]))
        if part.is_particular and not part.is_question
    ]
