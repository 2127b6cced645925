"""Keep a Python process, and the Python processes that it starts, off every network but loopback.

This is a guard against accidents, such as Hermes looking up a model catalogue at start or a
provider finding the user's real server. It is no sandbox: native code raises no audit events.

The file imports only the standard library, because a copy of it serves as `sitecustomize`.
"""

import errno
import ipaddress
import shutil
import socket
import sys
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

_LOOKUPS = frozenset({"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"})
_GUARDED = _LOOKUPS | {"socket.connect", "socket.sendto", "socket.sendmsg"}
_INTERNET = (socket.AF_INET, socket.AF_INET6)


def restrict_sockets(
    is_allowed: Callable[[int], bool] = lambda port: True,
    *,
    is_lifted: Callable[[], bool] = lambda: False,
) -> None:
    """From now on, reach only loopback, and there only allowed ports and this process's own.

    Several providers default to a port on localhost, where the user may run a real server.
    The guard cannot be removed, but it lets everything through while `is_lifted`.
    """
    bound: list[weakref.ref[socket.socket]] = []

    def is_own(port: int) -> bool:
        for reference in reversed(bound):
            with suppress(OSError):  # It has been closed.
                if (listener := reference()) and listener.getsockname()[1] == port:
                    return True
        return False

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "socket.bind" and arguments[0].family in _INTERNET:
            bound.append(weakref.ref(arguments[0]))
        elif event not in _GUARDED or is_lifted():
            return
        elif event in _LOOKUPS:
            _require_local(arguments[0])
        elif arguments[0].family in _INTERNET and arguments[1]:
            host, port, *_ = arguments[1]
            _require_local(host)
            if not (is_allowed(port) or is_own(port)):
                raise OSError(errno.ECONNREFUSED, f"port {port} is not one of the test's servers")

    sys.addaudithook(audit)


def guarded_environment(folder: Path) -> dict[str, str]:
    """Write the guard to `folder`, and return the variables that put a child Python under it."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(__file__, folder / "sitecustomize.py")
    # A proxy on loopback would carry requests past the guard.
    return {"PYTHONPATH": str(folder), "NO_PROXY": "*", "no_proxy": "*"}


def _require_local(given: str | bytes | None) -> None:
    host = given.decode() if isinstance(given, bytes) else given
    if not _is_local(host):
        raise OSError(errno.ENETUNREACH, f"{host} is out of reach: only loopback is allowed here")


def _is_local(host: str | None) -> bool:
    if not host or host == "localhost":
        return True
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified


if __name__ == "sitecustomize":
    restrict_sockets()
