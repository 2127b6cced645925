"""Hermes' other memory providers, loaded as Hermes would load them."""

from collections.abc import Callable
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from agent.memory_manager import normalize_tool_schema
from agent.memory_provider import MemoryProvider
from plugins.memory import find_provider_dir, list_memory_provider_names, load_memory_provider

from hermes_scope.hermes.profiles import profile_context

ENTRY_POINTS = "hermes_agent.memory_providers"


def provider_names(home: Path) -> set[str]:
    in_folders = profile_context(home).run(list_memory_provider_names)
    return {*in_folders, *entry_points(group=ENTRY_POINTS).names}


def load_provider(name: str) -> Any:
    """What the provider registers, or None. Call it in a `profile_context`."""
    if find_provider_dir(name):
        return load_memory_provider(name)
    # Hermes reads this group itself only from 0.21, and takes these forms.
    target = entry_points(group=ENTRY_POINTS)[name].load()
    if isinstance(target, MemoryProvider):
        return target
    if isinstance(target, type):
        return target()
    registry = _Registry()
    getattr(target, "register", target)(registry)
    return registry.provider


class _Registry:
    provider: Any = None

    def register_memory_provider(self, provider: Any) -> None:
        self.provider = provider

    def __getattr__(self, name: str) -> Callable[..., None]:
        """Like Hermes' loader, ignore the commands and hooks that a provider also registers."""
        if not name.startswith("register_"):
            raise AttributeError(name)
        return lambda *args, **kwargs: None


def tool_schemas(provider: Any) -> list[dict[str, Any]]:
    return list(filter(None, map(normalize_tool_schema, provider.get_tool_schemas())))
