"""Which of a bank's memories a `Forget` changes, and what it leaves of each."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import get_args

from hermes_scope.core.entries import Entry, Forget
from hermes_scope.core.errors import ArgumentError
from hermes_scope.core.forgetting import LONGEST_STATEMENT, Excerpt, Trace, TurnRole
from hermes_scope.providers.mnemosyne import origins, own_words, sources, tables
from hermes_scope.providers.mnemosyne.origins import StoredTurn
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
from hermes_scope.search.forgetting.clauses import (
    changed,
    keeping_speaker,
    labelled,
    removed,
    without_copies,
)
from hermes_scope.search.forgetting.clues import clues, facts_in, weighed, wording
from hermes_scope.search.forgetting.cutter import Cutter
from hermes_scope.search.forgetting.mentions import Weight
from hermes_scope.search.forgetting.reading import QUESTION_MARKS
from hermes_scope.search.passages import Speaker
from hermes_scope.search.terms import terms

_RELATED = 5
_LONGEST_OBJECT = 8
_MOST_FOLLOWED = 50
"""Words that are in more memories than this are no one fact, and go only where they stand."""
_ROLES = get_args(TurnRole)
_MEMBER = re.compile(r", from (.+) \(")
_OPENERS, _CLOSERS = "\"'“‘(", "\"'”’).,;:!?。"


def changes(view: View, entry: Entry) -> list[Change]:
    """A triple is not queued, so one that the preview did not see may be newer than the request."""
    forget = entry.body
    assert isinstance(forget, Forget)

    def is_newer(triple: Memory) -> bool:
        is_seen = triple.id == forget.memory_id or any(q in triple.content for q in forget.quotes)
        at = origins.saved_in(view, triple)[1]
        return not is_seen and at == entry.said_at.replace(microsecond=0)

    made = _Search(view, entry).run().values()
    return [c for c in made if not (c.old and c.old.tier == "triple" and is_newer(c.old))]


def change_of(named: Memory, forget: Forget) -> Change:
    """What happens to the memory that was named."""
    return Change(named, _with_text(named, keeping_speaker(_text(named), forget.replacement)))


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
        if named.tier == "triple":  # So that its subject is read as one.
            text = text.replace(" ", "'s ", 1) if text.partition(" ")[0].istitle() else text
        stated = facts_in(text) if named.source == CONVERSATION else [text]
        forget = replace(forget, statements=tuple(stated[:MOST_SENTENCES]))
    search = _Search(view, replace(entry, body=forget))
    found = search.run()
    if wordings := search.wordings():
        forget = replace(forget, statements=(*forget.statements, *wordings))
        search = _Search(view, replace(entry, body=forget))
        found = search.run()
    # A store that knows less of its turns needs these to do the same.
    others = (change for id_, change in found.items() if id_ != forget.memory_id)
    quotes = {sentence for old, new in others for sentence in changed(_text(old), _text(new))}
    return Trace(
        replace(forget, quotes=tuple(sorted(quotes.union(forget.quotes)))),
        [_excerpt(old, search.gone(old)) for old, _ in found.values() if old],
        [_excerpt(memory, _text(memory)) for memory in search.related()],
    )


class _Search:
    """One pass: what states the fact anywhere, the turns that it came from, then its mentions."""

    def __init__(self, view: View, entry: Entry) -> None:
        assert isinstance(entry.body, Forget)
        self._view, self._entry, self._forget = view, entry, entry.body
        self._session = session_id(entry.key.session)
        self._cutter = Cutter.of(replace(entry.body, quotes=()))
        self._changes: dict[str, Change] = {}
        self._whole: set[str] = set()
        """The memory that was named, and those that go with it."""
        self._original = ""
        """The named memory's whole text, of which the statements may be only the start."""
        self._turns: dict[str, StoredTurn] = {}
        self._kept: dict[str, Memory] = {}
        """What has much in common with it."""
        self._wordings: list[str] = []
        """How the fact was saved, and how its speaker put it."""

    def run(self) -> dict[str, Change]:
        view, forget = self._view, self._forget
        if named := _named(view, self._entry):
            self._change_named(named)
            if _speaker(named) is Speaker.ASSISTANT:  # It may sum up many facts that are to stay.
                return self._changes
        self._cut_statements()
        stating = [old for old, _ in self._changes.values() if old]
        if len(stating) > _MOST_FOLLOWED and forget.words:
            stating, self._wordings = [], []
        saved = {m.id: origins.saved_in(view, m) for m in stating if m.source != CONVERSATION}
        if forget.is_confined:
            saved[""] = self._session, self._entry.said_at
        else:
            self._cut_turns(origins.asking(view, self._session, self._entry.said_at))
        for id_, (session, moment) in saved.items():
            if moment:
                self._cut_turns(origins.telling(view, self._cutter, session, moment, id_))
        if not forget.is_confined:
            self._cut_triples([origins.saved_in(view, memory) for memory in stating])
            self._blank_mentions(stating)
        return self._changes

    def gone(self, memory: Memory) -> str:
        text = _text(memory)
        return text if memory.id in self._whole else " ".join(removed(text, self._left(memory)))

    def wordings(self) -> list[str]:
        """The new ones. In a group, a triple's is as much one member's as the request is."""
        known = self._forget.statements
        owned = (
            text if labelled(text)[0] else keeping_speaker("".join(known[:1]), text)
            for text in self._wordings
        )
        return [text for text in dict.fromkeys(owned) if text not in known][:MOST_SENTENCES]

    def related(self) -> list[Memory]:
        """First what is left of the message that it came from, which may tell it in other words."""
        told = [turn.rows[0] for turn in self._turns.values() if turn.role == "source"]
        left = [self._changes[m.id].new if m.id in self._changes else m for m in told]
        others = () if self._forget.replacement else self._kept.values()
        kept = dict.fromkeys(
            [*filter(None, left), *(m for m in others if m.id not in self._changes)]
        )
        return [m for m in kept if m.source != DIGEST and m.belongs_to(self._session)][:_RELATED]

    def _change_named(self, named: Memory) -> None:
        self._original = "" if self._forget.replacement else _text(named)
        copies = self._view.twins(named)
        if _speaker(named) is Speaker.USER and not self._forget.replacement:
            copies += self._view.fetch(turn_ids(named.id)).values()
        for memory in (named, *filter(self._may_change, copies)):
            self._changes[memory.id] = change_of(memory, self._forget)
            self._whole.add(memory.id)

    def _cut_statements(self) -> None:
        likely = [m for m in self._view.unindexed() if self._cutter.overlap(_text(m))]
        for words, least in clues(self._forget.statements):
            holding, near = self._view.holding(words, least, 2 * _RELATED)
            self._kept |= {memory.id: memory for memory in (*holding, *near)}
            # A reply may tell it in fewer words, as may the answer to a question about it.
            likely += holding + [m for m in near if _is_reply_or_question(m)]
        found = [
            m for m in dict.fromkeys(likely) if m.id not in self._changes and m.source != DIGEST
        ]
        self._kept |= {memory.id: memory for memory in found}
        self._cut_turns(origins.turns_of(self._view, found))
        for memory in (memory for memory in found if memory.source != CONVERSATION):
            member = _MEMBER.search(str(memory.source)) if memory.tier == "triple" else None
            text = _text(memory)
            rest = self._cutter.cut(text, "saved", " ".join(member[1].split()) if member else "")
            if self._leave(memory, rest) and self._forget.words:
                self._wordings += [keeping_speaker(text, part) for part in removed(text, rest)]

    def _cut_turns(self, turns: Iterable[StoredTurn]) -> None:
        """Each is cut afresh when more is known of it."""
        for turn in turns:
            known = self._turns.get(turn.rows[0].id)
            if known and _ROLES.index(known.role) >= _ROLES.index(turn.role):
                continue
            self._turns[turn.rows[0].id], cut = turn, turn.cut(self._cutter)
            for memory in turn.rows:
                is_user = _speaker(memory) is Speaker.USER
                rest = cut.user if is_user else cut.assistant
                if memory.id in self._whole:
                    continue
                if turn.role == "source" and self._original:
                    rest = without_copies(rest, self._original)
                if self._leave(memory, rest) and is_user and turn.role == "source":
                    self._wordings += wording(self._cutter, _text(memory), rest)

    def _cut_triples(self, origin: Sequence[tuple[str, datetime | None]]) -> None:
        """A triple's predicate is seldom the statement's verb, but its object is quoted."""
        if (db := self._view.db) is None:
            return
        for row in tables.find_triples(db, {"object": _phrases(self._forget.statements)}):
            session, at = tables.triple_origin(db, row["id"])
            left = {term for _, new in self._changes.values() for term in terms(_text(new))}
            # If the rest of the turn has its predicate, it records another thing that was said.
            is_near = left.isdisjoint(terms(row["predicate"].replace("_", " "))) and any(
                session == other and at and then and abs(at - then) < origins.ONE_TURN
                for other, then in origin
            )
            parts = row["subject"], row["predicate"], row["object"]
            if self._cutter.is_triple(*parts, is_near=is_near):
                for memory in self._view.fetch([f"{sources.TRIPLE}{row['id']}"]).values():
                    if self._leave(memory, "") and is_near:  # Or an import would bring it back.
                        self._wordings.append(_text(memory))

    def _blank_mentions(self, stating: Sequence[Memory]) -> None:
        told = [turn.rows[0] for turn in self._turns.values() if turn.role == "source"]
        told += [memory for memory in stating if _speaker(memory) is Speaker.USER]
        places = [origins.saved_in(self._view, memory) for memory in (*stating, *told)]
        if not (since := min((at for _, at in places if at), default=None)):
            return
        facts = [m for m in stating if m.source != CONVERSATION or m.id == self._forget.memory_id]
        texts = [self._forget.words, *map(self.gone, facts[:MOST_SENTENCES])]
        words = weighed(self._cutter.claims, texts)
        own, found = set[int](), dict[str, Memory]()
        for word in own_words.uses(self._view, words, told, since, self._left):
            if word.is_own:
                own |= word.forms
                found |= {memory.id: memory for memory in word.memories}
            if word.weight >= Weight.DISTINCT:
                self._kept |= {memory.id: memory for memory in word.memories}
        sessions = {session for session, _ in places}
        for turn in origins.turns_of(self._view, found.values()):
            speaker = labelled(turn.sides.user)[0]
            for memory in (m for m in turn.rows if m.id in found and m.id not in self._whole):
                is_in_view = memory.session_id in sessions
                left = self._left(memory)
                self._leave(memory, self._cutter.blank(left, own, speaker, is_in_view=is_in_view))

    def _left(self, memory: Memory) -> str:
        return _text(self._changes[memory.id].new if memory.id in self._changes else memory)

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
        said = origins.saved_in(self._view, memory)[1]
        return is_in_reach and not (said and self._entry.said_at < said <= datetime.now(UTC))


def _named(view: View, entry: Entry) -> Memory | None:
    assert isinstance(entry.body, Forget)
    memory = view.fetch([entry.body.memory_id]).get(entry.body.memory_id)
    return memory if memory and memory.belongs_to(session_id(entry.key.session)) else None


def _speaker(memory: Memory) -> Speaker:
    return sources.spoken(memory)[0]


def _is_reply_or_question(memory: Memory) -> bool:
    return _speaker(memory) is Speaker.ASSISTANT or _text(memory).endswith(QUESTION_MARKS)


def _text(memory: Memory | None) -> str:
    return str(sources.spoken(memory)[1]) if memory else ""


def _with_text(memory: Memory, text: str) -> Memory | None:
    """A triple or a canonical fact is whole or nothing."""
    if not text or memory.tier in ("triple", "canonical"):
        return None
    return replace(memory, content=memory.content.removesuffix(_text(memory)) + text)


def _phrases(statements: Iterable[str]) -> list[str]:
    return list(
        {
            " ".join(words[start:stop]).lstrip(_OPENERS).rstrip(_CLOSERS)
            for words in map(str.split, statements)
            for start in range(len(words))
            for stop in range(start + 1, min(start + _LONGEST_OBJECT, len(words)) + 1)
        }
    )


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
