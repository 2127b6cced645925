"""What the gateway wraps around a message is not the person's."""

import asyncio
import base64
import random

import pytest
from agent.context_references import preprocess_context_references
from agent.memory_manager import build_memory_context_block
from agent.skill_commands import _build_skill_message

from hermes_scope.core.speech import answered, spoken
from hermes_scope.core.text import sanitize

NOISE = base64.b64encode(random.Random(0).randbytes(9000)).decode()


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("[Ada] [IMPORTANT: Background process 7 finished]", ""),
        ("[Recent channel messages]\n[Bob] I ski\n\n[New message]\n[Ada] I sail", "[Ada] I sail"),
        ("[kanban] move the launch card to Friday", "[kanban] move the launch card to Friday"),
        ("[kanban] Task t_1 completed.\nTitle: Launch\nAssignee: @ada\nBoard: main\n\nCheck.", ""),
        ("[Thread context — prior:]\nBob: I ski\n[End of thread context]\n\nI sail", "I sail"),
        ("[Content of a.txt]:\nOne.\n\nTwo.\n", "[Attached: a.txt]"),
        ("[Content of a.txt]:\nOne.\n\n\nRead it.\n\nNow.", "Read it.\n\nNow.\n[Attached: a.txt]"),
        ("[Content of a.txt]:\nOne.\n\nRead it.", "Read it.\n[Attached: a.txt]"),
        ("[1 image] My cat\n\n[Image attached at: /x/cat.png]", "My cat\n[Attached: cat.png]"),
        (
            "[1 image] Hi\n\n[Image attached at: a.png]\n" + build_memory_context_block("- I ski"),
            "Hi\n[Attached: a.png]",
        ),
        ("[User attached file: C:\\x\\a.csv]\n\nSum it", "Sum it\n[Attached: a.csv]"),
        ("(The user sent a message with no text content)", ""),
        ("Plan\n\n--- Attached Context ---\n\nnone", "Plan\n\n--- Attached Context ---\n\nnone"),
        ('[Replying to: "[x]"]\n\nyes', "yes"),
        (
            "[System: Ubuntu 22.04]\n\nwhy is apt slow?",
            "[System: Ubuntu 22.04]\n\nwhy is apt slow?",
        ),
    ],
)
def test_only_the_persons_words_are_kept(message, said):
    """And all of them are."""
    assert spoken(message) == said


def test_a_chats_own_skill_is_left_out(profile, tmp_path):
    """With its list of files, as Hermes itself lays it out."""
    skill = {"content": "Be brief.\n\nAlways.", "linked_files": {"scripts": ["a.py", "b.py"]}}
    note = (
        '[IMPORTANT: The "brief" skill is auto-loaded. Follow its instructions for this session.]'
    )
    payload = _build_skill_message(skill, tmp_path, note)
    assert spoken(f"{payload}\n\nI sail.\n\nOften.") == "I sail.\n\nOften."


