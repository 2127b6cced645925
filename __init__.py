"""hermes-scope: session-scoped memory for the Hermes agent.

Hermes loads this file under a name of its own, before any dependency is installed, and while other
threads wait for it. So it imports nothing but the standard library, and the API arrives on demand.
"""

import importlib.util
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hermes_scope.containers.api import *  # noqa: F403


def register(ctx: Any) -> None:
    """Give Hermes the provider `scope`."""
    make_importable()
    if hasattr(ctx, "register_memory_provider"):
        from hermes_scope.commands.plugin import ScopePlugin

        ctx.register_memory_provider(ScopePlugin())
    else:
        # This is Hermes 0.19's general plugin discovery, which runs before any agent exists. Load
        # the provider now: its memory loader shows other threads a half-loaded module, and their
        # agents would get no memory at all.
        from plugins.memory import load_memory_provider

        load_memory_provider("scope")
    if hasattr(ctx, "register_hook"):
        from hermes_scope.hermes.context import note_turn

        ctx.register_hook("pre_llm_call", note_turn)
    if hasattr(ctx, "register_command"):
        from hermes_scope.commands import slash

        slash.register(ctx)


def make_importable() -> None:
    """Make this folder the package `hermes_scope`, so that its code exists once per process."""
    if "hermes_scope" not in sys.modules:
        spec = importlib.util.spec_from_file_location("hermes_scope", __file__)
        assert spec is not None
        assert spec.loader is not None
        package = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(package)
        sys.modules.setdefault("hermes_scope", package)


def __getattr__(name: str) -> Any:
    # Subpackages and dunders are lower case, and asking for one must not import the dependencies.
    if __name__ == "hermes_scope" and (name[0].isupper() or name == "tool"):
        return getattr(importlib.import_module("hermes_scope.containers.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
