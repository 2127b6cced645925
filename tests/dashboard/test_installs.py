"""The tab when the plugin came as a wheel, in an environment that has only Hermes."""

import re
import subprocess

import httpx
import pytest

from hermes_scope.testing.home import PLUGIN_SOURCE, ScratchHome, copy_plugin
from support import dashboard
from support.environments import hermes_only

PLACE = (
    "import sys, pathlib; from hermes_scope.commands.setup.placement import place; "
    "folder = pathlib.Path(sys.argv[1]); folder.mkdir(parents=True); place(folder)"
)


def ask_for_memories(home, environment):
    with dashboard.serving(home, environment.program("hermes")) as address:
        [token] = re.findall(r'__HERMES_SESSION_TOKEN__="([^"]+)"', httpx.get(address).text)
        for file in (PLUGIN_SOURCE / "dashboard" / "web").iterdir():
            served = httpx.get(f"{address}/dashboard-plugins/scope/web/{file.name}", timeout=60)
            assert served.content == file.read_bytes()
        login = {"X-Hermes-Session-Token": token}
        url = f"{address}/api/plugins/scope/memories"
        return httpx.post(url, json={}, headers=login, timeout=60).json()


@pytest.mark.install
def test_the_tab_is_served_from_a_wheel_and_outlives_it(tmp_path):
    """Once an update has removed the wheel and a package that it needs, the tab has the remedy."""
    copy_plugin(tmp_path)
    build = "uv", "build", "--quiet", "--wheel", "--out-dir", tmp_path, tmp_path / "plugins/scope"
    subprocess.run(build, check=True)
    environment = hermes_only(tmp_path / "environment")
    environment.install(*tmp_path.glob("*.whl"))
    home = ScratchHome.create(tmp_path / "home", "http://127.0.0.1:9/v1", provider=None)
    home.configure({"memory": {"provider": "scope"}, "plugins": {"enabled": ["scope"]}})
    python = environment.program("python")
    subprocess.run([python, "-Ic", PLACE, home.hermes_home / "plugins/scope"], check=True)
    assert ask_for_memories(home, environment)["memories"] == []

    gone = "hermes-scope", "dependency-injector"
    subprocess.run(["uv", "pip", "uninstall", "--quiet", "--python", python, *gone], check=True)
    assert "hermes memory setup scope" in ask_for_memories(home, environment)["detail"]
