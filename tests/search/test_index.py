"""The index in a bank: upgraded, built in the background, and kept true whoever writes."""

import lzma
from pathlib import Path

import pytest

from hermes_scope.providers.mnemosyne import index, indexer
from support.chat import connected, dm, query
from support.waiting import wait_until

RELEASED = Path(__file__).with_name("bank_0.1.0.db.xz")
"""Release 0.1.0 wrote it, with embeddings off."""


def backlog(profile):
    return query(profile.bank(), "SELECT count(*) FROM scope_stale")[0][0]


def write_elsewhere(profile, texts):
    with connected(profile.bank()) as db:
        db.executemany(
            "INSERT INTO working_memory (id, content, source, session_id, scope)"
            " VALUES (hex(randomblob(8)), ?, 'conversation', 'hermes_old', 'global')",
            zip(texts),
        )


def test_a_bank_of_the_last_release_opens_whole(profile):
    """It is stamped and indexed again, and what was private stays so."""
    profile.bank().parent.mkdir(parents=True)
    profile.bank().write_bytes(lzma.decompress(RELEASED.read_bytes()))
    before = profile.memories()
    chat = profile.chat("new")
    assert "assistant: Marigold" in chat.begin("What name did you suggest for my boat?")
    assert "Thursday" in chat.begin("When is my mooring fee due?").splitlines()[1]
    assert chat.recall("Who does Alice manage?") == ["Alice manager of Billing team"]
    assert chat.recall("spare key") == ["The spare key is under the geranium"]
    assert chat.recall("mirror") == []
    assert profile.memories() == before
    assert query(profile.bank(), "SELECT format FROM scope_format") == [(index.FORMAT,)]
    assert query(profile.bank(), "SELECT 1 FROM sqlite_master WHERE name GLOB 'scope_terms*'") == []


def test_an_index_by_other_rules_serves_until_it_is_replaced(profile, monkeypatch):
    """The first session after an upgrade has its profile, and no memory is indexed twice."""
    chat = profile.chat("one")
    chat.say("I'm allergic to peanuts.")
    chat.recall("peanuts")
    write_elsewhere(profile, [f"Filler number {number}" for number in range(200)])
    chat.recall("peanuts")
    wait_until(lambda: not backlog(profile))
    chat.shut_down()
    profile.restart()
    with connected(profile.bank()) as db:
        db.execute("UPDATE scope_format SET analysis = '1.1'")
    indexed = "SELECT count(*), min(id), max(id) FROM scope_passages"
    [(count, _, last)] = query(profile.bank(), indexed)
    monkeypatch.setattr(index, "BATCH", 20)
    chat = profile.chat("two")
    assert "allergic to peanuts" in chat.provider.system_prompt_block()
    wait_until(lambda: not backlog(profile))
    assert query(profile.bank(), indexed) == [(count, last + 1, last + count)]
    assert chat.recall("peanuts") == ["[USER] I'm allergic to peanuts."]


def test_a_bank_of_a_later_release_is_refused(profile):
    """The error says what to do, and the bank is left as it is."""
    chat = profile.chat()
    chat.remember("The spare key is under the geranium")
    chat.shut_down()
    profile.restart()
    with connected(profile.bank()) as db:
        db.execute("UPDATE scope_format SET format = format + 1")
    assert "Upgrade hermes-scope" in profile.chat().call("mnemosyne_recall", query="key")["error"]
    assert query(profile.bank(), "SELECT format FROM scope_format") == [(index.FORMAT + 1,)]


def test_recall_works_while_a_bank_is_indexed(profile, monkeypatch):
    """No turn indexes a backlog. What only our index can find is found once it is built."""
    monkeypatch.setattr(index, "BATCH", 20)
    monkeypatch.setattr(indexer, "_PAUSE", 3600)
    chat = profile.chat("one")
    chat.remember("The ferry is at six")
    chat.recall("ferry")
    fillers = [f"Filler number {number}" for number in range(200)]
    write_elsewhere(profile, ["My kayaks are in the shed", "我的房间在三楼", *fillers])
    chat.say("My paddle is in the loft")
    chat.new("two")
    assert "shed" in chat.begin("Where is my kayak?")
    assert "loft" in chat.begin("Where is my paddle?")
    assert chat.recall("房间") == []
    assert backlog(profile) > len(fillers)
    monkeypatch.setattr(indexer, "_PAUSE", 0)
    profile.restart()
    chat = profile.chat("three")
    chat.recall("ferry")
    wait_until(lambda: not backlog(profile))
    assert chat.recall("房间") == ["我的房间在三楼"]


def test_any_program_that_deletes_a_memory_deletes_its_words(profile):
    """Nor does the copy in memory go on lending them to the turns around it."""
    chat = profile.chat("one")
    chat.say("I have taken up the theremin.")
    chat.say("It cost nine hundred euros.")
    assert len(chat.recall("theremin")) == 2
    with connected(profile.bank()) as db:
        db.execute("DELETE FROM working_memory WHERE content LIKE '%theremin%'")
    assert query(profile.bank(), "SELECT 1 FROM scope_passages WHERE terms LIKE '%theremin%'") == []
    assert chat.recall("theremin") == []


def test_an_edited_request_keeps_its_answer(profile):
    """Both halves of the turn are indexed again, after the turns that followed it."""
    chat = profile.chat("one")
    chat.say("Suggest a title for my talk", "Small Queues")
    chat.say("Suggest a wine", "Vinho verde")
    chat.recall("talk")
    with connected(profile.bank()) as db:
        db.execute("UPDATE working_memory SET content = replace(content, 'talk', 'lecture')")
    assert chat.call("mnemosyne_recall", query="lecture")["results"][0]["reply"] == "Small Queues"


@pytest.mark.slow
def test_the_indexes_in_memory_are_bounded(profile, monkeypatch):
    """One that was dropped is read again."""
    monkeypatch.setattr(indexer, "MAX_BYTES", 1)
    chats = {name: profile.chat(name, **dm(name)) for name in ("1", "2", "3")}
    for name, chat in chats.items():
        chat.remember(f"My locker is number {name}")
    for name, chat in [*chats.items()] * 2:
        assert chat.recall("locker") == [f"My locker is number {name}"]
    assert len(profile.application.mnemosyne.indexer()._loaded) == 1
