"""Select by date and by session."""

from itertools import chain, zip_longest

import numpy as np
from numpy.typing import NDArray

from hermes_scope.search.corpus import NONE, Corpus, Integers
from hermes_scope.search.passages import IDLE, Speaker
from hermes_scope.search.periods import Period
from hermes_scope.search.question import Asker

_END_OF_A_SESSION = 4


def within(corpus: Corpus, period: Period, asker: Asker, margin: int = 0) -> NDArray[np.bool_]:
    """By place: whether it was said in the period, or up to `margin` seconds after it."""
    inside: NDArray[np.bool_] = (corpus.is_gone == 0) & (corpus.said != 0)
    if period.since:
        inside &= corpus.said >= period.since.timestamp()
    if period.until:
        inside &= corpus.said < period.until.timestamp() + margin
    if period.last_session:
        inside &= corpus.thread == _last_thread(corpus, inside, asker)
    return inside


def outline(corpus: Corpus, period: Period, asker: Asker) -> list[int]:
    """The messages that best tell what a period was about, most telling first."""
    opens = corpus.exchange == np.arange(corpus.size)
    is_idle = (corpus.marks & IDLE > 0) & (corpus.lengths[corpus.reply] <= 2 * _END_OF_A_SESSION)
    places = np.flatnonzero(within(corpus, period, asker) & opens & ~is_idle)
    places = places[np.argsort(corpus.said[places], kind="stable")]
    if period.last_session:
        end, rest = places[-_END_OF_A_SESSION:], places[:-_END_OF_A_SESSION]
        return [*end[::-1].tolist(), *rest[:1].tolist()]
    is_turn = corpus.speakers[places] <= int(Speaker.ASSISTANT)
    turns = chain.from_iterable(zip_longest(*_sessions(corpus, places[is_turn])))
    return [*filter(None, turns), *places[~is_turn][::-1].tolist()]


def _sessions(corpus: Corpus, places: Integers) -> list[list[int]]:
    """Latest first. Each has its opening message, and then those that say the most."""
    sessions: dict[int, list[int]] = {}
    for thread, place in zip(corpus.thread[places].tolist(), places.tolist(), strict=True):
        sessions.setdefault(thread, []).append(place)
    return [
        [first, *sorted(rest, key=corpus.lengths.item, reverse=True)]
        for first, *rest in reversed(sessions.values())
    ]


def _last_thread(corpus: Corpus, inside: NDArray[np.bool_], asker: Asker) -> int:
    """The latest other session in which something was said, in this project if it has one."""
    is_other = ~np.isin(corpus.thread, (NONE, corpus.threads.get(asker.thread, NONE)))
    others = inside & is_other & (corpus.marks & IDLE == 0) & (corpus.speakers == int(Speaker.USER))
    here = others & (corpus.project == corpus.projects.get(asker.project, -1))
    places = np.flatnonzero(here if asker.project and here.any() else others)[::-1]
    return int(corpus.thread[places[corpus.said[places].argmax()]]) if len(places) else -1
