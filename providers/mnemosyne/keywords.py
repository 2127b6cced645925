"""Score passages by a question's terms: BM25, and credit for terms said just before or after.

People name a subject once and then say "it", so the turn that holds an answer often lacks the
question's words, while its neighbours have them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from hermes_scope.providers.mnemosyne.index import Integers, Layout
from hermes_scope.providers.mnemosyne.question import Clause, Question
from hermes_scope.providers.mnemosyne.vectors import Vector

UNSEEN = 100
"""A few memories say little about what is usual, so a bank counts as having this many more."""

BARE_QUESTION = 0.3
"""What is left of its score: an earlier question matches best of all, and tells nothing."""

# BM25's k1 and b. Passages are bounded, and a short one is seldom the richer, so b is low.
_SATURATION, _LENGTH_EFFECT = 1.2, 0.2
_STEPS = np.array([[-4], [-3], [-2], [-1], [1], [2], [3], [4]])
_CARRIED = np.where(_STEPS > 0, 0.8, 0.5).astype(np.float32)
"""A subject carries further into what follows it than into what led up to it."""
_LENT_BY_A_QUESTION = 0.7
_REACH = 30
"""The number of terms over which credit fades to about a third."""
_SUBSTANCE = 2
"""A passage of this many terms takes half the credit on offer, and longer ones more."""
_COMMON = 0.25
"""A term in this share of passages is near everything, so that being near it means nothing."""


@dataclass(frozen=True, slots=True)
class Matches:
    """How far each passage has each of a question's terms."""

    terms: tuple[str, ...]
    rarities: Vector
    """By term: its inverse document frequency, from 0 to 1, where 1 singles out one passage."""
    credits: Vector
    """By term and passage id: 1 if it holds the term, and less if a neighbour does."""
    factors: Vector
    """By passage id: BM25's allowance for length, or 0 if it is no candidate."""

    @classmethod
    def of(cls, holders: Mapping[str, Integers], layout: Layout) -> Self:
        credits = np.zeros((len(holders), len(layout.sizes)), np.float32)
        is_candidate = np.zeros(len(layout.sizes) + 1, np.bool_)
        shares = np.array([len(ids) for ids in holders.values()]) / (layout.count + UNSEEN)
        for row, ids, share in zip(credits, holders.values(), shares.tolist(), strict=True):
            if 0 < share < _COMMON:
                _lend(row, ids, 1 - share / _COMMON, layout)
            row[ids] = 1
            is_candidate[ids] = True
        # With no word of its own in common, only the answer to a matching question will do.
        candidates = np.flatnonzero(
            is_candidate[:-1] | np.roll(is_candidate, 1)[:-1] & layout.answers
        )
        lengths = layout.sizes[candidates] / (layout.sizes.sum() / (layout.count or 1) or 1)
        factors = np.zeros(len(layout.sizes), np.float32)
        factors[candidates] = (_SATURATION + 1) / (
            1 + _SATURATION * (1 + _LENGTH_EFFECT * (lengths - 1))
        )
        factors[layout.only_asks] *= BARE_QUESTION
        least = 1 / (layout.count + UNSEEN)
        rarities = (np.log(shares.clip(least)) / np.log(least)).astype(np.float32)
        return cls(tuple(holders), rarities, credits, factors)

    def scores(self, question: Question) -> Vector:
        """From 0 to 1, by passage id. The best answer to each clause scores alike."""
        best: Vector = np.max([self._scores(clause) for clause in question.clauses], axis=0)
        return best

    def _scores(self, clause: Clause) -> Vector:
        wanted = self.rarities * np.array([term in clause.terms for term in self.terms], np.bool_)
        # Not `@`, whose threads would go on spinning long after so small a job.
        scores: Vector = np.einsum("t,tp->p", wanted, self.credits) * self.factors
        return scores / (scores.max() or np.float32(1))


def _lend(credits: Vector, holders: Integers, strength: float, layout: Layout) -> None:
    near = (holders + _STEPS).clip(0, len(credits) - 1)
    sizes = layout.sizes[near].astype(np.float32)
    # From the end of one to the end of the other, less the later of the two.
    gaps = np.abs(layout.ends[near] - layout.ends[holders]).astype(np.float32)
    gaps -= np.where(_STEPS > 0, sizes, layout.sizes[holders].astype(np.float32))
    lent = np.exp(gaps.clip(0, 20 * _REACH) / -_REACH) * sizes / (sizes + _SUBSTANCE)
    lent[:, layout.only_asks[holders]] *= _LENT_BY_A_QUESTION
    np.maximum.at(credits, near.ravel(), (lent * (strength * _CARRIED)).ravel())
