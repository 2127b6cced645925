"""Word lists that libraries keep in Python files, read without importing those libraries."""

from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType


@cache
def data_module(name: str) -> ModuleType:
    """Load a module that imports nothing, and leave the package around it unloaded.

    Importing dateparser takes longer than a hundred searches, and importing bm25s brings in JAX,
    Numba and SciPy wherever they are installed.
    """
    package, *path = name.split(".")
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    module = ModuleType(name)
    source = Path(spec.origin).parent.joinpath(*path).with_suffix(".py")
    SourceFileLoader(name, str(source)).exec_module(module)
    return module
