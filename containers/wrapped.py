"""The wiring that makes a back end of another Hermes provider."""

from collections.abc import Callable

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Dependency, Factory, Object

from hermes_scope.core.backend import Services
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.providers.wrapped.backend import WrappedBackend
from hermes_scope.providers.wrapped.dispatcher import Dispatcher
from hermes_scope.providers.wrapped.faults import Faults
from hermes_scope.providers.wrapped.instance import Instance
from hermes_scope.providers.wrapped.limits import Limits
from hermes_scope.providers.wrapped.session import WrappedSession, open_session
from hermes_scope.providers.wrapped.source import Source
from hermes_scope.scoping.scope import closing
from hermes_scope.scoping.scoped import ProcessScoped, SessionKey, SessionScoped
from hermes_scope.scoping.scopes import Scopes


class Wrapped(DeclarativeContainer):
    name = Dependency(str)
    services = Dependency(Services)
    transcript = Dependency(Transcript)
    scopes: Dependency[Callable[[], Scopes]] = Dependency()
    """Gives the open scopes. They are built from this container, so it is called on use."""
    limits = Object(Limits())

    source = ProcessScoped(Source, name)
    faults = ProcessScoped(Faults, name, services.provided.notices)
    dispatcher = ProcessScoped(closing(Dispatcher), faults, limits)
    backend = ProcessScoped(WrappedBackend, services, source, dispatcher, limits, scopes)

    key = SessionKey()
    instance = SessionScoped(Instance, key, source, faults, transcript, services.provided.outbox)
    handle = Factory(WrappedSession, key, instance, dispatcher, limits)
    session = SessionScoped(open_session, key, backend.provided.serves_everyone, handle.provider)
