import shutil

import pytest
import yaml

from hermes_scope.testing.home import ScratchHome
from hermes_scope.testing.model import ScriptedModel
from hermes_scope.testing.script import call
from support.frontends.command import one_shot
from support.frontends.gateway import direct, gateway, group
from support.stock import add_stock_mnemosyne


@pytest.fixture(scope="session")
def model():
    with ScriptedModel() as running:
        yield running


@pytest.fixture(scope="session")
def stock_home(tmp_path_factory, model, stock_packages):
    """A home that the stock Mnemosyne plugin filled, through the CLI and the gateway."""
    home = ScratchHome.create(tmp_path_factory.mktemp("user"), model.url, provider="mnemosyne")
    add_stock_mnemosyne(home, stock_packages)

    def stores(fact, subject):
        remember = call("mnemosyne_remember", content=fact, scope="global")
        return remember + call("mnemosyne_triple_add", subject=subject, predicate="is", object="x")

    one_shot(home, model, "My boat is called Marigold")
    one_shot(home, model, stores("The mooring fee is paid yearly", "harbour"))
    with gateway(home, model) as chats:
        chats.say(direct("111"), "My parrot is called Quill")
        chats.say(direct("222", user_name="[red]Bo\x1b[2J"), "My ferret is called Biscuit")
        chats.say(direct("222"), stores("The locker combination is zebra", "diary"))
        chats.say(direct("U333", "slack", chat_id="D9"), "My tortoise is called Pebble")
        chats.say(group("-5", "222"), "The picnic is called off")
        chats.post("My invoice is called overdue", session_key="client-1")
        chats.post("My kettle is called Whistler")
    (home.hermes_home / ".env").unlink()
    return home


@pytest.fixture
def moving(profile, stock_home):
    """`profile`, as the stock plugin left it."""
    shutil.copytree(stock_home.hermes_home / "mnemosyne", profile.home / "mnemosyne")
    for path in stock_home.hermes_home.glob("state.db*"):
        shutil.copy(path, profile.home)
    (profile.home / "config.yaml").write_text("memory:\n  provider: mnemosyne\n")
    return profile


@pytest.fixture
def config(profile):
    """Reads config.yaml, after replacing it with what is given."""

    def access(written=None):
        path = profile.home / "config.yaml"
        if written is not None:
            path.write_text(yaml.safe_dump(written))
        return yaml.safe_load(path.read_bytes())

    return access
