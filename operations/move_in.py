"""Setup's step in which each back end takes over what was stored before it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from hermes_scope.containers.application import Application
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.moving import Choices, Config, Dialogue, Move
from hermes_scope.journal import repairs
from hermes_scope.operations import backlog, people, speakers
from hermes_scope.operations.moving import Relocation


def move_in(application: Application, choices: Choices, config: Config, say: Dialogue) -> None:
    for name, backend in application.backends().items():
        backend.move_in(_Setup(application, name, choices, config, say))
    home = application.home()
    left = people.unlisted_sessions(application, people.listed(application))
    speakers.remember(home, speakers.read(home), (session for _, session in left))


class _Setup:
    """Implements `MoveIn`."""

    def __init__(
        self,
        application: Application,
        backend: str,
        choices: Choices,
        config: Config,
        say: Dialogue,
    ) -> None:
        self.choices, self.config, self.say = choices, config, say
        self.places = people.places(application)
        self.speakers = speakers.read(application.home())
        self._application = application
        self._backend = backend

    def owner(self) -> ScopeKey:
        return people.new_key(self._application, OWNER)

    def scopes(self) -> Sequence[ScopeKey]:
        return people.everyone(self._application, self.speakers)

    def tool_calls(self, tool: str) -> Iterable[tuple[str, Mapping[str, Any], Mapping[str, Any]]]:
        with self._application.strict_transcript() as transcript:
            return [(c.session, c.arguments, c.result) for c in transcript.tool_calls(tool)]

    def move(self, moves: Sequence[Move], where: str) -> None:
        Relocation(self._application, self._backend).run_aloud(moves, where, self.say)

    def deliver(self) -> int:
        return len(
            backlog.deliver_own(self._application, OWNER, [self._backend], self.say.progress)
        )

    def readdress(self, batch: str, source: str, target: str) -> None:
        repairs.readdress(self._application.database(), self._backend, batch, source, target)
