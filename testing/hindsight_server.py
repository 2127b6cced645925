"""A stand-in for the Hindsight server: the part of its API that Hermes' providers use, in memory.

It extracts no facts: recall returns the documents that share a word with the query. The contract
tests hold it to the real server's behaviour.
"""

import re
import threading
import uuid
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from hermes_scope.testing.unreliable_server import Reply, Request, UnreliableServer

Json = dict[str, Any]


@dataclass(frozen=True)
class StoredDocument:
    bank: str
    id: str
    text: str
    tags: tuple[str, ...]
    metadata: dict[str, str]


def _now() -> str:
    return datetime.now(UTC).isoformat()


@dataclass
class _Operation:
    """As on the real server, the one that a client names has a child, which holds the request."""

    type: str
    items: list[Json]
    status: str = "pending"
    created_at: str = field(default_factory=_now)


@dataclass
class _Bank:
    name: str
    documents: dict[str, StoredDocument] = field(default_factory=dict)
    details: dict[str, Json] = field(default_factory=dict)
    operations: dict[str, _Operation] = field(default_factory=dict)
    config: Json = field(default_factory=dict)

    def store(self, items: list[Json]) -> None:
        for item in items:
            name = item.get("document_id") or str(uuid.uuid4())
            tags, metadata = tuple(item.get("tags") or ()), item.get("metadata") or {}
            new = StoredDocument(self.name, name, item["content"], tags, metadata)
            if item.get("update_mode") == "append" and name in self.documents:
                new = replace(new, text=f"{self.documents[name].text}\n{new.text}")
            self.documents[name] = new
            self.details[name] = {"updated_at": _now(), "retain_params": _params(item)}


class StandIn(UnreliableServer):
    """Use as a context manager, point a provider at `url`, and read `documents()`."""

    def __init__(self) -> None:
        super().__init__(self._route)
        self._lock = threading.Lock()
        self._banks: dict[str, _Bank] = {}
        self._holding = False

    def documents(self) -> list[StoredDocument]:
        with self._lock:
            return [each for bank in self._banks.values() for each in bank.documents.values()]

    def hold(self) -> None:
        """Leave asynchronous retains pending, as a busy server does, until `release`."""
        self._holding = True

    def release(self, outcome: str = "completed") -> None:
        """End the pending retains; only the outcome `completed` stores them."""
        with self._lock:
            self._holding = False
            for bank in self._banks.values():
                _finish(bank, outcome)

    def _route(self, request: Request) -> Reply:
        url = urlsplit(request.target)
        query = dict(parse_qsl(url.query))
        with self._lock:
            match request.method, [unquote(part) for part in url.path.split("/")[1:]]:
                case "GET", ["version"]:
                    return Reply(200, {"api_version": "1.2.0"})
                case "GET", ["v1", "default", "banks"]:
                    names = [name for name in self._banks if query.get("q", "") in name]
                    return Reply(200, _page("banks", [{"bank_id": n} for n in names], query))
                case "DELETE", ["v1", "default", "banks", name]:
                    self._banks.pop(name, None)
                    return Reply(200, {"success": True})
                case method, ["v1", "default", "banks", name, *path]:
                    return self._in_bank(name, (method, *path), request.body or query)
        return _refusal(404, "Not Found")

    def _in_bank(self, name: str, route: tuple[str, ...], given: Json) -> Reply:
        if route == ("POST", "memories"):
            return self._retain(name, given)
        if route[:-1] == ("GET", "operations"):
            operation = self._banks.get(name, _Bank(name)).operations.get(route[-1])
            return Reply(200, _status(operation) if operation else {"status": "not_found"})
        if route in {("POST", "reflect"), ("PATCH", "config")}:
            self._banks.setdefault(name, _Bank(name))
        if route == ("POST", "memories", "recall") and not _words(given["query"]):
            return _refusal(422, "query must contain at least one word character")
        if name not in self._banks:
            return _refusal(404, f"Bank '{name}' not found")
        return _serve(self._banks[name], route, given)

    def _retain(self, name: str, given: Json) -> Reply:
        items = given["items"]
        if name.startswith("_") or len(name.encode()) > 192:
            return _refusal(400, "Invalid bank id")
        if not all(item["content"].strip() for item in items):
            return _refusal(422, "content cannot be empty")
        bank = self._banks.setdefault(name, _Bank(name))
        reply = {"success": True, "bank_id": name, "items_count": len(items), "async": False}
        if not given.get("async"):
            bank.store(items)
            return Reply(200, reply)
        operation = given.get("operation_id") or str(uuid.uuid4())
        if operation not in bank.operations:
            bank.operations[operation] = _Operation("batch_retain", items)
            bank.operations[str(uuid.uuid4())] = _Operation("retain", items)
        if not self._holding:
            _finish(bank, "completed")
        return Reply(200, reply | {"async": True, "operation_id": operation})


