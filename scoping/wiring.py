"""Import dependency-injector's containers without its `@inject` wiring, which we do not use.

The wiring imports FastAPI wherever that is installed, as it is beside Hermes, and that takes twenty
times as long as the library itself. Whoever does use the wiring still gets it, whole, at that time.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_WIRING = "dependency_injector.wiring"


def import_containers() -> None:
    stand_in = _DeferredWiring(_WIRING)
    import_module("dependency_injector.providers")  # So that the stand-in is there only briefly.
    sys.modules.setdefault(_WIRING, stand_in)
    try:
        import_module("dependency_injector.containers")
    finally:
        stand_in.withdraw()


class _DeferredWiring(ModuleType):
    """`containers` takes these two functions from it. Any other name loads the real module."""

    def wire(self, *args: Any, **kwargs: Any) -> Any:
        return self._load().wire(*args, **kwargs)

    def unwire(self, *args: Any, **kwargs: Any) -> Any:
        return self._load().unwire(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name != "__all__":  # `import` asks if it is a package.
            raise AttributeError(name)
        return getattr(self._load(), name)

    def withdraw(self) -> None:
        if sys.modules.get(_WIRING) is self:
            sys.modules.pop(_WIRING, None)

    def _load(self) -> ModuleType:
        self.withdraw()
        return import_module(_WIRING)
