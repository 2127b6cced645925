"""Work that starts with a new process: `hermes -z`, each command, and draining a backlog."""

import time
from contextlib import ExitStack

import corpus
from contenders import LOCAL, NO_MEMORY, SCOPE
from timing import summary

from hermes_scope.testing.model import ScriptedModel
from support.chat import locked, query

SIZE = 10_000
_RUNS = 5
_REPEATABLE = (
    "--help",
    "status",
    "sessions",
    "search dance studio",
    "doctor",
    "export owner",
    "retry",
    "drop",
    "move --session old1 --to archive",
    "erase owner",
    "setup",
)
_ONCE = ("move --session old1 --to archive --yes", "erase owner --yes", "demo", "check scope")


def measure(workshop):
    return {"one shot": _one_shot(workshop), "commands": _commands(workshop), **_drain(workshop)}


def _timed(install, *arguments):
    began = time.perf_counter()
    install.hermes(*arguments)
    return time.perf_counter() - began


def _one_shot(workshop):
    first, *questions = corpus.questions(workshop.conversations)[: _RUNS + 1]
    with ExitStack() as stack:
        model = stack.enter_context(ScriptedModel())
        installs = [
            stack.enter_context(
                workshop.install(each, size=SIZE * (each in LOCAL), model_url=model.url)
            )
            for each in (*LOCAL, NO_MEMORY)
        ]
        for install in installs:  # The first run compiles the plugin and migrates the bank.
            install.hermes("-z", first)
        rounds = [[_timed(install, "-z", text) for install in installs] for text in questions]
        for install in installs[: len(LOCAL)]:
            if _count(install) <= SIZE + _RUNS:
                raise RuntimeError(f"{install.contender.name} did not store every turn")
    return {
        install.contender.name: summary(seconds)
        for install, *seconds in zip(installs, *rounds, strict=True)
    }


def _commands(workshop):
    with ScriptedModel() as model, workshop.install(SCOPE, size=SIZE, model_url=model.url) as scope:
        scope.hermes("-z", "What did I say about dancing?")
        runs = dict.fromkeys(_REPEATABLE, 3) | dict.fromkeys(_ONCE, 1)
        return {
            command: summary([_timed(scope, "scope", *command.split()) for _ in range(count)])
            for command, count in runs.items()
        }


def _drain(workshop):
    """One process journals turns that a locked bank refuses, and is killed. The next delivers."""
    texts = corpus.utterances(workshop.conversations)
    with workshop.install(SCOPE, size=100) as scope:
        with ExitStack() as lock, scope.running() as worker:
            worker.do("start", "backlog")
            worker.call("mnemosyne_recall", query="family")
            lock.enter_context(locked(scope.bank))
            for n in range(SIZE):
                worker.end_turn(texts[2 * n % len(texts)], texts[(2 * n + 1) % len(texts)])
        before = _count(scope)
        seconds = _timed(scope, "scope", "retry")
        if (before, _count(scope)) != (100, 100 + 2 * SIZE):
            raise RuntimeError(f"the bank went from {before} to {_count(scope)} memories")
    return {"drain": summary([seconds])}


def _count(install):
    return query(install.bank, "SELECT count(*) FROM working_memory")[0][0]
