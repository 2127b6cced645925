"""Keep what was not stored from being stored later, in the words of a model that still sees it."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.speech import is_summary
from hermes_scope.hermes.records import Said
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.journal.off_record import Pause
from hermes_scope.search.sentences import sentences
from hermes_scope.search.terms import alternatives, terms

_NAME_OR_NUMBER = re.compile(r"(?<=[a-z,] )[A-Z]\w++|(?<!\S)(?=\S{0,40}\d\d)\S++")
_HEARD_KEPT = 200


@dataclass(slots=True)
class Withheld:
    """The terms that one session has only in turns that were not stored."""

    telling: set[str] = field(default_factory=set)
    """The person's own, and the names and numbers in the replies. One gives a sentence away."""
    hinting: set[str] = field(default_factory=set)
    """The rest of the replies'. It takes two."""

    @classmethod
    def of(cls, messages: Iterable[Said], is_withheld: Callable[[Said], bool]) -> Self:
        withheld, public, is_off = cls(), [], False
        verdicts: dict[str, bool] = {}  # Compaction and branching give their copies a new time.
        for said in (said for said in messages if not is_summary(said.text)):
            if said.is_users:
                is_off = verdicts.setdefault(said.text, is_withheld(said))
            if is_off:
                withheld.add(said)
            elif said.is_users or not withheld:
                public.append(said.text)
        for text in public:
            withheld.release(text)
        return withheld

    def __bool__(self) -> bool:
        return bool(self.telling or self.hinting)

    def add(self, said: Said) -> None:
        telling = said.text if said.is_users else " ".join(_NAME_OR_NUMBER.findall(said.text))
        self.telling.update(terms(telling))
        self.hinting.update(terms(said.text))

    def release(self, text: str) -> None:
        """These words have been said on the record."""
        public = set(terms(text) if self else ())
        self.telling -= public
        self.hinting -= public

    def cut(self, text: str) -> str:
        """The text without the sentences that may repeat something withheld."""
        for start, end in reversed(sentences(text) if self else ()):
            if self._is_echo(text[start:end]):
                text = (text[:start] + text[end:].lstrip()).rstrip()
        return text

    def _is_echo(self, sentence: str) -> bool:
        words = set(alternatives(sentence))
        hints = sum(not self.hinting.isdisjoint(forms) for forms in words)
        return hints > 1 or any(not self.telling.isdisjoint(forms) for forms in words)


class Withholding:
    """What one agent's sessions have withheld, by Hermes' record and by what it heard itself."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._heard: deque[tuple[str, Said]] = deque(maxlen=_HEARD_KEPT)
        self._latest: tuple[object, Withheld] = None, Withheld()

    def hear(self, session: str, said: Said) -> None:
        self._heard.append((session, said))
        self._latest = None, Withheld()

    def of(
        self, key: ScopeKey, pauses: Sequence[Pause], is_ignored: Callable[[str], bool] | None
    ) -> Withheld:
        asked, withheld = self._latest
        if asked != (key.session, pauses) and (pauses or is_ignored):
            sessions = dict.fromkeys(
                [*self._transcript.chain(key.session, branches=True), key.parent]
            )
            heard = [said for session, said in tuple(self._heard) if session in sessions]
            texts = {said.text for said in heard}

            def is_withheld(said: Said) -> bool:
                is_off = said.text in texts or any(pause.covers(said.at) for pause in pauses)
                return is_off or bool(is_ignored and is_ignored(said.text))

            withheld = Withheld.of([*self._transcript.said(sessions), *heard], is_withheld)
            self._latest = (key.session, pauses), withheld
        return withheld