def _serve(bank: _Bank, route: tuple[str, ...], given: Json) -> Reply:
    match route:
        case ("POST", "memories", "recall"):
            results = [{"id": each.id, "text": each.text} for each in _search(bank, given)]
            return Reply(200, {"results": results})
        case ("POST", "reflect"):
            return Reply(200, {"text": "\n".join(each.text for each in _search(bank, given))})
        case ("GET" | "PATCH", "config"):
            bank.config |= given.get("updates", {})
            return Reply(200, {"bank_id": bank.name, "config": dict(bank.config)})
        case ("GET", "llm-requests" | "audit-logs" | "mental-models") | ("GET", "memories", "list"):
            return Reply(200, _page("items", [], given))
        case (method, "operations", *path):
            return _serve_operations(bank, (method, *path), given)
    return _serve_documents(bank, route, given)


def _serve_operations(bank: _Bank, route: tuple[str, ...], given: Json) -> Reply:
    match route:
        case ("GET",):
            found = [
                {"id": name, "status": each.status, "created_at": each.created_at}
                | {"document_id": each.items[0].get("document_id")}
                for name, each in reversed(bank.operations.items())
                if given.get("type", each.type) == each.type
                and given.get("status", each.status) == each.status
            ]
            return Reply(200, _page("operations", found, given))
        case ("DELETE", name, "delete") if name in bank.operations:
            if bank.operations[name].status == "pending":
                return _refusal(409, "Operation cannot be deleted")
            del bank.operations[name]
            return Reply(200, {"success": True})
    return _refusal(404, "Not Found")


def _serve_documents(bank: _Bank, route: tuple[str, ...], given: Json) -> Reply:
    match route:
        case ("GET", "documents"):
            found = [
                _describe(each) | bank.details[name]
                for name, each in bank.documents.items()
                if given.get("q", "").lower() in f"{name}\n{each.text}".lower()
                and ("tags" not in given or given["tags"] in each.tags)
                and given.get("start_date", "") <= bank.details[name]["updated_at"]
            ]
            return Reply(200, _page("items", found, given))
        case ("GET", "documents", name) if name in bank.documents:
            document = bank.documents[name]
            text = {"original_text": document.text}
            return Reply(200, _describe(document) | bank.details[name] | text)
        case ("PATCH", "documents", name) if name in bank.documents:
            bank.documents[name] = replace(bank.documents[name], tags=tuple(given["tags"]))
            bank.details[name]["retain_params"]["observation_scopes"] = given["observation_scopes"]
            return Reply(200, {"success": True})
        case ("DELETE", "documents", name) if name in bank.documents:
            del bank.documents[name]
            return Reply(200, {"success": True, "document_id": name})
    return _refusal(404, "Not Found")


def _finish(bank: _Bank, outcome: str) -> None:
    for operation in bank.operations.values():
        if operation.status == "pending":
            operation.status = outcome
            if (outcome, operation.type) == ("completed", "retain"):
                bank.store(operation.items)


def _params(item: Json) -> Json:
    kept = {name: item.get(name) for name in ("context", "observation_scopes")}
    return kept | {"event_date": item.get("timestamp") or _now()}


def _status(operation: _Operation) -> Json:
    contents = [item | _params(item) for item in operation.items]
    has_body = operation.type == "retain"
    return {
        "status": operation.status,
        "task_payload": {"contents": contents} if has_body else None,
    }


def _matches(tags: set[str], rule: Json) -> bool:
    if "not" in rule:
        return not _matches(tags, rule["not"])
    wanted, mode = set(rule["tags"] or ()), rule["match"]
    if not wanted or (not tags and not mode.endswith("_strict")):
        return True
    return wanted <= tags if mode.startswith("all") else bool(wanted & tags)


def _search(bank: _Bank, given: Json) -> list[StoredDocument]:
    words = _words(given["query"])
    plain = {"tags": given.get("tags"), "match": given.get("tags_match", "any")}
    found = [
        document
        for document in bank.documents.values()
        if words & _words(document.text)
        and all(_matches(set(document.tags), rule) for rule in given.get("tag_groups") or [plain])
    ]
    return sorted(found, key=lambda document: -len(words & _words(document.text)))


def _describe(document: StoredDocument) -> Json:
    return {
        "id": document.id,
        "bank_id": document.bank,
        "tags": document.tags,
        "document_metadata": document.metadata,
    }


def _page(name: str, items: list[Json], query: Json) -> Json:
    offset, limit = int(query.get("offset", 0)), int(query.get("limit", 100))
    return {name: items[offset : offset + limit], "total": len(items)}


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _refusal(status: int, detail: str) -> Reply:
    return Reply(status, {"detail": detail})
