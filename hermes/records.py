"""What the rows of state.db mean."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from hermes_scope.core.identity import API, Caller
from hermes_scope.core.text import fingerprint, sanitize
from hermes_scope.core.undo import Message
from hermes_scope.hermes.callers import caller_of
from hermes_scope.hermes.messages import as_synced, decode, flatten

# The CLI and the TUI end a session's id with six digits, and the gateway with eight.
GATEWAY_ID = re.compile(r"\d{8}_\d{6}_[0-9a-f]{8}|agent:.*")
SESSION_COLUMNS = (
    "id source user_id session_key chat_id chat_type thread_id origin_json"
    " title cwd model_config parent_session_id started_at end_reason"
)
TURN_COLUMNS = "role content tool_calls timestamp active compacted"
_SUMMARY = "[CONTEXT COMPACTION"
# Hermes stamps a message after it has waited for recall, which is after its turn began.
_RECALL_SECONDS = 15


@dataclass(frozen=True, slots=True)
class Origin:
    branched_from: str = ""
    continues: str = ""
    """The session that was compressed into this one."""
    folder: str = ""
    """The editor's working folder, for ACP."""


@dataclass(frozen=True, slots=True)
class Session:
    id: str
    caller: Caller | None
    """None where the record does not say who it was."""
    key: str
    """The gateway's lasting name for the chat."""
    title: str
    folder: str
    started_at: float
    origin: Origin


@dataclass(frozen=True, slots=True)
class Turn:
    """A user message as `sync_turn` gets it, and its reply. Neither is redacted."""

    user: str
    assistant: str
    asked_at: float
    replied_at: float
    is_undone: bool
    is_compacted: bool


@dataclass(frozen=True, slots=True)
class Said:
    """One message, answered or not, from the user or the model. It is not redacted."""

    text: str
    at: float
    is_users: bool = True
    is_undone: bool = False


@dataclass(frozen=True, slots=True)
class ToolCall:
    session: str
    arguments: dict[str, Any]
    result: dict[str, Any]
    """Empty if it was no JSON object."""


def json_object(text: object) -> dict[str, Any]:
    with suppress(TypeError, ValueError):
        if isinstance(value := json.loads(text), dict):  # type: ignore[arg-type]
            return value
    return {}


def origin_of(model_config: object, continues: str) -> Origin:
    config = json_object(model_config)
    return Origin(config.get("_branched_from") or "", continues, config.get("cwd") or "")


def session_of(row: sqlite3.Row, continues: str) -> Session:
    origin = origin_of(row["model_config"], continues)
    return Session(
        id=row["id"],
        caller=_caller_of(row),
        key=row["session_key"] or "",
        title=row["title"] or "",
        folder=origin.folder or row["cwd"] or "",
        started_at=row["started_at"],
        origin=origin,
    )


def turns_of(rows: Iterable[sqlite3.Row]) -> Iterator[Turn]:
    """Pair each reply with the last user message before it. Earlier ones were interrupted."""
    asked = None
    for row in rows:
        if row["role"] == "user":
            asked = row
        elif str(row["content"]).startswith(_SUMMARY):  # It may follow a turn that was running.
            asked = None
        elif asked and row["role"] == "assistant" and not row["tool_calls"]:
            yield Turn(
                user=as_synced(decode(asked["content"])),
                assistant=flatten(decode(row["content"])),
                asked_at=asked["timestamp"],
                replied_at=row["timestamp"],
                is_undone=_is_undone(asked),
                is_compacted=bool(asked["compacted"]),
            )
            asked = None


def said_of(row: sqlite3.Row) -> Said:
    content, is_users = decode(row["content"]), row["role"] == "user"
    text = as_synced(content) if is_users else flatten(content)
    return Said(text, row["timestamp"], is_users, _is_undone(row))


def messages_of(turns: Sequence[Turn]) -> Iterator[Message]:
    """Each turn that was said, as a message to match. Compaction's copy stands for its original."""
    not_before: dict[tuple[str, str], float] = {}
    live = {(turn.user, turn.assistant) for turn in turns if not turn.is_compacted}
    last_reply = turns[0].asked_at - _RECALL_SECONDS
    for turn in turns:
        text = turn.user, turn.assistant
        is_copied = turn.is_compacted and (text in live or text in not_before)
        began = not_before.setdefault(text, last_reply)
        last_reply = turn.replied_at
        if not is_copied:
            yield Message(fingerprint(sanitize(turn.user)), turn.replied_at, turn.is_undone, began)


def hook_message_of(row: sqlite3.Row) -> dict[str, Any]:
    message = {name: value for name, value in dict(row).items() if value}
    if calls := message.pop("tool_calls", None):
        with suppress(ValueError):
            message["tool_calls"] = json.loads(calls)
    return message | {"content": decode(row["content"])}


def _is_undone(row: sqlite3.Row) -> bool:
    return row["active"] == 0 and not row["compacted"]


def _caller_of(row: sqlite3.Row) -> Caller | None:
    recorded = {name: value for name, value in dict(row).items() if value is not None}
    caller = caller_of(json_object(row["origin_json"]) | recorded | {"platform": row["source"]})
    if caller.platform == API or caller.chat_id or caller.is_signed_in or not caller.is_person:
        return caller
    if caller.is_local and row["user_id"]:  # The machine's own account.
        return caller
    # With a user but no chat, an old record may be of a group.
    return None if caller.user_id or GATEWAY_ID.fullmatch(row["id"]) else Caller()
