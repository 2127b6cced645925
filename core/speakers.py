"""Who spoke in a session. A stock plugin filed everyone in one bank, and did not say."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hermes_scope.core.identity import API, Caller

_LOCAL = Caller()
# The CLI and the TUI end an id with six digits, and the gateway with eight.
_LOCAL_ID = re.compile(r"\d{8}_\d{6}_[0-9a-f]{6}|default")
_GATEWAY_ID = re.compile(r"\d{8}_\d{6}_[0-9a-f]{8}|agent:.*|api-.*")
# Of the platforms, only Telegram always gives a private chat its user's id.
_TELEGRAM_KEY = re.compile(r"agent:[^:]+:telegram:dm:(\d+)(:.*)?")


@dataclass(frozen=True, slots=True)
class Speakers:
    """Hermes' own record of its sessions. A caller is None where that does not say who it was."""

    by_id: Mapping[str, Caller | None]
    by_key: Mapping[str, Sequence[Caller]]
    """By the gateway's lasting name for a chat, oldest first."""

    @property
    def callers(self) -> list[Caller]:
        """Everyone who has used the gateway."""
        return [caller for caller in self.by_id.values() if caller and not caller.is_local]

    def of(self, name: str) -> Caller | None:
        """Who spoke under a session's id or a chat's key, or None if that cannot be told."""
        if _LOCAL_ID.fullmatch(name):  # The owner may have handed it off to a chat since.
            return _LOCAL
        if name in self.by_key:
            return _sole(self.by_key[name])
        if name in self.by_id:
            return self.by_id[name]
        if private := _TELEGRAM_KEY.fullmatch(name):
            return Caller("telegram", private[1], chat_id=private[1], chat_type="dm")
        if _GATEWAY_ID.fullmatch(name):
            return None
        # Hermes records no API client's key, and a key can be any text.
        if any(caller.platform == API for caller in self.callers):
            return Caller(API, gateway_session_key=name)
        return _LOCAL

    def in_transcript(self, session: str) -> Caller | None:
        """Who spoke in one of Hermes' own sessions. A gateway's branch has an id like the CLI's."""
        return self.by_id[session] if session in self.by_id else self.of(session)

    def spans_sessions(self, name: str) -> bool:
        """Whether this is a chat's lasting key, under which the stock plugin recalled it all."""
        caller = self.of(name)
        is_api_key = caller is not None and caller.gateway_session_key == name
        return is_api_key or name in self.by_key or name.startswith("agent:")


def platform_in(name: str) -> str | None:
    """The platform that a chat's key, or an API client's session id, gives away."""
    if name.startswith("api-"):
        return API
    return found[1] if (found := re.match(r"agent:[^:]+:([^:]+):", name)) else None


def _sole(callers: Sequence[Caller]) -> Caller | None:
    """The latest of a key's callers, unless it was the private chat of several people."""
    direct = [caller for caller in callers if caller.is_direct_message]
    return None if len({caller.user_id for caller in direct}) > 1 else (direct or callers)[-1]
