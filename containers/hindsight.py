"""The Hindsight back end's wiring."""

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Dependency, Factory, ThreadSafeSingleton

from hermes_scope.containers.scoped import SessionKey, SessionScoped
from hermes_scope.core.backend import Services
from hermes_scope.providers.hindsight.backend import HindsightBackend
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.breaker import Breaker
from hermes_scope.providers.hindsight.config import load_settings
from hermes_scope.providers.hindsight.embedded import daemon_for
from hermes_scope.providers.hindsight.loop import EventLoop
from hermes_scope.providers.hindsight.server import Server
from hermes_scope.providers.hindsight.state import HindsightState, Undos
from hermes_scope.providers.hindsight.transport import Transport


class Hindsight(DeclarativeContainer):
    services = Dependency(Services)

    settings = ThreadSafeSingleton(load_settings, services.provided.home)
    banks = ThreadSafeSingleton(
        Banks,
        settings.provided.bank_id,
        settings.provided.bank_id_template,
        shared=services.provided.settings.bank.is_shared,
    )
    loop = ThreadSafeSingleton(EventLoop)
    transport = Factory(Transport, settings, Factory(daemon_for, settings, services.provided.home))
    breaker = Factory(Breaker, services.provided.notices)
    server = ThreadSafeSingleton(Server, settings, transport, breaker)
    undos = ThreadSafeSingleton(Undos, services.provided.outbox)
    backend = ThreadSafeSingleton(HindsightBackend, services, settings, banks, loop, server, undos)

    session = SessionScoped(
        HindsightState, SessionKey(), settings, banks, loop, server, services.provided.outbox, undos
    )
