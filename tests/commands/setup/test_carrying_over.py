"""What setup makes of the stock plugins' settings and files."""

import json
import shutil

import pytest

from hermes_scope.testing.hindsight_server import StandIn
from hermes_scope.testing.home import ScratchHome
from support.frontends.command import hermes, one_shot
from support.hindsight import write_config
from support.stock import add_stock_mnemosyne

HANDWRITTEN = """\
# My model
model:
  default: "a-model"  # the cheap one
  api_key: ${MY_KEY}
display: {compact: off}
memory:
  # Changed in May
  provider: mnemosyne
  note: Café
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_rest_of_config_yaml_stays(profile, scope, encoding):
    """Comments, quotes and variables are kept, and none of Hermes' defaults is written out."""
    path = profile.home / "config.yaml"
    path.write_text(HANDWRITTEN, encoding=encoding)

    assert scope("setup").code == 0
    added = "plugins:\n  enabled:\n    - scope\n"
    assert path.read_text("utf-8-sig") == HANDWRITTEN.replace("mnemosyne", "scope") + added


@pytest.mark.parametrize(
    ("written", "options", "complaint"),
    [
        ("memory: [", (), "not valid YAML"),
        ("memory: {scope: {bakn: x}}", (), "did you mean 'bank'"),
        ("model: a\nmodel: b\n", (), "line 2"),
        ("memory: {provider: hindsight}", ("--owner", "12345"), "platform:user id"),
    ],
)
def test_a_mistake_changes_nothing(profile, scope, written, options, complaint):
    """Setup names the cause and exits with 2, and config.yaml is as it was."""
    path = profile.home / "config.yaml"
    path.write_text(written)
    ran = scope("setup", *options)

    assert (ran.code, path.read_text()) == (2, written)
    assert complaint in ran.err


def test_mnemosynes_settings_carry_over_or_are_named(profile, scope, config):
    """The tool list is kept, its plugin's same-named tools go, and nothing is dropped silently."""
    stock = {
        "tools": "mnemosyne_recall, mnemosyne_sync_push",
        "ignore_patterns": "^private, (unclosed",
        "sync_roles": [],
        "vector_type": "bit",
    }
    plugins = {"enabled": ["other", "mnemosyne"], "disabled": ["scope"]}
    config({"memory": {"provider": "mnemosyne", "mnemosyne": stock}, "plugins": plugins})
    notes = " ".join(scope("setup", "--json").json["note"])

    carried = {"tools": ["mnemosyne_recall"], "ignore_patterns": ["^private"]}
    memory = {"provider": "scope", "mnemosyne": stock, "scope": carried}
    assert config() == {
        "memory": memory,
        "plugins": {"enabled": ["other", "scope"], "disabled": []},
    }
    for name in ("mnemosyne_sync_push", "sync_roles", "vector_type"):
        assert name in notes


def test_a_hindsight_user_keeps_it_and_its_bank(profile, scope, config):
    """A profile that relied on the stock default bank goes on writing to it."""
    config({"memory": {"provider": "hindsight"}})
    with StandIn() as server:
        path = write_config(profile.home, mode="local_external", api_url=server.url, colour="red")
        ran = scope("setup")
        chat = profile.chat()
        chat.say("My boat is called Marigold")
        chat.shut_down()
        profile.restart()
        assert [document.bank for document in server.documents()] == ["hermes"]

    assert config()["memory"]["scope"] == {"backends": ["mnemosyne", "hindsight"]}
    assert json.loads(path.read_bytes())["bank_id"] == "hermes"
    assert "colour" in ran.out


def test_unused_hindsight_settings_are_only_mentioned(profile, scope, config):
    """Nothing starts leaving the machine because a file was lying about."""
    config({})
    write_config(profile.home, mode="local_external", api_url="http://127.0.0.1:1")

    assert "Hindsight has settings" in scope("setup").out
    assert config()["memory"] == {"provider": "scope"}


def test_allowed_users_count_before_they_have_spoken(profile, scope, monkeypatch):
    """A new gateway with two users is told what Hermes itself shares between them."""
    monkeypatch.setenv("TELEGRAM_ALLOWED_USERS", "111")
    assert "MEMORY.md" not in scope("setup").out

    monkeypatch.setenv("TELEGRAM_ALLOWED_USERS", "111, 222")
    assert "MEMORY.md, USER.md, session_search" in scope("setup").out


def test_a_damaged_bank_is_a_fault_that_stops_nothing_else(profile, scope, config):
    """Setup finishes, names the file, leaves it alone, and exits with 1."""
    config({})
    profile.bank("old").parent.mkdir(parents=True)
    profile.bank("old").write_text("not a database" * 100)
    ran = scope("setup")

    assert (ran.code, config()["memory"]["provider"]) == (1, "scope")
    assert str(profile.bank("old")) in ran.out
    assert profile.bank("old").read_text() == "not a database" * 100


def test_a_separate_triples_db_is_copied_once(profile, scope, program):
    """Its facts are found, and one that has ended since does not come back on the next run."""
    path = profile.bank().with_name("triples.db")
    add = f"add_triple('boat', 'is', 'blue', '2020-01-01', db_path=Path({str(path)!r}))"
    imports = "from pathlib import Path; from mnemosyne.core.triples import add_triple"
    assert program("python", "-c", f"{imports}; {add}").code == 0

    scope("setup")
    chat = profile.chat()
    assert chat.call("mnemosyne_triple_query", subject="boat")["count"] == 1
    chat.call("mnemosyne_triple_end", subject="boat", predicate="is", valid_until="2021-01-01")
    scope("setup")
    assert chat.call("mnemosyne_triple_query", subject="boat")["count"] == 0


@pytest.mark.parametrize("variable", ["MNEMOSYNE_BANK", "MNEMOSYNE_DATA_DIR"])
def test_a_store_that_a_variable_named_is_found(profile, scope, program, monkeypatch, variable):
    """What Mnemosyne's own command stored under `Work`, or in another folder, is recalled."""
    value = "Work" if variable == "MNEMOSYNE_BANK" else str(profile.home.parent / "elsewhere")
    monkeypatch.setenv(variable, value)
    assert program("mnemosyne", "store", "The boat is called Marigold").code == 0

    assert variable in scope("setup", "--recall-old").out
    assert profile.chat().recall("boat") == ["The boat is called Marigold"]


@pytest.mark.install
@pytest.mark.parametrize("folder", [".hermes/profiles/work", "Hermes Data"])
def test_an_isolated_profile_keeps_its_memories(tmp_path, model, stock_packages, folder):
    """The stock plugin names the bank after the profile, or else after the home's folder."""
    home = ScratchHome.create(tmp_path / "user", model.url, provider="mnemosyne")
    home.configure({"memory": {"mnemosyne": {"profile_isolation": True}}})
    add_stock_mnemosyne(home, stock_packages)
    moved = shutil.copytree(home.hermes_home.rename(tmp_path / "draft"), home.root / folder)
    there = {"variables": home.environment() | {"HERMES_HOME": str(moved)}}
    one_shot(home, model, "My boat is called Marigold", **there)
    assert list(moved.glob("mnemosyne/data/banks/*/mnemosyne.db"))

    hermes(home, "setup", "--recall-old", program="hermes-scope", **there)

    assert "Marigold" in one_shot(home, model, "What is my boat called?", **there).memory
