"""No turn waits for a backlog."""

from hermes_scope import ScopeKey, Turn
from hermes_scope.journal.worker import Worker
from support.chat import query


def test_a_prefetch_leaves_a_long_backlog_to_the_worker(profile, monkeypatch):
    """It still finds the latest turns, and shows none that was undone."""
    start = Worker.start
    monkeypatch.setattr(Worker, "start", lambda worker: None)
    chat, delivery = profile.chat("now"), profile.application.delivery()
    key = ScopeKey(profile.home, "owner", "default", "earlier")
    for text in ("My parrot is called Ossie", "My tortoise is called Bramble"):
        delivery.record(key, Turn(text, ""))
    assert "Ossie" in profile.chat("before").begin("What is my parrot called?")
    [(undone,)] = query(
        profile.bank(), "SELECT id FROM working_memory WHERE content LIKE '%Bramble'"
    )
    delivery.retract(profile.home, [undone])
    for text in [*(f"Filler {number}" for number in range(100)), "My gecko is called Pesto"]:
        delivery.record(key, Turn(text, ""))

    assert "Pesto" in chat.begin("What is my gecko called?")
    assert "Bramble" not in chat.begin("What is my tortoise called?")
    assert len(profile.memories()) == 2
    monkeypatch.setattr(Worker, "start", start)
    delivery.start()
