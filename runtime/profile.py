"""The standing profile that one session is shown."""

from collections.abc import Sequence
from functools import lru_cache

from hermes_scope import hermes
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Recalled
from hermes_scope.hermes.context import built_in_memory, is_kept_by_client
from hermes_scope.search.profile import choose, render_profile

# A person's next session mostly has the same candidates, and choosing compares them in pairs.
_choose = lru_cache(maxsize=32)(choose)


class StandingProfile:
    """It is chosen once, because a system prompt that changes costs the model's prompt cache."""

    def __init__(self, key: ScopeKey) -> None:
        self._home = key.home
        self._lines: list[Recalled] | None = None
        self.is_in_system_prompt = not is_kept_by_client(key.session)
        """Otherwise it has to come with each message."""
        self.block = ""

    def update(self, candidates: Sequence[Recalled]) -> str:
        """Nothing is added to the block within a session, but what was forgotten leaves it."""
        if self._lines is None or not self.is_in_system_prompt:
            known = built_in_memory(self._home) if candidates else ""
            self._lines = _choose(tuple(candidates), known)
        standing = {item.text for item in candidates}
        lines = [line for line in self._lines if line.text in standing]
        self.block = render_profile(lines, hermes.zone(self._home)) if lines else ""
        return self.block
