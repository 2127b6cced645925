"""The providers under test, each with an environment, a home and a process of its own."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import psutil
from corpus import FIRST_QUESTION

from hermes_scope.testing.home import PLUGIN_SOURCE
from support.chat import query

HERE = Path(__file__).parent
MODES = ("keyword", "embeddings")
_LONG_LULL = 0.5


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


class Finished(NamedTuple):
    printed: str
    seconds: float
    mebibytes: float
    """Resident, at the most."""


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

    @property
    def memories(self):
        count = "SELECT count(*) FROM working_memory"
        return query(self.bank, count)[0][0] if self.bank.exists() else 0

    @property
    def mode(self):
        return MODES["MNEMOSYNE_NO_EMBEDDINGS" not in self.variables]

    def hermes(self, *arguments):
        """Run a `hermes` command."""
        command, began = [self.environment.program("hermes"), *arguments], time.perf_counter()
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with (
            subprocess.Popen(command, **self._place, **pipes, text=True) as process,
            ThreadPoolExecutor() as pool,
        ):
            peak = pool.submit(_peak_memory, process)
            printed, errors = process.communicate()
            seconds = time.perf_counter() - began
        if process.returncode:
            raise RuntimeError(f"hermes {' '.join(arguments)}:\n{printed}{errors}")
        return Finished(printed, seconds, peak.result())

    def compile(self):
        """Give the plugin its bytecode, as its first run would."""
        plugins = self.home.hermes_home / "plugins"
        python = self.environment.program("python")
        subprocess.run([python, "-m", "compileall", "-q", plugins], check=True)

    def settle(self, turns=()):
        """Let the provider migrate and index its bank, and store any turns."""
        self.compile()
        with self.running() as worker:
            worker.do("start", "settling")
            worker.do("prefetch", FIRST_QUESTION)
            worker.await_index()
            worker.require_mode(self.mode)
            for turn in turns:
                worker.end_turn(*turn)
            worker.rest()
            worker.do("stop")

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


def _peak_memory(process):
    """Sampled, since the system's own figure starts from that of the parent."""
    peak = 0
    with suppress(psutil.NoSuchProcess):
        while process.returncode is None:
            peak = max(peak, _mebibytes(process))
            time.sleep(0.02)
    return peak


def _mebibytes(process):
    return psutil.Process(process.pid).memory_info().rss / 2**20


class Worker:
    """The near end of worker.py. `waited` adds up the time that Hermes has spent waiting."""

    def __init__(self, install, process, log):
        self.name, self._install = install.contender.name, install
        self.waited = 0.0
        self._process, self._log = process, log
        # Longer than scope waits before it starts to deliver, and then to embed.
        embeds = install.contender is SCOPE and install.mode == "embeddings"
        self._lull = 0.4 if embeds else 0.1

    @property
    def mebibytes(self):
        return _mebibytes(self._process)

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

    def await_index(self):
        """Wait out the work that follows a first search, and return the time when it ended."""
        behind = "SELECT 1 FROM scope_stale LIMIT 1"
        while self._install.contender is SCOPE and query(self._install.bank, behind):
            time.sleep(0.1)
        self.rest(_LONG_LULL)
        return time.perf_counter() - _LONG_LULL

    def require_mode(self, mode):
        """A provider that could not load the model would fall back on keywords, and look fast."""
        found = self.call("mnemosyne_recall", query="family")["results"]
        if any(each.get("dense_score") for each in found) != (mode == "embeddings"):
            raise RuntimeError(f"{self.name} is not searching by {mode}")

    def rest(self, lull=None):
        """Let background work finish, and return the CPU seconds used so far."""
        return self._exchange("rest", lull or self._lull)[1]

    def _exchange(self, *action):
        print(json.dumps(action), file=self._process.stdin)
        if not (line := self._process.stdout.readline()):
            raise RuntimeError(f"{self.name} died:\n{self._log.read_text()[-4000:]}")
        return json.loads(line)
