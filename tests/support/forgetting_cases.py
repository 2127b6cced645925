"""Conversations in which something is forgotten, and how they are played through the real tools.

A case begins with `# name`. Each line is a step, and an indented line continues the one above.

    user:, reply:    the two sides of a turn          new    another session
    save:, triple:   the model saves something        fact:  it saves what is to be forgotten
    forget           it forgets that by its id        forget: WORDS, forget message: ITS START
    update:          it gives that fact a new text
    gone:, kept:     texts that no file or prompt may hold, and that must still be stored
"""

import re
from dataclasses import dataclass
from itertools import count

from support.chat import query

_STEP = re.compile(r"^(\w[\w ]*)(?:: (.*(?:\n  .*)*))?$", re.MULTILINE)


@dataclass(frozen=True)
class Case:
    name: str
    steps: list[tuple[str, str]]
    gone: list[str]
    kept: list[str]

    def play(self, profile):
        """Return the tool's reply."""
        sessions = (f"s{number}" for number in count())
        chat, fact = profile.chat(next(sessions)), None
        for step, text in self.steps:
            match step:
                case "new":
                    chat.new(next(sessions))
                case "user":
                    chat.begin(said := text)
                case "reply":
                    chat.finish(said, text)
                case "save":
                    chat.remember(text)
                case "fact":
                    fact = chat.remember(text)
                case "triple":
                    chat.triple(*text.split(" | "))
                case _:
                    outcome = _remove(profile, chat, step, text, fact)
        profile.application.drain(60)
        return outcome

    def leaks(self, profile):
        """What a new session is shown when it asks for it, or any file holds."""
        chat = profile.chat("afterwards")
        shown = chat.manager.build_system_prompt() + chat.begin(f"{', '.join(self.gone)}?")
        files = b"".join(profile.contents().values()).lower()
        return [
            text
            for text in self.gone
            if text.lower() in shown.lower() or text.encode().lower() in files
        ]

    def losses(self, profile):
        stored = "\n".join(content for _, _, content in profile.memories())
        return [text for text in self.kept if text not in stored]


def read(path):
    return [_case(block) for block in path.read_text(encoding="utf-8").strip().split("\n\n")]


def _case(block):
    title, _, rest = block.partition("\n")
    *steps, (_, gone), (_, kept) = [(a, b.replace("\n  ", "\n")) for a, b in _STEP.findall(rest)]
    return Case(title.removeprefix("# "), steps, gone.split(" | "), kept.split(" | "))


def _remove(profile, chat, step, text, fact):
    match step:
        case "update":
            return chat.call("mnemosyne_update", memory_id=fact, content=text)
        case "forget":
            return chat.call("mnemosyne_forget", **{"text": text} if text else {"memory_id": fact})
        case "forget message":
            profile.application.drain(60)
            sql = "SELECT id FROM working_memory WHERE content LIKE ?"
            [(message,)] = query(profile.bank(), sql, f"[USER] {text}%")
            return chat.call("mnemosyne_forget", memory_id=message)
    raise ValueError(f"no step is called {step!r}")
