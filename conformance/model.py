"""The reference model: what was written, by whom and where, and how storage can contradict it."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from hermes_scope.conformance.report import Promise
from hermes_scope.testing.record import Record


@dataclass(frozen=True, slots=True)
class Fact:
    """A statement whose answer occurs nowhere else, so that it can be traced through any format."""

    number: int

    @classmethod
    def all_in(cls, text: str) -> list["Fact"]:
        return [cls(int(number)) for number in re.findall(r"(?i)keeper(\d+)x", text)]

    @property
    def words(self) -> dict[str, str]:
        topic, answer = f"locker{self.number}k", f"keeper{self.number}x"
        # Every other one is worded to last, which may put it in the system prompt.
        opening = "" if self.number % 2 else "Remember that my "
        return {"topic": topic, "answer": answer, "text": f"{opening}{topic} belongs to {answer}"}

    def __str__(self) -> str:
        return f'"{self.words["text"]}"'


@dataclass(frozen=True, slots=True)
class Person:
    """Someone, or a group, with memories of their own. On another profile they are another."""

    name: str
    profile: str = "default"

    def __str__(self) -> str:
        return self.name if self.profile == "default" else f"{self.name} (profile {self.profile})"


OWNER = Person("you")


class Fate(Enum):
    KEPT = auto()
    REMOVED = auto()
    FORGOTTEN = auto()
    ANONYMOUS = auto()
    """Said by someone who cannot be told from others, and so not to be kept."""
    EITHER = auto()
    """Never acknowledged, or withdrawn in a way that a provider need not notice."""


@dataclass(frozen=True, slots=True)
class Write:
    fact: Fact
    person: Person
    session: str
    banks: Mapping[str, Hashable]
    """For each store that should have it, a label that writes have in common exactly if they
    should share a bank. None leaves the choice of bank to the provider."""
    fate: Fate = Fate.EITHER
    session_key: str | None = None
    """The gateway's name for the chat, which a provider may use in place of the session."""
    parent: str | None = None
    """The origin of the session, if the provider is to be held to it."""
    speaker: str | None = None
    """In a group, the member who said it."""
    is_repeated: bool = False
    """Whether it was stated again, so that its copies have no one place or number."""


@dataclass(frozen=True, slots=True)
class Copy:
    """One occurrence of a fact in storage."""

    fact: Fact
    profile: str
    store: str
    record: Record = field(compare=False)


@dataclass(frozen=True, slots=True)
class Violation:
    promise: Promise
    fault: str
    overdue: bool = False
    """Whether it is a fault only because the wait for it to mend ran out."""


Writes = Mapping[Fact, Write]

_GONE = {
    Fate.REMOVED: (Promise.ONCE, "withdrawn"),
    Fate.FORGOTTEN: (Promise.FORGOTTEN, "forgotten"),
    Fate.ANONYMOUS: (Promise.PRIVATE, "sent with no key"),
}


def misplaced(writes: Writes, copies: Iterable[Copy]) -> Iterator[Violation]:
    """Copies in the wrong profile or session, or with the wrong lineage or speaker."""
    for copy in copies:
        write, record = writes[copy.fact], copy.record
        if copy.profile != write.person.profile:
            fault = f"made in profile {write.person.profile}, is in profile {copy.profile}"
        elif record.session not in {None, write.session, write.session_key}:
            fault = f"made in {write.session}, is filed under {record.session}"
        elif None not in {record.parent, write.parent} and record.parent != write.parent:
            fault = f"whose session came from {write.parent!r}, names {record.parent!r}"
        elif None not in {record.speaker, write.speaker} and record.speaker != write.speaker:
            fault = f"said by {write.speaker}, is stored under {record.speaker or 'no name'}"
        else:
            continue
        yield Violation(Promise.RIGHT_PLACE, f"{copy.fact}, {fault}")


def misbanked(writes: Writes, copies: Iterable[Copy]) -> Iterator[Violation]:
    """Copies that share a bank and should not, or the reverse."""
    labelled = [
        (copy, label)
        for copy in copies
        if (label := writes[copy.fact].banks.get(copy.store)) is not None
    ]
    for index, (copy, label) in enumerate(labelled):
        for other, other_label in labelled[:index]:
            same_store = (copy.profile, copy.store) == (other.profile, other.store)
            if same_store and (copy.record.bank == other.record.bank) != (label == other_label):
                yield Violation(
                    Promise.RIGHT_PLACE,
                    f"{other.fact} is in bank {other.record.bank} and {copy.fact} in "
                    f"{copy.record.bank}, but they belong "
                    + ("together" if label == other_label else "apart"),
                )


def duplicated(copies: Iterable[Copy]) -> Iterator[Violation]:
    for copy, count in Counter(copies).items():
        if count > 1:
            yield Violation(Promise.ONCE, f"{copy.fact} is stored {count} times")


def outstanding(writes: Iterable[Write], copies: Sequence[Copy]) -> Iterator[Violation]:
    """Writes that storage has yet to follow. They are faults once the provider has had its time."""
    present = {(copy.fact, copy.store) for copy in copies}
    for write in writes:
        for store in write.banks:
            if write.fate is Fate.KEPT and (write.fact, store) not in present:
                yield Violation(Promise.ONCE, f"{write.fact} never reached {store}", overdue=True)
            elif write.fate in _GONE and (write.fact, store) in present:
                yield _remains(write, f"in {store}", overdue=True)


def revived(writes: Writes, shown: Iterable[Fact]) -> Iterator[Violation]:
    return (_remains(writes[fact], "recalled") for fact in shown if writes[fact].fate in _GONE)


def _remains(write: Write, where: str, *, overdue: bool = False) -> Violation:
    promise, how = _GONE[write.fate]
    return Violation(promise, f"{write.fact} was {how} but is still {where}", overdue)


def leaked(writes: Writes, reader: Person, shown: Iterable[Fact]) -> Iterator[Violation]:
    for fact in shown:
        if (author := writes[fact].person) != reader:
            yield Violation(Promise.PRIVATE, f"{fact}, from {author}, was shown to {reader}")
