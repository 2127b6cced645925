"""A stand-in for the Hindsight server: the part of its API that Hermes' providers use, in memory.

It extracts no facts: recall returns the documents that share a word with the query. The contract
tests hold it to the real server's behaviour.
"""

import re
import threading
import uuid
from dataclasses import dataclass, field, replace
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


@dataclass
class _Operation:
    items: list[Json]
    status: str = "pending"


@dataclass
class _Bank:
    name: str
    documents: dict[str, StoredDocument] = field(default_factory=dict)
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
        if route[:2] == ("GET", "operations"):
            operation = self._banks.get(name, _Bank(name)).operations.get(route[-1])
            return Reply(200, {"status": operation.status if operation else "not_found"})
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
        bank.operations.setdefault(operation, _Operation(items))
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
        case ("GET", "documents"):
            found = [each for each in bank.documents.values() if given.get("q", "") in each.id]
            return Reply(200, _page("items", [_describe(each) for each in found], given))
        case ("GET", "documents", name) if name in bank.documents:
            document = bank.documents[name]
            return Reply(200, _describe(document) | {"original_text": document.text})
        case ("DELETE", "documents", name) if name in bank.documents:
            del bank.documents[name]
            return Reply(200, {"success": True, "document_id": name})
    return _refusal(404, "Not Found")


def _finish(bank: _Bank, outcome: str) -> None:
    for operation in bank.operations.values():
        if operation.status == "pending":
            operation.status = outcome
            if outcome == "completed":
                bank.store(operation.items)


def _search(bank: _Bank, given: Json) -> list[StoredDocument]:
    words, wanted = _words(given["query"]), set(given.get("tags") or ())
    mode = given.get("tags_match", "any")

    def visible(tags: set[str]) -> bool:
        if not wanted or (not tags and not mode.endswith("_strict")):
            return True
        return wanted <= tags if mode.startswith("all") else bool(wanted & tags)

    found = [d for d in bank.documents.values() if visible(set(d.tags)) and words & _words(d.text)]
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
