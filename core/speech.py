"""Tell a person's words, and the model's, from what Hermes sends in their name."""

import re
from typing import NamedTuple

_HERMES_NOTICE = re.compile(
    r"\s*+(?:\[[^\]\n]{1,240}\] )?"  # In a shared chat, the sender's name comes first.
    r"\[(?:ASYNC DELEGATION |IMPORTANT: (?:Background process|MCP servers|Watch)"
    r"|Background process |Continuing toward (?:your standing goal|this kanban task)"
    r"|Session was just handed off|CONTEXT COMPACTION"
    r"|kanban\] [^\n]++\n[^\n]++\n[^\n:]++: @"  # Its words are translated, but not its layout.
    r"|/learn\] |The work looks complete, but the task is still open\])"
)
_END = r"\](?=\n\n|\s*+\Z)"
# What Hermes puts before a message. Each form has at most one group: the name of a file.
_PREFACE = re.compile(
    rf"""\s*+(?:
        \[(?:System\ note:|System:\ The\ |Note:\ model\ was\ just\ switched|Voice\ channel\ now:
            |USER\ INITIATED\ SKILLS\ RELOAD|Triggering\ message\ id:
            |IMPORTANT:\ You\ are\ running\ as\ a\ scheduled\ cron\ job) .*?{_END}
        | \[Replying\ to(?:\ your\ previous\ message)?:\ " .{{0,2000}}?"{_END}
        | \[Thread\ context\ — .*? \n\[End\ of\ thread\ context\]
        | \[The\ user\ sent\ an?\ (?:(?:text\ )?document|(?:audio\ file|video)\ attachment):
            \ '([^'\n]++)'\.\ [^\n]*?{_END}
        | \[The\ user\ (?:sent|attached)\ an\ image .*?
            vision_analyze\ (?:with|using)\ image_url:\ ([^\n]{{1,1000}}?)(?:\ ~)?{_END}
        | \[The\ user\ sent\ a\ voice\ message:\ ([^\n]+?)(?:\ \(duration:[^)\n]*+\))?{_END}
        | \[The\ user\ sent\ an?\ (?:animated\ )?(sticker) .*?{_END}
        | \[(voice\ message)\ could\ not\ be\ transcribed\]
        | \[User\ (?:sent|attached)\ (?:an?\ )?(?:image|audio|video|file|PDF):\ ([^\n]+?)\](?!\S)
        | \[\d++\ images?\](?=.*\n\[Image\ attached)
        | \(The\ user\ sent\ a\ message\ with\ no\ text\ content\)
    )\s*+""",
    re.VERBOSE | re.DOTALL,
)
# What it puts after one, on lines of their own.
_POSTSCRIPT = re.compile(
    r"^(?:\[Image attached(?: at)?: ([^\n]+)\]|\[Replied-to \w+ '([^'\n]++)' saved at: [^\n]+\]"
    r"|\[The user attempted to send a [^\n]+\]|\[The user shared a (location) pin\.\]"
    r"|Ask what they'd like to find nearby \([^\n]+"
    r"|What do you see in this image\?(?=\n\n\[Image attached))$\n?",
    re.MULTILINE,
)
_NEW_MESSAGE = "\n\n[New message]\n"
# A chat's own skill comes before its first message: its text, its folder, and notes on it.
_SKILL = re.compile(
    r"\[IMPORTANT: The \"[^\"\n]*\" skill is auto-loaded\."
    r".*\n\[Skill directory: [^\n]*\n[^\n]*\n\n"
    r"(?:(?:\[Skill |\[This skill has|Load any of these)(?:[^\n]+\n)+\n)*",
    re.DOTALL,
)
_TRANSCRIPTS = re.compile(r'(?:"[^\n]*"\n\n)*')
_INLINED_FILE = re.compile(r"\[Content of ([^\n\]]++)\]:\n")
_REFERENCES = re.compile(
    r"(?:\A|\n\n)--- (?:Attached Context ---\n(?=\n[📄📁🧾🌐📎])|Context Warnings ---(?=\n- @))"
)
_REFERENCE = re.compile(
    r"(?<=\n\n)[📄📁🧾🌐📎] (?:@\w+:)?([^\n]{1,500}?) \([^()\n]*+\)(?:$| —)", re.MULTILINE
)
_DATA_URI = re.compile(r"data:([\w.+/-]{0,100}+)(?:;[\w=.-]{1,50}){0,3};base64,(?=\[encoded)")
_BASE64 = re.compile(
    r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{60,}+(?:\r?\n[A-Za-z0-9+/]{60,}+)*(?:\r?\n[\w+/]*+=)?=*+"
)
# How PNG, JPEG, GIF, RIFF, PDF, ZIP and gzip files start, in base64.
_FILE_SIGNATURES = ("iVBORw0K", "/9j/", "R0lGOD", "UklGR", "JVBERi", "UEsDB", "H4sI")
_LONGEST_PUBLIC_KEY = 8_000
_MEMORY_BLOCK = re.compile(
    r"<\s*+memory-context\s*+>\s*+\[System note:(?:.*?</\s*+memory-context\s*+>|.*)\s*+"
    r"|\[System note:\s*+The following is recalled memory context[^\]]{0,300}+\]\s*+",
    re.DOTALL | re.IGNORECASE,
)
# One that lacks Hermes' note must be closed, and not be quoted as code.
_BARE_BLOCK = re.compile(
    r"(?<!`)<memory-context>(?:[^<]|<(?!/?memory-context>))*</memory-context>\s*+", re.IGNORECASE
)
_SUMMARY = re.compile(r"\s*+\[(?:CONTEXT COMPACTION|CONTEXT SUMMARY\]:|PRIOR CONTEXT — )")
_MAX_SENDER = 240
_MAX_PREFACES = 100


