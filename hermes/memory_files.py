"""MEMORY.md and USER.md, which Hermes' built-in `memory` tool writes."""

from pathlib import Path
from typing import NamedTuple


class MemoryFile(NamedTuple):
    name: str
    target: str
    """What the tool calls it."""
    switch: str
    """The setting under `memory` that turns it off."""

    def path(self, home: Path) -> Path:
        return home / "memories" / self.name


MEMORY_FILES = (
    MemoryFile("MEMORY.md", "memory", "memory_enabled"),
    MemoryFile("USER.md", "user", "user_profile_enabled"),
)
