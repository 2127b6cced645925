"""What a new process costs: its first prefetch, and `hermes -z`."""

import time
from contextlib import ExitStack
from statistics import median

import corpus
from contenders import LOCAL, NO_MEMORY
from timing import with_ratio

from hermes_scope.testing.model import ScriptedModel

_SIZE = 10_000


class _Model(ScriptedModel):
    delay = 0

    def record(self, request):
        time.sleep(self.delay if request.tools else 0)
        return super().record(request)


def measure(workshop, results, options):
    size = max(100, _SIZE // options.shrink)
    questions = iter(corpus.shuffled(corpus.banked_questions(workshop.conversations)))

    def add(row, installs, run, count):
        with results.attempt(row):
            texts = [next(questions) for _ in range(max(1, count // options.shrink))]
            rounds = [[run(install, text) for install in installs] for text in texts]
            cells = {
                install.contender.name: 1000 * median(seconds)
                for install, *seconds in zip(installs, *rounds, strict=True)
            }
            results.add(f"A new process, on {size:,} memories (ms)", row, with_ratio(cells))

    with ExitStack() as stack:
        model = stack.enter_context(_Model())
        *local, bare = [
            stack.enter_context(
                workshop.install(each, size=size * (each in LOCAL), model_url=model.url)
            )
            for each in (*LOCAL, NO_MEMORY)
        ]
        for install in local:
            install.settle()
        add("Load the provider, and prefetch", local, _first_prefetch, 7)
        bare.hermes("-z", corpus.FIRST_QUESTION)
        add("`hermes -z`, if the model answers at once", [*local, bare], _one_shot, 5)
        model.delay = 1
        add("`hermes -z`, if the model takes a second", [*local, bare], _one_shot, 3)


def _first_prefetch(install, text):
    with install.running() as worker:
        worker.do("start", text)
        worker.do("prefetch", text)
        return worker.waited


def _one_shot(install, text):
    before = install.memories
    seconds = install.hermes("-z", text).seconds
    if install.contender in LOCAL and install.memories <= before:
        raise RuntimeError(f"{install.contender.name} did not store the turn")
    return seconds
