"""A new user's first minutes, in an environment that holds only Hermes."""

import json
import socket

import pytest
import yaml

from hermes_scope.testing.home import PLUGIN_SOURCE, ScratchHome
from hermes_scope.testing.model import ScriptedModel
from hermes_scope.testing.script import call
from support.environments import hermes_only, online
from support.frontends.command import hermes, one_shot

pytestmark = pytest.mark.install


@pytest.fixture(scope="module")
def model():
    with ScriptedModel() as running:
        yield running


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return hermes_only(tmp_path_factory.mktemp("venv"))


@pytest.fixture(scope="module")
def home(tmp_path_factory, model, environment):
    """A home with a past conversation, in which the README's two commands have then run."""
    home = ScratchHome.create(tmp_path_factory.mktemp("user"), model.url, provider=None)
    one_shot(home, model, "Book the Hotel Zaffiro for the Turin trip", environment=environment)
    hermes(home, "plugins", "install", PLUGIN_SOURCE.as_uri(), environment=environment)
    hermes(home, "memory", "setup", "scope", environment=environment, variables=online(home))
    return home


@pytest.fixture(params=["unreachable", "silent"])
def hub(request):
    """A model hub that cannot be reached, or one that would keep whoever waits for it for ever."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        silent = {
            "HF_ENDPOINT": f"http://127.0.0.1:{listener.getsockname()[1]}",
            "HF_HUB_ETAG_TIMEOUT": "86400",
        }
        yield request.param, silent if request.param == "silent" else {}


def test_a_conversation_from_before_the_install_is_recalled(home, model, environment):
    """It was held with no memory provider, and setup was asked nothing."""
    asking = one_shot(home, model, "Which hotel was it, for Turin?", environment=environment)
    assert "Zaffiro" in asking.memory


def test_one_run_saves_a_fact_and_the_next_recalls_it(home, model, environment, hub):
    """Embeddings are on, as by default, and no run waits for their model."""
    name, hub_variables = hub
    fact = f"The user's boat is called the {name} Marigold"
    options = {
        "environment": environment,
        "variables": home.environment(embeddings=True) | hub_variables,
    }
    saving = one_shot(home, model, call("mnemosyne_remember", content=fact), **options)
    asking = one_shot(home, model, "What is my boat called?", **options)
    assert json.loads(saving.results[0])["status"] == "stored"
    assert fact in asking.system + asking.memory


def test_setup_has_hermes_load_the_plugin_at_start(home):
    """Otherwise agents that are built at once would race in Hermes' memory loader."""
    assert yaml.safe_load(home.config_file.read_bytes())["plugins"]["enabled"] == ["scope"]


def test_the_demo_runs_from_the_installed_plugin(home, environment):
    """It needs nothing but what setup installed."""
    assert "15 of 15 writes" in hermes(home, "scope", "demo", environment=environment)
