"""A program: one gateway's worth of users, whose agents are dropped and never shut down.

In each round every user gets a new agent, and holds three turns with a switch between them.
The first round is the warm-up.
"""

import json
import random
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import psutil
from driving import HOME, new_agent, settle, use_tool
from hermes_cli.plugins import discover_plugins
from verdict import TOPIC, landings, probe, tally

from hermes_scope.core.identity import Caller, principal_of


class User:
    """One person's direct messages."""

    def __init__(self, number, seed):
        self.number = number
        self.counts = Counter()
        self.turns = []
        self._random = random.Random(f"{seed} {number}")
        self._sessions = [f"{number}-0"]
        account = str(number)
        self._identity = {
            "platform": "telegram", "chat_type": "dm", "user_id": account, "chat_id": account
        }  # fmt: skip
        self._bank = principal_of(Caller(**self._identity), "")

    def visit(self):
        agent = new_agent(self._sessions[-1], **self._identity)
        self._talk(agent)
        for _ in range(2):
            self._switch(agent)
            self._talk(agent)

    def _talk(self, agent):
        turn = probe(self.number, len(self.turns))
        prompt = agent.begin_turn(turn.words)
        recalled = use_tool(agent, "mnemosyne_recall", {"query": "likes"}) or ""
        self.counts["leaked"] += sum(
            int(w) != self.number for w in TOPIC.findall(prompt + recalled)
        )
        self.counts["forgotten"] += bool(self.turns) and not TOPIC.search(recalled)
        self.counts["refused"] += sum(not use_tool(agent, *call) for call in turn.calls.items())
        agent.end_turn(turn.words, "Noted.", [])
        self.turns.append((turn.topic, self._bank, agent.witness.session))

    def _switch(self, agent):
        left, manager = agent.witness.session, agent.manager
        others = [session for session in self._sessions if session != left]
        reason = self._random.choice(["new", "branch", "resume"] if others else ["new", "branch"])
        if reason == "resume":
            session = self._random.choice(others)
        else:
            self._sessions.append(session := f"{self.number}-{len(self._sessions)}")
        agent.move_to(session)
        if reason == "new":
            queue = manager.commit_session_boundary_async
            agent.run(queue, [], new_session_id=session, parent_session_id=left)
        else:
            agent.run(manager.on_session_switch, session, parent_session_id=left, reason=reason)
        self.counts["switches"] += 1


def main(users, rounds, threads, seed):
    discover_plugins()  # as every front end does before it builds an agent
    crowd = [User(number, seed) for number in range(users)]
    process, shuffler = psutil.Process(), random.Random(seed)
    levels = {"threads": [], "open_files": [], "megabytes": []}
    with ThreadPoolExecutor(threads) as pool:
        for done in range(1, rounds + 1):
            list(pool.map(User.visit, shuffler.sample(crowd, users)))
            settle()
            levels["threads"].append(threading.active_count())
            levels["open_files"].append(len(process.open_files()))
            levels["megabytes"].append(process.memory_info().rss >> 20)
            print(f"round {done} of {rounds}", file=sys.stderr)
    counts = Counter()
    for user in crowd:
        counts.update(user.counts)
    writes = tally(landings(HOME, (turn for user in crowd for turn in user.turns)))
    print(json.dumps({"users": users, **counts, **writes, **levels}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
