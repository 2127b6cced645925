"""Search by meaning, with a real model that arrives late, or never."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from mnemosyne.core import embeddings
from mnemosyne.core.beam import BeamMemory

from hermes_scope.providers.mnemosyne import embedder
from hermes_scope.search.passages import IDLE
from support import minilm
from support.chat import dm, query
from support.services import CACHE
from support.waiting import wait_until

pytestmark = pytest.mark.live

DOG, ABOUT_THE_DOG = "My dog is called Rex", "Do I have a hound?"
CAR, ABOUT_THE_CAR = "I drive an old Corolla", "Which automobile do I own?"


class Download:
    """Stands between Mnemosyne and its model, to hold the load up or to fail it."""

    def __init__(self, model):
        self.model, self.fault = model, None
        self.begun, self.may_end = threading.Event(), threading.Event()

    def __call__(self, **_):
        self.begun.set()
        assert self.may_end.wait(120)
        if self.fault:
            raise self.fault
        return self.model


@pytest.fixture(scope="module")
def model():
    return minilm.load(CACHE / "models")


@pytest.fixture
def download(profile, model, monkeypatch, tmp_path):
    """Mnemosyne as in a new process that is set to use the small model."""
    held = Download(model)
    monkeypatch.delenv("MNEMOSYNE_NO_EMBEDDINGS")
    monkeypatch.setattr(embeddings, "_DEFAULT_MODEL", minilm.NAME)
    monkeypatch.setattr(embeddings, "_FASTEMBED_CACHE_DIR", str(tmp_path / "models"))
    monkeypatch.setattr(embeddings, "_embedding_model", None)
    monkeypatch.setattr(embeddings, "TextEmbedding", held)
    embeddings._embed_query_cached.cache_clear()
    yield held
    held.may_end.set()
    profile.restart()


@pytest.fixture
def chat(profile, download):
    """A chat whose model has loaded."""
    download.may_end.set()
    started = profile.chat()
    wait_until(lambda: profile.application.mnemosyne.embedder().model)
    return started


def embedded(profile, chat, count):
    """Wait until a bank has this many vectors, and none of its passages lacks one."""
    chat.recall("anything")
    counts = (
        "SELECT count(*), count(vector) FROM scope_passages LEFT JOIN scope_vectors ON id=passage"
        f" WHERE NOT marks & {IDLE}"
    )
    wait_until(lambda: query(profile.bank(), counts) == [(count, count)])


def is_same_direction(stored, vector):
    stored = np.array(json.loads(stored))
    return stored @ vector > 0.999 * np.linalg.norm(stored)


def saved_notices(profile):
    profile.application.notices().save()
    return " ".join(text for (text,) in query(profile.journal, "SELECT text FROM scope_notices"))


def test_search_is_by_keyword_until_the_model_has_loaded(profile, download):
    """No call waits for it, the user is told once, and earlier memories get vectors afterwards."""
    chat = profile.chat()
    assert download.begun.wait(60)
    chat.remember(DOG)
    assert DOG in chat.say("What is my dog called?")
    assert chat.recall(ABOUT_THE_DOG) == []
    chat.say("And what breed is he?")
    download.may_end.set()
    embedded(profile, chat, 3)
    chat.new("two")
    assert DOG in chat.begin(ABOUT_THE_DOG)
    assert len(chat.warnings) == 1
    assert "searched by keyword" in chat.warnings[0]
    assert saved_notices(profile) == ""


def test_a_model_that_cannot_load_is_reported_once_and_tried_again(profile, download, monkeypatch):
    """Memory works meanwhile, `status` has the cause, and recovery needs no restart."""
    monkeypatch.setattr(embedder, "RETRY_AFTER", 0.05)
    download.fault = OSError("the hub is out of reach")
    chat = profile.chat()
    assert download.begun.wait(60)
    chat.remember(DOG)
    assert DOG in chat.begin("dog")
    download.may_end.set()
    wait_until(lambda: "the hub is out of reach" in saved_notices(profile))
    assert DOG in chat.begin("dog")
    download.fault = None
    embedded(profile, chat, 1)
    assert DOG in chat.begin(ABOUT_THE_DOG)
    assert len(chat.warnings) == 1


def test_mnemosynes_own_search_finds_our_vectors(profile, chat):
    """Someone who goes back to the stock plugin keeps search by meaning."""
    chat.remember(DOG)
    embedded(profile, chat, 1)
    [found] = BeamMemory(db_path=profile.bank()).recall("dog")
    assert found["dense_score"] > 0


def test_vectors_that_mnemosyne_made_are_used_as_they_are(profile, chat):
    """Moving in embeds nothing again."""
    chat.remember(CAR)
    embedded(profile, chat, 1)
    beam = BeamMemory(db_path=profile.bank())
    with beam.conn:
        beam.conn.execute(
            "INSERT INTO working_memory (id, content, scope) VALUES (1, 'x', 'global')"
        )
        beam.conn.execute(
            "INSERT INTO memory_embeddings (memory_id, embedding_json, model) VALUES (1, ?, ?)",
            (embeddings.serialize(embeddings.embed([DOG])[0]), minilm.NAME),
        )
    embedded(profile, chat, 2)
    assert chat.recall(ABOUT_THE_DOG)[0] == "x"


def test_an_update_or_a_forget_leaves_no_stale_vector(profile, chat):
    """Neither our search nor Mnemosyne's tables keep the old meaning."""
    memory = chat.remember(DOG)
    embedded(profile, chat, 1)
    assert DOG in chat.begin(ABOUT_THE_DOG)
    chat.call("mnemosyne_update", memory_id=memory, content=CAR)
    assert chat.begin(ABOUT_THE_DOG) == ""
    embedded(profile, chat, 1)
    assert (chat.begin(ABOUT_THE_DOG), CAR in chat.begin(ABOUT_THE_CAR)) == ("", True)
    [(theirs,)] = query(profile.bank(), "SELECT embedding_json FROM memory_embeddings")
    assert is_same_direction(theirs, embeddings.embed([CAR])[0])
    chat.call("mnemosyne_forget", memory_id=memory)
    assert chat.recall(ABOUT_THE_CAR) == []
    tables = query(profile.bank(), "SELECT name FROM sqlite_master WHERE name='vec_working_rowids'")
    for (table,) in [("scope_vectors",), ("memory_embeddings",), *tables]:
        assert query(profile.bank(), f"SELECT 1 FROM {table}") == []


