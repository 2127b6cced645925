"""The Mnemosyne library: every import of it and every private name, for versions 3 and 4.

Imports are inside functions because they take most of a second, which belongs off the turn.
"""

import copy
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from threading import Thread
from typing import Any

from hermes_scope.core.heap import import_uncollected
from hermes_scope.storage.files import private_file

Beam = Any
"""`mnemosyne.core.beam.BeamMemory`"""
TripleStore = Any
"""`mnemosyne.core.triples.TripleStore`"""


@cache
def version() -> str:
    from mnemosyne import __version__

    return str(__version__)


def connect(path: Path, wait: float) -> sqlite3.Connection:
    """A connection such as Mnemosyne's, without importing the rest of it."""
    uri = f"{path.absolute().as_uri()}?mode=rw"
    connection = sqlite3.connect(uri, timeout=wait, check_same_thread=False, uri=True)
    try:
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA foreign_keys = ON")
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name GLOB 'vec_*'").fetchall():
            # Where this Python cannot load the extension, Mnemosyne does without those tables.
            with suppress(ImportError, AttributeError, sqlite3.OperationalError):
                import sqlite_vec

                connection.enable_load_extension(True)
                sqlite_vec.load(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_bank(path: Path) -> tuple[Beam, TripleStore]:
    """Create or migrate a bank, and return its objects on one connection that the caller owns."""
    opened: Future[tuple[Beam, TripleStore]] = Future()

    def build() -> None:
        try:
            import_uncollected("mnemosyne.core.beam")
            from mnemosyne.core.beam import BeamMemory
            from mnemosyne.core.triples import TripleStore

            _forestall_config()
            private_file(path.with_name(f"{path.name}.init.lock"))  # Version 4's would be public.
            beam, triples = BeamMemory(db_path=path), TripleStore(db_path=path)
            triples.conn.close()
            triples.conn = beam.conn
            opened.set_result((beam, triples))
        except BaseException as error:  # noqa: BLE001 - raised on the caller's thread
            opened.set_exception(error)

    # Mnemosyne hands one connection to everything built on a thread. A new thread's is ours alone.
    Thread(target=build, name="scope-open-bank", daemon=True).start()
    return opened.result()


def _forestall_config() -> None:
    """Given no config file, Mnemosyne writes one that others can read. It copies today's
    environment there, keys and all, and from then on prefers that copy to the environment."""
    from mnemosyne.core.config import _default_config_path

    with suppress(OSError):  # Where we cannot write, neither can it.
        private_file(_default_config_path())


def for_session(beam: Beam, session_id: str) -> Beam:
    """The bank's wrapper for one session. Building another would take a second on a large bank."""
    wrapper = copy.copy(beam)
    wrapper.session_id = wrapper.channel_id = session_id
    wrapper._extraction_buffer = []
    return wrapper


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """One write transaction, although each of Mnemosyne's methods commits."""
    deferring: AbstractContextManager[object] = nullcontext()
    if type(connection) is not sqlite3.Connection:  # It is the one that Mnemosyne's objects use.
        from mnemosyne.core.beam import _deferred_commits

        deferring = _deferred_commits(connection)
    connection.execute("BEGIN IMMEDIATE")
    try:
        with deferring:
            yield
        connection.commit()
    except BaseException:
        connection.rollback()
        raise


def stamp(moment: datetime) -> str:
    """A time as Mnemosyne writes it: with no zone, local in version 3 and UTC in version 4."""
    return moment.astimezone(_zone()).replace(tzinfo=None).isoformat()


def read_stamp(text: object) -> datetime | None:
    try:
        moment = datetime.fromisoformat(str(text))
        return (moment if moment.tzinfo else moment.replace(tzinfo=_zone())).astimezone()
    except (ValueError, OverflowError, OSError):
        return None


def _zone() -> Any:
    return None if version().startswith("3.") else UTC


def is_annotation(predicate: str) -> bool:
    """Whether Mnemosyne takes a triple with this predicate for a leftover that needs migrating."""
    from mnemosyne.core.annotations import ANNOTATION_KINDS

    return predicate in ANNOTATION_KINDS


def entities(text: str) -> list[str]:
    from mnemosyne.core.entities import extract_entities_regex

    return list(extract_entities_regex(text))


def link(beam: Beam, source: str, target: str, relationship: str, weight: float) -> None:
    from mnemosyne.core.episodic_graph import GraphEdge

    edge = GraphEdge(source, target, relationship, weight, stamp(datetime.now(UTC)))
    beam.episodic_graph.add_edge(edge)


def embedding_model() -> str | None:
    """The name of the model that Mnemosyne is set to use, or None if embeddings are off."""
    from mnemosyne.core import embeddings

    _forestall_config()
    return str(embeddings._DEFAULT_MODEL) if embeddings.available() else None


def embed(texts: Sequence[str]) -> Any:
    """A vector for each text. The first call loads the model, and may download it."""
    from mnemosyne.core import embeddings

    return embeddings.embed(list(texts))


def embed_query(text: str) -> Any:
    from mnemosyne.core import embeddings

    return embeddings.embed_query(text)


def store_vector(connection: sqlite3.Connection, memory_id: str, vector: Any) -> None:
    """Put a vector where Mnemosyne's own search finds it."""
    from mnemosyne.core.beam import _store_working_embedding

    _store_working_embedding(connection, memory_id, vector, commit_vec=False)


def drop_vector(connection: sqlite3.Connection, memory_id: str) -> None:
    from mnemosyne.core.beam import _wm_vec_delete

    _wm_vec_delete(connection, memory_id)


def drop_summary_vector(connection: sqlite3.Connection, rowid: int) -> None:
    from mnemosyne.core.beam import _vec_available

    if _vec_available(connection):
        connection.execute("DELETE FROM vec_episodes WHERE rowid = ?", (rowid,))
