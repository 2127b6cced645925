"""What people are told of a wrapped provider: each hook's fault once, until that hook works."""

import traceback
from pathlib import PurePath

from hermes_scope.core.backend import Notices
from hermes_scope.core.errors import explain
from hermes_scope.providers.wrapped.source import CannotStart

INITIALIZE = "initialize"


def pinpoint(error: BaseException) -> str:
    """Say what was raised and where. Its message is left out, since it may quote a memory."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{explain(error)} at {PurePath(*PurePath(frame.filename).parts[-2:])}:{frame.lineno}"


class Faults:
    def __init__(self, name: str, notices: Notices) -> None:
        self.name = name
        self._notices = notices
        self._overflowed: set[str] = set()

    def describe(self, hook: str, error: BaseException) -> str:
        if isinstance(error, CannotStart):
            return str(error)
        return f"{self.name} failed in {hook} ({pinpoint(error)}). The call is not repeated."

    def failed(self, principal: str, hook: str, error: BaseException) -> None:
        # Every call tries again to start the provider, and that is still one fault.
        hook = INITIALIZE if isinstance(error, CannotStart) else hook
        self._report(principal, hook, self.describe(hook, error))

    def overdue(self, principal: str, hook: str) -> None:
        text = f"{self.name} is taking too long over {hook}, so Hermes is going on without it."
        self._report(principal, hook, text)

    def worked(self, principal: str, hook: str) -> None:
        self._notices.resolve(self._topic(principal, hook))

    def overflowed(self, principal: str) -> None:
        self._overflowed.add(principal)
        text = f"{self.name} is so far behind that its turns must wait. Restart Hermes to free it."
        self._report(principal, "backlog", text)

    def caught_up(self) -> None:
        while self._overflowed:
            topic = self._topic(self._overflowed.pop(), "backlog")
            self._notices.resolve(topic, f"{self.name} is being given turns again.")

    def _report(self, principal: str, about: str, text: str) -> None:
        self._notices.report(self._topic(principal, about), text, principal)

    def _topic(self, principal: str, about: str) -> str:
        return f"{self.name} {about} {principal}"
