"""The embedding model: loaded in the background, and filling in vectors off the turn."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from pydantic_core import from_json

from hermes_scope.core.backend import Notices
from hermes_scope.core.errors import Unavailable, explain
from hermes_scope.providers.mnemosyne import index, library, tables
from hermes_scope.providers.mnemosyne.bank import BRIEF
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.terms import PASSAGE
from hermes_scope.providers.mnemosyne.vectors import Probe, Vector, unit

RETRY_AFTER = 300.0
_EMBEDDED_AT_ONCE = 16
_COPIED_AT_ONCE = 256
_EXIT_WAIT, _IDLE = 5.0, 0.002
_TOPIC = "embedding model"
# What a model makes of these shows how near it puts texts that have nothing in common.
_UNRELATED = (
    "[USER] The ferry leaves the harbour at a quarter past six.",
    "[USER] I think that the second paragraph needs a clearer example.",
    "[USER] Copper conducts heat better than steel does.",
    "[ASSISTANT] The invoice was paid twice, so one payment will be refunded.",
    "She left her umbrella in the library again.",
    "[USER] We repainted the fence last spring, and it is already peeling!",
    "[ASSISTANT] A bishop moves along the diagonals of the board.",
    "The printer on the third floor is out of toner.",
)


class Embedder:
    def __init__(self, pool: BankPool, notices: Notices) -> None:
        self.model: str | None = None
        """The model's name, while it is loaded and working."""
        self._pool = pool
        self._notices = notices
        self._wanted: set[str] = set()
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._busy = threading.Lock()
        self._is_loading = False
        self._background: Vector = np.empty(0, dtype=np.float32)

    def start(self) -> None:
        threading.Thread(target=self._run, name="scope-embed", daemon=True).start()

    def load(self) -> bool:
        """Load the model on this thread. Say False if embeddings are switched off."""
        if (model := library.embedding_model()) is None:
            return False
        self._is_loading = True
        _silence_downloads()
        try:
            with self._busy:
                if self._stopped.is_set():
                    return False
                self._background = np.mean(_embed(_UNRELATED), axis=0)
        except RuntimeError as error:  # Its message can be shown, since it has seen no memory.
            raise Unavailable(str(error)) from None
        self.model = model
        self._notices.resolve(_TOPIC)
        return True

    def request(self, bank: str) -> None:
        """Have a bank's missing vectors filled in, now or when the model is ready."""
        self._wanted.add(bank)
        self._woken.set()

    def query(self, text: str, *, bank_has_vectors: bool) -> Probe | None:
        """A question's vector, or None if search has to be by keyword. It never loads the model."""
        if (model := self.model) is None:
            # A model that has worked here before loads in a moment, which is not worth a notice.
            if self._is_loading and not bank_has_vectors:
                self._report("is loading")
            return None
        self._notices.resolve(_TOPIC)  # It may have been reported just as the load ended.
        try:
            vector: Vector | None = library.embed_query(text[: 2 * PASSAGE])
        except (RuntimeError, OSError, ValueError):  # A model behind an API can go away.
            vector = None
        if vector is None:
            self.model = None
            self._woken.set()
            return None
        return Probe(model, unit(vector), float(unit(vector) @ self._background))

    def close(self) -> None:
        """Wait for the model's work: a thread inside it when Python exits aborts the process."""
        self._stopped.set()
        self._woken.set()
        deadline = time.monotonic() + _EXIT_WAIT
        while time.monotonic() < deadline:
            used = time.process_time()
            if self._busy.acquire(timeout=2 if self.model else 0.2):
                self._busy.release()
                return
            if time.process_time() - used < _IDLE:  # It is waiting for a download, and can be left.
                return

    def _run(self) -> None:
        is_first_try = True
        while not self._stopped.is_set():
            try:
                if not self.load():
                    return
                self._serve()
            except Exception as error:  # noqa: BLE001 - search goes on by keyword
                self.model = None
                if is_first_try:
                    # Those who heard that it is loading hear no more, but `status` gets the cause.
                    self._notices.resolve(_TOPIC, "The embedding model is still not ready.")
                is_first_try = False
                self._report(f"cannot be loaded ({explain(error)})")
                self._stopped.wait(RETRY_AFTER)

    def _serve(self) -> None:
        while (model := self.model) and not self._stopped.is_set():
            if not self._wanted:
                self._woken.wait()
                self._woken.clear()
                time.sleep(BRIEF)  # Let the turn that woke us have the processor first.
                continue
            name = self._wanted.pop()
            with self._busy, suppress(Unavailable):  # The bank's next use asks again.
                if self._stopped.is_set():
                    return
                if self._pool.exists(name) and self._fill(name, model):
                    self._wanted.add(name)

    def _fill(self, name: str, model: str) -> bool:
        """Fill in one batch, and say whether more may be left. The bank is free during the work."""
        with self._pool.borrow(name, BRIEF) as bank:
            bank.catch_up(BRIEF)
            if bank.vectors.load(model, len(self._background)):  # Or a question would wait for it.
                return True
            missing = bank.vectors.missing(model, _COPIED_AT_ONCE)
            if not missing:
                return False
            memories = tables.fetch(bank.db, {passage.memory_id for passage in missing})
            known = tables.stored_vectors(bank.db, memories, model)
        texts = {p: memories[p.memory_id].content for p in missing if p.memory_id in memories}
        vectors = {
            p: from_json(known[p.memory_id])
            for p, text in texts.items()
            if p.memory_id in known and len(text) <= PASSAGE
        }
        if new := [passage for passage in texts if passage not in vectors][:_EMBEDDED_AT_ONCE]:
            embedded = _embed([texts[p][p.start : p.stop] for p in new])
            vectors |= zip(new, embedded, strict=True)
        with self._pool.borrow(name, BRIEF) as bank, bank.writing(BRIEF) as db:
            index.refresh(db)
            unchanged = index.locate(db, [passage.id for passage in vectors])
            bank.vectors.store(model, [(passage, vectors[passage]) for passage in unchanged])
            for passage in unchanged:
                if passage.start == 0 and passage.memory_id not in known:
                    library.store_vector(db, passage.memory_id, vectors[passage])
        return bool(vectors)

    def _report(self, state: str) -> None:
        self._notices.report(
            _TOPIC,
            f"The embedding model {state}. Until it is ready, memory is searched by keyword.",
        )


def _embed(texts: Sequence[str]) -> list[Vector]:
    if (vectors := library.embed(texts)) is None:
        raise RuntimeError("it gave no answer")
    return [unit(vector) for vector in vectors]


def _silence_downloads() -> None:
    """They would print their progress and their retries over the user's prompt."""
    from huggingface_hub.utils.tqdm import disable_progress_bars
    from loguru import logger

    logger.disable("fastembed")
    disable_progress_bars()
