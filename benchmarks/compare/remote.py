"""Hermes' bundled Hindsight provider and scope, on one real server."""

import time
from contextlib import ExitStack
from functools import partial
from statistics import median

import corpus
import httpx
from contenders import BUNDLED, SCOPE
from timing import side_by_side

from support.hindsight import new_bank, write_config

DOCUMENTS = 100
_MEMORIES = 10_000
_ROUNDS = 9
_LULL = 0.3
_TYPES = ["world", "experience", "observation"]
_SMALL_TALK = "Thanks!", "Hello", "OK, great."
_COLUMNS = {
    "scope": (SCOPE, ["hindsight"], {}),
    "scope, with Mnemosyne too": (SCOPE, ["mnemosyne", "hindsight"], {}),
    "scope, `recall_sync: false`": (SCOPE, ["hindsight"], {"recall_sync": False}),
    "bundled": (BUNDLED, ["hindsight"], {}),
}


def measure(workshop, results, options):
    texts = corpus.utterances(workshop.conversations)
    questions = corpus.questions(workshop.conversations)
    rounds, title = max(2, _ROUNDS // options.shrink), f"Hindsight, {DOCUMENTS} documents (ms)"
    banks, heard = {}, set()

    def settle(worker):
        worker.rest(_LULL)
        _await_server(server, banks[worker.name])

    def turn(messages, worker, n):
        if worker.do("prefetch", message := messages[n % len(messages)]):
            heard.add(worker)
        worker.end_turn(message, texts[-n])
        settle(worker)

    def recall(worker, n):
        worker.call("hindsight_recall", query=questions[rounds + n])

    def retain(worker, n):
        worker.call("hindsight_retain", content=texts[DOCUMENTS + n])
        settle(worker)

    def new_agent(worker, n):
        worker.do("start", f"agent {n}")

    with ExitStack() as stack:
        server = httpx.Client(base_url=options.hindsight, timeout=600, trust_env=False)
        new = partial(_filled_bank, stack, stack.enter_context(server), texts)
        banks |= {name: new() for name in _COLUMNS}
        workers = [_worker(stack, workshop, options, *each) for each in banks.items()]
        for row, step in {
            "A turn": partial(turn, questions),
            "A turn of small talk": partial(turn, _SMALL_TALK),
            "`hindsight_recall`": recall,
            "`hindsight_retain`": retain,
            "New agent": new_agent,
        }.items():
            with results.attempt(row):
                results.add(title, row, side_by_side(workers, step, rounds, 1).wait)
        if deaf := [worker.name for worker in workers if worker not in heard]:
            raise RuntimeError(f"no turn recalled anything for {' or '.join(deaf)}")
        wait = median(map(partial(_ask, server, banks["scope"]), questions[:rounds]))
        results.add(title, "A turn", {"the server alone": wait})


def _ask(server, bank, question):
    began, body = time.perf_counter(), {"query": question, "types": _TYPES}
    server.post(f"/v1/default/banks/{bank}/memories/recall", json=body).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def _filled_bank(stack, server, texts):
    """The name of a new bank, which is deleted afterwards."""
    path = f"/v1/default/banks/{(bank := new_bank())}"
    stack.callback(server.delete, path)
    items = [{"content": text} for text in texts[:DOCUMENTS]]
    server.post(f"{path}/memories", json={"items": items}).raise_for_status()
    _await_server(server, bank)
    return bank


def _await_server(server, bank):
    """It works on what it was given for a while, which would slow the next answer."""
    path = f"/v1/default/banks/{bank}"
    while any(
        server.get(f"{path}/operations", params={"status": status}).json()["operations"]
        for status in ("pending", "processing")
    ):
        time.sleep(_LULL)


def _worker(stack, workshop, options, name, bank):
    contender, backends, settings = _COLUMNS[name]
    size = max(100, _MEMORIES // options.shrink) * ("mnemosyne" in backends)
    install = stack.enter_context(workshop.install(contender, size=size))
    if size:
        install.settle()
    install.home.configure({"memory": {"scope": {"backends": backends}}})
    place = {"mode": "local_external", "api_url": options.hindsight, "bank_id": bank}
    write_config(install.home.hermes_home, recall_types=_TYPES, **place, **settings)
    worker = stack.enter_context(install.running())
    worker.name = name
    worker.do("start", "first")
    known = corpus.utterances(workshop.conversations)[1]
    if "No relevant" in worker.call("hindsight_recall", query=known)["result"]:
        raise RuntimeError(f"{name} recalls nothing from {options.hindsight}")
    return worker
