"""Hermes' front ends, as a provider and state.db meet them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from hermes_scope.conformance.agent import Agent, Messages
from hermes_scope.conformance.model import OWNER, Person
from hermes_scope.conformance.world import Origin, World

_REPLY = "Thank you, I have noted that."
_SUMMARY = "[CONTEXT COMPACTION — REFERENCE ONLY] We spoke of lockers."


@dataclass
class Seat:
    """One chat at a front end. This base is a direct message: gateway/slash_commands.py."""

    has_commands: ClassVar[bool] = True

    world: World
    start_agent: Callable[["Seat"], Agent]
    user: Person
    """Whose chat it is."""
    identity: Mapping[str, str]
    session: str = ""
    agent: Agent | None = None
    turn: str = ""
    """What the person said, while the model is still answering it."""
    reply: str = _REPLY
    was_interrupted: bool = False
    dropped: list[Agent] = field(default_factory=list)
    """Agents that Hermes has let go of, and that only their sync workers keep alive."""

    def __post_init__(self) -> None:
        account = f"{self.identity['platform']}:{self.identity.get('user_id')}"
        is_owner = account in self.world.settings.get("owners", ()) and not self.speaker
        self.person = Person(OWNER.name, self.user.profile) if is_owner else self.user
        """Whose memories it uses."""
        self.profile = self.world.profile(self.user.profile)
        self.state = self.profile.state
        self.session = self.session or self._create(Origin())
        self.state.create_session(self.session, self.identity["platform"])

    def __str__(self) -> str:
        return f"{self.speaker} in {self.user}" if self.speaker else str(self.user)

    @property
    def speaker(self) -> str | None:
        """Which member is speaking, if there are several."""
        return None

    @property
    def is_anonymous(self) -> bool:
        return False

    @property
    def agents(self) -> list[Agent]:
        return [agent for agent in (*self.dropped, self.agent) if agent]

    @property
    def messages(self) -> Messages:
        return list(self.state.get_messages_as_conversation(self.session))

    def live_agent(self) -> Agent:
        """Every front end builds its agent only when a turn needs one."""
        self.agent = self.agent or self.start_agent(self)
        return self.agent

    def begin_turn(self, text: str) -> str:
        agent, self.turn, self.reply = self.live_agent(), text, _REPLY
        self.state.append_message(self.session, "user", text)
        return agent.begin_turn(text)

    def end_turn(self) -> None:
        self.state.append_message(self.session, "assistant", self.reply)
        self.live_agent().end_turn(self.turn, self.reply, self.messages)
        self.turn, self.was_interrupted = "", False

    def interrupt(self) -> None:
        """The provider hears no more of this turn."""
        self.turn, self.was_interrupted = "", True

    def new(self) -> None:
        self.leave()
        self.state.end_session(self.session, "session_reset")
        self.session = self._create(Origin())

    def resume(self, session: str) -> None:
        self.state.end_session(self.session, "resumed_other")
        self.state.reopen_session(session)
        self._switch(session, "resume")

    def branch(self) -> None:
        self.state.end_session(self.session, "branched")
        self._switch(self._create(Origin(self.session), self.messages), "branch")

    def undo(self) -> str:
        """Take back the last turn, and return what the person had said in it."""
        (last,) = self.state.list_recent_user_messages(self.session, limit=1)
        undone = self.state.rewind_to_message(self.session, last["id"])
        self._rewound()
        return str(undone["target_message"]["content"])

    def compress(self, *, in_place: bool) -> None:
        """Replace all but the last turn with a summary."""
        messages = self.messages
        summary = {"role": "assistant", "content": _SUMMARY}
        kept = [summary, *messages[-1 if self.turn else -2 :]]

        def record() -> str:
            if in_place:
                self.state.archive_and_compact(self.session, kept)
            else:
                self.state.end_session(self.session, "compression")
                self.session = self._create(Origin(self.session, compressed=True), kept)
            return self.session

        self.live_agent().compress(messages, record)

    def evict(self) -> None:
        """Let go of the agent without a word to the provider."""
        if self.agent:
            self.dropped.append(self.agent)
        self.agent = None

    def leave(self) -> None:
        if self.agent:
            self.agent.shut_down(self.messages)
        self.agent = None

    def speak_as(self, identity: Mapping[str, str]) -> None:
        """The gateway builds another agent for another sender."""
        self.evict()
        self.identity = identity

    def vanish(self) -> None:
        """The process is dying."""
        self.agent = None

    def _switch(self, session: str, reason: str) -> None:
        self.evict()
        self.session = session

    def _rewound(self) -> None:
        self.evict()

    def _create(self, origin: Origin, messages: Messages | None = None) -> str:
        session = self.world.new_session(self.user, origin)
        is_branch = origin.parent and not origin.compressed
        self.state.create_session(
            session,
            self.identity["platform"],
            parent_session_id=origin.parent or None,
            model_config={"_branched_from": origin.parent} if is_branch else None,
        )
        for message in messages or ():
            self.state.append_message(session, message["role"], message["content"])
        return session


class Group(Seat):
    """A thread whose members share one session: gateway/run.py."""

    _replaced: Agent | None = None
    """The last speaker's agent, which Python has yet to collect."""

    @property
    def speaker(self) -> str:
        return self.identity["user_name"]

    @property
    def agents(self) -> list[Agent]:
        return [*filter(None, [self._replaced]), *super().agents]

    def begin_turn(self, text: str) -> str:
        return super().begin_turn(f"[{self.speaker}] {text}")

    def speak_as(self, identity: Mapping[str, str]) -> None:
        if self.agent:
            self.agent, self._replaced = self._replaced, self.agent
        super().speak_as(identity)

    def leave(self) -> None:
        super().leave()
        self.agent, self._replaced = self._replaced, None
        self.evict()

    def vanish(self) -> None:
        self.agent = self._replaced = None


class Terminal(Seat):
    """The CLI, whose one agent is told of each switch: cli.py and cli_commands_mixin.py."""

    def new(self) -> None:
        old, messages = self.session, self.messages
        self.state.end_session(old, "new_session")
        new = self._create(Origin())
        if not (self.agent and messages):
            self._switch(new, "new_session")
            return
        self.session = new
        self.agent.move_to(new)
        queue = self.agent.manager.commit_session_boundary_async
        self.agent.run(queue, messages, new_session_id=new, parent_session_id=old)

    def evict(self) -> None:
        """The CLI keeps its agent."""

    def leave(self) -> None:
        if self.agent:
            self.agent.catch_up()
        super().leave()

    def _switch(self, session: str, reason: str) -> None:
        old, self.session = self.session, session
        if self.agent:
            self.agent.move_to(session)
            switch, reset = self.agent.manager.on_session_switch, reason == "new_session"
            self.agent.run(switch, session, parent_session_id=old, reset=reset, reason=reason)

    def _rewound(self) -> None:
        if self.agent:
            self.agent.run(self.agent.manager.on_session_switch, self.session, rewound=True)


class ApiClient(Seat):
    """The API server, which builds an agent for each request: gateway/platforms/api_server.py."""

    has_commands = False

    @property
    def is_anonymous(self) -> bool:
        return "gateway_session_key" not in self.identity

    def end_turn(self) -> None:
        super().end_turn()
        self.evict()

    def interrupt(self) -> None:
        super().interrupt()
        self.evict()
