"""One turn that makes every kind of write, and the way to find those writes again."""

from collections.abc import Iterable
from dataclasses import dataclass

from hermes_scope.testing.record import Record
from hermes_scope.testing.script import call


@dataclass(frozen=True)
class Place:
    """A bank, and a session in it. A triple's is left out, since Mnemosyne itself records none."""

    bank: str | None
    session: str | None


@dataclass(frozen=True)
class Landing:
    """Where one write belongs, and every place where it was found."""

    kind: str
    topic: str
    expected: Place
    found: tuple[Place, ...]

    @property
    def verdict(self) -> str:
        """`ok`, or what is wrong."""
        if len(self.found) != 1:
            return "duplicated" if self.found else "lost"
        return "ok" if self.found[0] == self.expected else "misplaced"


@dataclass(frozen=True)
class Probe:
    """A turn about `topic`, in which the model also saves a memory and a triple."""

    topic: str

    @property
    def words(self) -> str:
        """The user's own words."""
        return f"I like {self.topic}."

    @property
    def memory(self) -> str:
        """What the model saves."""
        return f"Likes {self.topic}"

    @property
    def calls(self) -> dict[str, dict[str, object]]:
        """The arguments of each tool that the model calls."""
        return {
            "mnemosyne_remember": {"content": self.memory},
            "mnemosyne_triple_add": {
                "subject": "user",
                "predicate": "likes",
                "object": self.topic,
                "supersede": False,
            },
        }

    @property
    def message(self) -> str:
        """What to send to Hermes on the scripted model."""
        return " ".join([self.words, *(call(tool, **it) for tool, it in self.calls.items())])

    def landings(self, records: Iterable[Record], bank: str | None, session: str) -> list[Landing]:
        """Look among `records` for the writes of this turn, held in `session` and `bank`."""
        found: dict[str, list[Place]] = {"turn": [], "memory": [], "triple": []}
        for record in records:
            if kind := self._kind_of(record.text):
                found[kind].append(Place(record.bank, None if kind == "triple" else record.session))
        return [
            Landing(
                kind, self.topic, Place(bank, None if kind == "triple" else session), (*places,)
            )
            for kind, places in found.items()
        ]

    def _kind_of(self, text: str) -> str | None:
        if self.words in text:
            return "turn"
        return {self.memory: "memory", self.topic: "triple"}.get(text)
