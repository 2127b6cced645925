"""How long Hermes waits for each provider, as the bank grows."""

import time
from collections import defaultdict
from contextlib import ExitStack
from functools import partial

import corpus
from contenders import LOCAL, MEMPALACE
from timing import side_by_side, with_ratio

BANKS = (("keyword", 100), ("keyword", 10_000), ("keyword", 100_000), ("embeddings", 10_000))
_ROUNDS = 3


def measure(workshop, results, options):
    for mode, size in dict.fromkeys((m, max(100, n // options.shrink)) for m, n in BANKS):
        title = f"{size:,} memories, by {mode} (ms)"
        with results.attempt(title), ExitStack() as stack:
            start = partial(_start, stack, workshop, mode, size)
            workers, first = zip(*map(start, LOCAL), strict=True)
            peers = list(workers)
            if mode == "embeddings":
                with results.attempt(MEMPALACE.name):
                    peers.append(start(MEMPALACE)[0])
            steps = Steps(workshop.conversations, size)
            calls = max(1, (15 if mode == "keyword" and size <= 10_000 else 10) // options.shrink)
            for row, step, runners, count, figure in _rows(steps, workers, peers, calls):
                with results.attempt(row):
                    times = side_by_side(runners, step, _ROUNDS, count)
                    results.add(title, row, with_ratio(getattr(times, figure)))
            for row in first[0]:
                cells = {w.name: each[row] for w, each in zip(workers, first, strict=True)}
                results.add(title, row, with_ratio(cells))


def _rows(steps, workers, peers, calls):
    """Only the Mnemosyne plugins have these tools, so MemPalace joins in two rows."""
    yield "Prefetch", steps.prefetch, peers, calls, "wait"
    yield "Save a turn: CPU, in the background", steps.save, peers, calls, "cpu"
    for tool in steps.tools:
        yield f"`{tool.__name__}`", tool, workers, calls, "wait"
    yield "New agent, with its system prompt", steps.new_agent, workers, 3, "wait"
    yield "Conversation", partial(steps.conversation, uses_tools=False), workers, 1, "wait"
    yield "Conversation that uses each tool", steps.conversation, workers, 1, "wait"


def _start(stack, workshop, mode, size, contender):
    """A new process on a bank that it has never seen, and how long that takes."""
    install = stack.enter_context(workshop.install(contender, mode, size))
    install.compile()
    worker = stack.enter_context(install.running())
    worker.rest()
    began = time.perf_counter()
    worker.do("start", "first")
    recalled = worker.do("prefetch", corpus.FIRST_QUESTION)
    answered = worker.waited
    first = {
        "First prefetch on a bank just moved in": 1000 * answered,
        "Until its background work ends": 1000 * (worker.await_index() - began),
    }
    if contender is MEMPALACE:
        if not recalled:  # It answers every fault with silence, which would look fast.
            raise RuntimeError(f"{worker.name} recalls nothing")
    else:
        worker.require_mode(mode)
    return worker, first


class Steps:
    """Each gives every contender the same texts, which the bank does not hold yet."""

    def __init__(self, conversations, size):
        self._questions = corpus.shuffled(corpus.banked_questions(conversations))
        self._utterances = corpus.shuffled(corpus.unbanked(conversations))
        self._people = size // 50
        self._asked, self._said = defaultdict(int), defaultdict(int)
        self._saved = defaultdict(list)
        self.tools = (
            *(self.recall, self.remember, self.update, self.forget),
            *(self.triple_add, self.triple_query, self.triple_end),
        )

    def prefetch(self, worker, _):
        worker.do("prefetch", self._question(worker))

    def save(self, worker, _):
        worker.end_turn(self._utterance(worker), self._utterance(worker))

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

    def turn(self, worker, n, *tools):
        question = self._question(worker)
        worker.do("prefetch", question)
        for tool in tools:
            tool(worker, n)
        worker.end_turn(question, self._utterance(worker))

    def new_agent(self, worker, n):
        worker.do("start", f"agent {self._said[worker]} {n}")

    def conversation(self, worker, n, *, uses_tools=True):
        """A new agent, five turns, a switch and the exit."""
        self._saved[worker].clear()  # A stock plugin changes only what this session saved.
        self.new_agent(worker, f"talks {n}")
        for tools in (
            (self.triple_add, self.remember),
            (self.recall, self.triple_query),
            (self.update, self.triple_end),
            (self.forget,),
            (),
        ):
            if not tools:
                worker.do("switch", f"resumed {self._said[worker]}")
            self.turn(worker, n, *(tools if uses_tools else ()))
            worker.rest()  # The user reads the reply, and types.
        worker.do("stop")

    def _question(self, worker):
        self._asked[worker] += 1
        return self._questions[self._asked[worker] % len(self._questions)]

    def _utterance(self, worker):
        self._said[worker] += 1
        return self._utterances[self._said[worker] % len(self._utterances)]
