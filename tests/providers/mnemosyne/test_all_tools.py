"""`tools: all`: Mnemosyne's other tools, each bound to the caller's scope."""

import pytest

from support.chat import dm, query


@pytest.fixture
def chat(profile):
    profile.configure(tools="all")
    return profile.chat("one")


def call(chat, tool, /, **arguments):
    return chat.call(f"mnemosyne_{tool}", **arguments)


def test_get_invalidate_and_validate(profile, chat):
    """Each works on an id that was returned a moment ago."""
    memory = chat.remember("the gate is red")
    assert call(chat, "get", memory_id=memory)["memory"]["content"] == "the gate is red"
    call(chat, "validate", memory_id=memory, action="update", new_content="the gate is blue")
    call(chat, "validate", memory_id=memory, action="attest", validator="ada")
    assert chat.recall("gate") == ["the gate is blue"]
    assert query(profile.bank(), "SELECT validator, validation_count FROM working_memory") == [
        ("ada", 2)
    ]
    assert call(chat, "invalidate", memory_id=memory)["status"] == "invalidated"
    assert chat.recall("gate") == []
    assert call(chat, "stats")["working"]["total"] == 1
    assert (
        call(chat, "validate", memory_id=memory, action="delete")["status"] == "validation_delete"
    )
    assert profile.memories() == []


def test_a_batch_is_all_or_nothing(chat):
    """A failure names its operation."""
    old = chat.remember("old plum")
    good = [{"action": "remember", "content": "new plum"}, {"action": "forget", "memory_id": old}]
    failed = call(chat, "batch", operations=[*good, {"action": "invalidate", "memory_id": "x"}])
    assert (failed["failed_index"], failed["error"]) == (2, "memory_not_found")
    assert call(chat, "batch", operations=good, dry_run=True)["status"] == "dry_run"
    assert chat.recall("plum") == ["old plum"]
    assert [r["status"] for r in call(chat, "batch", operations=good)["results"]] == [
        "stored",
        "deleted",
    ]
    assert chat.recall("plum") == ["new plum"]


def test_consolidation_loses_nothing_and_widens_nothing(profile, chat):
    """Session-only text gets a session-only digest, and a digest goes with what it quotes."""
    public = chat.remember("public plum")
    chat.remember("private plum", scope="session")
    chat.remember("fleeting plum", valid_until="2999")
    assert call(chat, "sleep")["status"] == "no_op"
    assert call(chat, "sleep", force=True)["result"]["items_consolidated"] == 2
    assert sorted(chat.recall("plum")) == ["fleeting plum", "private plum", "public plum"]
    digests = "SELECT content, scope FROM episodic_memory ORDER BY 1"
    assert query(profile.bank(), digests) == [
        ("private plum", "session"),
        ("public plum", "global"),
    ]
    call(chat, "forget", memory_id=public)
    profile.application.drain(60)
    assert query(profile.bank(), digests) == [("private plum", "session")]
    assert not list(profile.home.parent.rglob("*.gguf"))


def test_canonical_facts_and_tasks(chat):
    """Only a slot's current value is recalled, by prefetch too."""
    slot = {"category": "identity", "name": "hometown"}
    for body in ("Bergen", "Tromsø"):
        call(chat, "remember_canonical", body=body, **slot)
    assert call(chat, "recall_canonical", **slot)["result"]["body"] == "Tromsø"
    assert call(chat, "recall_canonical", include_history=True, **slot)["count"] == 2
    assert call(chat, "recall_canonical", query="Troms")["count"] == 1
    assert "Tromsø" in str(call(chat, "model_card", category="identity"))
    assert chat.recall("hometown") == ["hometown: Tromsø"]
    assert "Tromsø" in chat.say("What is my hometown?", "")
    assert call(chat, "forget_canonical", **slot)["retired"]
    assert chat.recall("Tromsø") == []

    call(chat, "task_progress", action="set", task="move", state="packing")
    assert call(chat, "task_progress", action="get", task="move")["state"] == "packing"
    call(chat, "task_progress", action="clear", task="move")
    assert call(chat, "task_progress", action="list")["count"] == 0


def test_the_scratchpad_is_the_sessions_and_links_are_the_banks(chat):
    """A switch changes the one and not the other."""
    call(chat, "scratchpad_write", content="step one")
    call(chat, "graph_link", source_id="a", target_id="b", relationship="caused")
    chat.switch("two")
    assert call(chat, "scratchpad_read")["entries"] == []
    call(chat, "scratchpad_clear")
    assert call(chat, "graph_query", seed_memory_id="a")["results"][0]["memory_id"] == "b"
    chat.switch("one")
    assert call(chat, "scratchpad_read")["entries_count"] == 1


def test_a_bank_survives_export_and_import(chat, tmp_path, monkeypatch):
    """An export overwrites no file, and importing twice doubles nothing."""
    path = str(tmp_path / "bank.json")
    chat.remember("a plum")
    chat.triple("plum")
    assert call(chat, "export", output_path=path)["triples_count"] == 1
    assert "exists" in call(chat, "export", output_path=path)["error"]
    monkeypatch.setenv("MNEMOSYNE_BANK", "copy")
    assert "cannot be read" in call(chat, "import", input_path=f"{path}x")["error"]
    for _ in range(2):
        assert call(chat, "import", input_path=path)["status"] == "imported"
    assert sorted(chat.recall("plum")) == ["a plum", "plum is here"]
    assert call(chat, "triple_query")["count"] == 1


def test_the_shared_surface_is_apart_from_every_bank(profile, chat):
    """It is where the stock plugin keeps it."""
    memory = call(chat, "shared_remember", content="prefers plums", kind="preference")["memory_id"]
    assert call(chat, "shared_recall", query="plum")["results"][0]["id"] == memory
    assert call(chat, "shared_stats")["shared_db"].startswith(
        str(profile.home.parent / ".mnemosyne")
    )
    assert chat.recall("plum") == []
    assert call(chat, "shared_forget", memory_id=memory)["status"] == "deleted"


@pytest.mark.parametrize("tool", ["export", "import", "shared_remember", "shared_recall"])
def test_files_and_other_banks_are_the_owners_only(profile, chat, tool):
    """Others are not offered these tools, and are refused if they call them anyway."""
    guest = profile.chat(**dm("7"))
    offered = [schema["name"] for schema in guest.manager.get_all_tool_schemas()]
    assert "mnemosyne_get" in offered
    assert f"mnemosyne_{tool}" not in offered
    assert "owner only" in call(guest, tool)["error"]


def test_canonical_facts_follow_a_renamed_profile(profile):
    """They are filed under the profile's name, which a rename or a clone changes."""
    profile.configure(tools="all")
    slot = {"category": "identity", "name": "name"}
    profile.chat(agent_identity="work").call("mnemosyne_remember_canonical", **slot, body="Ada")
    renamed = profile.chat("s2", agent_identity="office")
    assert renamed.call("mnemosyne_recall_canonical", **slot)["result"]["body"] == "Ada"
