"""Who spoke in the sessions that the stock Mnemosyne plugin filed, all in one bank."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from utils import safe_json_loads

from hermes_scope import hermes
from hermes_scope.core.identity import Caller
from hermes_scope.providers.mnemosyne.maintenance.files import reading
from hermes_scope.providers.mnemosyne.maintenance.selection import hermes_name, is_hermes_session
from hermes_scope.providers.mnemosyne.records import session_id

_LOCAL = Caller()
_API = "api_server"
# The CLI and the TUI end an id with six digits, and the gateway with eight.
_LOCAL_ID = re.compile(r"\d{8}_\d{6}_[0-9a-f]{6}|default")
_GATEWAY_ID = re.compile(r"\d{8}_\d{6}_[0-9a-f]{8}|agent:.*")
# Of the platforms, only Telegram always gives a private chat its user's id.
_TELEGRAM_KEY = re.compile(r"agent:[^:]+:telegram:dm:(\d+)(:.*)?")


@dataclass(frozen=True, slots=True)
class Speakers:
    """Hermes' own record of its sessions. A caller is None where that does not say who it was."""

    by_id: dict[str, Caller | None]
    by_key: dict[str, list[Caller]]

    @classmethod
    def read(cls, home: Path) -> Self:
        by_id: dict[str, Caller | None] = {}
        by_key = defaultdict(list)
        for record in _records(home / "state.db"):
            caller = by_id[record["id"]] = _caller(record)
            if caller and record.get("session_key"):
                by_key[record["session_key"]].append(caller)
        return cls(by_id, dict(by_key))

    @property
    def callers(self) -> list[Caller]:
        """Everyone who has used the gateway."""
        return [caller for caller in self.by_id.values() if caller and not caller.is_local]

    def of(self, stored: str) -> Caller | None:
        """Who spoke under one of Mnemosyne's session ids, or None if that cannot be told."""
        name = hermes_name(stored)
        if not is_hermes_session(stored) or _LOCAL_ID.fullmatch(name):
            return _LOCAL
        if name in self.by_key:
            return _sole(self.by_key[name])
        if name in self.by_id:
            return self.by_id[name]
        if private := _TELEGRAM_KEY.fullmatch(name):
            return account_caller(f"telegram:{private[1]}")
        if _GATEWAY_ID.fullmatch(name) or name.startswith("api-"):
            return None
        # Hermes records no API client's key, and a key can be any text.
        if any(caller.platform == _API for caller in self.callers):
            return Caller(_API, gateway_session_key=name)
        return _LOCAL

    def in_transcript(self, session: str) -> Caller | None:
        """Who spoke in one of Hermes' own sessions. A gateway's branch has an id like the CLI's."""
        return self.by_id[session] if session in self.by_id else self.of(session_id(session))

    def spans_sessions(self, stored: str) -> bool:
        """Whether this is a chat's lasting key, under which the stock plugin recalled it all."""
        name, caller = hermes_name(stored), self.of(stored)
        is_api_key = caller is not None and caller.gateway_session_key == name
        return is_api_key or name in self.by_key or name.startswith("agent:")


def account_of(caller: Caller) -> str:
    """A caller's user, as `owners` lists one."""
    return _API if caller.platform == _API else f"{caller.platform}:{caller.user_id}"


def account_caller(account: str) -> Caller:
    """An entry of `owners`, sending a direct message."""
    platform, _, user = account.partition(":")
    # On Slack, only a chat whose id starts with D is private.
    return hermes.caller_of(
        {"platform": platform, "user_id": user, "chat_id": "D", "chat_type": "dm"}
    )


def _records(path: Path) -> list[dict[str, Any]]:
    if not path.exists():
        return []
    wanted = ("id", "source", "user_id", "session_key", "chat_id", "chat_type", "origin_json")
    with reading(path) as db:
        # Hermes has added most of these over time.
        present = {column[1] for column in db.execute("PRAGMA table_info(sessions)")}
        names = [name for name in wanted if name in present]
        query = f"SELECT {', '.join(names)} FROM sessions ORDER BY started_at"
        return [dict(zip(names, row, strict=True)) for row in db.execute(query)] if names else []


def _caller(record: dict[str, Any]) -> Caller | None:
    origin = safe_json_loads(record.get("origin_json") or "") or {}
    caller = hermes.caller_of(origin | record | {"platform": record["source"]})
    if caller.platform == _API or caller.chat_id:
        return caller
    # With a user but no chat, an old record may be of a group.
    return None if caller.user_id or _GATEWAY_ID.fullmatch(record["id"]) else _LOCAL


def _sole(callers: Iterable[Caller]) -> Caller | None:
    """The latest of a key's callers, unless it was the private chat of several people."""
    callers = list(callers)
    direct = [caller for caller in callers if caller.is_direct_message]
    return None if len({caller.user_id for caller in direct}) > 1 else (direct or callers)[-1]
