"""Which providers can be named in `backends`, and whom they serve."""

import pytest

from support.chat import dm
from support.distributions import distribute
from support.newer_homes import only_on_plain_hermes
from support.recorder import install

PROVIDER = """
from agent.memory_provider import MemoryProvider

class Provider(MemoryProvider):
    name = "vendor"
    def is_available(self): return True
    def initialize(self, session_id, **kwargs): self.session = session_id
    def get_tool_schemas(self): return [{"name": "vendor_session"}]
    def handle_tool_call(self, name, args): return f'"{self.session}"'

def register(context):
    context.register_memory_provider(Provider())
    context.register_cli_command(name="vendor")

ONLY = Provider()
"""


def offered(chat):
    return {schema["name"] for schema in chat.manager.get_all_tool_schemas()}


def findings(profile, name):
    return list(profile.application.backends()[name].examine(thorough=True))


@pytest.fixture
def packaged(profile, tmp_path, monkeypatch):
    """Install a provider as a package, for the entry-point group of Hermes 0.21."""

    def package(target):
        site = tmp_path / "site"
        distribute(site, "hermes_agent.memory_providers", "vendor", f"vendor_memory{target}")
        (site / "vendor_memory.py").write_text(PROVIDER)
        monkeypatch.syspath_prepend(site)
        profile.configure(backends=["vendor"])

    return package


@pytest.mark.parametrize("target", ["", ":register", ":Provider"])
def test_a_packaged_provider_is_wrapped(profile, packaged, target):
    """Its entry point may name a module, a `register` function or a class."""
    packaged(target)
    chat = profile.chat("s1")
    chat.new("s2")

    assert chat.call("vendor_session") == "s2"


@pytest.mark.parametrize(
    ("given", "nearest"), [("holografic", "holographic"), ("Recordr", "recorder")]
)
@only_on_plain_hermes
def test_a_misspelt_name_gets_the_nearest(profile, recorder, given, nearest):
    """Hermes' bundled providers and the profile's own are both candidates."""
    profile.configure(backends=[given])

    [warning] = profile.chat().warnings
    assert f"unknown back end {given!r}; did you mean {nearest!r}?" in warning


REFUSALS = {
    "single": (
        f"{PROVIDER}\ndef register(context): context.register_memory_provider(ONLY)",
        "single is refused: it registers the same object every time",
    ),
    "broken": ("import a_package_that_is_missing", "broken could not be loaded"),
    "twin": (
        "from hermes_scope import register",
        "twin is refused: it is another copy of hermes-scope",
    ),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_provider_that_cannot_be_used_is_left_out(profile, name):
    """The owner is told why once, `doctor` finds it, and the other back end works."""
    source, reason = REFUSALS[name]
    install(profile.home, name, source)
    profile.configure(backends=[name, "mnemosyne"])
    chat = profile.chat()
    chat.say("My parrot is called Pickle")
    chat.new("s2")

    assert "Pickle" in chat.begin("What is my parrot called?")
    assert all(tool.startswith("mnemosyne_") for tool in offered(chat))
    [warning] = [warning for warning in chat.warnings if name in warning]
    [finding] = findings(profile, name)
    assert reason in warning
    assert reason in finding.detail
    assert finding.remedy


def test_a_packaged_instance_is_refused(profile, packaged):
    """An entry point that names one object is a singleton too."""
    packaged(":ONLY")

    assert "registers the same object every time" in profile.chat().warnings[0]


def test_an_unavailable_provider_works_once_it_is_available(profile, recorder):
    """Until then it is not initialized, and each tool call says why."""
    recorder.available = False
    chat = profile.chat()
    assert "recorder says that it is not available" in chat.call("recorder_ask")["error"]
    assert recorder.instances == []

    recorder.available = True
    assert chat.call("recorder_ask") == "handle_tool_call of s1"
    assert [finding.remedy for finding in findings(profile, "recorder")] == [""]


def test_a_clash_of_tool_names_is_reported(profile, recorder):
    """The back end that comes first keeps the name, and the other keeps its other tools."""
    recorder.tools.append("mnemosyne_recall")
    profile.configure(backends=["mnemosyne", "recorder"])
    chat = profile.chat()

    assert chat.recall("anything") == []
    assert chat.call("recorder_ask") == "handle_tool_call of s1"
    assert "Both mnemosyne and recorder have a tool named mnemosyne_recall" in chat.warnings[0]


@pytest.mark.parametrize(
    "guest",
    [
        dm("7"),
        {"platform": "api_server", "gateway_session_key": "ann"},
        dm("7") | {"chat_type": "group"},
    ],
)
def test_by_default_it_serves_only_the_owner(profile, recorder, guest):
    """Anyone else gets no instance, tool, prompt or prefetch of it."""
    chat = profile.chat(**guest)

    assert chat.say("hello") == ""
    assert chat.manager.build_system_prompt() == ""
    assert offered(chat) == set()
    assert "owner only" in chat.call("recorder_ask")["error"]
    chat.shut_down()
    assert recorder.instances == []


def test_it_can_be_opened_to_everyone(profile, recorder):
    """Two people with one session id then have an instance each, which is told who they are."""
    profile.configure(backends=["recorder"], serve_everyone=["recorder"])
    for user in "78":
        chat = profile.chat("s1", **dm(user))
        chat.say(f"I am {user}")
        assert offered(chat) == {"recorder_ask"}
        chat.shut_down()

    heard = [
        (i.calls[0].kwargs["user_id"], i.heard("sync_turn")[0].args[0]) for i in recorder.instances
    ]
    assert heard == [("7", "I am 7"), ("8", "I am 8")]


def test_only_a_back_end_can_be_opened(profile, recorder):
    """A misspelt name in `serve_everyone` gets the nearest of `backends`."""
    profile.configure(backends=["recorder"], serve_everyone=["recoder"])

    assert "did you mean 'recorder'?" in profile.chat().warnings[0]
