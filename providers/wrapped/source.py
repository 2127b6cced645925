"""Where a wrapped provider's instances come from."""

from typing import Any

from hermes_scope.core.errors import ScopeError
from hermes_scope.hermes.memory_providers import load_provider


class CannotStart(ScopeError):
    """There is no instance of the provider to call."""


class Source:
    """Call its methods in the profile's context."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._specimen: Any = None

    def create(self) -> Any:
        """An instance that nobody else has."""
        if self._specimen is None:
            self._specimen = self._load()
        provider = self._load()
        if provider is self._specimen:
            raise CannotStart(
                f"{self.name} is refused: it registers the same object every time, so its sessions "
                "cannot be kept apart. Update it, or remove it from memory.scope.backends."
            )
        return provider

    def create_available(self) -> Any:
        provider = self.create()
        if not provider.is_available():
            raise CannotStart(
                f"{self.name} says that it is not available. Check its settings, key and packages."
            )
        return provider

    def _load(self) -> Any:
        try:
            provider = load_provider(self.name)
        except ImportError:  # Hermes' own loader answers None.
            provider = None
        if provider is None:
            raise CannotStart(f"{self.name} could not be loaded. Are its packages installed?")
        if provider.name == "scope":
            raise CannotStart(f"{self.name} is refused: it is another copy of hermes-scope.")
        return provider
