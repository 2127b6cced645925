"""The turns of a bank that have to do with a fact: where it was told, and asked to be forgotten."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import dropwhile

from hermes_scope.core.entries import Turn
from hermes_scope.core.forgetting import TurnRole
from hermes_scope.providers.mnemosyne import library, sources, tables
from hermes_scope.providers.mnemosyne.records import CONVERSATION, Memory, turn_ids
from hermes_scope.providers.mnemosyne.view import View
from hermes_scope.search.forgetting.cutter import Cutter
from hermes_scope.search.forgetting.turns import asks_to_forget
from hermes_scope.search.passages import Speaker

ONE_TURN = timedelta(minutes=10)

_EARLIER = 3
"""A fact was told in one of so many turns, up to the one in which it was saved."""
_ALSO = 3
"""With so many of its words, another of those turns has told a part of it."""


@dataclass(frozen=True, slots=True)
class StoredTurn:
    rows: tuple[Memory, ...]
    role: TurnRole = "elsewhere"
    others: tuple[str, ...] = ()
    """The other facts that were saved in it."""

    @property
    def sides(self) -> Turn:
        texts = dict(map(sources.spoken, self.rows))
        return Turn(texts.get(Speaker.USER, ""), texts.get(Speaker.ASSISTANT, ""))

    def cut(self, cutter: Cutter) -> Turn:
        return cutter.cut_turn(self.sides, self.role, others=self.others)

    def tells(self, cutter: Cutter) -> bool:
        """Whether its message has enough of the fact, for one so close to where it was saved."""
        message = Turn(self.sides.user, "")
        return cutter.cut_turn(message, "near") != message


def turns_of(view: View, memories: Iterable[Memory]) -> list[StoredTurn]:
    """The stock plugin's rows have no ids that pair them."""
    said = {m.id.removesuffix("-reply"): m for m in memories if m.source == CONVERSATION}
    rows = view.fetch([id_ for entry in said for id_ in turn_ids(entry)])
    return [StoredTurn(tuple(rows[id_] for id_ in turn_ids(e) if id_ in rows)) for e in said]


def saved_in(view: View, memory: Memory) -> tuple[str, datetime | None]:
    if memory.tier == "triple" and view.db:
        return tables.triple_origin(view.db, memory.id.removeprefix(sources.TRIPLE))
    return memory.session_id, library.read_stamp(memory.timestamp)


def telling(
    view: View, cutter: Cutter, session: str, moment: datetime, saved: str = ""
) -> Iterator[StoredTurn]:
    """The turns in which a fact was told, and the one in which it was saved."""
    before, after = _around(view, session, moment)
    # A turn that began before it was saved, and ended after, is the one that led to that.
    saving = [
        turn
        for turn in before[-1:]
        if view.came_later(turn.rows[0].id, saved)
        or (
            saved.startswith(sources.TRIPLE)
            and turn.rows[0].timestamp > library.stamp(moment - ONE_TURN)
        )
    ]
    nearby = [*before[-1:], *after[:1], *reversed(before[-_EARLIER:-1])]
    nearby.sort(key=lambda turn: (turn not in saving, -cutter.overlap(turn.sides.user)))
    if told := [turn for turn in nearby if turn.tells(cutter)]:
        also = (turn for turn in told if cutter.overlap(turn.sides.user) >= _ALSO)
        yield from (replace(turn, role="source") for turn in (told[0], *also))
    elif saving:
        end = after[0].rows[0].timestamp if after else "~"
        others = (m for m in view.saved_since(saving[0].rows[0]) if m.timestamp < end)
        kept = tuple(str(m.content) for m in others if m.id != saved)
        yield replace(saving[0], role="source", others=kept)
    yield from (replace(turn, role="near") for turn in saving)


def asking(view: View, session: str, moment: datetime) -> Iterator[StoredTurn]:
    """The model may ask before it forgets, so the request can be a turn or two back."""
    before = _around(view, session, moment)[0][-2:]
    for turn in dropwhile(lambda t: not any(asks_to_forget(m.content) for m in t.rows), before):
        yield replace(turn, role="near")


def _around(
    view: View, session: str, moment: datetime
) -> tuple[list[StoredTurn], list[StoredTurn]]:
    turns: list[list[Memory]] = []
    for memory in view.around(session, moment):
        speakers = [sources.spoken(each)[0] for each in (*(turns[-1] if turns else ()), memory)]
        if speakers == [Speaker.USER, Speaker.ASSISTANT]:
            turns[-1].append(memory)
        else:
            turns.append([memory])
    at, found = library.stamp(moment), [StoredTurn(tuple(rows)) for rows in turns]
    count = sum(turn.rows[0].timestamp <= at for turn in found)
    return found[:count], found[count:]
