"""Read a file that `export` wrote, without holding it whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import ijson

from hermes_scope.core.errors import ScopeError
from hermes_scope.core.maintenance import Record
from hermes_scope.operations import people
from hermes_scope.operations.export import FORMAT


def outline(path: Path) -> tuple[str, list[str]]:
    """Whose the file is, and the back ends that have records in it. This reads all of it."""
    head, stores, name = {}, {}, ""
    with _reading(path) as file:
        for prefix, event, value in ijson.parse(file, use_float=True):
            if prefix in ("format", "principal", "backends") and event != "map_key":
                head[prefix] = value
                if prefix == "format" and value != FORMAT:
                    raise ScopeError(f"{path} has format {value}, which needs a later hermes-scope")
            elif prefix == "backends":
                name = value
            elif name and prefix == f"backends.{name}.item":
                stores[name] = True
    principal = head.get("principal")
    if not ("backends" in head and isinstance(principal, str) and people.is_principal(principal)):
        raise ScopeError(f"{path} is not a file that `hermes scope export` wrote")
    return principal, list(stores)


def items(path: Path, prefix: str) -> Iterator[Record]:
    with _reading(path) as file:
        for item in ijson.items(file, f"{prefix}.item", use_float=True):
            if not isinstance(item, dict):
                raise ScopeError(f"{path} has an item in {prefix} that is not a record")
            yield item


@contextmanager
def _reading(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.exists() and not path.is_file():
            raise ScopeError(f"{path} is not a plain file")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise ScopeError(f"{path} cannot be read: {error.strerror}") from None
    except (ijson.JSONError, UnicodeError):  # Its message would quote the file.
        raise ScopeError(f"{path} is cut short, or is not JSON in UTF-8") from None
