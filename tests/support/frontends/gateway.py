"""Hermes' messaging gateway, and the API server that runs inside it."""

import secrets
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx

from support.frontends.rpc import peer

_PROGRAM = Path(__file__).with_name("gateway_process.py")


def direct(user, platform="telegram", **more):
    """Where a direct message from `user` comes from."""
    return {"platform": platform, "chat_type": "dm", "chat_id": user, "user_id": user, **more}


def group(chat, user):
    """Where a message from `user` to a group comes from."""
    return direct(user, chat_type="group", chat_id=chat)


class Gateway:
    """Talks to the gateway as people and API clients do. Several threads may call at once."""

    def __init__(self, process, model, api_key):
        self._process = process
        self._model = model
        self._api_key = api_key

    def send(self, source, text, quoting=None):
        """Send a message or a slash command, and return the gateway's answer."""
        return self._process.call("message", source=source, text=text, quoting=quoting)

    def say(self, source, text, quoting=None):
        """Hold one turn in a chat, and return the model's last request of it."""
        since = len(self._model.exchanges)
        return self._answered(text, since, self.send(source, text, quoting))

    def post(self, text, *, session_key=None, before=(), picture=None):
        """Hold one turn through the API server, and return the model's last request of it."""
        since = len(self._model.exchanges)
        headers = {"Authorization": f"Bearer {self._api_key}"}
        if session_key:
            headers["X-Hermes-Session-Key"] = session_key
        image = {"type": "image_url", "image_url": {"url": picture}}
        content = [{"type": "text", "text": text}, image] if picture else text
        response = httpx.post(
            f"http://127.0.0.1:{self._process.call('api_port')}/v1/chat/completions",
            json={"messages": [*before, {"role": "user", "content": content}]},
            headers=headers,
            timeout=120,
            trust_env=False,
        )
        return self._answered(text, since, response.text)

    def _answered(self, text, since, answer):
        assert "Noted" in answer, answer
        return self._model.turn(text, since=since, timeout=0).request


@contextmanager
def gateway(home, model):
    """Start a gateway that lets everyone in, with the API server on a free loopback port."""
    api_key = secrets.token_hex(32)
    api_server = {"host": "127.0.0.1", "port": 0, "key": api_key}
    platforms = {
        "telegram": {"enabled": True, "token": "unused-telegram"},
        "slack": {"enabled": True, "token": "unused-slack"},
        "api_server": {"enabled": True, "extra": api_server},
    }
    home.configure({"platforms": platforms})
    (home.hermes_home / ".env").write_text("GATEWAY_ALLOW_ALL_USERS=true\n")
    # -P keeps this folder off the path, where this file would shadow Hermes' own `gateway`.
    with peer(home, sys.executable, "-P", _PROGRAM) as process:
        yield Gateway(process, model, api_key)
