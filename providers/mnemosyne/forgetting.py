"""Which of a bank's memories a `Forget` changes, and what it leaves of each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from hermes_scope.core.entries import Entry, Forget, Turn
from hermes_scope.core.errors import ArgumentError
from hermes_scope.core.forgetting import LONGEST_STATEMENT, Excerpt, Trace, TurnRole
from hermes_scope.providers.mnemosyne import library, sources, tables
from hermes_scope.providers.mnemosyne.records import (
    CONVERSATION,
    DIGEST,
    PRINCIPAL,
    Memory,
    mirror_source,
    session_id,
    turn_ids,
)
from hermes_scope.providers.mnemosyne.view import Change, View
from hermes_scope.search.forgetting import (
    MOST_SENTENCES,
    Cutter,
    clues,
    facts_in,
    keeping_speaker,
    removed,
)
from hermes_scope.search.passages import Speaker

_RELATED = 5
_LONGEST_OBJECT = 8
_MOST_FOLLOWED = 50
"""Words that are in more memories than this are no one fact, and go only where they stand."""
_EDGES = re.compile(r"^[\"'“‘(]+|[\"'”’).,;:!?。]+$")


def changes(view: View, entry: Entry) -> list[Change]:
    return list(_Search(view, entry).run().values())


def trace(view: View, entry: Entry) -> Trace:
    """Learn the fact's other wordings from the memories that state it, then preview it."""
    forget = entry.body
    assert isinstance(forget, Forget)
    if forget.memory_id:
        if (named := _named(view, entry)) is None:
            return Trace(forget)
        if forget.replacement and named.tier not in ("working", "episodic"):
            raise ArgumentError(f"a {named.tier} memory is changed by giving it a new value")
        text = _text(named)[:LONGEST_STATEMENT]
        stated = facts_in(text) if named.source == CONVERSATION else [text]
        forget = replace(forget, statements=tuple(stated[:MOST_SENTENCES]))
    search = _Search(view, replace(entry, body=forget))
    found = search.run()
    if wordings := [
        text for text in dict.fromkeys(search.wordings) if text not in forget.statements
    ]:
        forget = replace(forget, statements=(*forget.statements, *wordings[:MOST_SENTENCES]))
        search = _Search(view, replace(entry, body=forget))
        found = search.run()
    went = {id_: removed(_text(old), _text(new)) for id_, (old, new) in found.items()}
    quotes = {part: None for id_, parts in went.items() if id_ in search.near for part in parts}
    return Trace(
        replace(forget, quotes=tuple(quotes)),
        [_excerpt(old, " ".join(went[id_])) for id_, (old, _) in found.items() if old],
        [
            _excerpt(memory, _text(memory))
            for memory in ([] if forget.replacement else search.related())
        ],
    )


