"""A program: write to the owner's bank until killed, and log each write once it is acknowledged.

Usage: writer.py NUMBER [LOG]. With no log, it only delivers what others left, and ends.
"""

import itertools
import sys
from pathlib import Path

from driving import new_agent, settle, use_tool
from verdict import probe

_KINDS = {"mnemosyne_remember": "memory", "mnemosyne_triple_add": "triple"}


def write(agent, number, log):
    for count in itertools.count():
        turn = probe(number, count)
        print(turn.topic, "begun", file=log, flush=True)
        agent.begin_turn(turn.words)
        for tool, arguments in turn.calls.items():
            outcome = _KINDS[tool] if use_tool(agent, tool, arguments) else "refused"
            print(turn.topic, outcome, file=log, flush=True)
        agent.end_turn(turn.words, "Noted.", [])
        agent.catch_up()
        print(turn.topic, "turn", file=log, flush=True)


def main(number, log=None):
    agent = new_agent(number, platform="cli")
    if log:
        with Path(log).open("w", encoding="ascii") as file:
            write(agent, number, file)
    agent.shut_down([])
    settle()


if __name__ == "__main__":
    main(*sys.argv[1:])
