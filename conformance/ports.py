"""Keep the provider under test away from the servers that the user runs on this machine.

Several providers default to a port on localhost, which the loopback guard lets through.
"""

import errno
import socket
import sys
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Any


def refuse_other_servers(is_allowed: Callable[[int], bool]) -> None:
    """From now on, connect only to this process's own ports, and to allowed ones. Irreversible."""
    bound: list[weakref.ref[socket.socket]] = []

    def is_own(port: int) -> bool:
        for reference in reversed(bound):
            with suppress(OSError):  # It has been closed.
                if (listener := reference()) and listener.getsockname()[1] == port:
                    return True
        return False

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in {"socket.bind", "socket.connect"} or not isinstance(arguments[1], tuple):
            return
        endpoint, (_, port, *_) = arguments
        if event == "socket.bind":
            bound.append(weakref.ref(endpoint))
        elif not (is_allowed(port) or is_own(port)):
            raise OSError(errno.ECONNREFUSED, f"port {port} is not one of the check's own servers")

    sys.addaudithook(audit)
