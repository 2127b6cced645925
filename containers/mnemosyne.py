"""The Mnemosyne back end's objects, and how long each lives."""

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Callable, Dependency, Factory

from hermes_scope.core.backend import Services
from hermes_scope.providers.mnemosyne.backend import MnemosyneBackend
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.providers.mnemosyne.indexer import Indexer
from hermes_scope.providers.mnemosyne.maintenance.browsing import Browser
from hermes_scope.providers.mnemosyne.maintenance.claims import Claims
from hermes_scope.providers.mnemosyne.maintenance.mover import BankMover
from hermes_scope.providers.mnemosyne.memories import Memories, surface_key
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.search import Search
from hermes_scope.providers.mnemosyne.session import MnemosyneSession
from hermes_scope.providers.mnemosyne.triples import Triples
from hermes_scope.providers.mnemosyne.undo import UndoLog
from hermes_scope.providers.mnemosyne.writer import BankWriter
from hermes_scope.scoping.scope import closing
from hermes_scope.scoping.scoped import ProcessScoped, SessionKey, SessionScoped


class Mnemosyne(DeclarativeContainer):
    services = Dependency(Services)

    pool = ProcessScoped(closing(BankPool), services.provided.home)
    indexer = ProcessScoped(closing(Indexer), pool)
    embedder = ProcessScoped(closing(Embedder), pool, indexer, services.provided.notices)
    writer = ProcessScoped(BankWriter, pool, indexer, embedder, services)

    # For the commands.
    browser = Factory(Browser, pool=pool, services=services)
    claims = Factory(Claims, services=services)
    mover = Factory(BankMover, pool, services.provided.home)

    backend = ProcessScoped(
        MnemosyneBackend, pool, embedder, writer, services, browser.provider, claims.provider, mover
    )

    # Each scope has its own BeamMemory and TripleStore, on connections that the pool lends.
    key = SessionKey()
    outbox = services.provided.outbox
    undo_log = SessionScoped(UndoLog, key, outbox)
    memories = SessionScoped(closing(Memories), key, pool, writer, outbox, undo_log)
    triples = SessionScoped(closing(Triples), key, pool)
    search = SessionScoped(Search, key, pool, indexer, embedder, services)
    shared_key = Callable(surface_key, key)
    surface = SessionScoped(
        closing(Memories), shared_key, pool, writer, outbox, Factory(UndoLog, shared_key, outbox)
    )
    session = SessionScoped(MnemosyneSession, memories, triples, search, surface)
