"""One Hermes process: a front end, the people at it, and their agents."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hermes_scope.conformance.agent import Agent
from hermes_scope.conformance.frontends import ApiClient, Group, Seat, Terminal
from hermes_scope.conformance.model import OWNER, Person
from hermes_scope.conformance.report import Ordering
from hermes_scope.conformance.witness import Witness
from hermes_scope.conformance.world import Profile, World


class _Place(NamedTuple):
    kind: type[Seat]
    user: Person
    identity: Mapping[str, str]
    session: str = ""


def _chat(name: str, user: str, profile: str = "default") -> _Place:
    key = f"agent:{'main' if profile == 'default' else profile}:telegram:dm:{user}"
    ids = {"user_id": user, "chat_id": user, "user_name": name, "gateway_session_key": key}
    return _Place(Seat, Person(name, profile), {"platform": "telegram", "chat_type": "dm", **ids})


def _member(name: str, user: str) -> _Place:
    chat = {"chat_type": "group", "chat_id": "-500", "thread_id": "7"}
    key = {"gateway_session_key": "agent:main:telegram:group:-500:7"}
    return _Place(Group, Person("the group"), {**_chat(name, user).identity, **chat, **key})


def _client(name: str, *, has_key: bool = True) -> _Place:
    identity = {"platform": "api_server"} | ({"gateway_session_key": name} if has_key else {})
    # The session id is a hash of the first message, so two clients can have the same one.
    return _Place(ApiClient, Person(name), identity, "api-session")


FRONT_ENDS = {
    "CLI": [_Place(Terminal, OWNER, {"platform": "cli"})],
    "gateway": [_chat("ann", "1001"), _chat("bob", "1002"), _chat("ann", "1001", profile="work")],
    "gateway with a group": [_member("ann", "1001"), _member("bob", "1002"), _chat("ann", "1001")],
    "API server": [_client("cat"), _client("dan")],
    "API server with keyless clients": [
        _client("eve", has_key=False),
        _client("fay", has_key=False),
        _client("cat"),
    ],
}


class Process:
    def __init__(
        self,
        world: World,
        front_end: str,
        orderings: set[Ordering],
        before_agent: Callable[[Profile], None],
    ) -> None:
        self._before_agent = before_agent
        self._world = world
        self._places = FRONT_ENDS[front_end]
        self._orderings = orderings
        self.seats: dict[Person, Seat] = {}
        world.unload_plugins()

    def seat(self, number: int) -> tuple[Seat, Mapping[str, str]]:
        """The chat of one of the front end's users, and what Hermes knows of that user."""
        kind, user, identity, session = self._places[number % len(self._places)]
        if user not in self.seats:
            self.seats[user] = kind(self._world, self._start_agent, user, identity, session)
        return self.seats[user], identity

    @property
    def agents(self) -> list[Agent]:
        return [agent for seat in self.seats.values() for agent in seat.agents]

    def run_workers(self, *, held_too: bool = False) -> None:
        """Let sync workers finish, so that the only delays are those that a rule asked for."""
        for agent in self.agents:
            if held_too or not agent.is_held:
                agent.catch_up()
        for seat in self.seats.values():
            seat.dropped = [agent for agent in seat.dropped if agent.is_held]

    def exit(self) -> None:
        for seat in self.seats.values():
            seat.leave()
        self.run_workers(held_too=True)

    def kill(self) -> None:
        """End with no word to the provider, once it has acknowledged all that it was given."""
        self.run_workers(held_too=True)
        for seat in self.seats.values():
            seat.vanish()

    def _start_agent(self, seat: Seat) -> Agent:
        if any(agent.witness.session == seat.session for agent in self.agents):
            self._orderings.add(Ordering.SHARED_SESSION)
        self._before_agent(seat.profile)
        identity = {**seat.identity, "agent_identity": seat.person.profile}
        provider, witness = self._world.subject.provider, Witness(self._orderings)
        return Agent(provider, seat.profile.home, seat.session, identity, witness)
