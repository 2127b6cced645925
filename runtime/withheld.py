"""Keep what was not stored from being stored later, in the words of a model that still sees it."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Self

from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.speech import is_summary
from hermes_scope.hermes.records import Said
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.journal.off_record import Pause
from hermes_scope.search.sentences import sentences
from hermes_scope.search.terms import alternatives, words

# Capitals after a word that has none, unlike a heading's.
_NAME = re.compile(r"(?<!\S)[a-z][a-z'’]*+,? ([A-Z]\w++(?: [A-Z]\w++){0,3})")
_HEADING = re.compile(r"^#.*|^[ \d.*-]*+(?<=\*\*)[^*\n]++\*\*", re.MULTILINE)
_NUMBER = re.compile(r"(?<!\S)(?=\S{0,40}\d\d)\S++")
_SMALL_OR_YEAR = re.compile(r"\d(?:\d?:\d\d)?|[0-3]\d|20\d\d")
_HEARD_KEPT = 200
_OWN_WORDS = 12
"""So many of a message's words each give it away. A shorter message has none to spare."""
_REPLY_WORDS, _LONG = 3, 7
"""So many of a reply's do, if they have this many letters."""


@dataclass(slots=True)
class Withheld:
    """The terms that one session has only in turns that were not stored.

    A long turn shares some word with almost any sentence, so only its rarest count alone.
    """

    telling: set[str] = field(default_factory=set)
    """Names, numbers, and each message's rarest words. One gives a sentence away."""
    hinting: set[str] = field(default_factory=set)
    """The rest of the person's own words. It takes two."""
    phrases: set[frozenset[str]] = field(default_factory=set)
    """Each two words that stood side by side, unless they are everyday ones."""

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
        return bool(self.telling or self.hinting or self.phrases)

    def add(self, said: Said) -> None:
        found = alternatives(said.text)
        spelt = dict(zip(words(said.text), found, strict=False))
        # A longer word is likely to be a rarer one.
        unusual = sorted((word for word in spelt if not _is_plain(word)), key=len, reverse=True)
        names = _NAME.findall(_HEADING.sub("", said.text))
        marked = words(" ".join([*names, *_NUMBER.findall(said.text)]))
        if said.is_users:
            rarest = [*spelt] if len(spelt) <= _OWN_WORDS else unusual[:_OWN_WORDS]
            capitals = " ".join(word for word in said.text.split() if word != word.lower())
            marked += [word for word in words(capitals) if not _is_plain(word)]
            self.hinting.update(*(spelt[word] for word in unusual))
        else:
            rarest = [word for word in unusual[:_REPLY_WORDS] if len(word) >= _LONG]
            marked = [word for word in marked if not _SMALL_OR_YEAR.fullmatch(word)]
        self.telling.update(*(spelt.get(word, ()) for word in (*marked, *rarest)))
        plain = {forms[0] for word, forms in spelt.items() if _is_plain(word)}
        self.phrases.update(pair for pair in _phrases(found) if len(pair) > 1 and pair - plain)

    def release(self, text: str) -> None:
        """These words have been said on the record."""
        found = alternatives(text) if self else []
        self.telling.difference_update(*found)
        self.hinting.difference_update(*found)
        self.phrases -= _phrases(found)

    def cut(self, text: str) -> str:
        """The text without the sentences that may repeat something withheld."""
        for start, end in reversed(sentences(text) if self else ()):
            if self._is_echo(text[start:end]):
                text = (text[:start] + text[end:].lstrip()).rstrip()
        return text

    def _is_echo(self, sentence: str) -> bool:
        found = alternatives(sentence)
        return (
            any(not self.telling.isdisjoint(forms) for forms in found)
            or sum(not self.hinting.isdisjoint(forms) for forms in set(found)) > 1
            or not self.phrases.isdisjoint(_phrases(found))
        )


def _is_plain(word: str) -> bool:
    return word in _everyday() or bool(_SMALL_OR_YEAR.fullmatch(word))


def _phrases(found: Sequence[tuple[str, ...]]) -> set[frozenset[str]]:
    return {frozenset({one[0], other[0]}) for one, other in pairwise(found)}


@cache
def _everyday() -> set[str]:
    """English only, so in another language more is cut."""
    import stopwordsiso

    return set(stopwordsiso.stopwords("en"))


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
