"""The documents that journal entries become. The same entries always give the same document."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from datetime import datetime, tzinfo
from typing import Any

from hermes_scope.core.entries import Batch, Entry, Mirror, Turn, Write
from hermes_scope.core.identity import OWNER, Caller, principal_of
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.names import hashed_name
from hermes_scope.providers.hindsight.settings import HindsightSettings

Json = dict[str, Any]

COPIED_FROM = "copied_from"
"""In a copy's metadata, BANK/ID of an original that was kept, for `erase` to find."""

RESTORE = "restore"
"""The action of a `Write` whose values are an imported document's item."""

_LINEAGE = ("session:", "parent:")
# Under the stock provider's names. A session key may be a secret, and is not among them.
_SPEAKER = ("platform", "user_id", "user_id_alt", "user_name")
_GROUP = ("chat_id", "chat_name", "chat_type", "thread_id")


def document_id(batch_id: str) -> str:
    """Never a bare session id, under which the stock provider keeps its history."""
    return f"scope-{batch_id}"


def copy_id(bank: str, name: str) -> str:
    """A document's id in another bank. Ours keep theirs, so that /undo and the mirror find them."""
    is_kept = name.startswith(document_id("")) and name.isprintable()
    return name if is_kept else document_id(hashed_name(name, f"{bank}/{name}"))


def batch_of(document: str) -> str:
    return document.removeprefix(document_id(""))


def mirror_prefix(key: ScopeKey, target: str) -> str:
    """How the ids start of the documents that mirror one profile's MEMORY.md or USER.md."""
    return hashed_name(f"scope-{target}", repr((key.caller.agent_identity, target))) + "-"


def lineage_tags(key: ScopeKey) -> list[str]:
    return [f"session:{key.session}", *([f"parent:{key.parent}"] if key.parent else [])]


def note(content: str, context: str | None = None, tags: Sequence[str] = ()) -> Write:
    return Write("retain", {"content": content, "context": context, "tags": list(tags)})


def document_of(batch: Batch, settings: HindsightSettings, zone: tzinfo) -> Json:
    """The item to retain for some turns, a tool's write or a mirrored entry.

    Its times are in Hermes' zone, from which the server works out the day that "tomorrow" means.
    """
    first = batch.entries[0]
    item: Json = {
        "document_id": document_id(batch.id),
        "timestamp": first.said_at.astimezone(zone).isoformat(),
        "tags": [*settings.retain_tags, *lineage_tags(batch.entries[-1].key)],
        "metadata": _metadata(batch.entries, settings),
        "observation_scopes": settings.observation_scopes,
    }
    match first.body:
        case Write(action=action, values=values) if action == RESTORE:
            return item | values
        case Write(values=values):
            # The model's tags must not file its write under another session.
            asked = [tag for tag in values["tags"] if not tag.startswith(_LINEAGE)]
            tags = list(dict.fromkeys([*item["tags"], *asked]))
            return item | {"content": values["content"], "context": values["context"], "tags": tags}
        case Mirror(target=target, content=content):
            name = mirror_prefix(first.key, target) + hashed_name("entry", content)
            context = f"an entry in Hermes' built-in {target} file"
            return item | {"document_id": name, "content": content, "context": context}
    messages = [each for entry in batch.entries for each in _messages(entry, settings, zone)]
    if len(batch.entries) > 1:
        item["metadata"]["turn_count"] = str(len(batch.entries))
    # The server splits a flat list of messages between messages, and not inside one.
    content = json.dumps(messages, ensure_ascii=False)
    return item | {"content": content, "context": settings.retain_context}


def item_of(stored: Json, settings: HindsightSettings) -> Json:
    """The item that stores a document again."""
    given = stored.get("retain_params") or {}
    return {
        "document_id": stored["id"],
        "content": stored["original_text"],
        "timestamp": given.get("event_date") or stored.get("created_at"),
        "context": given.get("context"),
        "tags": stored.get("tags"),
        "metadata": metadata_of(stored),
        "observation_scopes": given.get("observation_scopes") or settings.observation_scopes,
    }


def said_at(stored: Json) -> datetime | None:
    text = (stored.get("retain_params") or {}).get("event_date")
    return datetime.fromisoformat(text).astimezone() if text else None


def is_ours(stored: Json) -> bool:
    return "principal" in metadata_of(stored)


def is_original(stored: Json) -> bool:
    """Whether we wrote it, and not as a copy of the stock provider's."""
    return is_ours(stored) and "retained_at" not in metadata_of(stored)


def is_chat(stored: Json) -> bool:
    caller = caller_of(stored)
    return bool(caller.chat_id) or caller.platform in ("api_server", "webhook")


def metadata_of(stored: Json) -> dict[str, str]:
    return stored.get("document_metadata") or {}


def caller_of(stored: Json) -> Caller:
    metadata = metadata_of(stored)
    return Caller(**{f.name: metadata[f.name] for f in fields(Caller) if f.name in metadata})


def speaker(stored: Json, owners: Iterable[str] = ()) -> str:
    """The principal that one of our documents' speakers is now, in a direct message."""
    caller = caller_of(stored)  # We name no chat for a direct message.
    direct = caller if caller.chat_id else replace(caller, chat_id="D", chat_type="dm")
    return principal_of(direct, "", tuple(owners))


def author(stored: Json, owners: Iterable[str]) -> str | None:
    """The principal whose words a document holds, if we or the stock provider wrote it."""
    metadata, caller = metadata_of(stored), caller_of(stored)
    if is_ours(stored):
        # The account may have become the owner's since.
        return OWNER if speaker(stored, owners) == OWNER else metadata["principal"]
    if "platform" not in metadata or "retained_at" not in metadata:
        return None
    return principal_of(caller, metadata.get("session_id", ""), tuple(owners))


def _messages(entry: Entry, settings: HindsightSettings, zone: tzinfo) -> Iterator[Json]:
    assert isinstance(entry.body, Turn)
    common = {"timestamp": entry.said_at.astimezone(zone).isoformat(), "turn": entry.id}
    if entry.body.user:
        name = entry.key.caller.user_name or entry.key.caller.user_id
        content = f"{settings.retain_user_prefix}: {entry.body.user}"
        yield {"role": "user", "content": content} | ({"speaker": name} if name else {}) | common
    if entry.body.assistant:
        content = f"{settings.retain_assistant_prefix}: {entry.body.assistant}"
        yield {"role": "assistant", "content": content} | common


def _metadata(entries: Sequence[Entry], settings: HindsightSettings) -> dict[str, str]:
    """Only what says something: the server puts every key into its extraction prompt."""
    last = entries[-1]
    metadata = {
        "principal": last.key.principal,
        "session_id": last.key.session,
        "turn_index": str(last.number),
        "source": settings.retain_source,
    }
    for name in _SPEAKER if last.key.caller.is_direct_message else _SPEAKER + _GROUP:
        # In a group the turns of one batch may have several speakers; each message names its own.
        values = {getattr(entry.key.caller, name) for entry in entries}
        metadata[name] = values.pop() if len(values) == 1 else ""
    return {name: value for name, value in metadata.items() if value}
