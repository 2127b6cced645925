"""The Hindsight back end's wiring."""

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Dependency, Factory, Singleton

from hermes_scope import hermes
from hermes_scope.core.backend import Services
from hermes_scope.providers.hindsight.backend import HindsightBackend
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.breaker import Breaker
from hermes_scope.providers.hindsight.config import load_settings
from hermes_scope.providers.hindsight.delivery import DocumentDelivery
from hermes_scope.providers.hindsight.embedded import daemon_for
from hermes_scope.providers.hindsight.guests import GuestFilter
from hermes_scope.providers.hindsight.pending_removals import PendingRemovals
from hermes_scope.providers.hindsight.removal import Removal
from hermes_scope.providers.hindsight.server import Server
from hermes_scope.providers.hindsight.state import HindsightState
from hermes_scope.providers.hindsight.transport import Transport
from hermes_scope.scoping.scope import closing
from hermes_scope.scoping.scoped import SessionKey, SessionScoped


class Hindsight(DeclarativeContainer):
    services = Dependency(Services)

    settings = Singleton(load_settings, services.provided.home)
    banks = Singleton(
        Banks,
        settings.provided.bank_id,
        settings.provided.bank_id_template,
        shared=services.provided.settings.bank.is_shared,
    )
    daemon = Singleton(daemon_for, settings, services.provided.home)
    transport = Factory(Transport, settings, daemon)
    breaker = Factory(Breaker, services.provided.notices)
    server = Singleton(Server, settings, transport, breaker)
    zone = Singleton(hermes.zone, services.provided.home)
    removal = Factory(Removal, settings, server, services.provided.notices)
    delivery = Singleton(
        DocumentDelivery, settings, server, removal, services.provided.notices, zone
    )
    removals = Singleton(PendingRemovals, services.provided.home, services.provided.outbox)
    backend = Singleton(
        HindsightBackend, services, settings, banks, server, delivery, removals, daemon
    )

    guests = SessionScoped(GuestFilter, SessionKey(), services, settings, banks, server)
    session = SessionScoped(
        closing(HindsightState),
        SessionKey(),
        settings,
        banks,
        server,
        services.provided.outbox,
        removals,
        guests,
        zone,
    )
