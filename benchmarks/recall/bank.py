"""A life as an index in memory, which answers thousands of questions in a few seconds."""

from dataclasses import replace
from datetime import timedelta
from functools import cache
from zoneinfo import ZoneInfo

import numpy as np

from hermes_scope.core.entries import Turn
from hermes_scope.core.recall import Query
from hermes_scope.search.corpus import Corpus
from hermes_scope.search.hits import Text
from hermes_scope.search.passages import IDLE, LENGTH, Speaker, passages
from hermes_scope.search.question import Asker, Question
from hermes_scope.search.ranking import Ranking


class Bank:
    def __init__(self, life):
        self.life, self.corpus = life, Corpus()
        self._zone = ZoneInfo(life.timezone)
        self._texts, self._embedded = {}, []
        self._vectors = cache(self._embed)
        rows = []
        for number, (text, speaker, *origin) in enumerate(self._memories()):
            for start, stop, marks, terms in passages(text, speaker):
                rows.append((len(rows) + 1, start, marks, terms, speaker, *origin))
                self._texts[len(rows)] = Text(str(number), text, start, stop, terms)
                if not marks & IDLE and (speaker != Speaker.ASSISTANT or start <= LENGTH):
                    self._embedded.append(len(rows))
        self.corpus.add(rows)

    def read(self, ids):
        return self._texts

    def evidence(self, asked):
        """For each thing that the question needs, the places that have it."""
        texts = self._texts.items()
        if asked.evidence:
            return [[n for n, text in texts if text.whole == turn] for turn in asked.evidence]
        wanted = (each if isinstance(each, list) else [each] for each in asked.expect)
        return [[n for n, t in texts if any(str(w) in t.passage for w in ws)] for ws in wanted]

    def rank(self, asked, model):
        """The question as it is read and its ranking, or None if it needs no ranking."""
        recent = tuple(Turn(turn.user, turn.assistant) for turn in asked.before)
        question = Question.of(Query(asked.ask, asked.at.replace(tzinfo=self._zone), recent))
        if question.is_small_talk or question.wants_period_only or question.is_about_oneself:
            return None
        closeness = None
        if model:
            query = model.query_vector(question.text)
            question = replace(question, intent=model.intents.classify(query.vector))
            closeness = np.full(self.corpus.size, np.nan, np.float32)
            cosines = np.einsum("pd,d->p", self._vectors(model), query.vector)
            closeness[self._embedded] = (cosines - query.unrelated) / query.span
        return question, Ranking(self.corpus, question, closeness, Asker("", asked.project))

    def _embed(self, model):
        return np.array(model.embed([self._texts[place].passage for place in self._embedded]))

    def _memories(self):
        for number, session in enumerate(self.life.sessions):
            for count, turn in enumerate(session.turns):
                at = session.at.replace(tzinfo=self._zone) + timedelta(seconds=10 * count)
                said, project = int(at.timestamp()), session.project
                yield from ((fact, Speaker.SAVED, said, "", project) for fact in turn.remember)
                for triple in turn.triples:
                    yield " ".join(map(str, triple)).replace("_", " "), Speaker.FACT, said, "", ""
                yield turn.user, Speaker.USER, said, str(number), project
                yield turn.assistant, Speaker.ASSISTANT, said, str(number), project
