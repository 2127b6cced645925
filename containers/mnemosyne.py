"""The Mnemosyne back end's objects, and how long each lives."""

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Dependency, Singleton

from hermes_scope.core.backend import Services
from hermes_scope.providers.mnemosyne.backend import MnemosyneBackend
from hermes_scope.providers.mnemosyne.embedder import Embedder
from hermes_scope.providers.mnemosyne.memories import Memories
from hermes_scope.providers.mnemosyne.pool import BankPool
from hermes_scope.providers.mnemosyne.session import MnemosyneSession
from hermes_scope.providers.mnemosyne.triples import Triples
from hermes_scope.scoping.scoped import SessionKey, SessionScoped


class Mnemosyne(DeclarativeContainer):
    services = Dependency(Services)

    pool = Singleton(BankPool, services.provided.home)
    embedder = Singleton(Embedder, pool, services.provided.notices)
    backend = Singleton(MnemosyneBackend, pool, embedder, services)

    key = SessionKey()
    memories = SessionScoped(Memories, key, pool, embedder, services)
    triples = SessionScoped(Triples, key, pool)
    session = SessionScoped(MnemosyneSession, memories, triples)