class _Split(NamedTuple):
    words: str
    files: list[str]


def spoken(message: str, sender: str = "") -> str:
    """The part of a user message that a person wrote, then the names of what they attached.

    `sender` is the name that Hermes gives for the author. In a shared chat Hermes puts it
    before the message, in brackets. That one label is removed, and any other is the person's text.
    """
    message, referenced = _without_references(_MEMORY_BLOCK.sub("", message))
    message, attached = _without_prefaces(message)
    if message.startswith("[") and _NEW_MESSAGE in message:  # What others said in the channel.
        message = message.partition(_NEW_MESSAGE)[2]
    message, more = _without_prefaces(_without_label(message, sender))
    if _HERMES_NOTICE.match(message):
        return ""
    message, inlined = _without_inlined_files(message)
    hinted = [name for match in _POSTSCRIPT.finditer(message) for name in _file_name(match)]
    words = _without_blobs(_POSTSCRIPT.sub("", message))
    if files := dict.fromkeys([*attached, *more, *inlined, *hinted, *referenced]):
        return f"{words.strip()}\n[Attached: {', '.join(files)}]".lstrip()
    return words


def is_summary(message: str) -> bool:
    """Whether a message in Hermes' record is a compression's summary, or has one merged into it."""
    return _SUMMARY.match(message) is not None


def answered(reply: str) -> str:
    """A reply without the recalled memories that the model copied into it, or encoded files."""
    return _without_blobs(_BARE_BLOCK.sub("", _MEMORY_BLOCK.sub("", reply))).strip()


def _without_label(message: str, sender: str) -> str:
    name = " ".join(re.sub(r"[\0-\x1f]", " ", sender).split())  # As Hermes writes it.
    if not name:
        return message
    if len(name) > _MAX_SENDER:
        name = name[: _MAX_SENDER - 3] + "..."
    label = f"[{name}]"
    # A voice note's transcript is the person's own, and comes before the label.
    transcripts = match[0] if (match := _TRANSCRIPTS.match(message)) else ""
    rest = message[len(transcripts) :]
    if rest.startswith(f"{label} ") or rest == label:
        return transcripts + rest[len(label) + 1 :]
    return message


def _without_prefaces(message: str) -> _Split:
    position, files = 0, []
    for _ in range(_MAX_PREFACES):  # Each may read the whole message.
        if not (preface := _PREFACE.match(message, position) or _SKILL.match(message, position)):
            break
        position = preface.end()
        files += _file_name(preface)
    return _Split(message[position:], files)


def _without_references(message: str) -> _Split:
    """Hermes appends what `@file:`, `@diff` and `@url:` refer to."""
    if not (start := _REFERENCES.search(message)):
        return _Split(message, [])
    return _Split(message[: start.start()], _REFERENCE.findall(message, start.start()))


def _without_inlined_files(message: str) -> _Split:
    """Chat adapters put a text file before its caption, with only a blank line between them."""
    if not _INLINED_FILE.match(message):
        return _Split(message, [])
    headers = list(_INLINED_FILE.finditer(message))
    last = message[headers[-1].end() :]
    # Most files end in a line break, which shows where the caption starts or that there is none.
    _, gap, caption = last.rpartition("\n\n\n" if "\n\n\n" in last else "\n\n")
    return _Split(caption if gap and not last.endswith("\n") else "", [h[1] for h in headers])


def _without_blobs(text: str) -> str:
    def shorten(match: re.Match[str]) -> str:
        blob = match[0]
        # A gene or a long number uses few of base64's 64 characters.
        is_encoded = len(blob) > _LONGEST_PUBLIC_KEY and len(set(blob)) > 32
        is_file = blob.startswith(_FILE_SIGNATURES) or text.endswith(";base64,", 0, match.start())
        return "[encoded data]" if is_encoded or is_file else blob

    return _DATA_URI.sub(r"\1 ", _BASE64.sub(shorten, text))


def _file_name(note: re.Match[str]) -> list[str]:
    return [re.split(r"[/\\]", note[note.lastindex])[-1]] if note.lastindex else []
