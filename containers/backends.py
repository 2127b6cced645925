"""From the names in `backends` to containers, and from those to the objects that they provide."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any

from dependency_injector.containers import DeclarativeContainer

from hermes_scope.core.backend import Backend, Services, Session
from hermes_scope.core.errors import SettingsError, explain, unknown
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.tools import Tool
from hermes_scope.providers.mnemosyne.backend import MnemosyneBackend
from hermes_scope.runtime.forget_tool import mnemosyne_forget
from hermes_scope.scoping.scoped import close_container
from hermes_scope.scoping.scopes import Scopes

if TYPE_CHECKING:
    from hermes_scope.containers.application import Application

Containers = Mapping[str, Any]
"""By name, each back end's container. It needs `services`, and provides `backend` and `session`."""

ENTRY_POINTS = "hermes_scope.backends"
BUILT_IN = ("mnemosyne", "hindsight")

_PARTS = ("services", "backend", "session")


def choose_containers(application: "Application") -> Iterator[Containers]:
    with ExitStack() as finalizers:
        chosen = {name: _container(name, application) for name in application.settings().backends}
        for name, container in chosen.items():
            finalizers.callback(container.shutdown_resources)
            if name != "mnemosyne":  # That one is part of the application, and closes with it.
                finalizers.callback(close_container, container)
        yield chosen


def hindsight_container(services: Services) -> DeclarativeContainer:
    from hermes_scope.containers.hindsight import Hindsight  # Only those who use it wait for it.

    return Hindsight(services=services)


def open_backends(containers: Containers) -> Iterator[Mapping[str, Backend]]:
    with ExitStack() as finalizers:
        backends = {}
        for name, container in containers.items():
            backends[name] = container.backend()
            finalizers.callback(backends[name].close)
        yield backends


def sessions_of(containers: Containers) -> Mapping[str, Session]:
    """Each back end's part of the scope that this thread has leased."""
    return {name: container.session() for name, container in containers.items()}


def session_scopes(application: "Application") -> Scopes:
    notices = application.notices()

    def report(key: ScopeKey, failures: ExceptionGroup[Exception]) -> None:
        text = f"Part of session {key.session}'s memory did not close cleanly: {explain(failures)}."
        notices.announce(text, key.principal)

    declared = application.session(), *application.backend_containers().values()
    return Scopes(*declared, on_failure=report, shared=ScopeKey.without_speaker)


def default_tools() -> list[Tool]:
    """What the default settings offer."""
    return [tool for tool in (*MnemosyneBackend.tools, mnemosyne_forget) if tool.core]


def _container(name: str, application: "Application") -> Any:
    """Ours come first, then those written for hermes-scope, then Hermes' providers, wrapped."""
    if name in BUILT_IN:
        return application.providers[name]()
    services = application.services(outbox__backend=name)
    extensions = entry_points(group=ENTRY_POINTS)
    if name in extensions.names:
        return _extension(extensions[name])(services=services)

    from hermes_scope.containers.wrapped import Wrapped
    from hermes_scope.hermes.memory_providers import provider_names

    providers = provider_names(application.home()) - {"scope"}
    if name in providers:
        transcript, scopes = application.transcript(), application.scopes.provider
        return Wrapped(name=name, services=services, transcript=transcript, scopes=scopes)
    valid = [*BUILT_IN, *extensions.names, *providers]
    raise SettingsError(f"memory.scope.backends: {unknown('back end', name, valid)}")


def _extension(entry_point: EntryPoint) -> type[DeclarativeContainer]:
    where = f"memory.scope.backends: {entry_point.name} ({entry_point.value})"
    try:
        declared = entry_point.load()
    except (ImportError, AttributeError) as error:
        raise SettingsError(f"{where} cannot be imported: {error}") from error
    if not (isinstance(declared, type) and issubclass(declared, DeclarativeContainer)):
        raise SettingsError(f"{where} must be a subclass of DeclarativeContainer")
    if missing := [part for part in _PARTS if part not in declared.providers]:
        raise SettingsError(f"{where} must declare {' and '.join(missing)}")
    return declared
