"""Our dependencies, which `hermes update` can remove. This module needs none of them."""

from importlib.util import find_spec

from hermes_scope.core.errors import ScopeError

_MODULES = ("dependency_injector", "filelock", "mnemosyne", "py_rust_stemmers", "sqlalchemy")


def ensure() -> None:
    """Raise a `ScopeError` that names the remedy, unless the dependencies can be imported."""
    if missing := [name for name in _MODULES if find_spec(name) is None]:
        raise ScopeError(
            f"Nothing is being remembered, because {', '.join(missing)} cannot be imported. "
            "Run `hermes memory setup scope`."
        )
