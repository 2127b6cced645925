"""A JSON server on loopback that fails on demand, in the ways that real networks fail."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self


class Fault(Enum):
    REFUSE = auto()
    """Close the connection without passing the request on."""
    HANG = auto()
    """Say nothing until the server is healed, then close the connection."""
    DROP_REPLY = auto()
    """Carry the request out, then close the connection in place of the reply."""
    UNAUTHORIZED = auto()
    THROTTLE = auto()
    SERVER_ERROR = auto()


@dataclass(frozen=True)
class Request:
    method: str
    target: str
    """The path and query string, still percent-encoded."""
    body: Any = None
    authorization: str | None = None


@dataclass(frozen=True)
class Reply:
    status: int
    body: Any
    headers: dict[str, str] = field(default_factory=dict)


Chooser = Callable[[Request], Fault | Reply | None]

_ERRORS = {
    Fault.UNAUTHORIZED: Reply(401, {"detail": "Invalid API key"}),
    Fault.THROTTLE: Reply(429, {"detail": "Too many requests"}, {"Retry-After": "1"}),
    Fault.SERVER_ERROR: Reply(500, {"detail": "Internal Server Error"}),
}


class UnreliableServer:
    """Serves `respond` while used as a context manager, and records what it was asked."""

    def __init__(self, respond: Callable[[Request], Reply]) -> None:
        self.requests: list[Request] = []
        self._respond = respond
        self._choose: Chooser = lambda _: None
        self._healed = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self._answer))
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.heal()
        self._http.shutdown()
        self._http.server_close()

    def fail(self, fault: Fault | Chooser) -> None:
        """Until `heal`, meet every request with `fault`, or with what it chooses for each."""
        self._choose = (lambda _: fault) if isinstance(fault, Fault) else fault

    def heal(self) -> None:
        self._choose = lambda _: None
        healed, self._healed = self._healed, threading.Event()
        healed.set()

    def _answer(self, request: Request) -> Reply | None:
        self.requests.append(request)
        healed = self._healed
        match fault := self._choose(request):
            case None:
                return self._respond(request)
            case Reply():
                return fault
            case Fault.HANG:
                healed.wait()
            case Fault.DROP_REPLY:
                self._respond(request)
        return _ERRORS.get(fault)


def _handler(answer: Callable[[Request], Reply | None]) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def serve(self) -> None:
            length = int(self.headers.get("Content-Length", 0))
            sent = self.rfile.read(length)
            if len(sent) < length:  # The client died while it was sending.
                return
            body = json.loads(sent) if sent else None
            reply = answer(Request(self.command, self.path, body, self.headers["Authorization"]))
            if reply is None:
                return
            payload = json.dumps(reply.body).encode()
            headers = {"Content-Type": "application/json", "Content-Length": str(len(payload))}
            self.send_response(reply.status)
            for name, value in (headers | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(payload)

        do_GET = do_POST = do_PATCH = do_DELETE = serve

        def handle(self) -> None:
            with suppress(ConnectionError):  # Clients time out and are killed.
                super().handle()

        def log_message(self, format: str, *args: Any) -> None:
            """Keep the terminal clear: `UnreliableServer.requests` is the log."""

    return Handler
