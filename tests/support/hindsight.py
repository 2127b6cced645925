"""A Hindsight server for tests, stand-in or real, read directly and not through the product."""

import json
import uuid
from dataclasses import dataclass
from urllib.parse import quote

import httpx

from hermes_scope.testing.hindsight_server import StandIn, StoredDocument
from hermes_scope.testing.unreliable_server import UnreliableServer


def write_config(hermes_home, **settings):
    path = hermes_home / "hindsight" / "config.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(settings), encoding="utf-8")
    return path


def new_bank():
    return f"b{uuid.uuid4().hex[:12]}"


def is_retain(request):
    return request.target.endswith("/memories")


def is_transcript(document):
    """Whether it holds turns that scope stored."""
    return document.id.startswith("scope-") and document.text.startswith('[{"role"')


def once(fault):
    """For a proxy's `fail`: the next retain meets the fault, and no other request does."""
    left = [fault]
    return lambda request: left.pop() if left and is_retain(request) else None


@dataclass(frozen=True)
class Hindsight:
    """The product talks to `proxy`, and the test to `http`. Its banks' names start with `bank`."""

    http: httpx.Client
    proxy: UnreliableServer
    bank: str
    store: StandIn | None

    def settings(self, **changes):
        """A config.json. Observations come some time after facts, so it recalls facts too."""
        types = ["world", "experience", "observation"]
        place = {"mode": "local_external", "api_url": self.proxy.url, "bank_id": self.bank}
        return place | {"recall_types": types} | changes

    def request(self, method, path="", body=None, bank=None, **query):
        url = f"/v1/default/banks/{quote(bank or self.bank)}{path}"
        return self.http.request(method, url, json=body, params=query)

    def banks(self):
        listed = self.http.get("/v1/default/banks", params={"q": self.bank}).json()["banks"]
        return sorted(bank["bank_id"] for bank in listed)

    def documents(self):
        found = []
        for bank in self.banks():
            for listed in self.request("GET", "/documents", bank=bank, limit=10_000).json()[
                "items"
            ]:
                reply = self.request("GET", f"/documents/{quote(listed['id'])}", bank=bank)
                if reply.status_code != 404:  # It was deleted after it was listed.
                    found.append(_stored(reply.raise_for_status().json()))
        return found

    def turns(self):
        """(bank, tags, the user's words) for each stored turn, in the order they were said."""
        said = [
            (message["timestamp"], document.bank, set(document.tags), message["content"])
            for document in self.documents()
            if is_transcript(document)
            for message in json.loads(document.text)
            if message["role"] == "user"
        ]
        said.sort(key=lambda turn: turn[0])
        return [(bank, tags, words.removeprefix("User: ")) for _, bank, tags, words in said]

    def words(self):
        return [words for _, _, words in self.turns()]

    def payloads(self):
        """The requests that the server's operations still hold, as one text."""
        return "\n".join(
            json.dumps(
                self.request(
                    "GET", f"/operations/{each['id']}", bank=bank, include_payload=True
                ).json(),
                ensure_ascii=False,
            )
            for bank in self.banks()
            for each in self.request("GET", "/operations", bank=bank, limit=100).json()[
                "operations"
            ]
        )

    def recalled(self, query, **options):
        """All that the server recalls for a query, as one text."""
        reply = self.request("POST", "/memories/recall", {"query": query, **options})
        return "\n".join(result["text"] for result in reply.json().get("results", ()))

    def sent(self, ending):
        """The bodies that the product posted to paths with this ending."""
        return [r.body for r in self.proxy.requests if r.body and r.target.endswith(ending)]


def _stored(document):
    return StoredDocument(
        document["bank_id"],
        document["id"],
        document["original_text"],
        tuple(document["tags"]),
        document["document_metadata"] or {},
    )