def test_a_memory_changed_while_it_is_embedded_gets_the_new_vector(profile, chat, monkeypatch):
    """The vector of the old text, which arrives after the change, is thrown away."""
    inside, changed, embed = threading.Event(), threading.Event(), embeddings.embed

    def slowly(texts):
        inside.set()
        assert changed.wait(60)
        return embed(texts)

    monkeypatch.setattr(embeddings, "embed", slowly)
    memory = chat.remember(DOG)
    assert inside.wait(60)
    chat.call("mnemosyne_update", memory_id=memory, content=CAR)
    changed.set()
    embedded(profile, chat, 1)
    [(theirs,)] = query(profile.bank(), "SELECT embedding_json FROM memory_embeddings")
    assert is_same_direction(theirs, embed([CAR])[0])
    assert chat.begin(ABOUT_THE_DOG) == ""


def test_meaning_crosses_no_boundary(profile, chat):
    """Another session's private memory, and another person's, stay hidden however near."""
    chat.remember(DOG, scope="session")
    embedded(profile, chat, 1)
    assert chat.recall(ABOUT_THE_DOG) == [DOG]
    stranger = profile.chat("other", **dm("7"))
    stranger.remember(CAR)
    chat.new("two")
    assert DOG not in chat.recall(ABOUT_THE_DOG) + stranger.recall(ABOUT_THE_DOG)


@pytest.mark.parametrize("offset", [0, 1.5])
def test_relevance_holds_whatever_the_models_range(profile, download, model, offset):
    """With a direction added to every vector, unrelated texts score 0.7, as with larger models."""

    class Shifted:
        def embed(self, texts):
            return [vector + offset / np.sqrt(len(vector)) for vector in model.embed(texts)]

    download.model = Shifted()
    download.may_end.set()
    chat = profile.chat()
    for fact in (DOG, CAR, "The meeting room is on the second floor"):
        chat.remember(fact)
    embedded(profile, chat, 3)
    assert chat.begin(ABOUT_THE_DOG).splitlines()[1].endswith(DOG)
    assert chat.begin("What is the capital of Australia?") == ""
    assert chat.begin("Can I substitute honey for sugar?") == ""


def test_the_model_tells_what_kind_of_message_it_is(profile, chat):
    """These messages are not among its examples, and none has a first person."""
    model = profile.application.mnemosyne.embedder().model
    own, general, idle = (
        model.intents.classify(model.query_vector(text).vector)
        for text in ("When is the plumber coming?", "How do bees make honey?", "night night!")
    )
    assert own.personal > 0 > general.personal
    assert idle.idle > max(own.idle, general.idle)


EXIT_WHILE_LOADING = """
import sys, threading, onnxruntime
from pathlib import Path
from support import minilm
from support.chat import Chat
inside, build = threading.Event(), onnxruntime.InferenceSession.__init__
onnxruntime.InferenceSession.__init__ = lambda *a, **k: inside.set() or build(*a, **k)
chat = Chat(Path(sys.argv[1]), "brief")
assert inside.wait(120)
"""


def test_exiting_while_the_model_loads_is_clean(profile, model, monkeypatch):
    """Python would abort if it ended with a thread inside the model's native code."""
    monkeypatch.delenv("MNEMOSYNE_NO_EMBEDDINGS")
    monkeypatch.setenv("MNEMOSYNE_EMBEDDING_MODEL", minilm.NAME)
    monkeypatch.setenv("MNEMOSYNE_EMBEDDING_DIM", str(minilm.DIMENSIONS))  # Version 4 must be told.
    monkeypatch.setenv("MNEMOSYNE_FASTEMBED_CACHE_DIR", str(CACHE / "models"))
    monkeypatch.setenv("PYTHONPATH", str(Path(minilm.__file__).parents[1]))
    command = [sys.executable, "-c", EXIT_WHILE_LOADING, profile.home]
    done = subprocess.run(command, cwd=profile.home, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
