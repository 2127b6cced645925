"""What setup says and asks."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.prompt import Confirm, Prompt

from hermes_scope.commands import output
from hermes_scope.commands.setup.choices import Choices
from hermes_scope.core.errors import ScopeError


class Dialogue:
    def __init__(self, choices: Choices) -> None:
        self.can_ask = choices.ask
        self._json = choices.json
        self._said: dict[str, list[str]] = {"done": [], "note": [], "fault": []}
        self._left: list[dict[str, str]] = []

    def did(self, text: str) -> None:
        self._say("done", text, "")

    def note(self, text: str) -> None:
        self._say("note", text, "yellow")

    def fault(self, text: str) -> None:
        """Something that failed without stopping the rest."""
        self._say("fault", text, "bold red")

    def leave(self, purpose: str, options: str) -> None:
        """Name the options that would do what has not been done."""
        self._left.append({"purpose": purpose, "command": f"hermes scope setup {options}"})

    def offer(self, purpose: str, option: str, *, chosen: bool, default: bool = True) -> bool:
        """Whether to do something: chosen by its option, or else agreed to now."""
        if not chosen and self.can_ask:
            with _asking():
                chosen = Confirm.ask(output.text(f"{purpose}?"), default=default)
        if not chosen:
            self.leave(purpose, option)
        return chosen

    def ask(self, question: str) -> str:
        with _asking():
            return Prompt.ask(output.text(question))

    def finish(self) -> int:
        """Print what is left, and return the exit code."""
        if self._json:
            output.as_json({**self._said, "left": self._left})
        elif self._left:
            output.say("")
            output.say("Left for you to choose:", "bold")
            for each in self._left:
                output.say(f"  {each['purpose']}:")
                output.say(f"    {each['command']}", "cyan")
        return 1 if self._said["fault"] else 0

    def _say(self, kind: str, text: str, style: str) -> None:
        self._said[kind].append(text)
        if not self._json:
            output.say(f"{kind}: {text}", style)


def memories(number: int, kind: str = "") -> str:
    return output.counted(number, f"{kind} memory".strip(), f"{kind} memories".strip())


@contextmanager
def _asking() -> Iterator[None]:
    output.say("")
    try:
        yield
    except EOFError:
        raise ScopeError("setup was cut short. It is safe to run it again.") from None
