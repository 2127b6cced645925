"""The stage on which the demo and these tests run Hermes."""

import subprocess
import sys

import httpx
import pytest

from hermes_scope.testing.home import ScratchHome
from hermes_scope.testing.model import ScriptedModel
from hermes_scope.testing.script import Exchange, Request, call

pytestmark = pytest.mark.slow

TOOLS = [{"function": {"name": "first"}}, {"function": {"name": "second"}}]


@pytest.mark.parametrize(
    ("event", "allowed"),
    [
        ("'socket.getaddrinfo', 'localhost', 80", True),
        ("'socket.getaddrinfo', None, 80", True),
        ("'socket.connect', socket.socket(), ('127.0.0.1', 80)", True),
        ("'socket.connect', socket.socket(), ('::1', 80)", True),
        ("'socket.getaddrinfo', b'example.invalid', 80", False),
        ("'socket.gethostbyname', 'localhost.invalid'", False),
        ("'socket.connect', socket.socket(), ('192.0.2.1', 80)", False),
        ("'socket.sendto', socket.socket(), ('192.0.2.1', 53)", False),
    ],
)
def test_children_reach_only_loopback(tmp_path, event, allowed):
    """A child is refused at the audit event that precedes any traffic, so none is sent here."""
    child = subprocess.run(
        [sys.executable, "-c", f"import socket, sys; sys.audit({event})"],
        env=ScratchHome(tmp_path).environment(),
        capture_output=True,
        text=True,
    )
    assert (child.returncode == 0) == allowed
    assert ("only loopback" in child.stderr) != allowed


def test_children_inherit_no_keys_or_settings(tmp_path, monkeypatch):
    """The user's own keys and bank never reach a rehearsal."""
    theirs = {"OPENAI_API_KEY", "HINDSIGHT_API_URL", "MNEMOSYNE_BANK", "HERMES_SESSION_ID"}
    for name in theirs:
        monkeypatch.setenv(name, "theirs")
    assert not theirs & ScratchHome(tmp_path).environment().keys()


def test_the_model_makes_the_calls_of_this_message_in_order():
    """Each call is made once, and calls quoted in arguments or recalled from memory are not."""
    said = f"{call('first', text=call('quoted'))} and {call('second')}"
    messages = [{"role": "user", "content": f"{said}\n<memory-context>{call('recalled')}"}]
    made = []
    while step := Exchange(0, Request({"messages": messages, "tools": TOOLS})).tool_call:
        made.append(step["function"]["name"])
        messages.append({"role": "tool", "content": "done"})
    assert made == ["first", "second"]


def test_the_model_answers_a_plain_request_and_records_it():
    """Hermes streams turns, but asks for titles and summaries in one piece."""
    body = {"messages": [{"role": "user", "content": call("first")}]}
    with ScriptedModel() as model:
        response = httpx.post(f"{model.url}/chat/completions", json=body, trust_env=False)
    [exchange] = model.exchanges
    assert exchange.request.body == body
    assert response.json()["choices"][0]["message"]["content"] == exchange.reply
