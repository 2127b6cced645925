"""Gather hits that each say something of their own."""

from hermes_scope.search.corpus import Corpus
from hermes_scope.search.hits import Hit
from hermes_scope.search.repeats import is_repeat, may_repeat, substance

_WANTED, _QUOTED, _LINE = 2300, 190, 20
"""Characters: a little more than a prefetch holds, a brief quotation, and its date."""
MOST = 24
"""Hits. That is more than a prefetch holds."""
_SHORT = 3
_ALIKE, _VARIANTS = 0.5, 3
"""Hits that share this much of their words yield to others, once there are so many."""


class Variety:
    """Add hits from the best down."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._kept: list[tuple[Hit, frozenset[str]]] = []
        self._more_of_the_same: list[Hit] = []
        self._room = _WANTED

    def __len__(self) -> int:
        return len(self._kept)

    @property
    def hits(self) -> list[Hit]:
        return [*(hit for hit, _ in self._kept), *self._more_of_the_same][:MOST]

    @property
    def best(self) -> float:
        return self._kept[0][0].score if self._kept else 0

    @property
    def is_enough(self) -> bool:
        return self._room < 0 or len(self._kept) == MOST

    def add(self, hit: Hit) -> Hit | None:
        """If it says the same as an earlier one, return whichever of the two is left out."""
        terms = substance(hit.text.terms)
        variants = 0
        for number, (other, its) in enumerate(self._kept):
            shared = len(terms & its)
            if len(terms) > 2 * shared + _SHORT:  # As with nearly every pair.
                continue
            variants += shared >= _ALIKE * max(len(terms), len(its))
            if may_repeat(terms, its) and (better := self._of_repeats(other, hit)):
                if better is other:
                    return hit
                self._kept[number] = Hit(hit.place, other.score, hit.text), terms
                return other
        if variants < _VARIANTS:
            self._kept.append((hit, terms))
            self._room -= min(hit.text.stop - hit.text.start + _LINE, _QUOTED)
        elif any(self._of_repeats(other, hit) for other in self._more_of_the_same):
            return hit
        elif len(self._more_of_the_same) < MOST:
            self._more_of_the_same.append(hit)
        return None

    def _of_repeats(self, first: Hit, second: Hit) -> Hit | None:
        """If two hits say the same, the one to show: the fuller, or else the later."""
        corpus = self._corpus
        if corpus.project.item(second.place) not in (0, corpus.project.item(first.place)):
            return None
        is_same_speaker = corpus.speakers.item(first.place) == corpus.speakers.item(second.place)
        if is_repeat(second.text.passage, first.text.passage):
            # Said again, it outlasts whatever was said in between.
            is_later = corpus.said.item(second.place) > corpus.said.item(first.place)
            return second if is_same_speaker and is_later else first
        is_fuller = is_same_speaker and is_repeat(first.text.passage, second.text.passage)
        return second if is_fuller else None
