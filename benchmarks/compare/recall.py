"""How often each provider brings back a turn that answers the question, and how seldom noise."""

from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest

import messages
from contenders import LOCAL, MODES, SCOPE

from hermes_scope.search.render import BUDGET

_AT_ONCE = 2


def singly(utterances):
    return [(text, "Noted.") for text in utterances]


def in_pairs(utterances):
    return list(zip_longest(utterances[::2], utterances[1::2], fillvalue=""))


def measure(workshop):
    """Counts for each conversation. Only scope is fed pairs: the stock plugins drop replies."""
    runs = {each.name: (each, singly) for each in LOCAL} | {"scope, in pairs": (SCOPE, in_pairs)}
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        counts = {
            mode: {
                name: [
                    pool.submit(_conversation, workshop, *run, mode, conversation)
                    for conversation in workshop.conversations
                ]
                for name, run in runs.items()
            }
            for mode in MODES
        }
        return {
            mode: {name: [each.result() for each in futures] for name, futures in by_run.items()}
            for mode, by_run in counts.items()
        }


def _conversation(workshop, contender, feed, mode, conversation):
    with workshop.install(contender, mode) as install, install.running() as worker:
        worker.do("start", "unused")
        for number, session in enumerate(conversation.sessions):
            worker.do("switch", f"session {number}")
            for turn in feed(session):
                worker.end_turn(*turn)
        worker.do("switch", "questions")
        worker.rest()
        counts = {"questions": len(conversation.questions), "prefetch": 0, "top five": 0}
        for question, evidence in conversation.questions:
            results = worker.call("mnemosyne_recall", query=question, limit=5)["results"]
            counts["top five"] += any(_holds(each["content"], evidence) for each in results[:5])
            counts["prefetch"] += _holds(worker.do("prefetch", question)[:BUDGET], evidence)
        return counts | {"relevance": relevance(worker, mode)}


def relevance(worker, mode):
    """The characters volunteered for each message that needs none, and the saved facts found."""
    for fact in messages.FACTS:
        worker.call("mnemosyne_remember", content=fact)
    worker.rest()
    _check_mode(worker, mode, next(iter(messages.FACTS)))
    return {
        "small talk": [len(worker.do("prefetch", text)) for text in messages.SMALL_TALK],
        "unrelated": [len(worker.do("prefetch", text)) for text in messages.UNRELATED],
        "facts": [
            _holds(worker.do("prefetch", question), [fact])
            for fact, questions in messages.FACTS.items()
            for question in questions
        ],
    }


def _check_mode(worker, mode, query):
    """A provider that could not load the model would fall back on keywords, and look fast."""
    results = worker.call("mnemosyne_recall", query=query)["results"]
    if any(result.get("dense_score") for result in results) != (mode == "embeddings"):
        raise RuntimeError(f"{worker.name} is not searching by {mode}")


def _holds(text, evidence):
    """Whether a text quotes any of the evidence whole, whatever its spacing."""
    return any(" ".join(turn.split()) in " ".join(text.split()) for turn in evidence)
