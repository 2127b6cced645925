"""Hermes' bundled Hindsight provider and scope, on one real server."""

from contextlib import ExitStack

import corpus
import httpx
from contenders import BUNDLED, SCOPE
from timing import side_by_side

from support.hindsight import new_bank, write_config

DOCUMENTS = 100
_ROUNDS = 9


def measure(workshop, results, options):
    url = options.hindsight
    texts = corpus.utterances(workshop.conversations)
    questions = corpus.questions(workshop.conversations)

    def turn(worker, n):
        worker.do("prefetch", questions[n])
        worker.end_turn(questions[n], texts[-n])

    def recall(worker, n):
        worker.call("hindsight_recall", query=questions[_ROUNDS + n])

    def retain(worker, n):
        worker.call("hindsight_retain", content=texts[DOCUMENTS + n])

    def new_agent(worker, n):
        worker.do("start", f"agent {n}")

    with ExitStack() as stack:
        workers = [_worker(stack, workshop, each, url, texts) for each in (SCOPE, BUNDLED)]
        for row, step in {
            "A turn": turn,
            "`hindsight_recall`": recall,
            "`hindsight_retain`": retain,
            "New agent": new_agent,
        }.items():
            with results.attempt(row):
                wait = side_by_side(workers, step, _ROUNDS, 1).wait
                results.add(f"Hindsight, {DOCUMENTS} documents (ms)", row, wait)


def _worker(stack, workshop, contender, url, texts):
    """A running contender, on a new bank that is deleted afterwards."""
    bank = new_bank()
    path = f"/v1/default/banks/{bank}"
    server = stack.enter_context(httpx.Client(base_url=url, timeout=600, trust_env=False))
    items = [{"content": text} for text in texts[:DOCUMENTS]]
    stack.callback(server.delete, path)
    server.post(f"{path}/memories", json={"items": items}).raise_for_status()
    install = stack.enter_context(workshop.install(contender))
    install.home.configure({"memory": {"scope": {"backends": ["hindsight"]}}})
    types = ["world", "experience", "observation"]
    write_config(
        install.home.hermes_home,
        mode="local_external",
        api_url=url,
        bank_id=bank,
        recall_types=types,
    )
    worker = stack.enter_context(install.running())
    worker.do("start", "first")
    if "No relevant" in worker.call("hindsight_recall", query=texts[1])["result"]:
        raise RuntimeError(f"{contender.name} recalls nothing from {url}")
    return worker
