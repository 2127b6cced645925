"""Look through one principal's memories: a page of them, one of them, and how they have grown."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import date, datetime
from itertools import accumulate
from pathlib import PurePath
from typing import get_args

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.backend import Backend
from hermes_scope.core.errors import ArgumentError, ScopeError, unknown
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.maintenance import Kind, MemoryFilter, StoredMemory
from hermes_scope.core.text import storable
from hermes_scope.operations.people import Person
from hermes_scope.search import periods

PAGE = 20
MAX_PAGE = 10_000
EVERYTHING = MemoryFilter()

_RANDOM_ID = re.compile(r"((?:[a-z]+-)?[0-9a-f]{8})[0-9a-f-]{8,}(?:reply)?")
_NUMBERED_ID = re.compile(r"\w+:\d+")
_SHORTEST_PREFIX = 4
_CANDIDATES = 5
# No store has this many rows, and SQLite's numbers end not far above it.
_FARTHEST = 2**62


@dataclass(frozen=True, slots=True)
class Memory(StoredMemory):
    backend: str = ""
    short_id: str = ""
    """What to type for it."""


@dataclass(frozen=True, slots=True)
class Page:
    memories: Sequence[Memory]
    next_offset: int | None
    """None on the last page."""
    backend: str


@dataclass(frozen=True, slots=True)
class Day:
    day: date
    count: int
    total: int
    """Of this day and all before it."""


def choose(
    application: Application,
    person: Person,
    kinds: Collection[str] = (),
    period: str = "",
    project: str = "",
) -> MemoryFilter:
    """A filter, from what people type. A project is its folder's name or path."""
    for kind in set(kinds).difference(get_args(Kind)):
        raise ArgumentError(f"unknown kind {kind!r}; the kinds are {', '.join(get_args(Kind))}")
    since, before = _bounds(period, hermes.now(application.home())) if period else (None, None)
    return MemoryFilter(
        [kind for kind in get_args(Kind) if kind in kinds],
        since,
        before,
        _sessions_in(project, person) if project else None,
    )


def page(
    application: Application,
    person: Person,
    chosen: MemoryFilter = EVERYTHING,
    limit: int = PAGE,
    offset: int = 0,
    backend: str = "",
) -> Page:
    """Newest first. Back ends hold copies of the same turns, so a page is of one of them."""
    if not (0 < limit <= MAX_PAGE and 0 <= offset < _FARTHEST):
        raise ArgumentError(f"a page holds 1 to {MAX_PAGE:,} memories, and starts at 0 or later")
    candidates = by_preference(application, backend)
    for name, store in candidates.items():
        if (found := store.memories(person.keys, chosen, limit + 1, offset)) is not None:
            memories = [_named(memory, name, person) for memory in found[:limit]]
            return Page(memories, offset + limit if len(found) > limit else None, name)
    raise ScopeError(f"the memories in {' and '.join(candidates)} cannot be listed")


def find(application: Application, person: Person, given: str) -> Memory:
    """The one memory of theirs that an id, or the start of one, stands for."""
    prefix, _, bank = storable(given.strip()).partition("@")
    found = _starting(application, person, prefix) if prefix else []
    matches = [memory for memory in found if bank in ("", memory.bank)]
    whole = [memory for memory in matches if prefix in (memory.id, memory.reply_id)]
    if not whole and len(prefix) < _SHORTEST_PREFIX:
        raise ArgumentError(f"give at least the first {_SHORTEST_PREFIX} characters of an id")
    if len(matches := whole or matches) == 1:
        return matches[0]
    if matches:
        ids = (f"{m.id}@{m.bank}" if whole else m.id for m in matches[:_CANDIDATES])
        raise ScopeError(f"{given!r} could be {' or '.join(ids)}; give one of those")
    raise ScopeError(f"{person.label} has no memory with the id {given!r}")


def keys_for(person: Person, memory: Memory) -> list[ScopeKey]:
    """Their scopes, a memory's own first: numbers repeat in each bank."""
    return sorted(person.keys, key=lambda k: (k.bank != memory.bank, k.session != memory.session))


def history(application: Application, person: Person, subject: str, predicate: str) -> list[Memory]:
    """Every value that a triple has had, newest first."""
    return [
        _named(memory, name, person)
        for name, backend in application.backends().items()
        for memory in backend.triple_history(person.keys, subject, predicate)
    ]


def days(
    application: Application, person: Person, chosen: MemoryFilter = EVERYTHING, backend: str = ""
) -> list[Day]:
    """The days that `page` has memories for, oldest first: a timeline, or a chart of growth."""
    name = page(application, person, chosen, 1, backend=backend).backend
    counts = application.backends()[name].counts_by_day(person.keys, chosen)
    ordered = sorted(counts)
    totals = accumulate(counts[day] for day in ordered)
    return [Day(day, counts[day], total) for day, total in zip(ordered, totals, strict=True)]


def by_preference(application: Application, named: str = "") -> dict[str, Backend]:
    """The back end that is named, or else all of them, those on this machine first."""
    backends: Mapping[str, Backend] = application.backends()
    if named and named not in backends:
        raise ArgumentError(unknown("back end", named, backends))
    names = [named] if named else sorted(backends, key=lambda name: not backends[name].is_local)
    return {name: backends[name] for name in names}


def projects(person: Person) -> list[str]:
    """The folders that they have worked in, latest first."""
    return list(dict.fromkeys(key.project for key in person.keys if key.project))


def short_id(id_: str, bank: str, person: Person) -> str:
    """A numbered id means something else in each bank, so it names its bank where that matters."""
    if random := _RANDOM_ID.fullmatch(id_):
        return random[1]
    has_others = any(key.bank != bank for key in person.keys)
    return f"{id_}@{bank}" if has_others and _NUMBERED_ID.fullmatch(id_) else id_


def _starting(application: Application, person: Person, prefix: str) -> list[Memory]:
    """From the first back end that has any. A mistyped id is no reason to start a daemon."""
    chosen = MemoryFilter(id_prefix=prefix)
    # Each of their banks may have the same number.
    limit = MAX_PAGE if _NUMBERED_ID.fullmatch(prefix) else _CANDIDATES
    for place, (name, backend) in enumerate(by_preference(application).items()):
        found = (
            None
            if place and backend.starts_on_use
            else backend.memories(person.keys, chosen, limit)
        )
        if same := [
            m for m in found or () if any(i.startswith(prefix) for i in (m.id, m.reply_id))
        ]:
            return [_named(memory, name, person) for memory in same]
    return []


def _named(memory: StoredMemory, backend: str, person: Person) -> Memory:
    stored = {field.name: getattr(memory, field.name) for field in fields(StoredMemory)}
    return Memory(**stored, backend=backend, short_id=short_id(memory.id, memory.bank, person))


def _bounds(text: str, now: datetime) -> tuple[datetime | None, datetime | None]:
    named = periods.period(text, now)
    if named and not (named.rest or named.last_session):
        return named.since, named.until
    if alone := periods.moment(text, now):
        since, before = alone
        return since, before if before > since else None
    raise ArgumentError(
        f"{text!r} is not a period such as yesterday, last week, March, 2026-12-31 or since Monday"
    )


def _sessions_in(project: str, person: Person) -> set[str]:
    names = {folder: PurePath(folder).name for folder in projects(person)}
    folders = {f for f, name in names.items() if project == f or project.lower() == name.lower()}
    if not folders:
        raise ArgumentError(unknown("project", project, names.values()))
    return {key.session for key in person.keys if key.project in folders}
