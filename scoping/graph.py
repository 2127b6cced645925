"""Read a container's declaration: what each scope must build, and whether lifetimes nest."""

from collections.abc import Iterator, Mapping
from typing import Any

from dependency_injector import containers, providers

from hermes_scope.core.errors import WiringError
from hermes_scope.scoping.scoped import ProcessScoped, SessionScoped

Provider = providers.Provider[Any]

_LONGER_LIVED = (ProcessScoped, providers.BaseSingleton, providers.Resource)


def session_providers(container: containers.Container) -> dict[Provider, str]:
    """The container's session-scoped providers with their names, in declared order.

    Raises `WiringError` if anything that outlives a session depends on one of them.
    """
    names = dict(_named(container))
    everything = dict.fromkeys([*names, *container.traverse()])
    for provider in everything:
        if isinstance(provider, _LONGER_LIVED) and (path := _path_into_scope(provider, set())):
            steps = [names.get(step, type(step).__name__) for step in path]
            raise WiringError(
                f"{steps[0]} outlives a session, but depends on one: {' -> '.join(steps)}. "
                f"Declare {steps[0]} with SessionScoped, or inject `{steps[-1]}.provider`."
            )
    return {p: names.get(p, str(p)) for p in everything if isinstance(p, SessionScoped)}


def _named(container: containers.Container, prefix: str = "") -> Iterator[tuple[Provider, str]]:
    declared: Mapping[str, Provider] = container.providers
    for name, provider in declared.items():
        yield provider, prefix + name
        if isinstance(provider, providers.Container):
            yield from _named(provider.container, f"{prefix}{name}.")


def _path_into_scope(provider: Provider, seen: set[Provider]) -> list[Provider]:
    if isinstance(provider, SessionScoped):
        return [provider]
    # A delegate injects the provider itself, which asks the leased scope anew on each call.
    if provider in seen or isinstance(provider, providers.Delegate):
        return []
    seen.add(provider)
    for dependency in provider.related:
        if path := _path_into_scope(dependency, seen):
            return [provider, *path]
    return []
