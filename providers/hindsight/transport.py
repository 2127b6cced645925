"""Sends one request to a Hindsight server, and gives back the reply as plain JSON."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from hermes_scope.core.errors import Unavailable, explain
from hermes_scope.providers.hindsight.embedded import Daemon
from hermes_scope.providers.hindsight.settings import HindsightSettings

if TYPE_CHECKING:
    import httpx

_LONGEST_PAUSE = 3600.0


class NoReply(Unavailable):
    """The request may or may not have been carried out."""


@dataclass(frozen=True, slots=True)
class ApiRequest:
    method: str
    bank: str
    """Empty for a request to the server itself."""
    path: tuple[str, ...] = ()
    body: Mapping[str, Any] | None = None
    query: Mapping[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    body: Any
    """None unless the reply was JSON."""
    retry_after: float


class Transport:
    def __init__(self, settings: HindsightSettings, daemon: Daemon | None) -> None:
        self._settings = settings
        self._daemon = daemon
        self._lock = threading.Lock()
        self._client: httpx.Client | None = None
        self._closed = False

    def send(self, request: ApiRequest, timeout: float) -> Response:
        """Raises `Unavailable` if no reply comes. Starting a daemon is not part of `timeout`."""
        import httpx

        try:
            if not self._daemon:
                return self._send(self._settings.url, request, timeout)
            if self._daemon.url:
                with suppress(httpx.NetworkError):  # It exits when it has been idle.
                    return self._send(self._daemon.url, request, timeout)
            return self._send(self._daemon.start(), request, timeout)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            place = "its embedded daemon" if self._daemon else self._settings.host
            raise Unavailable(f"Hindsight is out of reach at {place}: {error}") from None
        except httpx.TimeoutException:
            raise NoReply(f"Hindsight did not answer within {timeout:g} s") from None
        except (httpx.HTTPError, OSError) as error:
            raise NoReply(f"Hindsight gave no reply ({explain(error)})") from None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._client:
                self._client.close()

    def _send(self, url: str, request: ApiRequest, timeout: float) -> Response:
        parts = (
            ("v1", "default", "banks", request.bank, *request.path)
            if request.bank
            else request.path
        )
        reply = self._open().request(
            request.method,
            "/".join([url, *(quote(part, safe="") for part in parts)]),
            params=request.query,
            json=request.body,
            timeout=timeout,
        )
        body = None
        with suppress(ValueError):  # Proxies answer in HTML.
            body = reply.json()
        pause = seconds_to_wait(reply.headers.get("Retry-After", ""), datetime.now(UTC))
        return Response(reply.status_code, body, pause)

    def _open(self) -> "httpx.Client":
        """Loading httpx and its certificates is slow, so it waits for the first request."""
        import httpx

        key = "" if self._daemon else self._settings.api_key
        with self._lock:
            if self._closed:
                raise Unavailable("the connection to Hindsight has been closed")
            self._client = self._client or httpx.Client(
                headers={"Authorization": f"Bearer {key}"} if key else {},
                # Without a cap, a hanging bank cannot take the connections that others need.
                limits=httpx.Limits(max_connections=None, keepalive_expiry=60),
                follow_redirects=True,
                # What is meant for this machine must not leave it by way of HTTP_PROXY.
                trust_env=not self._settings.is_on_this_machine,
            )
            return self._client


def seconds_to_wait(retry_after: str, now: datetime) -> float:
    """Read a Retry-After header, which holds a number of seconds or a date."""
    seconds = 0.0
    with suppress(ValueError):
        seconds = float(retry_after)
    with suppress(ValueError, TypeError):
        seconds = (parsedate_to_datetime(retry_after) - now).total_seconds()
    return min(seconds, _LONGEST_PAUSE) if seconds > 0 else 0.0
