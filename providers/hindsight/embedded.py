"""The mode `local_embedded`: a daemon that Hindsight's own package, hindsight-embed, manages.

That package runs in a child process. In ours it would draw on the terminal, read its settings from
the shared environment, and replace packages that Hermes pins.
"""

import json
import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import Future
from importlib.util import find_spec
from pathlib import Path

from hermes_scope.core.errors import Unavailable
from hermes_scope.hermes import dependencies
from hermes_scope.providers.hindsight.background import in_background
from hermes_scope.providers.hindsight.settings import HindsightSettings

REQUIREMENT = "hindsight-embed>=1.1,<2"

_LAUNCHER = Path(__file__).with_name("embedded_launcher.py")
_OPENAI_DIALECTS = frozenset({"openai_compatible", "openrouter"})


def daemon_for(settings: HindsightSettings, home: Path) -> "Daemon | None":
    if not settings.is_embedded:
        return None
    return Daemon(settings, home, may_install=dependencies.may_install(home))


class Daemon:
    """The daemon outlives us, and exits when it is idle."""

    def __init__(self, settings: HindsightSettings, home: Path, *, may_install: bool) -> None:
        self.url = ""
        self._settings = settings
        self._log = home / "logs" / "hindsight-embed.log"
        self._may_install = may_install
        self._lock = threading.Lock()
        self._starting: Future[str] | None = None

    def start(self) -> str:
        """Return its URL once it runs. Callers that arrive meanwhile share the one start."""
        with self._lock:
            if self._starting is None or self._starting.done():
                self._starting = in_background(self._launch)
        self.url = self._starting.result()
        return self.url

    def _launch(self) -> str:
        environment = dict(os.environ)
        if (grace := self._settings.port_health_grace_timeout) is not None:
            environment.setdefault("HINDSIGHT_EMBED_PORT_HEALTH_GRACE_TIMEOUT", str(grace))
        # The language model's key goes by pipe, where other users cannot see it.
        request = {"profile": self._settings.profile, "config": daemon_config(self._settings)}
        command = [*self.python(), "-P", str(_LAUNCHER)]
        self._log.parent.mkdir(parents=True, exist_ok=True)
        self._log.touch(0o600)
        with self._log.open("ab") as log:
            child = subprocess.run(
                command,
                input=json.dumps(request).encode(),
                stdout=subprocess.PIPE,
                stderr=log,
                env=environment,
                check=False,
            )
        if child.returncode:
            raise Unavailable(f"Hindsight's embedded daemon did not start; see {self._log}")
        return child.stdout.decode().split()[-1]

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
