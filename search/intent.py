"""What kind of message a vector stands for: one about the speaker, about the world, or small talk.

Each embedding model finds the directions for itself, from these model-written examples.
"""

import numpy as np

from hermes_scope.search.corpus import Floats
from hermes_scope.search.question import Intent

_PERSONAL = (
    "What's my account number?",
    "Who did we hire for the roof?",
    "When is the inspection again?",
    "Which one did you recommend to me?",
    "Where did I leave the spare charger?",
    "How much did they quote us?",
    "What was the name of that place?",
    "whats our policy on refunds",
    "Which version are we on?",
    "Why did we drop the old plan?",
    "Who is looking after it now?",
    "What time does she get in?",
    "remind me what he said about the deposit",
    "How often am I supposed to take it?",
    "What did the inspector find?",
    "where do we keep the forms",
)
_GENERAL = (
    "How do volcanoes form?",
    "Who wrote Moby Dick?",
    "What is the boiling point of ethanol?",
    "Write a haiku about rain",
    "how many moons does saturn have",
    "Explain recursion with an example",
    "Convert 30 miles to kilometres",
    "What's the difference between a virus and a bacterium?",
    "When did the Roman Empire fall?",
    "Tell me a riddle",
    "How do I sort a list in Java?",
    "what does ubiquitous mean",
    "Which animal is the fastest?",
    "Is the sun a star?",
    "best way to peel garlic",
    "Where is Mount Fuji?",
)
_IDLE = (
    "Hello there!",
    "thanks a lot",
    "ok sounds good",
    "Good night",
    "haha that's great",
    "See you later",
    "oh no",
    "how are you doing?",
    "Perfect, cheers",
    "hmm, I see",
    "I'm back",
    "wow",
)
EXAMPLES = *_PERSONAL, *_GENERAL, *_IDLE


class IntentClassifier:
    def __init__(self, examples: Floats) -> None:
        """From the vectors of `EXAMPLES`."""
        kinds = np.split(examples, [len(_PERSONAL), -len(_IDLE)])
        self._personal, self._general, self._idle = (kind.mean(axis=0) for kind in kinds)

    def classify(self, vector: Floats) -> Intent:
        asking = (self._personal + self._general) / 2
        return Intent(
            personal=2 * _along(vector, self._general, self._personal) - 1,
            idle=max(0, 2 * _along(vector, asking, self._idle) - 0.5),
        )


def _along(vector: Floats, start: Floats, end: Floats) -> float:
    """How far it lies from `start` towards `end`, where those are 0 and 1."""
    way = end - start
    return float((vector - start) @ way / (way @ way or 1))
