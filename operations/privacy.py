"""Hermes' own memories, which serve everyone on a profile whatever the provider is."""

from collections.abc import Collection, Mapping
from typing import Any

from hermes_cli.config import cfg_get

from hermes_scope.containers.application import Application
from hermes_scope.core.entries import Mirror
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import OWNER
from hermes_scope.core.moving import Progress
from hermes_scope.core.text import sanitize
from hermes_scope.hermes.memory_files import MEMORY_FILES
from hermes_scope.operations import backlog, people
from hermes_scope.storage.snapshots import faults_of


def shared_features(config: Mapping[str, Any], platforms: Collection[str]) -> list[str]:
    """Which of Hermes' own memories, that serve everyone on a profile, these platforms reach."""
    on = [f.name for f in MEMORY_FILES if cfg_get(config, "memory", f.switch, default=True)]
    return on + ["session_search"] * any(_searches_sessions(config, each) for each in platforms)


def copy_to_owner(
    application: Application, files: Collection[str], progress: Progress
) -> dict[str, int]:
    """Store these files' entries as the owner's, as if Hermes had just added them. Count them."""
    from tools.memory_tool import ENTRY_DELIMITER

    key, copied = people.new_key(application, OWNER), {}
    for file in MEMORY_FILES:
        path = file.path(application.home())
        if file.name in files and path.exists():
            with faults_of(path):
                texts = path.read_text("utf-8-sig", "replace").split(ENTRY_DELIMITER)
            entries = [sanitize(text.strip()) for text in texts if text.strip()]
            for entry in entries:
                application.delivery().record(key, Mirror("add", file.target, entry))
            copied[file.name] = len(entries)
    if not application.delivery().is_saved:
        raise Unavailable("The journal cannot be written, so nothing was turned off.")
    backlog.deliver_own(application, OWNER, application.backends(), progress)
    return {name: count for name, count in copied.items() if count}


def _searches_sessions(config: Mapping[str, Any], platform: str) -> bool:
    from toolsets import resolve_toolset

    if "session_search" in (cfg_get(config, "agent", "disabled_toolsets") or ()):
        return False
    chosen = cfg_get(config, "platform_toolsets", platform)
    return not isinstance(chosen, list) or any(
        "session_search" in resolve_toolset(str(name)) for name in chosen
    )