class _Search:
    """One pass: first the sentences that state the fact anywhere, then the turns it came from."""

    def __init__(self, view: View, entry: Entry) -> None:
        assert isinstance(entry.body, Forget)
        self._view, self._entry, self._forget = view, entry, entry.body
        self._session = session_id(entry.key.session)
        self._cutter = Cutter.of(entry.body)
        self._changes: dict[str, Change] = {}
        self.wordings: list[str] = []
        """How the fact was saved, and how its speaker put it."""
        self.near: set[str] = set()
        """The messages and replies that were cut for where they stand."""

    def run(self) -> dict[str, Change]:
        if named := _named(self._view, self._entry):
            self._change_named(named)
            if _speaker(named) is Speaker.ASSISTANT:  # It may sum up many facts that are to stay.
                return self._changes
        for memory in self._candidates():
            self._cut(memory)
        origins = [old for old, _ in self._changes.values() if old]
        if len(origins) > _MOST_FOLLOWED and self._forget.words:
            origins, self.wordings = [], []
        for memory in origins:
            if _speaker(memory) is Speaker.USER:
                self._cut_turn(list(self._view.fetch(turn_ids(memory.id)).values()), "source")
            elif memory.source != CONVERSATION:
                self._cut_origin(*self._saved_in(memory), memory.id)
        if self._forget.is_confined:
            self._cut_origin(self._session, self._entry.said_at)
        return self._changes

    def related(self) -> list[Memory]:
        found = {
            memory.id: memory
            for words, _ in clues(self._forget)
            for memory in self._view.holding(words, len(words) // 3 or 1, 3 * _RELATED)
            if memory.id not in self._changes and memory.source != DIGEST
        }
        visible = (memory for memory in found.values() if memory.belongs_to(self._session))
        return [m for m in visible if self._cutter.touches(_text(m)[:LONGEST_STATEMENT])][:_RELATED]

    def _change_named(self, named: Memory) -> None:
        text = keeping_speaker(_text(named), self._forget.replacement)
        copies = self._view.twins(named)
        if _speaker(named) is Speaker.USER and not text:
            copies += self._view.fetch(turn_ids(named.id)).values()
        for memory in (named, *filter(self._may_change, copies)):
            self._changes[memory.id] = Change(memory, _with_text(memory, text))

    def _candidates(self) -> Iterator[Memory]:
        for words, least in clues(self._forget):
            yield from self._view.holding(words, least)
        if (db := self._view.db) and not self._forget.is_confined:
            yield from self._view.fetch(tables.scratchpad_ids(db)).values()
            # A triple's predicate is seldom the statement's verb, but its object is quoted.
            for row in tables.find_triples(db, {"object": _phrases(self._forget.statements)}):
                if self._cutter.is_triple(row["subject"], row["predicate"], row["object"]):
                    for memory in self._view.fetch([f"{sources.TRIPLE}{row['id']}"]).values():
                        self._leave(memory, "")

    def _cut(self, memory: Memory) -> None:
        if memory.id in self._changes or memory.source == DIGEST:
            return
        text, speaker = _text(memory), _speaker(memory)
        rest = self._cutter.cut(text, exactly=speaker is not Speaker.ASSISTANT)
        if self._leave(memory, rest) and memory.source != CONVERSATION and self._forget.words:
            self.wordings += removed(text, rest)

    def _saved_in(self, memory: Memory) -> tuple[str, datetime | None]:
        if memory.tier == "triple" and self._view.db:
            return tables.triple_origin(self._view.db, memory.id.removeprefix(sources.TRIPLE))
        return memory.session_id, library.read_stamp(memory.timestamp)

    def _cut_origin(self, session: str, moment: datetime | None, saved: str = "") -> None:
        """Cut the turn in which a fact was saved, and the one, if earlier, in which it was said."""
        if moment is None:
            return
        before, after = map(_turns, self._view.turns_around(session, moment))
        turns = [*before[-1:], *after, *reversed(before[:-1])]

        said = [turn for turn in turns if self._cutter.cut(user := _sides(turn).user) != user]
        # A turn that began before it was saved, and ended after, is the one that led to that.
        attempts: list[tuple[list[Memory], TurnRole]] = [(turn, "near") for turn in turns]
        attempts += [(t, "source") for t in before[-1:] if self._view.came_later(t[0].id, saved)]
        for turn, role in () if said else attempts:
            if self._cutter.cut_turn(message := Turn(_sides(turn).user, ""), role) != message:
                said.append(turn)
        for turn in said[:1]:
            self._cut_turn(turn, "source")
        for turn in turns[:1]:
            self._cut_turn(turn, "near")

    def _cut_turn(self, turn: Sequence[Memory], role: TurnRole) -> None:
        """Only in the turn in which it was said is the message cut, and not just the reply."""
        cut = self._cutter.cut_turn(_sides(turn), role)
        for memory in turn:
            is_user = _speaker(memory) is Speaker.USER
            left = _text(self._changes[memory.id].new if memory.id in self._changes else memory)
            rest = cut.user if is_user else cut.assistant
            is_open = memory.id != self._forget.memory_id and (role == "source" or not is_user)
            if is_open and len(rest) < len(left) and self._leave(memory, rest):
                self.near.add(memory.id)
                if is_user:
                    went = " ".join(removed(_text(memory), rest))
                    self.wordings += facts_in(keeping_speaker(_text(memory), went))

    def _leave(self, memory: Memory, rest: str) -> bool:
        if rest == _text(memory) or not self._may_change(memory):
            return False
        self._changes[memory.id] = Change(memory, _with_text(memory, rest))
        return True

    def _may_change(self, memory: Memory) -> bool:
        if self._forget.is_confined:
            is_in_reach = (memory.source, memory.session_id) == (CONVERSATION, self._session)
        else:
            is_theirs = sources.metadata(memory, PRINCIPAL) in ("", self._entry.key.principal)
            is_in_reach = is_theirs or memory.belongs_to(self._session)
        # A removal that was held up spares what has been said since. A time that is still to come
        # only shows that the clock has been set back.
        said = self._saved_in(memory)[1]
        return is_in_reach and not (said and self._entry.said_at < said <= datetime.now(UTC))


def _named(view: View, entry: Entry) -> Memory | None:
    assert isinstance(entry.body, Forget)
    memory = view.fetch([entry.body.memory_id]).get(entry.body.memory_id)
    return memory if memory and memory.belongs_to(session_id(entry.key.session)) else None


def _speaker(memory: Memory) -> Speaker:
    return sources.spoken(memory)[0]


def _text(memory: Memory | None) -> str:
    return str(sources.spoken(memory)[1]) if memory else ""


def _with_text(memory: Memory, text: str) -> Memory | None:
    """A triple or a canonical fact is whole or nothing."""
    if not text or memory.tier in ("triple", "canonical"):
        return None
    return replace(memory, content=memory.content.removesuffix(_text(memory)) + text)


def _turns(said: Iterable[Memory]) -> list[list[Memory]]:
    turns: list[list[Memory]] = []
    for memory in said:
        is_open = turns and list(map(_speaker, turns[-1])) == [Speaker.USER]
        if is_open and _speaker(memory) is Speaker.ASSISTANT:
            turns[-1].append(memory)
        else:
            turns.append([memory])
    return turns


def _sides(turn: Iterable[Memory]) -> Turn:
    texts = {_speaker(memory): _text(memory) for memory in turn}
    return Turn(texts.get(Speaker.USER, ""), texts.get(Speaker.ASSISTANT, ""))


def _phrases(statements: Iterable[str]) -> list[str]:
    found = set()
    for words in map(str.split, statements):
        for start in range(len(words)):
            for stop in range(start + 1, min(start + _LONGEST_OBJECT, len(words)) + 1):
                found.add(_EDGES.sub("", " ".join(words[start:stop])))
    return list(found)


def _excerpt(memory: Memory, text: str) -> Excerpt:
    if memory.scope != "global":
        text = "(kept for one session only)"
    match _speaker(memory):
        case Speaker.USER:
            return Excerpt(memory.id, "message", text, memory.id)
        case Speaker.ASSISTANT:
            return Excerpt(memory.id, "reply", text, memory.id.removesuffix("-reply"))
        case Speaker.FACT:
            return Excerpt(memory.id, "triple", text)
    is_copy = str(memory.source).startswith(mirror_source(""))
    return Excerpt(memory.id, "built-in" if is_copy else "saved", text)
