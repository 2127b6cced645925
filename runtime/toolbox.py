"""The tools that the model is offered, chosen from those of the back ends."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from hermes_scope.core.backend import Backend, Notices
from hermes_scope.core.errors import ScopeError, SettingsError, unknown
from hermes_scope.core.settings import Settings
from hermes_scope.core.tools import Tool


class Toolbox:
    def __init__(
        self, backends: Mapping[str, Backend], settings: Settings, notices: Notices, forget: Tool
    ) -> None:
        tools = {name: list(backend.tools) for name, backend in backends.items()}
        for name in [name for name, backend in backends.items() if backend.forgets][:1]:
            tools[name].append(forget)  # It serves them all.
        known = [tool.name for each in tools.values() for tool in each]
        for name in () if isinstance(settings.tools, str) else settings.tools:
            if name not in known:
                raise SettingsError(
                    f"memory.scope.tools: {unknown('tool', name, [*known, 'core', 'all'])}"
                )
        self._offered: dict[str, tuple[str, Tool]] = {}
        clashes = defaultdict(list)
        for name, own in tools.items():
            for tool in (tool for tool in own if _is_chosen(tool, settings)):
                first, _ = self._offered.setdefault(tool.name, (name, tool))
                if first != name:
                    clashes[first, name].append(tool.name)
        for (first, second), names in clashes.items():
            notices.report(
                f"tools {first} {second}",
                f"Both {first} and {second} have a tool named {', '.join(names)}. Only that of "
                f"{first}, which comes first in `backends`, is offered.",
            )

    def schemas(self, *, for_owner: bool) -> list[dict[str, Any]]:
        offered = (tool for _, tool in self._offered.values() if for_owner or not tool.owner_only)
        return [dict(tool.schema) for tool in offered]

    def find(self, name: str, *, for_owner: bool) -> tuple[str, Tool]:
        """A tool, after the name of its back end."""
        if name not in self._offered:
            raise ScopeError(unknown("tool", name, self._offered))
        backend, tool = self._offered[name]
        if tool.owner_only and not for_owner:
            raise ScopeError(f"{name} is for this Hermes' owner only")
        return backend, tool


def _is_chosen(tool: Tool, settings: Settings) -> bool:
    if isinstance(settings.tools, str):
        return tool.core or settings.tools == "all"
    return tool.name in settings.tools
