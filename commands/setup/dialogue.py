"""What setup says and asks."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from rich.prompt import Confirm, Prompt

from hermes_scope.commands import output
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.moving import Advance


class Terminal:
    """Implements `Dialogue`."""

    def __init__(self, *, can_ask: bool, json: bool) -> None:
        self.can_ask = can_ask
        self._json = json
        self._said: dict[str, list[str]] = {"done": [], "note": [], "fault": []}
        self._left: list[dict[str, str]] = []

    def did(self, text: str) -> None:
        self._say("done", text, "")

    def note(self, text: str) -> None:
        self._say("note", text, "yellow")

    def fault(self, text: str) -> None:
        """Something that failed without stopping the rest."""
        self._say("fault", text, "bold red")

    def leave(self, purpose: str, options: str, command: str = "setup") -> None:
        """Name the options that would do what has not been done."""
        self._left.append({"purpose": purpose, "command": f"hermes scope {command} {options}"})

    def offer(self, purpose: str, option: str, *, chosen: bool, default: bool = True) -> bool:
        """Whether to do something: chosen by its option, or else agreed to now."""
        if chosen or self.confirm(purpose, default=default):
            return True
        self.leave(purpose, option)
        return False

    def confirm(self, purpose: str, *, default: bool) -> bool:
        """With no one at a terminal, the answer is no."""
        if not self.can_ask:
            return False
        with _asking():
            return Confirm.ask(output.text(f"{purpose}?"), default=default)

    def progress(self, label: str, total: int | None = None) -> AbstractContextManager[Advance]:
        return output.progress(label, total)

    def ask(self, question: str) -> str:
        with _asking():
            return Prompt.ask(output.text(question))

    def finish(self, next_step: str) -> int:
        """Print what is left and what to do now, and return the exit code."""
        if self._json:
            output.as_json({**self._said, "left": self._left, "next": next_step})
        elif self._left:
            output.say("")
            output.say("Left for you to choose:", "bold")
            for each in self._left:
                output.say(f"  {each['purpose']}:")
                output.say(f"    {each['command']}", "cyan")
        if not self._json:
            output.say("")
            output.say(f"Next: {next_step}", "bold")
        return 1 if self._said["fault"] else 0

    def _say(self, kind: str, text: str, style: str) -> None:
        self._said[kind].append(text)
        if not self._json:
            output.say(f"{kind}: {text}", style)


@contextmanager
def _asking() -> Iterator[None]:
    output.say("")
    try:
        yield
    except EOFError:
        raise ScopeError("setup was cut short. It is safe to run it again.") from None
