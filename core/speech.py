"""Tell a person's words from what Hermes sends in their name."""

import re

_HERMES_NOTICE = re.compile(
    r"\s*+(?:\[[^\]\n]{1,100}\] )?"  # In a shared chat, the sender's name comes first.
    r"\[(?:ASYNC DELEGATION |IMPORTANT: (?:Background process|MCP servers|Watch)"
    r"|Background process |Continuing toward (?:your standing goal|this kanban task)"
    r"|Session was just handed off|CONTEXT COMPACTION"
    r"|kanban\] |/learn\] |The work looks complete, but the task is still open\])"
)
_HERMES_PREFACES = re.compile(
    r"(?:\s*+\[(?:System note:|System: The |Note: model was just switched"
    r"|USER INITIATED SKILLS RELOAD"
    r"|Triggering message id:|Replying to(?: your previous message)?: \")"
    r".*?\](?=\n\n|\s*+\Z))+\s*",
    re.DOTALL,
)
_NEW_MESSAGE = "\n\n[New message]\n"
# A chat's own skill comes before its first message: its text, its folder, and notes on it.
_SKILL = re.compile(
    r"(?P<sender>\[[^\]\n]{1,100}\] )?\[IMPORTANT: The \"[^\"\n]*\" skill is auto-loaded\."
    r".*\n\[Skill directory: [^\n]*\n[^\n]*\n\n"
    r"(?:(?:\[Skill |\[This skill has|Load any of these)(?:[^\n]+\n)+\n)*",
    re.DOTALL,
)


def spoken(message: str) -> str:
    """The part of a user message that a person wrote."""
    if preface := _HERMES_PREFACES.match(message):
        message = message[preface.end() :]
    if message.startswith("[") and _NEW_MESSAGE in message:  # What others said in the channel.
        message = message.partition(_NEW_MESSAGE)[2]
    if skill := _SKILL.match(message):
        message = (skill["sender"] or "") + message[skill.end() :]
    return "" if _HERMES_NOTICE.match(message) else message
