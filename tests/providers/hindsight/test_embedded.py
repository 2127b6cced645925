"""The mode `local_embedded`, on Hindsight's own hindsight-embed."""

import os
import subprocess
from contextlib import suppress
from importlib.util import find_spec

import psutil
import pytest

from support.hindsight import write_config
from support.services import USER_ENVIRONMENT, free_port, new_database
from support.waiting import wait_until

EMBEDDED = {"mode": "local_embedded", "llm_provider": "mock", "recall_types": "world"}


@pytest.fixture
def embedded(profile):
    profile.configure(backends=["hindsight"])
    write_config(profile.home, **EMBEDDED)
    yield profile
    profile.restart()


@pytest.fixture
def daemons(profile, monkeypatch, postgres, hindsight_program, hindsight_environment):
    """Lets hindsight-embed start the test server, and lists the processes that it has started."""
    home = profile.home.parent
    # It would have uvx fetch the full server, with gigabytes of models.
    uvx = home / "bin" / "uvx"
    uvx.parent.mkdir()
    pids = home / "pids"
    pids.touch()
    uvx.write_text(f'#!/bin/sh\nshift\necho $$ >> "{pids}"\nexec "{hindsight_program}" "$@"')
    uvx.chmod(0o755)
    # A version manager's wrapper for uv would put the real uvx back in front.
    ask = ["uv", "run", "--no-project", "printenv", "UV"]
    uvx.with_name("uv").symlink_to(subprocess.check_output(ask, cwd=home, text=True).strip())
    profile_file = home / ".hindsight" / "profiles" / "hermes.env"
    profile_file.parent.mkdir(parents=True)
    profile_file.write_text(f"HINDSIGHT_API_PORT={free_port()}\n")
    (home / ".env").touch()
    monkeypatch.chdir(home)
    real_home = USER_ENVIRONMENT["HOME"]
    variables = hindsight_environment | {
        "PATH": f"{uvx.parent}{os.pathsep}{os.environ['PATH']}",
        "HINDSIGHT_EMBED_API_DATABASE_URL": new_database(postgres),
        "XDG_CACHE_HOME": USER_ENVIRONMENT.get("XDG_CACHE_HOME", f"{real_home}/.cache"),
        "XDG_CONFIG_HOME": USER_ENVIRONMENT.get("XDG_CONFIG_HOME", f"{real_home}/.config"),
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    def running():
        found = []
        for pid in pids.read_text().split():
            with suppress(psutil.NoSuchProcess):
                process = psutil.Process(int(pid))
                found += [process] if str(hindsight_program) in process.cmdline() else []
        return found

    yield running
    for process in running():
        process.kill()


@pytest.mark.live
def test_the_daemon_starts_when_it_is_needed(daemons, embedded, delivered):
    """It comes back unannounced after an exit, and restarts when its settings change."""
    [finding] = embedded.application.backends()["hindsight"].examine(thorough=True)
    assert (finding.remedy, daemons()) == ("", [])
    chat = embedded.chat()
    chat.call("hindsight_retain", content="The heron nests in Oslo.")
    delivered(180)
    [first] = daemons()
    assert first.environ()["HINDSIGHT_EMBED_DAEMON_IDLE_TIMEOUT"] == "300"
    assert not find_spec("hindsight_embed"), "it was installed into Hermes' environment"

    first.kill()
    wait_until(lambda: not daemons())
    assert "Oslo" in chat.call("hindsight_recall", query="heron")["result"]
    assert chat.warnings == []

    embedded.restart()
    write_config(embedded.home, **EMBEDDED, llm_model="another")
    assert "Oslo" in embedded.chat().call("hindsight_recall", query="heron")["result"]
    assert daemons()[-1].environ()["HINDSIGHT_API_LLM_MODEL"] == "another"


def test_nothing_is_installed_against_the_users_wish(embedded, monkeypatch):
    """With lazy installs off, the user gets the command, and the turn is kept."""
    monkeypatch.setenv("HINDSIGHT_EMBED_API_DATABASE_URL", "set, so that root may run this too")
    path = embedded.home / "config.yaml"
    path.write_text(path.read_text() + "security: {allow_lazy_installs: false}\n")
    chat = embedded.chat()
    chat.say("hello")
    [warning] = wait_until(lambda: chat.begin("again") or chat.warnings)
    assert "uv pip install" in warning
    assert "hindsight-embed" in warning
    [finding] = embedded.application.backends()["hindsight"].examine(thorough=True)
    assert "uv pip install" in finding.detail
    assert len(embedded.application.delivery().backlog("hindsight").queue()) == 1
