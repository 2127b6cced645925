"""Live one life through Hermes' MemoryManager, at its own dates, and then ask its questions.

It runs in a contender's environment. Arguments: the provider, the pickled life, the file for the
prompts, and optionally the folder of an ONNX embedding model.
"""

import json
import os
import pickle
import sys
from datetime import timedelta
from itertools import count
from pathlib import Path
from zoneinfo import ZoneInfo

import time_machine
from worker import Hermes

_LULL = 1.0
_TURNS_AT_ONCE = 100


def main(provider, life_file, prompts_file, model=None):
    life = pickle.loads(Path(life_file).read_bytes())
    os.environ["HERMES_TIMEZONE"] = life.timezone
    if model:
        _use_model(model)
    with time_machine.travel(0) as clock:
        replay = Replay(provider, clock, ZoneInfo(life.timezone))
        for session in life.sessions:
            replay.store(session)
        replay.hermes.rest(_LULL)
        # A follow-up's earlier turns are stored too, so those questions come last.
        order = sorted(enumerate(life.questions), key=lambda each: bool(each[1].before))
        prompts = {number: replay.ask(question) for number, question in order}
    Path(prompts_file).write_text(json.dumps([prompts[number] for number in sorted(prompts)]))


class Replay:
    def __init__(self, provider, clock, zone):
        self.hermes = Hermes(provider)
        self._clock, self._zone = clock, zone
        self._sessions, self._turns = count(), count(1)
        self._project = None

    def store(self, session):
        self._begin(session.at, session.project)
        for turn in session.turns:
            self._clock.shift(timedelta(seconds=10))
            for fact in turn.remember:
                self.hermes.call("mnemosyne_remember", {"content": fact})
            for triple in turn.triples:
                parts = dict(zip(("subject", "predicate", "object"), triple, strict=True))
                self.hermes.call("mnemosyne_triple_add", parts)
            self._say(turn)

    def ask(self, question):
        """The prefetch, and what memory had put in the prompt before it."""
        context = self._begin(question.at, question.project)
        for turn in question.before:  # What they recall stays in the model's context.
            context += f"\n{self.hermes.prefetch(turn.user)}"
            self._say(turn)
        return self.hermes.prefetch(question.ask), context

    def _say(self, turn):
        self.hermes.end_turn(turn.user, turn.assistant)
        self.hermes.flush()
        if next(self._turns) % _TURNS_AT_ONCE == 0:  # MemPalace drops turns once its queue is full.
            self.hermes.rest(_LULL / 4)

    def _begin(self, at, project):
        """Start a session, and return its system prompt. Another folder takes another agent."""
        self._clock.move_to(at.replace(tzinfo=self._zone).timestamp())
        name = f"session {next(self._sessions)}"
        if project == self._project:
            self.hermes.switch(name)
            return self.hermes.system_prompt()
        if self._project is not None:
            self.hermes.stop()
        self._project = project
        (folder := Path.home() / project).mkdir(exist_ok=True)
        os.chdir(folder)
        return self.hermes.start(name)


def _use_model(folder):
    """Give Mnemosyne a model from disk, and one thread, so that runs can share a machine."""
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType
    from mnemosyne.core import embeddings

    name = os.environ["MNEMOSYNE_EMBEDDING_MODEL"]
    width = int(os.environ["MNEMOSYNE_EMBEDDING_DIM"])
    TextEmbedding.add_custom_model(name, PoolingType.MEAN, True, ModelSource(hf=name), width)
    model = TextEmbedding(name, specific_model_path=folder, threads=1)
    embeddings.TextEmbedding = lambda **_: model


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)  # Without waiting for the contender's threads.
