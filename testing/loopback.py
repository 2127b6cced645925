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
from pathlib import Path
from typing import Any

_LOOKUPS = frozenset({"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"})
_SENDS = frozenset({"socket.connect", "socket.sendto", "socket.sendmsg"})


def refuse_outside_hosts() -> None:
    """From now on, fail this process's look-ups and connections beyond loopback. Irreversible."""
    sys.addaudithook(_audit)


def guarded_environment(folder: Path) -> dict[str, str]:
    """Write the guard to `folder`, and return the variables that put a child Python under it."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(__file__, folder / "sitecustomize.py")
    # A proxy on loopback would carry requests past the guard.
    return {"PYTHONPATH": str(folder), "NO_PROXY": "*", "no_proxy": "*"}


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _LOOKUPS:
        host = arguments[0]
    elif event in _SENDS and arguments[0].family in (socket.AF_INET, socket.AF_INET6):
        host = arguments[1] and arguments[1][0]
    else:
        return
    if not _is_local(host.decode() if isinstance(host, bytes) else host):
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
    refuse_outside_hosts()
