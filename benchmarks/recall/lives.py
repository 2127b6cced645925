"""The data sets, each as lives: dated sessions, and questions asked afterwards."""

import gzip
import json
import random
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

import yaml

PUBLIC = {
    "BEAM": "beam-half.json.gz",
    "REALTALK": "realtalk-half.json.gz",
    "LongMemEval": "longmemeval-half.json.gz",
    "LoCoMo": "locomo-six.json.gz",
}
EVERYDAY = "everyday"
UNRELATED = ("general", "small talk", "tasks", "personal")
"""Model-written messages. The last two are other lives' messages and factual questions."""
HALVES = ("tuning", "held-out")

_SUITE = Path(__file__).parents[1] / "everyday"
_LISTS = {"general": "general.txt", "small talk": "small_talk.txt"}
_OWN_FACTS = ("fact", "triple")
_UNRELATED_EACH = 40
_NO_REPLY = "Noted."
_NO_REQUEST = "Go on."
"""Hermes stores no turn that lacks a message, and LongMemEval has some replies alone."""
_UNDATED = datetime.fromisoformat("2026-01-01T00:00")


@dataclass(frozen=True)
class Turn:
    user: str
    assistant: str
    remember: tuple = ()
    triples: tuple = ()


@dataclass(frozen=True)
class Session:
    at: datetime
    turns: list[Turn]
    project: str = ""


@dataclass(frozen=True)
class Question:
    ask: str
    at: datetime
    kind: str
    evidence: tuple = ()
    """In the public sets: the turns that hold the answer."""
    expect: tuple = ()
    outdated: tuple = ()
    before: tuple = ()
    project: str = ""


@dataclass(frozen=True)
class Life:
    sessions: list[Session]
    questions: list[Question]
    timezone: str = "UTC"


def read(name, folder, half):
    """Every other conversation, or every other question of a set that is one conversation."""
    first = HALVES.index(half)
    if name in UNRELATED:
        return list(_asked_unrelated(name, read(EVERYDAY, folder, half), first))
    if name == EVERYDAY:
        return [_everyday(path) for path in sorted((_SUITE / half).glob("*.yaml"))]
    with gzip.open(Path(folder, PUBLIC[name]), "rt", encoding="utf-8") as file:
        lives = [_public(_dated(each) if name == "LoCoMo" else each) for each in json.load(file)]
    if len(lives) == 1:
        return [replace(lives[0], questions=lives[0].questions[first::2])]
    return lives[first::2]


def _asked_unrelated(kind, everyday, first):
    """Each life with messages that call for silence, in any of its projects or in none."""
    chance = random.Random(0)
    for life in everyday:
        others = [other for other in everyday if other is not life]
        if kind == "tasks":
            asks = [t.user for other in others for each in other.sessions for t in each.turns]
        elif kind == "personal":
            asks = [q.ask for each in others for q in each.questions if q.kind in _OWN_FACTS]
        else:
            lines = Path(__file__).with_name(_LISTS[kind]).read_text(encoding="utf-8")
            asks = lines.splitlines()[first::2]
        at = life.questions[-1].at
        questions = [
            Question(ask, at, "silence", project=chance.choice(life.sessions).project)
            for ask in chance.sample(asks, _UNRELATED_EACH)
        ]
        yield replace(life, questions=questions)


def _dated(conversation):
    """LoCoMo in the form of the others. The file has no dates, so it all takes a day."""
    return {
        "sessions": [
            {
                "at": (_UNDATED + timedelta(minutes=30 * number)).isoformat(),
                "turns": [(id_, "user", text) for id_, text in turns],
            }
            for number, turns in enumerate(conversation["sessions"])
        ],
        "questions": [
            {"ask": ask, "kind": "", "evidence": ids} for ask, ids in conversation["questions"]
        ],
    }


def _public(conversation):
    texts = {id_: text for each in conversation["sessions"] for id_, _, text in each["turns"]}
    sessions = [
        Session(datetime.fromisoformat(each["at"]), _paired(each["turns"]))
        for each in conversation["sessions"]
    ]
    after = max(session.at for session in sessions) + timedelta(days=1)
    questions = [
        Question(
            each["ask"],
            datetime.fromisoformat(each["at"]) if each.get("at") else after,
            each["kind"],
            tuple(texts[id_] for id_ in each["evidence"] if id_ in texts),
        )
        for each in conversation["questions"]
    ]
    return Life(sessions, questions)


def _paired(turns):
    pairs = []
    for _, role, text in turns:
        if role == "user":
            pairs.append(Turn(text, _NO_REPLY))
        elif pairs and pairs[-1].assistant is _NO_REPLY:
            pairs[-1] = replace(pairs[-1], assistant=text)
        else:
            pairs.append(Turn(_NO_REQUEST, text))
    return pairs


def _everyday(path):
    life = yaml.safe_load(path.read_text(encoding="utf-8"))
    return Life(
        [Session(**_read(each, "turns")) for each in life["sessions"]],
        [Question(**_read(each, "before")) for each in life["questions"]],
        life["timezone"],
    )


def _read(entry, turns):
    at = datetime.fromisoformat(entry["at"])
    return entry | {"at": at, turns: [Turn(**turn) for turn in entry.get(turns, ())]}
