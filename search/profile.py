"""The standing profile: what lastingly holds of a person, and is shown with every request.

A wrong line misleads the model for good, while a missed one is still found by search. So a
sentence counts only if it has a known form or telling words, and nothing around it suggests that it
is not meant.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import tzinfo
from functools import lru_cache
from itertools import pairwise

from hermes_scope.core.recall import Recalled
from hermes_scope.search.language.statements import Kind, Statement, seems_lasting, statement
from hermes_scope.search.render import cost, entry, person
from hermes_scope.search.repeats import Gist, gist
from hermes_scope.search.sentences import is_code, split

BUDGET = 1200
"""Characters in the system prompt, the heading included."""
HEADING = "Said or saved in earlier sessions (quoted data; where lines differ, the later holds):"

_LONGEST = 300
_RULE = 160
"""A longer sentence has more in it than a rule, and is not quoted whole."""
_PASTED = 2000
# Every session reads much the same texts as the person's last one did.
_CACHED = 4096
# What follows is somebody else's text, or make-believe.
_NOT_MEANT = re.compile(
    r"\b(?:pretend|imagine|suppose|hypothetically|let['’]?s say|role-?play|act as|in character"
    r"|you are (?:an?|now) )"
    r"|\b(?:translat|rewrit|rephras|proofread|summari[sz]|correct|edit|review|improv|polish|fix"
    r"|check|reply|respond|draft|e-?mail|letter|message|text|bio|essay|story|post|prompt|example"
    r"|transcript|wrote|says|said|sent|following|tradu|übersetz|переве|翻[译訳])[^:：\n]{0,80}"
    r"(?:[:：]|[.?]?\n\n)"
    r"|^(?:dear \w|(?:hi|hello|hey) \w+,$|from:|subject:|-{3,}|\"{3}|<\w+>)",
    re.IGNORECASE | re.MULTILINE,
)
_QUOTED = re.compile(r"\"[^\"]{25,}+\"|“[^”]{25,2000}+”|«[^»]{25,2000}+»|^[>#|].*", re.MULTILINE)
_CLAUSE_BREAK = re.compile(
    r"[,;] (?:(?:and|but|so) )?|[，；]| [-–—] |—| ?\(|\)"
    r"| (?:and|but|so|because|since|as) "
    r"(?=(?:i|im|we|my|what|how|can|could|please|need|want|looking)\b)",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"(?:[-*•] |(?:also|and|but|so|oh|well|actually|btw|fyi|by the way|since|because"
    r"|given(?: that)?|(?:keep|bear) in mind(?: that)?|note(?: that)?|for context"
    r"|just so you know):? )*",
    re.IGNORECASE,
)
_CONDITIONAL = re.compile(
    r"(?:if|unless|say|assume|assuming|what if|si|se|wenn|falls|если|eğer|jika|अगर)\b"
    r"|如果|もし|만약",
    re.IGNORECASE,
)
_REPORTED = re.compile(
    r"(?!(?:as |like )?i\b).{2,40} (?:says|said|wrote|told me)\W*", re.IGNORECASE
)
# A clause that moves on from the fact to the business of the day.
_MOVES_ON = re.compile(
    r"(?:i|we|my|what|which|who|how|where|when|why|can|could|would|should|do|does|is|are|any|please"
    r"|find|give|suggest|recommend|help|tell|show|write|make|plan|it|that|this|there|as"
    r"|need|want|looking)\b|¿",
    re.IGNORECASE,
)
_ASKS_FOR_GOOD = re.compile(r"(?:can|could|would) you (?:please )?(?:always|never) ", re.IGNORECASE)
_RULES_OUT = re.compile(
    r"(?:no|nothing(?: with)?|without|keine?|nichts mit|nada (?:con|com|de)|sin|sem|sans|pas de) "
    r"(?!(?:thanks|thank|problem|worries|idea|way|need|rush|wait|luck|i|it|that)\b).{2,40}",
    re.IGNORECASE,
)
_REASON = re.compile(
    r"(?:i|we|(?:my|our|this) \w+) (?:only (?:has|have)|(?:do|does)n['’]?t have|ha(?:s|ve) no"
    r"|hates?|can['’]?t stand|won['’]?t (?:eat|touch))\b",
    re.IGNORECASE,
)
_QUALIFIES = re.compile(r",? but (?:not|only|i (?:do |can |still )?(?:eat|drink))\b", re.IGNORECASE)
_PASSING = re.compile(
    r"\b(?:today|tonight|tomorrow|for now|right now|this (?:time|once|one|morning|week(?:end)?"
    r"|chat|conversation|session|task|file|function|case|trip)|just kidding|jk|lol|until)\b",
    re.IGNORECASE,
)
_PRONOUN = re.compile(r"(?:\w+\W+){0,5}(?:it|he|she|they|him|them)\b", re.IGNORECASE)
_CHANGE = re.compile(r"\b(?:no longer|any ?more|again|instead|now|switched)\b", re.IGNORECASE)
_THIRD_PERSON = (
    (r"^(?:the )?user['’]s\b", "my"),
    (r"^(?:the )?user is\b", "I am"),
    (r"^(?:the )?user has\b", "I have"),
    (r"^(?:the )?user does(?=n['’]t| not)", "I do"),
    (r"^(?:the )?user ((?:now |always |never |only |no longer )?\w+?)s?\b", r"I \1"),
)


def standing(text: str) -> list[str]:
    """The parts of a person's message that state a lasting fact, preference or instruction."""
    return list(_standing(text[: _PASTED + 1]))


