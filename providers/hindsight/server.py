"""What we ask of a Hindsight server, and what each of its refusals means."""

import re
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from hermes_scope.core.errors import Rejected, ScopeError, Unavailable
from hermes_scope.providers.hindsight.breaker import Breaker
from hermes_scope.providers.hindsight.settings import HindsightSettings
from hermes_scope.providers.hindsight.transport import ApiRequest, NoReply, Response, Transport

Json = dict[str, Any]

_PROBE_SECONDS = 5.0
# No one's bank, so that one bank's fault is never taken for the server's.
_PROBED_BANK = "hermes-scope-probe"
_PAGES = {"items": 1000, "operations": 100}
_TEXT_SEARCH_SINCE = (1, 1)
_QUERY_TOKENS = 500
_NEVER = frozenset({400, 413, 422})
_NOT_NOW = frozenset({401, 429, 503})
_CUT_OFF = frozenset({408, 502, 504})
_MEANINGS = {
    401: "it refuses the key; check HINDSIGHT_API_KEY",
    402: "the account has no credit",
    403: "the key may not do this",
    404: "check api_url",
    413: "the request is too large",
    429: "too many requests",
}


class Server:
    def __init__(self, settings: HindsightSettings, transport: Transport, breaker: Breaker) -> None:
        self._settings = settings
        self._transport = transport
        self._breaker = breaker
        self._version: tuple[int, ...] | None = None

    def check(self) -> None:
        """Raise `Unavailable`, at no cost, if the server is known to be down."""
        self._breaker.check()

    def retain(self, bank: str, item: Json, operation: str) -> str | None:
        """Replace a document. Returns the operation to poll, or None if it is already stored."""
        body = {"items": [item], "async": self._settings.retain_async, "operation_id": operation}
        reply = self._ask(ApiRequest("POST", bank, ("memories",), body))
        # Older servers ignore the id that we chose, and answer with their own.
        return str(reply["operation_id"]) if reply.get("operation_id") else None

    def status(self, bank: str, operation: str) -> str:
        return str((self._ask(ApiRequest("GET", bank, ("operations", operation))))["status"])

    def retains(self, bank: str, status: str = "") -> Iterator[Json]:
        """Describe the operations that hold the body of a retain, newest first."""
        query = {"type": "retain"} | ({"status": status} if status else {})
        for page in self._pages(bank, ("operations",), "operations", query):
            yield from page.get("operations", ())

    def ever_stored(self, bank: str) -> set[str]:
        """The ids of the documents that were retained asynchronously, deleted ones included."""
        query = {"type": "batch_retain", "status": "completed"}
        pages = self._pages(bank, ("operations",), "operations", query)
        return {each.get("document_id") for page in pages for each in page.get("operations", ())}

    def payload(self, bank: str, operation: str) -> Json:
        request = ApiRequest(
            "GET", bank, ("operations", operation), query={"include_payload": "true"}
        )
        return self._ask(request).get("task_payload") or {}

    def delete_operation(self, bank: str, operation: str) -> None:
        self._ask(ApiRequest("DELETE", bank, ("operations", operation, "delete")))

    def recall(self, bank: str, query: str, now: datetime, withheld: Sequence[str]) -> list[Json]:
        """Leaves out memories that have one of the tags `withheld`."""
        settings = self._settings
        tags = {"tags": settings.recall_tags, "match": settings.recall_tags_match}
        body: Json = {
            "query": query,
            "query_timestamp": now.isoformat(),
            "budget": settings.recall_budget,
            "max_tokens": settings.recall_max_tokens,
            "types": settings.recall_types or None,
            "include": {"entities": None},
        }
        if withheld:  # The server takes tags or groups of tags, but not both.
            body["tag_groups"] = [_none_of(withheld), *([tags] if tags["tags"] else [])]
        elif tags["tags"]:
            body |= {"tags": tags["tags"], "tags_match": tags["match"]}
        try:
            reply = self._ask(ApiRequest("POST", bank, ("memories", "recall"), body), optional=True)
        except Rejected:
            # New servers cut a long query and old ones refuse it. A token has at least one byte.
            cut = query.encode()[:_QUERY_TOKENS].decode(errors="ignore")
            if cut == query:
                raise
            return self.recall(bank, cut, now, withheld)
        return list(reply.get("results", ()))

    def reflect(self, bank: str, query: str, withheld: Sequence[str]) -> str:
        body: Json = {"query": query, "budget": self._settings.recall_budget}
        if withheld:  # A mental model sums up the whole bank, whatever its tags.
            body |= {"tag_groups": [_none_of(withheld)], "exclude_mental_models": True}
        return str(self._ask(ApiRequest("POST", bank, ("reflect",), body))["text"] or "")

    def configure(self, bank: str, updates: Mapping[str, str]) -> None:
        self._ask(ApiRequest("PATCH", bank, ("config",), {"updates": updates}))

    def document(self, bank: str, name: str) -> Json:
        """Empty if there is no such document."""
        return self._ask(ApiRequest("GET", bank, ("documents", name)), optional=True)

    def documents(self, bank: str, *, word: str = "", since: str = "", tag: str = "") -> list[Json]:
        """Describe, without their text, the documents that hold a word, have changed or have a tag.

        Others may come too: a server that cannot select them gives all.
        """
        query = {name: value for name, value in (("start_date", since), ("tags", tag)) if value}
        if word and self.version() >= _TEXT_SEARCH_SINCE:
            query["q"] = word
        pages = list(self._pages(bank, ("documents",), "items", query))
        if word and pages[0].get("total_is_estimate"):  # A search stops at some count.
            return self.documents(bank, since=since, tag=tag)
        return list({each["id"]: each for p in pages for each in p.get("items", ())}.values())

    def names(self, bank: str, prefix: str) -> list[str]:
        """The documents whose ids start with `prefix`."""
        pages = self._pages(bank, ("documents",), "items", {"q": prefix})
        found = (each["id"] for page in pages for each in page.get("items", ()))
        return [name for name in found if name.startswith(prefix)]

    def memories(self, bank: str, word: str) -> Iterator[Json]:
        """The facts and observations that hold a word."""
        for page in self._pages(bank, ("memories", "list"), "items", {"q": word}):
            yield from page.get("items", ())

    def memory(self, bank: str, name: str) -> Json:
        return self._ask(ApiRequest("GET", bank, ("memories", name)), optional=True)

    def withdraw(self, bank: str, fact: str) -> None:
        """The server archives a fact that it stops recalling, so its words are overwritten too."""
        body = {"text": "(forgotten)", "context": "", "entities": [], "state": "invalidated"}
        self._ask(ApiRequest("PATCH", bank, ("memories", fact), body))

    def retag(self, bank: str, name: str, tags: Sequence[str]) -> None:
        """The server draws the document's observations again, each with all these tags."""
        body = {"tags": tags, "observation_scopes": "combined"}
        self._ask(ApiRequest("PATCH", bank, ("documents", name), body))

    def may_hold(self, bank: str, collection: str) -> bool:
        """Whether a bank has anything in a collection, or will not say."""
        request = ApiRequest("GET", bank, (collection,), query={"limit": 1})
        try:
            return bool(self._ask(request, optional=True).get("items"))
        except ScopeError:
            return True

    def version(self) -> tuple[int, ...]:
        """Empty, and so less than any, if the server does not say."""
        if self._version is None:
            text = self._ask(ApiRequest("GET", "", ("version",)), optional=True).get(
                "api_version", ""
            )
            self._version = tuple(map(int, re.findall(r"\d+", text)))
        return self._version

    def delete_document(self, bank: str, name: str) -> None:
        self._delete(bank, "documents", name)

    def delete_bank(self, bank: str) -> None:
        self._delete(bank)

    def probe(self) -> None:
        """Ask for an operation that does not exist: cheap, yet it tries the key and database."""
        request = ApiRequest("GET", _PROBED_BANK, ("operations", str(uuid.UUID(int=0))))
        response = self._transport.send(request, min(_PROBE_SECONDS, self._settings.timeout))
        # A key that is confined to other banks gets 403 from a healthy server.
        if not _succeeded(response) and response.status != 403:
            raise Unavailable(_describe(response), retry_after=response.retry_after)

    def refresh_health(self) -> None:
        """Find out now whether the server is down, so that a turn need not."""
        with suppress(Unavailable):
            self._verify()

    def _delete(self, bank: str, *path: str) -> None:
        """A deletion can deadlock with the server's own work on the bank, and then answers 500."""
        from tenacity import Retrying, retry_if_not_exception_type, stop_after_attempt, wait_fixed

        retrying = Retrying(
            retry=retry_if_not_exception_type((Unavailable, Rejected)),
            stop=stop_after_attempt(4),
            wait=wait_fixed(0.5),
            reraise=True,
        )
        retrying(self._ask, ApiRequest("DELETE", bank, path), optional=True)

    def _pages(self, bank: str, path: tuple[str, ...], field: str, query: Json) -> Iterator[Json]:
        offset = 0
        while True:
            place = {"limit": _PAGES[field], "offset": offset}
            page = self._ask(ApiRequest("GET", bank, path, query=query | place), optional=True)
            yield page
            offset += len(page.get(field, ()))
            if not page.get(field) or offset >= page["total"]:
                return

    def _ask(self, request: ApiRequest, *, optional: bool = False) -> Json:
        """`optional` is for a bank or document that may not exist; the answer is then empty."""
        self._breaker.check()
        try:
            return self._answer(request, optional=optional)
        except NoReply:
            self._verify()  # Only this bank may be hanging.
            raise
        except Unavailable as error:
            self._breaker.trip(error, self.probe)
            raise
        except ScopeError:
            # Writes wait for a sick server, but must not wait behind a request that it chokes on.
            self._verify()
            raise

    def _answer(self, request: ApiRequest, *, optional: bool) -> Json:
        response = self._transport.send(request, self._settings.timeout)
        if _succeeded(response):
            return dict(response.body)
        if optional and response.status == 404 and _is_missing(response):
            return {}
        if response.status in _NOT_NOW | _CUT_OFF:
            kind = NoReply if response.status in _CUT_OFF else Unavailable
            raise kind(_describe(response), retry_after=response.retry_after)
        raise (Rejected if response.status in _NEVER else ScopeError)(_describe(response))

    def _verify(self) -> None:
        """Raise `Unavailable`, and refuse later calls, unless the server as a whole is well."""
        self._breaker.check()
        try:
            self.probe()
        except Unavailable as error:
            self._breaker.trip(error, self.probe)
            raise Unavailable(str(error), retry_after=error.retry_after) from None


def _none_of(tags: Sequence[str]) -> Json:
    return {"not": {"tags": tags, "match": "any_strict"}}


def _succeeded(response: Response) -> bool:
    return response.status < 300 and isinstance(response.body, dict)


def _is_missing(response: Response) -> bool:
    """Whether Hindsight itself said 404. A proxy's says nothing about the document."""
    return isinstance(response.body, dict) and "detail" in response.body


def _describe(response: Response) -> str:
    """The server's own explanation is left out, because it quotes the request."""
    meaning = "it is not JSON; check api_url" if response.status < 300 else ""
    meaning = _MEANINGS.get(response.status, meaning)
    return f"Hindsight answered {response.status}" + (f" ({meaning})" if meaning else "")
