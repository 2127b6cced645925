"""From a name in `backends` to that back end's container."""

from importlib.metadata import entry_points
from typing import Any

from hermes_scope.containers.application import Application
from hermes_scope.core.errors import SettingsError, unknown

ENTRY_POINTS = "hermes_scope.backends"
BUILT_IN = ("mnemosyne", "hindsight")


def container_for(name: str, application: Application) -> Any:
    """A container that needs `services`, and provides `backend` and `session`."""
    if name in BUILT_IN:
        return application.providers[name]()
    installed = entry_points(group=ENTRY_POINTS)
    if name in installed.names:
        return installed[name].load()()
    valid = [*BUILT_IN, *installed.names]
    raise SettingsError(f"memory.scope.backends: {unknown('back end', name, valid)}")