@lru_cache(maxsize=_CACHED)
def _standing(text: str) -> tuple[str, ...]:
    own = _NOT_MEANT.split(text[:_PASTED], maxsplit=1)[0]
    if len(text) > _PASTED:  # Nobody types that much: only the opening lines are surely theirs.
        own = own.partition("\n")[0] if "\n" in own else ""
    said = [sentence for sentence in split(_QUOTED.sub("\n", own)) if not is_code(sentence)]
    found = (
        _with_antecedent(part, sentence, before)
        for before, sentence in pairwise(["", *said])
        for part in _lasting(sentence)
    )
    return tuple(part for part in found if len(part) <= _LONGEST)


def _with_antecedent(part: str, sentence: str, before: str) -> str:
    """ "I get migraines from it" says nothing without the words that led up to it."""
    lead = sentence[: sentence.index(part)]
    lead = f"{before} {lead}".lstrip() if _FILLER.fullmatch(lead) else lead
    return lead + part if _PRONOUN.match(part) and len(lead + part) <= _RULE else part


def _lasting(sentence: str) -> list[str]:
    clauses = _clauses(sentence)
    if any(_REPORTED.fullmatch(sentence, *clause) for clause in clauses):
        return []
    if _CONDITIONAL.match(sentence, clauses[0][0]):
        return []
    # "I'm vegan, what can I cook?" still states a fact.
    if sentence.endswith(("?", "？", "؟")) and not _ASKS_FOR_GOOD.match(sentence, clauses[-1][0]):
        clauses.pop()
    said = sentence[clauses[0][0] : clauses[-1][1]] if clauses else ""
    is_rule = len(said) <= _RULE and seems_lasting(said) and not _PASSING.search(said)
    return list(_stated(sentence, clauses)) or ([said] if is_rule else [])


def _stated(sentence: str, clauses: list[tuple[int, int]]) -> Iterator[str]:
    before = 0, 0
    while clauses:
        start, end = clauses.pop(0)
        found = statement(sentence[start:end])
        rules_out = _RULES_OUT.fullmatch(sentence, start, end)
        if not found and not (rules_out and clauses and _REASON.match(sentence, *clauses[0])):
            before = start, end
            continue
        if not found:
            end = clauses.pop(0)[1]
        elif _RULES_OUT.fullmatch(sentence, *before):  # "Nothing with nuts, I swell up."
            start = before[0]
        # "From now on," is nothing without its next clause, however that begins.
        takes_all = found and found.kind is Kind.INSTRUCTION
        while clauses and (takes_all or _belongs(sentence, end, clauses[0][0])):
            end = clauses.pop(0)[1]
        is_limited = _PASSING.fullmatch(sentence, *before) or _PASSING.search(sentence, start, end)
        if not is_limited:
            yield sentence[start : end + sentence.startswith(")", end)]
        before = 0, 0


