"""The Hindsight back end's objects, and how long each lives."""

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Dependency, Factory

from hermes_scope import hermes
from hermes_scope.core.backend import Services
from hermes_scope.providers.hindsight.backend import HindsightBackend
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.breaker import Breaker
from hermes_scope.providers.hindsight.browsing import Browser
from hermes_scope.providers.hindsight.config import load_settings
from hermes_scope.providers.hindsight.delivery import DocumentDelivery
from hermes_scope.providers.hindsight.document_migration import DocumentMigration
from hermes_scope.providers.hindsight.embedded import daemon_for
from hermes_scope.providers.hindsight.exports import Importer
from hermes_scope.providers.hindsight.guests import GuestFilter
from hermes_scope.providers.hindsight.moving_in import MovingIn
from hermes_scope.providers.hindsight.pending_removals import PendingRemovals
from hermes_scope.providers.hindsight.principal_documents import PrincipalDocuments
from hermes_scope.providers.hindsight.removal import Removal
from hermes_scope.providers.hindsight.server import Server
from hermes_scope.providers.hindsight.state import HindsightState
from hermes_scope.providers.hindsight.transport import Transport
from hermes_scope.scoping.scope import closing
from hermes_scope.scoping.scoped import ProcessScoped, SessionKey, SessionScoped


class Hindsight(DeclarativeContainer):
    services = Dependency(Services)

    settings = ProcessScoped(load_settings, services.provided.home)
    banks = ProcessScoped(
        Banks,
        settings.provided.bank_id,
        settings.provided.bank_id_template,
        shared=services.provided.settings.bank.is_shared,
    )
    daemon = ProcessScoped(daemon_for, settings, services.provided.home)
    transport = ProcessScoped(closing(Transport), settings, daemon)
    breaker = ProcessScoped(closing(Breaker), services.provided.notices)
    server = ProcessScoped(Server, settings, transport, breaker)
    zone = ProcessScoped(hermes.zone, services.provided.home)
    documents_of = Factory(PrincipalDocuments, services=services, banks=banks, server=server)
    removal = ProcessScoped(Removal, settings, services, server, documents_of.provider)
    delivery = ProcessScoped(
        DocumentDelivery, settings, server, removal, services.provided.notices, zone
    )

    # For the commands.
    browser = Factory(
        Browser, server=server, zone=zone, turn_context=settings.provided.retain_context
    )
    importer = Factory(Importer, services.provided.outbox, banks, server)
    migration = Factory(DocumentMigration, services, settings, banks, server, delivery)
    guest_filter = Factory(
        GuestFilter, services=services, settings=settings, banks=banks, server=server
    )
    moving_in = Factory(
        MovingIn, settings, services.provided.settings.owners, migration, guest_filter.provider
    )

    backend = ProcessScoped(
        HindsightBackend,
        settings=settings,
        banks=banks,
        server=server,
        daemon=daemon,
        documents_of=documents_of.provider,
        browser=browser.provider,
        importer=importer,
        setup=moving_in,
        services=services,
        delivery=delivery,
        removal=removal,
    )

    pending = SessionScoped(PendingRemovals, SessionKey(), banks, services.provided.outbox)
    guests = SessionScoped(GuestFilter, SessionKey(), services, settings, banks, server)
    session = SessionScoped(
        closing(HindsightState),
        SessionKey(),
        settings,
        banks,
        server,
        services.provided.outbox,
        pending,
        guests,
        zone,
    )
