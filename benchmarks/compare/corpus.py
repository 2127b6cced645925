"""LoCoMo's conversations, and banks of any size made from their sentences."""

import gzip
import json
import random
import re
from dataclasses import dataclass

FIRST_QUESTION = "What did I say about my family, and about my work?"

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_SENTENCES_IN_A_MEMORY = 3
_UNBANKED = 2
_SAYS_SOMETHING = 80


@dataclass(frozen=True)
class Conversation:
    sessions: list[list[str]]
    questions: list[str]


def read(path):
    """Read [{"sessions": [[[id, text], …], …], "questions": [[text, [id, …]], …]}, …]."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [_conversation(**entry) for entry in json.load(file)]


def _conversation(sessions, questions):
    texts = [[text for _, text in session] for session in sessions]
    return Conversation(texts, [question for question, _ in questions])


def utterances(conversations):
    return [text for each in conversations for session in each.sessions for text in session]


def questions(conversations):
    return [question for each in conversations for question in each.questions]


def banked_questions(conversations):
    return questions(conversations[:-_UNBANKED])


def sentences(conversations):
    """Those that banks are made of."""
    return _sentences(conversations[:-_UNBANKED])


def unbanked(conversations):
    """New things to say. A short one, such as "Thanks!", would be in any bank many times."""
    return [text for text in _sentences(conversations[-_UNBANKED:]) if len(text) >= _SAYS_SOMETHING]


def _sentences(conversations):
    found = (part for text in utterances(conversations) for part in _SENTENCE_END.split(text))
    return sorted(set(filter(None, found)))


def draws(sentence_count, size):
    """For each memory of a bank, which sentences it joins. The same on every run."""
    chance = random.Random(0)
    return [chance.sample(range(sentence_count), _SENTENCES_IN_A_MEMORY) for _ in range(size)]


def shuffled(texts):
    return random.Random(0).sample(texts, len(texts))
