"""The mode `local_embedded`: a daemon that Hindsight's own package, hindsight-embed, manages.

That package runs in a child process. In ours it would draw on the terminal, read its settings from
the shared environment, and replace the aiohttp that Hermes pins.
"""

import asyncio
import json
import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from hermes_cli.config import cfg_get, load_config

from hermes_scope.core.errors import Unavailable
from hermes_scope.providers.hindsight.settings import HindsightSettings

REQUIREMENT = "hindsight-embed>=1.1,<2"

_LAUNCHER = Path(__file__).with_name("embedded_launcher.py")
_OPENAI_DIALECTS = frozenset({"openai_compatible", "openrouter"})


def daemon_for(settings: HindsightSettings, home: Path) -> "Daemon | None":
    """Call this on the agent's thread, where Hermes' configuration is that of `home`."""
    if not settings.is_embedded:
        return None
    allowed = cfg_get(load_config(), "security", "allow_lazy_installs", default=True)
    sealed = os.environ.get("HERMES_DISABLE_LAZY_INSTALLS") == "1"
    return Daemon(settings, home, may_install=bool(allowed) and not sealed)


class Daemon:
    """Use it on one event loop only. The daemon outlives us, and exits when it is idle."""

    def __init__(self, settings: HindsightSettings, home: Path, *, may_install: bool) -> None:
        self.url = ""
        self._settings = settings
        self._log = home / "logs" / "hindsight-embed.log"
        self._may_install = may_install
        self._starting: asyncio.Task[str] | None = None

    async def start(self) -> str:
        """Return its URL once it runs. Callers that arrive meanwhile share the one start."""
        if self._starting is None or self._starting.done():
            self._starting = asyncio.create_task(self._launch())
        self.url = await asyncio.shield(self._starting)
        return self.url

    async def _launch(self) -> str:
        environment = dict(os.environ)
        if (grace := self._settings.port_health_grace_timeout) is not None:
            environment.setdefault("HINDSIGHT_EMBED_PORT_HEALTH_GRACE_TIMEOUT", str(grace))
        # The language model's key goes by pipe, where other users cannot see it.
        request = {"profile": self._settings.profile, "config": daemon_config(self._settings)}
        command = [*self.python(), "-P", str(_LAUNCHER)]
        self._log.parent.mkdir(parents=True, exist_ok=True)
        self._log.touch(0o600)
        with self._log.open("ab") as log:
            pipe = asyncio.subprocess.PIPE
            child = await asyncio.create_subprocess_exec(
                *command, stdin=pipe, stdout=pipe, stderr=log, env=environment
            )
        output, _ = await child.communicate(json.dumps(request).encode())
        if child.returncode:
            raise Unavailable(f"Hindsight's embedded daemon did not start; see {self._log}")
        return output.decode().split()[-1]

    def python(self) -> list[str]:
        """An interpreter that has hindsight-embed: Hermes' own, or one that uv keeps apart.

        Raises `Unavailable` if the daemon cannot be started here.
        """
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        if is_root and not os.environ.get("HINDSIGHT_EMBED_API_DATABASE_URL"):
            raise Unavailable(
                "Hindsight's embedded PostgreSQL will not run as root; "
                "run Hermes as another user, or use the mode local_external"
            )
        if find_spec("hindsight_embed"):
            return [sys.executable]
        uv = shutil.which("uv")
        if not (uv and self._may_install):
            obstacle = "Hermes' lazy installs are off" if uv else "uv is not on the PATH"
            raise Unavailable(
                f"Hindsight's mode local_embedded needs {REQUIREMENT}, and {obstacle}; "
                f'run: uv pip install --python "{sys.executable}" "{REQUIREMENT}"'
            )
        isolated = ["--isolated", "--no-project", "--python", sys.executable]
        return [uv, "run", *isolated, "--with", REQUIREMENT, "python"]


def daemon_config(settings: HindsightSettings) -> dict[str, str]:
    provider = "openai" if settings.llm_provider in _OPENAI_DIALECTS else settings.llm_provider
    return {
        "HINDSIGHT_API_LLM_PROVIDER": provider,
        "HINDSIGHT_API_LLM_MODEL": settings.llm_model,
        "HINDSIGHT_API_LLM_API_KEY": settings.llm_api_key,
        "HINDSIGHT_API_LLM_BASE_URL": settings.llm_base_url,
        "HINDSIGHT_EMBED_DAEMON_IDLE_TIMEOUT": str(settings.idle_timeout),
    }
