"""What the product assumes of a Hindsight server. The stand-in and the real one must both pass."""

import uuid

import pytest

from support.waiting import wait_until


def retain(hindsight, content, document="d", bank=None, request=(), **item):
    body = {"items": [{"content": content, "document_id": document, **item}], **dict(request)}
    return hindsight.request("POST", "/memories", body, bank=bank)


def retain_as(hindsight, operation, content):
    reply = retain(hindsight, content, request={"async": True, "operation_id": operation})
    assert reply.json()["operation_id"] == operation
    wait_until(lambda: status(hindsight, operation) == "completed")


def status(hindsight, operation):
    return hindsight.request("GET", f"/operations/{operation}").raise_for_status().json()["status"]


def test_a_document_reads_back_as_written(hindsight):
    """Text, tags and metadata return unchanged, which undoing part of a batch relies on."""
    text = '[{"content": "Чай 茶 🍵 \\u0001\\n  tea"}]'
    retain(hindsight, text, tags=["session:a"], metadata={"principal": "owner"})
    [document] = hindsight.documents()
    assert (document.id, document.text, document.tags) == ("d", text, ("session:a",))
    assert document.metadata == {"principal": "owner"}


def test_retaining_again_replaces_the_document_and_its_facts(hindsight):
    """A second retain under one id leaves one document, and nothing of the first is recalled."""
    retain(hindsight, "Alice drinks green tea.")
    retain(hindsight, "Alice drinks black coffee.")
    assert [document.text for document in hindsight.documents()] == ["Alice drinks black coffee."]
    assert "coffee" in hindsight.recalled("Alice drinks")
    assert "green" not in hindsight.recalled("Alice drinks")


def test_append_mode_keeps_both_texts(hindsight):
    """The stock provider's way of writing works, so that it can be checked on the stand-in."""
    assert hindsight.http.get("/version").json()["api_version"] == "1.2.0"
    retain(hindsight, "Alice drinks tea.", update_mode="append")
    retain(hindsight, "Bob drinks coffee.", update_mode="append")
    assert [d.text for d in hindsight.documents()] == ["Alice drinks tea.\nBob drinks coffee."]


def test_a_repeated_operation_does_nothing(hindsight):
    """A late copy of a request cannot bring back a document that was deleted since."""
    operation = str(uuid.uuid4())
    retain_as(hindsight, operation, "Alice drinks tea.")
    assert hindsight.request("DELETE", "/documents/d").status_code == 200
    retain_as(hindsight, operation, "Alice drinks tea.")
    assert hindsight.documents() == []
    assert hindsight.recalled("Alice") == ""


def test_an_unknown_operation_is_not_found_and_makes_no_bank(hindsight):
    """The request that probes a server succeeds, and leaves no trace."""
    assert status(hindsight, uuid.UUID(int=0)) == "not_found"
    assert hindsight.banks() == []


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/memories/recall", {"query": "tea"}),
        ("GET", "/documents", None),
        ("GET", "/documents/d", None),
        ("DELETE", "/documents/d", None),
    ],
)
def test_a_bank_with_no_writes_is_404(hindsight, method, path, body):
    """Its refusal has the `detail` that tells it from a proxy's."""
    reply = hindsight.request(method, path, body)
    assert (reply.status_code, "detail" in reply.json()) == (404, True)


def test_what_is_never_accepted(hindsight):
    """Empty content, a query with no word and a reserved or overlong bank name are refused."""
    retain(hindsight, "Alice drinks tea.")
    assert retain(hindsight, " ").status_code == 422
    assert hindsight.request("POST", "/memories/recall", {"query": "???"}).status_code == 422
    assert retain(hindsight, "tea", bank="_reserved").status_code == 400
    assert retain(hindsight, "tea", bank="x" * 193).status_code == 400


@pytest.mark.parametrize(("match", "untagged"), [("any", True), ("any_strict", False)])
def test_only_strict_tag_matches_leave_out_untagged_memories(hindsight, match, untagged):
    """Tags filter recall, and memories under other tags never match."""
    for name, tags in {"Alice": ["mine"], "Bob": ["other"], "Carol": []}.items():
        retain(hindsight, f"{name} drinks green tea.", document=name, tags=tags)
    recalled = hindsight.recalled("green tea", tags=["mine"], tags_match=match, types=["world"])
    assert [name in recalled for name in ("Alice", "Bob", "Carol")] == [True, False, untagged]


def test_documents_are_listed_by_id_in_pages(hindsight):
    """`q` selects by id, and `offset` continues where `limit` stopped."""
    for name in ("note-1", "note-2", "note-3", "other"):
        retain(hindsight, "Alice drinks tea.", document=name)
    pages = [hindsight.request("GET", "/documents", q="note-", limit=2, offset=n) for n in (0, 2)]
    listed = [document["id"] for page in pages for document in page.json()["items"]]
    assert sorted(listed) == ["note-1", "note-2", "note-3"]


def test_deleting_a_bank_can_be_repeated(hindsight):
    """The bank is gone, and a second delete is no error."""
    retain(hindsight, "Alice drinks tea.")
    assert [hindsight.request("DELETE").status_code for _ in range(2)] == [200, 200]
    assert hindsight.banks() == []
