"""How long Hermes waits for each provider, and what each volunteers, as the bank grows."""

import time
from collections import defaultdict
from contextlib import ExitStack
from functools import partial

import corpus
import recall
from contenders import LOCAL, MODES
from timing import side_by_side, summary, waited

_ROUNDS = 3


def measure(workshop, sizes):
    return {f"{mode} {size}": _at_size(workshop, mode, size) for mode in MODES for size in sizes}


def _at_size(workshop, mode, size):
    steps = Steps(workshop.conversations, size)
    # A stock plugin takes seconds to start on the largest bank.
    slow, quick = (2, 10) if size > 10_000 else (5, 25)
    with ExitStack() as stack:
        installs = [stack.enter_context(workshop.install(each, mode, size)) for each in LOCAL]
        workers = [stack.enter_context(install.running()) for install in installs]
        first_use = {worker.name: _first_use(worker) for worker in workers}
        relevance = {worker.name: recall.relevance(worker, mode) for worker in workers}
        times = {
            name: side_by_side(workers, step, _ROUNDS, calls)
            for name, step, calls in (
                ("prefetch", steps.prefetch, quick),
                ("recall", steps.recall, quick),
                ("remember", steps.remember, quick),
                ("update", steps.update, quick),
                ("forget", steps.forget, quick),
                ("triple_add", steps.triple_add, quick),
                ("triple_query", steps.triple_query, quick),
                ("triple_end", steps.triple_end, quick),
                ("switch", steps.switch, quick),
                ("new agent", steps.new_agent, slow),
                ("conversation", steps.conversation, 2),
                ("with no pauses", partial(steps.conversation, pauses=False), 2),
            )
        }
        for worker in workers:
            worker.do("start", "last")
        stock = workers[1]
        rebuilds = [waited(stock, steps.rebuild) for _ in range(slow + 1)]
        return {
            "times": times,
            "rebuild": summary(rebuilds[1:]),
            "first use": first_use,
            "schema bytes": {worker.name: worker.do("schema_bytes") for worker in workers},
            "relevance": relevance,
        }


def _first_use(worker):
    """A new process on a bank that it has never seen: seconds to an answer, and to rest."""
    began = time.perf_counter()
    worker.do("start", "first")
    worker.call("mnemosyne_recall", query="family")
    answered = worker.waited
    worker.rest()
    at_rest = time.perf_counter() - began
    return {"answer": round(answered, 2), "at rest": round(at_rest, 2)}


class Steps:
    """Each gives every contender the same text for the same `n`, and no other step that text."""

    def __init__(self, conversations, size):
        self._questions = corpus.shuffled(corpus.questions(conversations))
        self._utterances = corpus.shuffled(corpus.utterances(conversations))
        self._people = size // 50
        self._asked, self._said = defaultdict(int), defaultdict(int)
        self._saved = defaultdict(list)

    def prefetch(self, worker, _):
        worker.do("prefetch", self._question(worker))

    def recall(self, worker, _):
        worker.call("mnemosyne_recall", query=self._question(worker))

    def remember(self, worker, _):
        reply = worker.call("mnemosyne_remember", content=self._utterance(worker))
        self._saved[worker].append(reply["memory_id"])

    def update(self, worker, n):
        memory = self._saved[worker][n % len(self._saved[worker])]
        worker.call("mnemosyne_update", memory_id=memory, content=self._utterance(worker))

    def forget(self, worker, _):
        worker.call("mnemosyne_forget", memory_id=self._saved[worker].pop())

    def triple_add(self, worker, n):
        fact = {
            "subject": f"guest {n}",
            "predicate": "said",
            "object": self._utterance(worker)[:60],
        }
        worker.call("mnemosyne_triple_add", **fact)

    def triple_query(self, worker, n):
        if not worker.call("mnemosyne_triple_query", subject=f"person {n % self._people}")["count"]:
            raise RuntimeError(f"{worker.name} found no triple")

    def triple_end(self, worker, n):
        worker.call("mnemosyne_triple_end", subject=f"guest {n}", predicate="said")

    def switch(self, worker, n):
        worker.do("switch", f"switched {self._said[worker]} {n}")
        self.triple_query(worker, n)

    def turn(self, worker, n, *tools):
        question = self._question(worker)
        worker.do("prefetch", question)
        for tool in tools:
            tool(worker, n)
        worker.end_turn(question, self._utterance(worker))

    def new_agent(self, worker, n):
        worker.do("start", f"agent {self._said[worker]} {n}")

    def conversation(self, worker, n, *, pauses=True):
        """A new agent, five turns that use each tool once, a switch and the exit."""
        self.new_agent(worker, n)
        for tools in (
            (self.triple_add, self.remember),
            (self.recall, self.triple_query),
            (self.update, self.triple_end),
            (self.forget,),
            (),
        ):
            if not tools:
                worker.do("switch", f"resumed {self._said[worker]}")
            self.turn(worker, n, *tools)
            if pauses:  # The user reads the reply, and types.
                worker.rest()
        worker.do("stop")

    def rebuild(self, worker):
        worker.do("rebuild", str(worker.bank))

    def _question(self, worker):
        self._asked[worker] += 1
        return self._questions[self._asked[worker] % len(self._questions)]

    def _utterance(self, worker):
        self._said[worker] += 1
        return self._utterances[self._said[worker] % len(self._utterances)]
