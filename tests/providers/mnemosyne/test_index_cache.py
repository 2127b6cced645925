"""A large bank's index is cached on disk: the same answers, and never a deleted word."""

import shutil
from contextlib import closing

import numpy as np
import pytest

from hermes_scope.providers.mnemosyne import index, indexer, loaded, vectors
from hermes_scope.providers.mnemosyne.bank import PATIENT, Bank
from hermes_scope.providers.mnemosyne.loaded import LoadedIndex
from support.chat import connected
from support.waiting import wait_until

SECRET = "The safe's code is zygomorph"
QUESTIONS = "Who tunes the théorbe?", "how much was the theremin", "zygomorph", "Where is the 房间?"


@pytest.fixture(autouse=True)
def small_banks_are_cached(monkeypatch):
    monkeypatch.setattr(loaded, "_FEWEST_CACHED", 0)
    monkeypatch.setattr(loaded, "_UNCACHED_ROWS", 0)
    monkeypatch.setattr(indexer, "_HEAD_START", 0)


@pytest.fixture
def secret(profile):
    """The id of a memory in a bank whose whole index has been cached."""
    chat = profile.chat("one")
    chat.say("I have taken up the theremin.", "What did it cost?")
    chat.say("Nine hundred euros.")
    chat.say("Anaïs tunes my théorbe, in the 房间 upstairs.")
    saved = chat.call("mnemosyne_remember", content=SECRET)["memory_id"]
    chat.recall("theremin")
    settle(profile)
    assert caches(profile)
    return saved


def caches(profile):
    return list(profile.bank().parent.glob(".cache/*"))


def is_cached(profile, word):
    return any(word.encode() in path.read_bytes() for path in caches(profile))


def settle(profile):
    wait_until(lambda: profile.application.mnemosyne.indexer()._worker is None)


def answers(profile):
    profile.restart()
    chat = profile.chat("two")
    return [chat.call("mnemosyne_recall", query=text)["results"] for text in QUESTIONS]


def test_the_cache_answers_as_the_bank_does(profile, secret, monkeypatch):
    """No passage is read again, but for those that came later, which join their session."""
    monkeypatch.setattr(loaded, "_UNCACHED_ROWS", 1000)
    profile.chat("one").say("It came with a case.")
    read, rows_after = [], index.rows_after

    def noting(*arguments):
        read.extend(rows := rows_after(*arguments))
        return rows

    profile.restart()
    monkeypatch.setattr(index, "rows_after", noting)
    cached = answers(profile)
    assert len(read) == 2
    assert all(cached)
    shutil.rmtree(caches(profile)[0].parent)
    assert answers(profile) == cached


@pytest.mark.parametrize("tool", ["mnemosyne_forget", "mnemosyne_update"])
def test_what_is_removed_leaves_the_cache_and_stays_out(profile, secret, tool):
    """The index in memory still has the word, so it is not the one that is cached next."""
    assert is_cached(profile, "zygomorph")
    chat = profile.chat("two")
    chat.call(tool, memory_id=secret, content="The safe has a key")
    chat.say("I also play the lute.")
    assert chat.recall("zygomorph") == []
    settle(profile)
    assert not is_cached(profile, "zygomorph")
    answers(profile)
    settle(profile)
    assert caches(profile)
    assert not is_cached(profile, "zygomorph")


def test_erasing_a_person_erases_the_cache(profile, secret, scope):
    """The owner's bank is emptied, and not deleted with its folder."""
    profile.shut_down()
    assert scope("erase", "owner", "--yes").code == 0
    assert not caches(profile)


def test_another_programs_deletion_is_followed(profile, secret):
    """At the bank's next use."""
    profile.restart()
    with connected(profile.bank()) as db:
        db.execute("DELETE FROM working_memory WHERE id = ?", (secret,))
    assert profile.chat("two").recall("zygomorph") == []
    settle(profile)
    assert not is_cached(profile, "zygomorph")


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.99])
@pytest.mark.parametrize("is_cut", [True, False])
def test_a_damaged_cache_is_replaced(profile, secret, share, is_cut):
    """A kill leaves it short, and a power cut may leave zeros."""
    whole = answers(profile)
    profile.restart()
    [path] = caches(profile)
    content = path.read_bytes()
    start = int(share * len(content))
    path.write_bytes(content[:start] + (b"" if is_cut else bytes(400) + content[start + 400 :]))
    assert answers(profile) == whole
    settle(profile)
    with np.load(path) as parts:
        assert dict(parts)


def test_a_cache_whose_shapes_are_damaged_is_not_believed(profile, secret):
    """NumPy would read fewer rows, and never reach the checksum."""
    whole = answers(profile)
    profile.restart()
    [path] = caches(profile)
    content = path.read_bytes()
    assert b"'shape': (13," in content
    path.write_bytes(content.replace(b"'shape': (13,", b"'shape': (12,"))
    assert answers(profile) == whole


def test_the_cache_of_another_copy_of_the_bank_is_not_used(profile, secret, tmp_path):
    """An older copy was put back by hand, and other passages have since taken the same ids."""
    profile.restart()
    older = shutil.copy(profile.bank(), tmp_path)
    chat = profile.chat("one")
    chat.say("My kayak is in the shed.", "The kayak, noted.")
    chat.recall("kayak")
    settle(profile)
    profile.restart()
    shutil.copy(older, profile.bank())
    with connected(profile.bank()) as db:
        db.executemany(
            "INSERT INTO working_memory (id, content, source, session_id, scope)"
            " VALUES (?1, ?1, 'user', 'elsewhere', 'global')",
            [("My bicycle is red",), ("My canoe is green",)],
        )
    assert profile.chat("two").recall("bicycle") == ["My bicycle is red"]


def test_a_cache_that_cannot_be_written_costs_no_answer(profile, secret):
    """Here a file is in the way of its folder."""
    whole = answers(profile)
    profile.restart()
    shutil.rmtree(folder := caches(profile)[0].parent)
    folder.touch()
    assert answers(profile) == whole
    assert "notice" not in profile.chat("three").begin("Who tunes the théorbe?")


def test_vectors_are_cached_too(profile, secret):
    """With their model's name, and those that were stored later are added to them."""
    profile.restart()
    chance = np.random.default_rng(0)
    query = vectors.QueryVector("model", vectors.unit(chance.normal(size=8)), 0, 1)

    def store(*passages):
        with bank.writing() as db:
            vectors.store(db, "model", ((n, chance.normal(size=8)) for n in passages))

    def closeness(one):
        one.load(bank.db, stamp)
        one.vectors("model", 8).load(bank.db)
        return one.vectors("model", 8).closeness(query, one.corpus.ids)

    with closing(Bank(profile.bank(), PATIENT)) as bank:
        stamp = index.stamp(bank.db)
        store(1, 3)
        closeness(first := LoadedIndex(stamp))
        first.write_cache(bank)
        store(2)
        cached = LoadedIndex.of(bank, stamp)
        assert cached.vectors("model", 8).size == 2
        np.testing.assert_allclose(closeness(cached), closeness(LoadedIndex(stamp)), atol=1e-6)
        assert LoadedIndex.of(bank, stamp).vectors("another", 8).size == 0
