"""From a name in `backends` to that back end's container."""

from importlib.metadata import EntryPoint, entry_points
from typing import Any

from dependency_injector.containers import DeclarativeContainer

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import SettingsError, unknown

ENTRY_POINTS = "hermes_scope.backends"
BUILT_IN = ("mnemosyne", "hindsight")

_PARTS = ("services", "backend", "session")


def container_for(name: str, application: Application) -> Any:
    """A container that needs `services`, and provides `backend` and `session`.

    Ours come first, then those written for hermes-scope, then Hermes' providers, wrapped.
    """
    if name in BUILT_IN:
        return application.providers[name]()
    extensions = entry_points(group=ENTRY_POINTS)
    if name in extensions.names:
        return _extension(extensions[name])

    from hermes_scope.containers.wrapped import Wrapped
    from hermes_scope.providers.wrapped.hermes import provider_names

    providers = provider_names(application.home()) - {"scope"}
    if name in providers:
        return Wrapped(name=name)
    valid = [*BUILT_IN, *extensions.names, *providers]
    raise SettingsError(f"memory.scope.backends: {unknown('back end', name, valid)}")


def _extension(entry_point: EntryPoint) -> Any:
    where = f"memory.scope.backends: {entry_point.name} ({entry_point.value})"
    try:
        declared = entry_point.load()
    except (ImportError, AttributeError) as error:
        raise SettingsError(f"{where} cannot be imported: {error}") from error
    if not (isinstance(declared, type) and issubclass(declared, DeclarativeContainer)):
        raise SettingsError(f"{where} must be a subclass of DeclarativeContainer")
    if missing := [part for part in _PARTS if part not in declared.providers]:
        raise SettingsError(f"{where} must declare {' and '.join(missing)}")
    return declared()
