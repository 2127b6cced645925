"""The journal's connection: SQLite on one machine, PostgreSQL across several."""

import sqlite3
import threading
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import sqlalchemy as sa
from filelock import Timeout
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from hermes_scope.core.errors import SettingsError
from hermes_scope.journal import schema
from hermes_scope.journal.migrations import migrate
from hermes_scope.storage.files import (
    empty_log,
    file_lock,
    identity,
    is_busy,
    private_file,
    unavailable,
)
from hermes_scope.storage.restores import OpenFile, discard_stale_log

_WAIT = 5


class Database(ABC):
    """Connects on first use, and again after any fault, so a repair needs no restart."""

    def __init__(self, engine: sa.Engine, name: str, space: str) -> None:
        self.name = name
        self.space = space
        self._engine = engine
        self._prepared = False

    @property
    def exists(self) -> bool:
        """False if nothing was ever written, so that reading need not create anything."""
        return True

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[sa.Connection]:
        """Commit durably on leaving the block, or raise `Unavailable`."""
        with self._guarded(), self._connection(writes=writes) as connection, connection.begin():
            yield connection

    def reading(self) -> AbstractContextManager[sa.Connection]:
        """A connection for queries, which no writer holds up."""
        return self.transaction(writes=False)

    @abstractmethod
    def insert(self, table: sa.Table) -> Any:
        """An INSERT that offers this dialect's `on_conflict_…` clauses."""

    @abstractmethod
    def claim(self, backend: str, address: str) -> AbstractContextManager[bool]:
        """Try to be the one process that delivers to an address. A claim dies with it."""

    @abstractmethod
    def scrub(self) -> None:
        """Leave no copy of deleted text in the database's files, where that is up to us."""

    def close(self) -> None:
        self._prepared = False
        self._engine.dispose()

    @abstractmethod
    def _connection(self, *, writes: bool) -> AbstractContextManager[sa.Connection]: ...

    def _slot(self, backend: str, address: str) -> int:
        return zlib.crc32(f"{self.space} {backend} {address}".encode()) % schema.CLAIM_SLOTS

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, sqlite3.Error, OSError) as error:
            cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
            if not is_busy(cause):
                self.close()  # A connection would not notice the repair.
            raise unavailable(f"The memory journal {self.name}", cause) from None

    def _prepare(self, connection: sa.Connection) -> None:
        migrate(connection, self.name)
        connection.commit()
        self._prepared = True


@dataclass(slots=True)
class _Line:
    """A connection that threads take in turn, where SQLite would make them sleep and poll."""

    lock: threading.RLock = field(default_factory=threading.RLock)
    connection: sa.Connection | None = None


class SqliteDatabase(Database):
    def __init__(self, path: Path, space: str, mode: str) -> None:
        engine = sa.create_engine(
            "sqlite://", creator=self._connect, poolclass=sa.NullPool, hide_parameters=True
        )
        super().__init__(engine, str(path), space)
        self.path = path
        self._mode = mode
        self._writer, self._reader = _Line(), _Line()
        self._file: OpenFile | None = None

    @property
    def exists(self) -> bool:
        return identity(self.path) is not None

    def insert(self, table: sa.Table) -> sqlite.Insert:
        return sqlite.insert(table)

    @contextmanager
    def claim(self, backend: str, address: str) -> Iterator[bool]:
        with self._guarded(), ExitStack() as held:
            try:
                path = self._lock_path("claims") / str(self._slot(backend, address))
                held.enter_context(file_lock(path, timeout=0))
            except Timeout:
                yield False
            else:
                yield True

    def scrub(self) -> None:
        if not self.exists:
            return
        with self.transaction() as connection, self._reader.lock:
            empty_log(cast(sqlite3.Connection, connection.connection.driver_connection))

    def close(self) -> None:
        with self._writer.lock, self._reader.lock:
            self._is_replaced()
            for line in (self._reader, self._writer):
                if line.connection is not None:
                    line.connection.invalidate()
                line.connection = None
            self._file = None
            super().close()

    @contextmanager
    def _connection(self, *, writes: bool) -> Iterator[sa.Connection]:
        if self._is_replaced():
            self.close()
        line = self._writer if writes else self._reader
        with line.lock:
            if line.connection is None:
                with file_lock(self._lock_path("schema"), _WAIT), ExitStack() as on_failure:
                    connection = self._engine.connect()
                    on_failure.callback(connection.invalidate)
                    self._prepare(connection)
                    on_failure.pop_all()
                line.connection = connection
            yield line.connection

    def _connect(self) -> sqlite3.Connection:
        discard_stale_log(self.path)
        connection = sqlite3.connect(
            private_file(self.path), timeout=_WAIT, check_same_thread=False
        )
        try:
            # A new file's mode is "delete". One that has a log keeps it: others may be using it.
            wanted = ("journal_mode = WAL",) if self._mode == "wal" else ()
            for pragma in (*wanted, "synchronous = FULL", "secure_delete = ON"):
                connection.execute(f"PRAGMA {pragma}")
            self._file = OpenFile(self.path, connection)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _is_replaced(self) -> bool:
        return (file := self._file) is not None and file.is_replaced()

    def _lock_path(self, purpose: str) -> Path:
        return self.path.with_name(f".{self.path.name}.{purpose}.lock")


class PostgresDatabase(Database):
    def __init__(self, url: sa.URL, space: str) -> None:
        engine = sa.create_engine(
            url, pool_pre_ping=True, hide_parameters=True, connect_args={"connect_timeout": _WAIT}
        )
        super().__init__(engine, url.set(query={}).render_as_string(hide_password=True), space)

    def insert(self, table: sa.Table) -> Any:
        from sqlalchemy.dialects import postgresql  # Slow to import, and few users need it.

        return postgresql.insert(table)

    @contextmanager
    def claim(self, backend: str, address: str) -> Iterator[bool]:
        slot = self._slot(backend, address)
        free = sa.select(schema.claims).filter_by(slot=slot).with_for_update(skip_locked=True)
        with self.transaction() as connection:
            # A machine that vanishes closes no socket, so only time can free its claim.
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '10min'")
            yield connection.execute(free).first() is not None

    def scrub(self) -> None:
        """PostgreSQL vacuums by itself."""

    @contextmanager
    def _connection(self, *, writes: bool) -> Iterator[sa.Connection]:
        with self._engine.connect() as connection:
            if not self._prepared:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(zlib.crc32(b"scope"))))
                self._prepare(connection)
            yield connection


def open_database(home: Path, url: str | None, journal_mode: str) -> Database:
    """The database that the `journal` setting names. Nothing is touched until it is used."""
    if not url:
        # This file moves with its profile, so a renamed or restored profile still finds its rows.
        return SqliteDatabase(home / "scope" / "journal.db", "", journal_mode)
    space = home.name if home.parent.name == "profiles" else "default"
    try:
        parsed = sa.make_url(url)
        if parsed.get_backend_name() == "postgresql":
            return PostgresDatabase(parsed, space)
    except (ArgumentError, ValueError):
        raise SettingsError("memory.scope.journal is not a valid SQLAlchemy URL") from None
    except ImportError:
        raise SettingsError(
            "memory.scope.journal needs a PostgreSQL driver: "
            "start the URL with postgresql+psycopg:// and run `hermes memory setup scope`"
        ) from None
    if parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise SettingsError("memory.scope.journal must name a SQLite file or a PostgreSQL database")
    return SqliteDatabase(home / Path(str(parsed.database)).expanduser(), space, journal_mode)
