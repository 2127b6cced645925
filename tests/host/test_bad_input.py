"""Odd input gets an answer that the model can act on, and never blocks what follows."""

import pytest

from hermes_scope.core.text import CUT_MARK, MAX_CHARACTERS


@pytest.fixture
def chat(profile):
    return profile.chat()


@pytest.mark.parametrize(
    ("tool", "arguments", "words"),
    [
        ("remember", {}, "content: Field required"),
        ("remember", {"content": "  "}, "content: Field required"),
        ("remember", {"content": {"a": 1}}, "content: Input should be a valid string"),
        (
            "remember",
            {"content": "x", "importance": "high"},
            "importance: Input should be a valid n",
        ),
        ("remember", {"content": "x", "importance": float("nan")}, "importance"),
        ("remember", {"content": "x", "scope": "all"}, "'global' or 'session'"),
        ("remember", {"content": "x", "valid_until": "soon"}, "ISO date"),
        ("remember", {"content": "x", "metadata": "x"}, "metadata"),
        ("remember", {"content": "x" * (MAX_CHARACTERS + 1)}, "1,000,000 characters"),
        ("remember", ["x"], "JSON object"),
        ("recall", {"query": "x", "limit": -1}, "limit"),
        ("update", {"memory_id": "x"}, "content or importance"),
        ("triple_add", {"subject": "a", "predicate": "b"}, "object: Field required"),
        (
            "triple_add",
            dict.fromkeys(["subject", "predicate", "object", "valid_until"], "2001"),
            "before",
        ),
    ],
)
def test_wrong_arguments_are_named(profile, chat, tool, arguments, words):
    """And nothing is stored."""
    reply = chat.manager.handle_tool_call(f"mnemosyne_{tool}", arguments)
    assert reply.startswith('{"error"')
    assert words in reply
    chat.shut_down()
    assert profile.memories() == profile.triples() == []


def test_arguments_as_models_send_them_work(chat):
    """Numbers in quotes, blanks for what is not needed, and a date that means never."""
    chat.remember("tea", importance="0.9", valid_until="", metadata=None, veracity="high")
    assert chat.triple("Ada", "age", 42)["status"] == "stored"
    chat.remember("more tea", valid_until="9999-12-31T23:59:59-05:00")
    assert sorted(chat.recall("tea", limit="3", vec_weight=None)) == ["more tea", "tea"]


@pytest.mark.parametrize(
    "text",
    [
        "\ud83d",
        "a\0b",
        '" OR * NEAR(x) content:^ -',
        "'); DROP TABLE x;--",
        "🐈‍⬛",
        "%_\\",
        "{0}",
        "data:,",
    ],
)
def test_odd_text_blocks_nothing(profile, chat, text):
    """It is stored as text, can be searched for, and later writes go through."""
    chat.say(text, text)
    chat.say(" ", "")
    chat.remember(text, metadata={text: text})
    assert "error" not in chat.triple(text, text, text)
    assert "error" not in chat.call("mnemosyne_recall", query=text)
    chat.switch(text)
    chat.say("an ordinary turn")
    assert "ordinary turn" in profile.chat("later").begin(f"{text}. Which turn was ordinary?")
    stored = text.replace("\0", "\ufffd").replace("\ud83d", "\ufffd")
    assert {stored, f"[USER] {stored}", f"[ASSISTANT] {stored}"} < {
        m[2] for m in profile.memories()
    }
    assert chat.warnings == []


def test_a_turn_past_the_limit_is_stored_cut_and_marked(profile, chat):
    """What is kept is still found, to its end."""
    text = ("1234567 " * MAX_CHARACTERS)[: MAX_CHARACTERS - 9] + " zeppelin and much more"
    chat.say(text, "")
    assert "zeppelin" in chat.recall("zeppelin")[0]
    assert profile.memories()[0][2] == f"[USER] {text[:MAX_CHARACTERS]}{CUT_MARK}"


def test_a_memory_at_the_limit_is_stored_whole(profile, chat):
    """Mnemosyne would move it out of the bank, and its extractors would take days on the digits."""
    text = "7" * MAX_CHARACTERS
    chat.remember(text, extract=True, extract_entities=True)
    chat.shut_down()
    assert profile.memories() == [("default", "hermes_s1", text)]
