"""The embedding model: loaded in the background, and filling in vectors off the turn."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from pydantic_core import from_json

from hermes_scope.core.backend import Notices
from hermes_scope.core.errors import Unavailable, explain
from hermes_scope.hermes import dependencies
from hermes_scope.providers.mnemosyne import index, library, sources, tables
from hermes_scope.providers.mnemosyne.bank import BRIEF
from hermes_scope.providers.mnemosyne.indexer import Indexer
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.search.passages import LENGTH, Speaker

# These import NumPy, which waits until there is a model.
if TYPE_CHECKING:
    from hermes_scope.providers.mnemosyne.model import Model
    from hermes_scope.providers.mnemosyne.vectors import QueryVector

RETRY_AFTER = 300.0
_EMBEDDED_AT_ONCE = 16
_COPIED_AT_ONCE = 256
_EXIT_WAIT, _IDLE = 5.0, 0.002
_HEAD_START = 2.0
"""Seconds. Importing the model's packages would slow a first search, so it waits for one."""
_TOPIC = "embedding model"


class Embedder:
    def __init__(self, pool: BankPool, indexer: Indexer, notices: Notices) -> None:
        self.model: Model | None = None
        """While it is loaded and working."""
        self._pool = pool
        self._indexer = indexer
        self._notices = notices
        self._wanted: set[str] = set()
        self._woken = threading.Event()
        self._stopped = threading.Event()
        self._busy = threading.Lock()
        self._is_loading = False
        self._lacks_packages = False

    def start(self) -> None:
        threading.Thread(target=self._run, name="scope-embed", daemon=True).start()

    def load(self) -> bool:
        """Load the model on this thread. Say False if embeddings are switched off."""
        if (name := library.embedding_model()) is None:
            self._lacks_packages = bool(dependencies.missing(dependencies.EMBEDDINGS))
            return False
        from hermes_scope.providers.mnemosyne.model import Model

        self._is_loading = True
        log = _silence_downloads()
        try:
            with self._busy:
                if self._stopped.is_set():
                    return False
                model = Model(name)
        except RuntimeError as error:  # Its message can be shown, since it has seen no memory.
            raise Unavailable(log.errors[0] if log.errors else str(error)) from None
        self.model = model
        self._notices.resolve(_TOPIC)
        return True

    def request(self, bank: str) -> None:
        """Have a bank's missing vectors filled in, now or when the model is ready."""
        self._wanted.add(bank)
        self._woken.set()

    def attend(self, bank: str, has_vectors: Callable[[], bool]) -> None:
        """A bank is being searched: fill in its vectors, or tell why its search is by keyword."""
        self.request(bank)
        if self.model:
            self._notices.resolve(_TOPIC)  # It may have been reported just as the load ended.
        # A model that has worked here before loads in a moment, which is not worth a notice.
        elif self._is_loading and not has_vectors():
            self._report("is loading")
        elif self._lacks_packages and has_vectors():
            self._notices.report(_TOPIC, f"Search is by keyword only. {dependencies.remedy()}")

    def query(self, text: str) -> "QueryVector | None":
        """A question's vector, or None if search has to be by keyword. It never loads the model."""
        if (model := self.model) is None or not text.strip():
            return None
        try:
            return model.query_vector(text[: 2 * LENGTH])
        except (RuntimeError, OSError, ValueError):  # A model behind an API can go away.
            self.model = None
            self._woken.set()
            return None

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
        self._woken.wait(_HEAD_START)
        self._stopped.wait(BRIEF)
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

    def _fill(self, name: str, model: "Model") -> bool:
        """Fill in one batch, and say whether more may be left. The bank is free during the work."""
        from hermes_scope.providers.mnemosyne import vectors

        with self._pool.borrow(name, BRIEF) as bank:
            stamp = index.stamp(bank.db)
            loaded = self._indexer.cached(bank, stamp)
            if loaded.vectors(model.name, model.width).load(bank.db):  # Or a question would wait.
                return True
            missing = vectors.missing(bank.db, model.name, loaded.embedded_to, _COPIED_AT_ONCE)
            loaded.embedded_to = missing[0].id - 1 if missing else stamp.last
            if not missing:
                return False
            memories = sources.fetch(bank.db, {passage.memory_id for passage in missing})
            known = tables.stored_vectors(bank.db, memories, model.name)
        spoken = {
            p: sources.spoken(memories[p.memory_id]) for p in missing if p.memory_id in memories
        }
        found = {
            p: vectors.unit(from_json(known[p.memory_id]))
            for p, (_, text) in spoken.items()
            if p.memory_id in known and len(text) <= LENGTH
        }
        if new := [passage for passage in spoken if passage not in found][:_EMBEDDED_AT_ONCE]:
            found |= zip(
                new, model.embed([spoken[p][1][p.start : p.stop] for p in new]), strict=True
            )
        with self._pool.borrow(name, BRIEF) as bank, bank.writing(BRIEF) as db:
            unchanged = [p for p in index.locate(db, [p.id for p in found]) if p in found]
            vectors.store(db, model.name, [(passage.id, found[passage]) for passage in unchanged])
            for p in unchanged:
                # The stock plugin keeps no replies, so it has no use for their vectors.
                is_wanted = p.start == 0 and spoken[p][0] in (Speaker.USER, Speaker.SAVED)
                if is_wanted and p.memory_id not in known:
                    vectors.share(db, p.memory_id, found[p])
        return bool(found)

    def _report(self, state: str) -> None:
        self._notices.report(
            _TOPIC,
            f"The embedding model {state}. Until it is ready, memory is searched by keyword.",
        )


class _DownloadLog:
    """Stands in for fastembed's logger, the only one that it tells why a download failed."""

    def __init__(self) -> None:
        self.errors: list[str] = []

    def error(self, message: object) -> None:
        self.errors.append(" ".join(str(message).partition("Falling back")[0].split()))

    def __getattr__(self, level: str) -> Callable[..., None]:
        return lambda *_, **__: None


def _silence_downloads() -> _DownloadLog:
    """They would print their progress and their retries over the user's prompt."""
    log = _DownloadLog()
    if dependencies.missing(dependencies.EMBEDDINGS):  # The model is behind an API.
        return log
    from fastembed.common import model_management
    from huggingface_hub.utils.tqdm import disable_progress_bars
    from loguru import logger

    logger.disable("fastembed")
    disable_progress_bars()
    vars(model_management)["logger"] = log
    return log
