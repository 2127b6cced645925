"""Which of a bank's memories a `Forget` changes, and what it leaves of each."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import dropwhile, islice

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
from hermes_scope.search.forgetting.claims import MOST_SENTENCES
from hermes_scope.search.forgetting.clauses import changed, keeping_speaker, labelled, removed
from hermes_scope.search.forgetting.clues import clues, facts_in
from hermes_scope.search.forgetting.cutter import Cutter, asks_to_forget
from hermes_scope.search.passages import Speaker
from hermes_scope.search.terms import terms

_RELATED = 5
_LONGEST_OBJECT = 8
_MOST_FOLLOWED = 50
"""Words that are in more memories than this are no one fact, and go only where they stand."""
_MOST_HINTS = 12
_NEXT, _FOLLOWING = 2, 40
"""After a fact was saved: the turns that are still about it, and the messages that may name it."""
_STEM = 4
_ONE_TURN = timedelta(minutes=10)
_REPLY_ONLY = ("near", "later")
_MEMBER = re.compile(r", from (.+) \(")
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
    if (learnt := search.learnt()).statements != forget.statements:
        search = _Search(view, replace(entry, body=learnt))
        found = search.run()
    return Trace(
        replace(learnt, quotes=search.learnt().quotes),
        [
            _excerpt(old, " ".join(removed(_text(old), _text(new))))
            for old, new in found.values()
            if old
        ],
        [_excerpt(memory, _text(memory)) for memory in search.related()],
    )


class _Search:
    """One pass: first the sentences that state the fact anywhere, then the turns it came from."""

    def __init__(self, view: View, entry: Entry) -> None:
        assert isinstance(entry.body, Forget)
        self._view, self._entry, self._forget = view, entry, entry.body
        self._session = session_id(entry.key.session)
        self._cutter = Cutter.of(entry.body)
        self._changes: dict[str, Change] = {}
        self._doubtful: dict[str, Memory] = {}
        self._wordings: list[str] = []
        """How the fact was saved, and how its speaker put it."""
        self._near: set[str] = set()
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
            origins, self._wordings = [], []
        for memory in origins:
            if _speaker(memory) is Speaker.USER:
                self._cut_turn(self._turn_of(memory), "source")
            elif memory.source != CONVERSATION:
                self._cut_origin(*self._saved_in(memory), memory.id)
        if self._forget.is_confined:
            self._cut_origin(self._session, self._entry.said_at)
        else:
            self._cut_request()
            self._cut_triples([self._saved_in(memory) for memory in origins])
        return self._changes

    def learnt(self) -> Forget:
        """The request, with what a store that knows less of its turns needs to do the same."""
        forget, near = self._forget, (self._changes[id_] for id_ in self._near)
        # In a group, a triple's wording is as much one member's as the request is.
        owned = (
            text if labelled(text)[0] else keeping_speaker("".join(forget.statements[:1]), text)
            for text in self._wordings
        )
        wordings = [text for text in dict.fromkeys(owned) if text not in forget.statements]
        quotes = {part for old, new in near for part in changed(_text(old), _text(new))}
        return replace(
            forget,
            statements=(*forget.statements, *wordings[:MOST_SENTENCES]),
            quotes=tuple(sorted(quotes.union(forget.quotes))),
        )

    def related(self) -> list[Memory]:
        """First any message that it came from, in words that could not be told from the rest."""
        found = {
            memory.id: memory
            for words, _ in (() if self._forget.replacement else clues(self._forget))
            for memory in self._view.holding(words, len(words) // 3 or 1, 3 * _RELATED)
            if memory.source != DIGEST and memory.id not in self._changes
            if self._cutter.touches(_text(memory)[:LONGEST_STATEMENT])
        }
        kept = (m for m in (self._doubtful | found).values() if m.id not in self._changes)
        return [memory for memory in kept if memory.belongs_to(self._session)][:_RELATED]

    def _change_named(self, named: Memory) -> None:
        text = keeping_speaker(_text(named), self._forget.replacement)
        copies = self._view.twins(named)
        if _speaker(named) is Speaker.USER and not text:
            copies += self._view.fetch(turn_ids(named.id)).values()
        for memory in (named, *filter(self._may_change, copies)):
            self._changes[memory.id] = Change(memory, _with_text(memory, text))

    def _candidates(self) -> Iterable[Memory]:
        found = [m for clue in clues(self._forget) for m in self._view.holding(*clue)]
        for words, least in islice(clues(self._forget), 1):
            # A reply may give it away with its last word alone.
            found += self._view.holding(words[-1:], 1, _MOST_HINTS) if least > 1 else ()
        if (db := self._view.db) and not self._forget.is_confined:
            found += self._view.fetch(tables.scratchpad_ids(db)).values()
        return {memory.id: memory for memory in found}.values()

    def _cut(self, memory: Memory) -> None:
        if memory.id in self._changes or memory.source == DIGEST:
            return
        if memory.source == CONVERSATION:
            self._cut_turn(self._turn_of(memory), "elsewhere")
            return
        member = _MEMBER.search(str(memory.source)) if memory.tier == "triple" else None
        text = _text(memory)
        rest = self._cutter.cut(text, "saved", " ".join(member[1].split()) if member else "")
        if self._leave(memory, rest) and self._forget.words:
            self._wordings += [keeping_speaker(text, part) for part in removed(text, rest)]

    def _cut_triples(self, origins: Sequence[tuple[str, datetime | None]]) -> None:
        """A triple's predicate is seldom the statement's verb, but its object is quoted."""
        if (db := self._view.db) is None:
            return
        left = {term for _, new in self._changes.values() for term in terms(_text(new))}
        for row in tables.find_triples(db, {"object": _phrases(self._forget.statements)}):
            session, at = tables.triple_origin(db, row["id"])
            # If the rest of the turn has its predicate, it records another thing that was said.
            is_near = left.isdisjoint(terms(row["predicate"].replace("_", " "))) and any(
                session == other and at and then and abs(at - then) < _ONE_TURN
                for other, then in origins
            )
            parts = row["subject"], row["predicate"], row["object"]
            if self._cutter.is_triple(*parts, is_near=is_near):
                for memory in self._view.fetch([f"{sources.TRIPLE}{row['id']}"]).values():
                    if self._leave(memory, "") and is_near:  # Or an import would bring it back.
                        self._wordings.append(_text(memory))

    def _turn_of(self, memory: Memory) -> list[Memory]:
        """The stock plugin's rows have no ids that pair them."""
        ids = turn_ids(memory.id.removesuffix("-reply"))
        return list(self._view.fetch(ids).values()) or [memory]

    def _saved_in(self, memory: Memory) -> tuple[str, datetime | None]:
        if memory.tier == "triple" and self._view.db:
            return tables.triple_origin(self._view.db, memory.id.removeprefix(sources.TRIPLE))
        return memory.session_id, library.read_stamp(memory.timestamp)

    def _cut_origin(self, session: str, moment: datetime | None, saved: str = "") -> None:
        """Cut the turn in which a fact was saved, and the one, if earlier, in which it was said."""
        if moment is None:
            return
        before, after = map(_turns, self._view.turns_around(session, moment, _FOLLOWING))
        turns = [*before[-1:], *after[:1], *reversed(before[:-1])]
        # A turn that began before it was saved, and ended after, is the one that led to that.
        saving = [turn for turn in before[-1:] if self._view.came_later(turn[0].id, saved)]
        attempts: list[tuple[list[Memory], TurnRole]] = [(turn, "near") for turn in saving]
        attempts += [(turn, "elsewhere") for turn in turns]
        attempts += [(turn, "near") for turn in turns]
        attempts += [(turn, "source") for turn in saving]
        for turn, role in attempts:
            if self._cutter.cut_turn(message := Turn(_sides(turn).user, ""), role) != message:
                self._cut_turn(turn, "source")
                break
        else:
            self._doubtful |= {turn[0].id: turn[0] for turn in saving}
        for turn in turns[:1] + ([] if self._forget.replacement else after[:_NEXT]):
            self._cut_turn(turn, "near")
        starts = {forms[0][:_STEM] for words, _ in clues(self._forget) for forms in words}
        for turn in after:
            if any(start in _sides(turn).assistant.casefold() for start in starts):
                self._cut_turn(turn, "later")

    def _cut_request(self) -> None:
        """The model may ask before it forgets, so the request can be a turn or two back."""
        before, _ = self._view.turns_around(self._session, self._entry.said_at, 0)
        for turn in dropwhile(lambda t: not asks_to_forget(_sides(t).user), _turns(before)[-2:]):
            self._cut_turn(turn, "request")

    def _cut_turn(self, turn: Sequence[Memory], role: TurnRole) -> None:
        """Of a turn that is only near it or after it, the reply is cut, and not the message."""
        cut = self._cutter.cut_turn(_sides(turn), role)
        for memory in turn:
            is_user = _speaker(memory) is Speaker.USER
            left = _text(self._changes[memory.id].new if memory.id in self._changes else memory)
            rest = cut.user if is_user else cut.assistant
            is_spared = memory.id == self._forget.memory_id or (is_user and role in _REPLY_ONLY)
            if is_spared or len(rest) >= len(left) or not self._leave(memory, rest):
                continue
            if role != "elsewhere":
                self._near.add(memory.id)
            if is_user and role == "source":
                # What was only guessed to be its source must not take other memories along.
                for part in filter(self._cutter.touches, removed(_text(memory), rest)):
                    self._wordings += facts_in(keeping_speaker(_text(memory), part))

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
