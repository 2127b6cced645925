"""Hermes as an editor's agent, over the Agent Client Protocol."""

from contextlib import contextmanager

from acp import PROTOCOL_VERSION

from support.environments import CURRENT
from support.frontends.rpc import peer


class Editor:
    """Calls `hermes acp` as an editor does."""

    def __init__(self, agent, model):
        self._agent = agent
        self._model = model

    def open(self, folder):
        """Start a session in `folder`, and return its id."""
        return self._agent.call("session/new", cwd=str(folder), mcpServers=[])["sessionId"]

    def load(self, session, folder):
        """Reopen an earlier session in `folder`."""
        self._agent.call("session/load", sessionId=session, cwd=str(folder), mcpServers=[])

    def say(self, session, text):
        """Hold one turn, and return the model's last request of it."""
        since = len(self._model.exchanges)
        prompt = [{"type": "text", "text": text}]
        self._agent.call("session/prompt", sessionId=session, prompt=prompt)
        return self._model.turn(text, since=since, timeout=0).request


@contextmanager
def editor(home, model):
    """Start the agent."""
    with peer(home, CURRENT.program("hermes"), "acp") as agent:
        agent.call("initialize", protocolVersion=PROTOCOL_VERSION)
        yield Editor(agent, model)
