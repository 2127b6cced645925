"""The providers under test, each with an environment, a home and a process of its own."""

import json
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hermes_scope.testing.home import PLUGIN_SOURCE

HERE = Path(__file__).parent
MODES = ("keyword", "embeddings")


@dataclass(frozen=True)
class Contender:
    name: str
    provider: str | None
    requirements: tuple[str, ...]


def _stock(plugin, library):
    requirements = f"mnemosyne-hermes=={plugin}", f"mnemosyne-memory[embeddings]=={library}"
    return Contender(f"stock {plugin}", "mnemosyne", requirements)


_EXTRAS = "--extra=check", "--extra=embeddings"
SCOPE = Contender("scope", "scope", ("-r", str(PLUGIN_SOURCE / "pyproject.toml"), *_EXTRAS))
STOCK = _stock("0.7.1", "3.15.1"), _stock("0.7.6", "4.0.0b6")
LOCAL = SCOPE, *STOCK
MEMPALACE = Contender("mempalace 3.11.0", "mempalace", ("mempalace==3.11.0", "tokenizers<1"))
BUNDLED = Contender("bundled", "hindsight", ("hindsight-client==0.6.1",))
NO_MEMORY = Contender("no provider", None, ())


@dataclass(frozen=True)
class Install:
    """A contender, set up in a scratch home."""

    contender: Contender
    environment: object
    home: object
    variables: dict[str, str]

    @property
    def bank(self):
        return self.home.hermes_home / "mnemosyne" / "data" / "mnemosyne.db"

    def hermes(self, *arguments):
        """Run a `hermes` command, and return what it printed."""
        command = [self.environment.program("hermes"), *arguments]
        done = subprocess.run(
            command, **self._place, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        if done.returncode:
            raise RuntimeError(f"hermes {' '.join(arguments)}:\n{done.stdout}{done.stderr}")
        return done.stdout

    @contextmanager
    def running(self):
        """A process that holds the provider. It is killed at the end of the block."""
        command = [self.environment.program("python"), HERE / "worker.py", self.contender.provider]
        log = self.home.root / "worker.log"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        with (
            log.open("a") as errors,
            subprocess.Popen(command, **self._place, **pipes, stderr=errors) as process,
        ):
            try:
                yield Worker(self, process, log)
            finally:
                process.kill()

    @property
    def _place(self):
        return {"cwd": self.home.workdir, "env": self.variables}


class Worker:
    """The near end of worker.py. `waited` adds up the time that Hermes has spent waiting."""

    def __init__(self, install, process, log):
        self.name, self.bank = install.contender.name, install.bank
        self.waited = 0.0
        self._process, self._log = process, log
        # Longer than scope waits before it starts to deliver, and then to embed.
        embeds = install.contender is SCOPE and "MNEMOSYNE_EMBEDDING_MODEL" in install.variables
        self._lull = 0.4 if embeds else 0.1

    def do(self, *action):
        seconds, result = self._exchange(*action)
        self.waited += seconds
        return result

    def call(self, tool, **arguments):
        """Call a tool. A refusal would be quick, so it ends the run."""
        reply = json.loads(self.do("call", tool, arguments))
        if "error" in reply or reply.get("status") == "not_found":
            raise RuntimeError(f"{self.name} answered {tool} with {reply}")
        return reply

    def end_turn(self, text, reply):
        self.do("end_turn", text, reply)
        self._exchange("flush")

    def rest(self):
        """Let background work finish, and return the CPU seconds used so far."""
        return self._exchange("rest", self._lull)[1]

    def _exchange(self, *action):
        print(json.dumps(action), file=self._process.stdin)
        if not (line := self._process.stdout.readline()):
            raise RuntimeError(f"{self.name} died:\n{self._log.read_text()[-4000:]}")
        return json.loads(line)
