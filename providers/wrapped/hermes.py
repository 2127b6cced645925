"""What wrapping asks of Hermes: its providers, the context that they expect, and its records."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from contextvars import Context
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeVar

from agent.memory_manager import normalize_tool_schema
from agent.memory_provider import MemoryProvider
from agent.secret_scope import build_profile_secret_scope, is_multiplex_active, set_secret_scope
from hermes_constants import set_hermes_home_override
from plugins.memory import find_provider_dir, list_memory_provider_names, load_memory_provider

ENTRY_POINTS = "hermes_agent.memory_providers"

T = TypeVar("T")


def profile_context(home: Path) -> Context:
    """A context that has the profile's home and secrets, and nothing of the calling thread's.

    That thread may be one of Hermes' workers, which have neither, or be serving someone else.
    """
    context = Context()
    context.run(set_hermes_home_override, home)
    if is_multiplex_active():  # Otherwise secrets are in the environment, which a scope would hide.
        context.run(set_secret_scope, build_profile_secret_scope(home))
    return context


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


def session_title(home: Path, session: str) -> str:
    return _look_up(home, lambda records: records.get_session_title(session)) or ""


def transcript(home: Path, session: str) -> list[dict[str, Any]]:
    """The session's messages, less those that were undone."""
    return _look_up(home, lambda records: records.get_messages_as_conversation(session)) or []


def _look_up(home: Path, read: Callable[[Any], T]) -> T | None:
    from hermes_state import SessionDB

    # Hermes too carries on without state.db.
    with suppress(sqlite3.Error), closing(SessionDB(home / "state.db", read_only=True)) as records:
        return read(records)
    return None
