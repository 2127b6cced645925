"""Fit what was chosen into a prefetch: brief quotations first, and fuller ones if there is room."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePath

from hermes_scope.core.recall import Query, Recalled
from hermes_scope.search import render
from hermes_scope.search.excerpts import excerpt
from hermes_scope.search.hits import Hit, Reader, Text
from hermes_scope.search.passages import ASKS, CORRECTS, LENGTH, Speaker
from hermes_scope.search.precedence import Item
from hermes_scope.search.question import Asker, Question
from hermes_scope.search.ranking import Ranking

_BRIEF, _CAPTION = 210, 100
"""Characters of a quotation, and of one that only has to name a topic."""
_SHORTEST = 90
_TRIES = 2
_ECHO = 0.6
_ANSWERED = 3
_NAMED = 4


@dataclass(frozen=True, slots=True)
class _Lengths:
    message: int
    reply: int


class Layout:
    def __init__(
        self,
        reader: Reader,
        query: Query,
        question: Question,
        asker: Asker,
        ranking: Ranking | None,
        *,
        explain: bool,
    ) -> None:
        """There is no ranking where a period is all that was asked for."""
        self._reader, self._corpus = reader, reader.corpus
        self._query, self._question, self._asker, self._ranking = query, question, asker, ranking
        self._wanted = (
            {term: worth * ranking.rarities[word] for term, (word, worth) in ranking.terms.items()}
            if ranking
            else {}
        )
        self._explains = explain
        self._projects = list(self._corpus.projects)

    def fit(self, items: Sequence[Item]) -> tuple[dict[Item, Recalled], list[Item]]:
        """What is shown, and the items for which there was no room."""
        is_mixed = any(self._project(item.hit) not in ("", self._asker.project) for item in items)
        shown: list[tuple[Item, Recalled, int]] = []
        left_out: list[Item] = []
        room = render.ROOM
        for rank, item in enumerate(items):
            if room > _SHORTEST and len(left_out) < _TRIES:
                brief = self._item(item, self._brief(rank), is_mixed)
                if (cost := render.cost(brief)) <= room or not shown:
                    shown.append((item, brief, cost))
                    room -= cost
                    continue
            left_out.append(item)
        for rank, (item, _, cost) in enumerate(shown):
            if room <= _SHORTEST:
                break
            full = self._item(
                item, _Lengths(LENGTH, LENGTH if rank < _ANSWERED else _BRIEF), is_mixed
            )
            if (more := render.cost(full) - cost) <= room:
                shown[rank] = item, full, cost + more
                room -= more
        return {item: recalled for item, recalled, _ in shown}, left_out

    def passed_over(self, hits: Iterable[tuple[Hit, str]]) -> list[Recalled]:
        return [
            replace(self._hit(hit, _Lengths(_BRIEF, 0), is_mixed=True), reason=reason)
            for hit, reason in sorted(hits, key=lambda each: -each[0].score)
        ]

    def _brief(self, rank: int) -> _Lengths:
        if self._ranking is None:
            period = self._question.period
            return (
                _Lengths(_BRIEF, _BRIEF)
                if period and period.last_session
                else _Lengths(_CAPTION, 0)
            )
        if self._question.wants_reply and rank < _ANSWERED:
            return _Lengths(_BRIEF, _BRIEF if rank else LENGTH)
        return _Lengths(_BRIEF, 0 if rank else _BRIEF)

    def _item(self, item: Item, lengths: _Lengths, is_mixed: bool) -> Recalled:
        latest = self._hit(item.hit, lengths, is_mixed)
        if not item.earlier:
            return latest
        # Where the assistant's words are wanted, they are as likely to follow the first request.
        brief = _Lengths(
            _BRIEF, lengths.reply if self._question.wants_reply or lengths.reply > _BRIEF else 0
        )
        earlier = tuple(self._hit(hit, brief, is_mixed) for hit in item.earlier)
        is_correction = self._corpus.marks[item.hit.place] & CORRECTS
        reason = "corrects" if is_correction else "is a later word on"
        return replace(
            latest, earlier=earlier, reason=f"{reason} a memory that {earlier[-1].reason}"
        )

    def _hit(self, hit: Hit, lengths: _Lengths, is_mixed: bool) -> Recalled:
        corpus, place, text = self._corpus, hit.place, hit.text
        exchange = corpus.exchange.item(place)
        reply = None
        if corpus.speakers.item(place) == Speaker.ASSISTANT and exchange != place:
            if request := self._reader.text(exchange):
                place, text, reply = exchange, request, text
                lengths = _Lengths(lengths.message, lengths.reply or _BRIEF)
        elif lengths.reply:
            reply = self._reply(hit)
        if reply and self._query.visible(reply.passage):
            reply = None
        said = corpus.said.item(place)
        return Recalled(
            excerpt(text, self._wanted, lengths.message),
            datetime.fromtimestamp(said, self._query.now.tzinfo) if said else None,
            speaker=Speaker(corpus.speakers.item(place)).name.lower(),
            reply=excerpt(reply, self._wanted, lengths.reply) if reply else "",
            project=PurePath(self._project(hit)).name if is_mixed else "",
            id=hit.text.id,
            reason=self._reason(hit) if self._explains else "matches",
        )

    def _reply(self, hit: Hit) -> Text | None:
        """The passage of the reply that best matches, unless it only acknowledges the message."""
        reply = self._reader.reply(hit.place, self._ranking.scores if self._ranking else None)
        if reply is None or self._corpus.marks.item(hit.place) & ASKS:
            return reply
        terms = set(reply.terms.split(" "))
        return (
            reply
            if len(terms.intersection(hit.text.terms.split(" "))) < _ECHO * len(terms)
            else None
        )

    def _project(self, hit: Hit) -> str:
        return self._projects[int(self._corpus.project[hit.place])]

    def _reason(self, hit: Hit) -> str:
        if (ranking := self._ranking) is None:
            return "was said in that period"
        credits = dict(zip(ranking.rarities, ranking.credits[:, hit.place].tolist(), strict=True))
        own = [word for word, credit in credits.items() if credit == 1]
        near = [word for word, credit in credits.items() if credit > 0]
        if own or near:
            listed = ", ".join(self._question.spelling(word) for word in (own or near)[:_NAMED])
            is_its_own = ranking.terms.keys() & hit.text.terms.split()
            how = "has a word like" if is_its_own else "was said next to a mention of"
            return f"{'mentions' if own else how} {listed}"
        if ranking.meaning[hit.place]:
            return "is close in meaning"
        if self._question.is_about_oneself:
            return "is a lasting fact"
        return "was said in that period" if hit.score else "may change what comes next"
