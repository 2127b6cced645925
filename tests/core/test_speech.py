"""What the gateway wraps around a message is not the person's."""

import pytest
from agent.skill_commands import _build_skill_message

from hermes_scope.core.speech import spoken


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("[Ada] [IMPORTANT: Background process 7 finished]", ""),
        ("[Recent channel messages]\n[Bob] I ski\n\n[New message]\n[Ada] I sail", "[Ada] I sail"),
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
