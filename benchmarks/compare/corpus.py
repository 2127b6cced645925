"""LoCoMo's conversations, and banks of any size made from their sentences."""

import gzip
import json
import random
import re
from dataclasses import dataclass

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_SENTENCES_IN_A_MEMORY = 3


@dataclass(frozen=True)
class Conversation:
    sessions: list[list[str]]
    questions: list[tuple[str, list[str]]]
    """Each with the text of the turns that hold its evidence."""


def read(path):
    """Read [{"sessions": [[[id, text], …], …], "questions": [[text, [id, …]], …]}, …]."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [_conversation(**entry) for entry in json.load(file)]


def _conversation(sessions, questions):
    texts = {id_: text for session in sessions for id_, text in session}
    return Conversation(
        [[text for _, text in session] for session in sessions],
        [(question, [texts[id_] for id_ in ids if id_ in texts]) for question, ids in questions],
    )


def utterances(conversations):
    return [text for each in conversations for session in each.sessions for text in session]


def questions(conversations):
    return [question for each in conversations for question, _ in each.questions]


def sentences(conversations):
    found = (part for text in utterances(conversations) for part in _SENTENCE_END.split(text))
    return sorted(set(filter(None, found)))


def draws(sentence_count, size):
    """For each memory of a bank, which sentences it joins. The same on every run."""
    chance = random.Random(0)
    return [chance.sample(range(sentence_count), _SENTENCES_IN_A_MEMORY) for _ in range(size)]


def shuffled(texts):
    return random.Random(0).sample(texts, len(texts))
