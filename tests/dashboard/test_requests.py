"""The Memory tab's route, loaded from the plugin's folder as Hermes loads it."""

import runpy
from dataclasses import fields

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from hermes_cli.dashboard_auth.base import Session

from hermes_scope.dashboard.requests import EXCERPT
from hermes_scope.hermes import dependencies
from support.chat import dm


@pytest.fixture
def login():
    """What Hermes' gate has found out about the caller, for it to put on each request."""
    return {}


@pytest.fixture
def ask(profile, login):
    app = FastAPI()

    @app.middleware("http")
    def gate(request, carry_on):
        if login:
            blank = dict.fromkeys(each.name for each in fields(Session))
            request.state.session = Session(**blank | login)
        return carry_on(request)

    script = profile.home / "plugins" / "scope" / "dashboard" / "plugin_api.py"
    app.include_router(runpy.run_path(str(script))["router"])
    client = TestClient(app)
    yield lambda name, **arguments: client.post(f"/{name}", json=arguments)
    profile.restart()


def say(profile, text, session="s1", **identity):
    chat = profile.chat(session, **identity)
    chat.say(text)
    chat.shut_down()


def test_looking_at_a_new_home_creates_nothing(profile, ask):
    """Every view has an answer."""
    for name in ("people", "memories", "days", "profile", "sessions", "health"):
        assert ask(name).status_code == 200, name
    assert not profile.journal.parent.exists()
    assert not profile.bank().parent.exists()


def test_only_the_owners_words_come_unasked(profile, ask):
    """A guest's memory is neither shown nor changed by its id alone."""
    say(profile, "I grow walnuts")
    say(profile, "I grow quinces", "a1", **dm("111"))
    [guest] = ask("people").json()["others"]
    [hers] = ask("memories", principal=guest["principal"]).json()["memories"]
    for name in ("people", "memories", "search", "profile", "show", "edit", "forget", "health"):
        assert "quinces" not in ask(name, text="grow", id=hers["id"], apply=True).text
    assert ask("memories", principal=guest["principal"]).json()["memories"] == [hers]


def test_a_login_sees_only_its_own_memory_unless_it_is_an_owner(profile, ask, login):
    """Whatever principal it names. One with no memory is told how to become the owner."""
    say(profile, "I grow walnuts")
    say(profile, "I grow quinces", "a1", platform="desktop", user_id="basic:alice")
    login.update(provider="basic", user_id="alice")
    for name in ("memories", "search"):
        said = ask(name, principal="owner", text="grow").text
        assert ("quinces" in said, "walnuts" in said) == (True, False)
    assert ask("people").json()["others"] == []
    assert ask("health").status_code == 409
    login.update(user_id="root")
    assert "setup --owner basic:root" in ask("memories").text
    profile.configure(owners=["basic:root"])
    assert "walnuts" in ask("memories").text
    assert len(ask("people").json()["others"]) == 1


def test_a_change_is_only_previewed_unless_applied(profile, ask):
    """A list has the start of a long text, and `show` all of it."""
    text = "The boiler is a Vaillant. " * 50 + "It leaks."
    id_ = ask("remember", text=text).json()["id"]
    assert len(ask("memories").json()["memories"][0]["text"]) <= EXCERPT + 1
    assert ask("forget", id=id_).json()["removed"]
    assert not ask("edit", id=id_, text="A Bosch").json()["applied"]
    assert ask("show", id=id_).json()["text"] == text
    ask("edit", id=id_, text="A Bosch", apply=True)
    assert ask("show", id=id_).json()["text"] == "A Bosch"
    ask("forget", id=id_, apply=True)
    assert ask("memories").json()["memories"] == []


def test_a_request_goes_to_the_chosen_profile(profile, ask):
    """One that does not use scope says so."""
    (profile.home / "profiles" / "work").mkdir(parents=True)
    ask("remember?profile=work", text="Stand-up is at ten")
    assert "Stand-up" in ask("memories?profile=work").text
    assert ask("memories").json()["memories"] == []
    assert [ask(n).json()["is_active"] for n in ("people", "people?profile=work")] == [True, False]


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("memorys", {}, "did you mean 'memories'"),
        ("memories?profile=nowhere", {}, "no profile named"),
        ("memories?profile=../..", {}, "Invalid profile name"),
        ("memories", {"offset": -1}, "offset"),
        ("memories", {"principal": "nobody"}, "unknown principal"),
        ("show", {"id": "abcdef"}, "no memory with the id"),
        ("remember", {"text": " "}, "text"),
    ],
)
def test_bad_input_gets_its_cause(ask, name, arguments, cause):
    """The tab shows it as it is."""
    refused = ask(name, **arguments)
    assert refused.status_code in (400, 409)
    assert cause in refused.json()["detail"]


def test_a_missing_package_gets_the_remedy(ask, monkeypatch):
    """As after `hermes update` has rebuilt the environment."""
    monkeypatch.setenv("HERMES_DISABLE_LAZY_INSTALLS", "1")
    monkeypatch.setattr(dependencies, "required", lambda: ["not-installed-here>=1"])
    assert dependencies.SETUP in ask("memories").json()["detail"]
