"""Sends one request through hindsight-client, and gives back the reply as plain JSON.

It uses the client's request layer and not its models, which differ between the versions that
Hermes installs: those of 0.6.1 cannot name an operation, or read a document that has no text.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import Any
from urllib.parse import quote

from hermes_scope.core.errors import Unavailable
from hermes_scope.providers.hindsight.embedded import Daemon
from hermes_scope.providers.hindsight.settings import HindsightSettings

_LONGEST_PAUSE = 3600.0


class NoReply(Unavailable):
    """The request may or may not have been carried out."""


@dataclass(frozen=True, slots=True)
class Call:
    method: str
    bank: str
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
    """Use it on one event loop only."""

    def __init__(self, settings: HindsightSettings, daemon: Daemon | None) -> None:
        self._settings = settings
        self._daemon = daemon

    @cached_property
    def _client(self) -> Any:
        # The import takes over a second, so it waits for the loop's thread. The package comes
        # first: two threads that enter its circular imports at different modules can both fail.
        import hindsight_client  # noqa: F401
        from hindsight_client_api.api_client import ApiClient
        from hindsight_client_api.configuration import Configuration

        client = ApiClient(Configuration())
        if self._settings.api_key and not self._daemon:
            client.default_headers["Authorization"] = f"Bearer {self._settings.api_key}"
        return client

    async def send(self, call: Call, timeout: float) -> Response:
        """Raises `Unavailable` if no reply comes. Starting a daemon is not part of `timeout`."""
        from aiohttp import ClientConnectionError, ClientConnectorError, ClientError

        try:
            if not self._daemon:
                return await self._send(self._settings.url, call, timeout)
            if self._daemon.url:
                with suppress(ClientConnectionError):  # It exits when it has been idle.
                    return await self._send(self._daemon.url, call, timeout)
            return await self._send(await self._daemon.start(), call, timeout)
        except TimeoutError:
            raise NoReply(f"Hindsight did not answer within {timeout:g} s") from None
        except ClientConnectorError as error:
            raise Unavailable(f"Hindsight is out of reach: {error}") from None
        except (ClientError, OSError) as error:
            raise NoReply(f"Hindsight gave no reply ({type(error).__name__})") from None

    async def close(self) -> None:
        if "_client" in vars(self):
            await self._client.close()

    async def _send(self, url: str, call: Call, timeout: float) -> Response:
        path = "/".join(quote(part, safe="") for part in (call.bank, *call.path))
        request = self._client.param_serialize(
            call.method,
            f"/v1/default/banks/{path}",
            query_params=list(call.query.items()),
            body=call.body,
            _host=url,
        )
        reply = await self._client.call_api(*request, _request_timeout=timeout)
        content, body = await reply.read(), None
        with suppress(ValueError):  # Proxies answer in HTML.
            body = json.loads(content)
        pause = seconds_to_wait(reply.getheader("Retry-After", ""), datetime.now(UTC))
        return Response(reply.status, body, pause)


def seconds_to_wait(retry_after: str, now: datetime) -> float:
    """Read a Retry-After header, which holds a number of seconds or a date."""
    seconds = 0.0
    with suppress(ValueError):
        seconds = float(retry_after)
    with suppress(ValueError, TypeError):
        seconds = (parsedate_to_datetime(retry_after) - now).total_seconds()
    return min(seconds, _LONGEST_PAUSE) if seconds > 0 else 0.0
