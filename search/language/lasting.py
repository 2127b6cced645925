"""How likely an English sentence is to go on mattering, when it has no known form.

It is a logistic regression on words and pairs of words. benchmarks/standing fits the weights.
"""

import json
import re
from functools import cache
from itertools import pairwise
from pathlib import Path

LIKELY = 3.0
"""The log odds from which a sentence counts. A missed line costs less than a wrong one."""

WEIGHTS = Path(__file__).with_name("lasting.json")

_WORD = re.compile(r"[^\W\d]+|\d+|,")
_ENDING = re.compile(r"\w\w(ed|ly|ing|days)\b")


def odds(sentence: str) -> float:
    weights = _weights()
    return sum(map(weights.__getitem__, features(sentence) & weights.keys()))


def features(sentence: str) -> set[str]:
    """The empty one is in every sentence."""
    lower = sentence.lower().replace("'", "").replace("’", "")
    words = ["0" if word[0].isdigit() else word for word in _WORD.findall(lower)]
    pairs = map(" ".join, pairwise(["^", *words, "$"]))
    return {"", *words, *pairs, *(f"-{ending}" for ending in _ENDING.findall(lower))}


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_bytes()))