@pytest.mark.parametrize(
    ("message", "sender", "said"),
    [
        ("[Bob] [Alice] I quit", "Bob", "[Alice] I quit"),
        ("[Alice] I quit", "Bob", "[Alice] I quit"),
        ("[URGENT] the roof leaks", "Bob", "[URGENT] the roof leaks"),
        ("[Bob] [Bob] hello", "Bob", "[Bob] hello"),
        ("[Bob [admin] Ng] hello", "Bob [admin]\n Ng", "hello"),
        ('"Call me"\n\n[Bob] soon', "Bob", '"Call me"\n\nsoon'),
    ],
)
def test_only_the_true_senders_label_is_removed(message, sender, said):
    """Any other is part of what they typed."""
    assert spoken(message, sender) == said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "name", "media_type", "shown"),
    [
        ("DOCUMENT", "doc_1a2b3c4d5e6f_lease.pdf", "application/pdf", "lease.pdf"),
        ("DOCUMENT", "doc_1a2b3c4d5e6f_notes.txt", "text/plain", "notes.txt"),
        ("AUDIO", "doc_1a2b3c4d5e6f_song.mp3", "audio/mpeg", "song.mp3"),
        ("VIDEO", "doc_1a2b3c4d5e6f_clip.mp4", "video/mp4", "clip.mp4"),
        ("VOICE", "audio_1a2b.ogg", "audio/ogg", "audio_1a2b.ogg"),
        ("PHOTO", "img_1a2b.jpg", "image/jpeg", "img_1a2b.jpg"),
    ],
)
def test_an_attachment_leaves_its_caption_and_name(
    profile, monkeypatch, tmp_path, kind, name, media_type, shown
):
    """In a shared chat, as the real gateway prepares the message."""
    from gateway.config import GatewayConfig, Platform
    from gateway.platforms.base import MessageEvent, MessageType
    from gateway.run import GatewayRunner
    from gateway.session import SessionSource

    async def describe(**_):
        return '{"success": true, "analysis": "A [red]\\n\\nboat."}'

    monkeypatch.setattr("tools.vision_tools.vision_analyze_tool", describe)
    runner = GatewayRunner(GatewayConfig(group_sessions_per_user=False, stt_enabled=False))
    monkeypatch.setattr(runner, "_decide_image_input_mode", lambda **_: "text")
    source = SessionSource(Platform.TELEGRAM, "9", chat_type="group", user_id="1", user_name="Ada")
    event = MessageEvent(
        "[URGENT] Keep this",
        MessageType[kind],
        source,
        media_urls=[str(tmp_path / name)],
        media_types=[media_type],
        reply_to_message_id="5",
        reply_to_text="Send it [now]\n\nplease",
    )
    sent = asyncio.run(runner._prepare_inbound_message_text(event=event, source=source, history=[]))
    assert spoken(sanitize(sent), "Ada") == f"[URGENT] Keep this\n[Attached: {shown}]"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Sum up @file:cv.txt for me", "Sum up for me\n[Attached: cv.txt]"),
        ("@file:cv.txt @file:a.png", "[Attached: cv.txt, a.png]"),
        ("Read @file:gone.txt", "Read"),
    ],
)
def test_a_file_that_a_message_refers_to_is_not_the_persons_word(profile, tmp_path, typed, said):
    """As Hermes itself expands the reference."""
    (tmp_path / "cv.txt").write_text("I am a pilot.\n\nI live in Oslo.\n")
    (tmp_path / "a.png").write_bytes(b"\x89PNG\0")
    sent = preprocess_context_references(typed, cwd=tmp_path, context_length=100_000).message
    assert spoken(sent) == said


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        (f"data:image/png;base64,{NOISE[:200]}", "image/png [encoded data]"),
        (f"iVBORw0KGgo{NOISE[:200]}", "[encoded data]"),
        ("\n".join(NOISE[at : at + 75] for at in range(0, len(NOISE), 75)), "[encoded data]"),
        (f"ssh-rsa AAAAB3NzaC1yc2E{NOISE[:700]}", None),
        ("GATTACA" * 2000, None),
    ],
    ids=["uri", "png", "wrapped", "public key", "gene"],
)
def test_an_encoded_file_is_left_out(pasted, kept):
    """Long strings that a person may ask for again are not."""
    assert spoken(sanitize(f"See {pasted} here")) == f"See {kept or pasted} here"


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (build_memory_context_block("- I <3 bees") + "\n\nYou keep bees.", "You keep bees."),
        ("Yes.\n" + build_memory_context_block("- I keep bees")[:-20], "Yes."),
        ("Yes. <memory-context>\n- I <3 bees\n</memory-context> Bees.", "Yes. Bees."),
        ("Hermes adds a <memory-context>\ntag.", "Hermes adds a <memory-context>\ntag."),
        ("`<memory-context>x</memory-context>`", "`<memory-context>x</memory-context>`"),
    ],
)
def test_a_reply_loses_the_memories_that_it_echoes(reply, said):
    """Or they would be recalled, echoed and stored again. Talk about the tag stays."""
    assert answered(reply) == said