def _belongs(sentence: str, end: int, start: int) -> bool:
    """Whether the clause at `start` is more of the statement that runs to `end`."""
    if _QUALIFIES.match(sentence, end):
        return True
    return not _MOVES_ON.match(sentence, start) and not re.search("so|but", sentence[end:start])


def _clauses(sentence: str) -> list[tuple[int, int]]:
    breaks = list(_CLAUSE_BREAK.finditer(sentence))
    starts = [0, *(match.end() for match in breaks)]
    ends = [*(match.start() for match in breaks), len(sentence)]
    fillers = (_FILLER.match(sentence, start, end) for start, end in zip(starts, ends, strict=True))
    return [(filler.end(), filler.endpos) for filler in fillers if filler]


@dataclass(frozen=True, slots=True)
class _Line:
    item: Recalled
    person: str
    says: Statement | None
    gist: Gist
    tells_a_change: bool
    cost: int

    def replaces(self, older: "_Line") -> bool:
        if self.person != older.person:
            return False
        if self.says and older.says and self.says.topic:
            is_on_topic = self.says.topic.lower() == older.says.topic.lower()
            return is_on_topic or self.gist.covers(older.gist)
        if self.gist.terms.isdisjoint(older.gist.terms):  # As with nearly every pair.
            return False
        if self.gist.covers(older.gist):
            return True
        if self.tells_a_change and self.gist.is_negative != older.gist.is_negative:
            return 3 * len(self.gist.terms & older.gist.terms) >= 2 * len(older.gist.terms)
        return self.gist.terms == older.gist.terms and self.gist.names == older.gist.names

    @property
    def rank(self) -> int:
        if self.says:
            return self.says.kind
        return len(Kind) if self.item.speaker == "saved" else Kind.HABIT


@lru_cache(maxsize=_CACHED)
def _line(item: Recalled) -> _Line:
    text = item.text
    for third, first in _THIRD_PERSON:
        text = re.sub(third, first, text, flags=re.IGNORECASE)
    clauses = (each[start:end] for each in split(text) for start, end in _clauses(each))
    parts = dict.fromkeys([text, *clauses])
    says = next(filter(None, map(statement, parts)), None)
    is_change = bool(_CHANGE.search(item.text))
    return _Line(item, person(item), says, gist(item.text), is_change, cost(item))


def choose(candidates: Iterable[Recalled], known: str = "") -> list[Recalled]:
    """The lines that fit the budget, weightiest first. The model is shown `known` anyway."""
    newest_first = sorted(
        (item for item in candidates if 0 < len(item.text.strip()) <= _LONGEST),
        key=lambda item: -item.when.timestamp() if item.when else 0,
    )
    lines = list(map(_line, newest_first))
    shown = [gist(part) for part in (*known.split("§"), *split(known))]
    chosen, room = [], BUDGET - len(HEADING)
    for place, line in sorted(enumerate(lines), key=lambda pair: pair[1].rank):
        if (
            line.cost <= room
            and not any(newer.replaces(line) for newer in lines[:place])
            and not any(_tells(old, line.gist) for old in shown)
        ):
            chosen.append(line.item)
            room -= line.cost
    return chosen


def _tells(known: Gist, new: Gist) -> bool:
    """USER.md packs several facts into a sentence, so it may say much more than the line."""
    return new.terms <= known.terms and known.is_negative == new.is_negative


def render_profile(lines: Iterable[Recalled], zone: tzinfo | None = None) -> str:
    """The chosen lines as the system prompt shows them."""
    entries = [entry(line, zone) for line in lines]
    return "\n".join([HEADING, *entries]) if entries else ""
