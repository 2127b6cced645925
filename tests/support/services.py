"""A pytest plugin: `--live` installs and starts real PostgreSQL and a real Hindsight server.

They are installed once, with micromamba and uv, under HERMES_SCOPE_TEST_CACHE (by default a
folder in the system's temporary one). Each run has new data and free ports on loopback.
"""

import math
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
import zlib
from contextlib import contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest
from filelock import FileLock

from hermes_scope.testing.unreliable_server import Reply, UnreliableServer

POSTGRES = ("postgresql=18", "pgvector")
# The server gets an environment of its own: it and Hermes need different versions of openai.
HINDSIGHT = ("hindsight-api-slim==1.2.0", "openai<3")

# Taken now, because tests run with a scratch HOME that hides the installers' settings and caches.
USER_ENVIRONMENT = dict(os.environ)
# Not under the user's home: root's PostgreSQL runs as `nobody`, who cannot enter it.
CACHE = Path(
    os.environ.get("HERMES_SCOPE_TEST_CACHE")
    or Path(tempfile.gettempdir(), "hermes-scope-services")
)
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def pytest_addoption(parser):
    parser.addoption("--live", action="store_true", help="also test on real Hindsight, PostgreSQL")
    parser.addoption("--slow", action="store_true", help="also run the tests that take seconds")


def pytest_collection_modifyitems(config, items):
    for marker, flag in (("live", "--live"), ("slow", "--slow"), ("install", "--slow")):
        for item in items:
            if item.get_closest_marker(marker) and not config.getoption(flag):
                item.add_marker(pytest.mark.skip(reason=f"needs {flag}"))


@pytest.fixture(scope="session")
def postgres():
    """The URL, less a database's name, of a new PostgreSQL server."""
    create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge", "-p"]
    programs = _installed("postgres", POSTGRES, lambda to: [[*create, to, *POSTGRES]]) / "bin"
    user = {"user": "nobody"} if IS_ROOT else {}  # It refuses to run as root.
    port = free_port()
    url = f"postgresql://postgres@127.0.0.1:{port}"
    with tempfile.TemporaryDirectory(prefix="scope-postgres-") as folder:
        if IS_ROOT:
            shutil.chown(folder, "nobody")
        data = Path(folder, "data")
        initdb = [programs / "initdb", "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8"]
        subprocess.run([*initdb, "-N"], check=True, cwd=folder, stdout=subprocess.DEVNULL, **user)
        command = [programs / "postgres", "-D", data, "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        command += ["-N", "300"]
        with _running(command, Path(folder), lambda: psycopg.connect(url).close(), **user):
            yield url


@pytest.fixture
def postgres_journal(postgres):
    """The `journal` setting for an empty database."""
    return new_database(postgres).replace("postgresql:", "postgresql+psycopg:")


@pytest.fixture(scope="session")
def hindsight_program():
    def commands(to):
        install = ["uv", "pip", "install", "-q", "--python", to, *HINDSIGHT]
        return [["uv", "venv", "-q", "--python", sys.executable, to], install]

    return _installed("hindsight", HINDSIGHT, commands) / "bin" / "hindsight-api"


@pytest.fixture(scope="session")
def hindsight_environment():
    """Variables under which the server needs no model and no outside service."""
    with UnreliableServer(_embed) as embeddings:
        settings = {
            "LLM_PROVIDER": "mock",
            "EMBEDDINGS_PROVIDER": "openai",
            "EMBEDDINGS_OPENAI_API_KEY": "unused",
            "EMBEDDINGS_OPENAI_BASE_URL": embeddings.url,
            "RERANKER_PROVIDER": "rrf",
            "MCP_ENABLED": "false",
            "OTEL_TRACES_ENABLED": "false",
            "WORKER_POLL_INTERVAL_MS": "50",
        }
        offline = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "HF_HUB_OFFLINE": "1"}
        yield offline | {f"HINDSIGHT_API_{name}": value for name, value in settings.items()}


@pytest.fixture(scope="session")
def hindsight_database(postgres):
    return new_database(postgres)


@pytest.fixture(scope="session")
def live_hindsight(hindsight_database, hindsight_program, hindsight_environment, tmp_path_factory):
    """The URL of a real Hindsight server, whose language model is its own mock."""
    folder, port = tmp_path_factory.mktemp("hindsight"), free_port()
    (folder / ".env").touch()  # Or it looks for one in the folders above.
    url = f"http://127.0.0.1:{port}"
    own = {"HOME": str(folder), "HINDSIGHT_API_DATABASE_URL": hindsight_database}
    with _running(
        [hindsight_program, "--host", "127.0.0.1", "--port", str(port)],
        folder,
        lambda: httpx.get(f"{url}/health", trust_env=False).raise_for_status(),
        env=hindsight_environment | own | {"PATH": os.defpath},
    ):
        yield url


def new_database(postgres):
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(postgres, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres}/{name}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _installed(name, packages, commands):
    folder = CACHE / f"{name}-{zlib.crc32(repr(packages).encode()):08x}"
    finished = folder / ".finished"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / f"{name}.lock"):
        if not finished.exists():
            shutil.rmtree(folder, ignore_errors=True)
            for command in commands(folder):
                if not shutil.which(command[0]):
                    pytest.fail(f"--live needs {command[0]} on the PATH", pytrace=False)
                subprocess.run(command, check=True, cwd=CACHE, env=USER_ENVIRONMENT)
            finished.touch()
    return folder


@contextmanager
def _running(command, folder, connect, **options):
    """Run a server, from when `connect` first succeeds."""
    log = folder / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output, **options)
    try:
        deadline = time.monotonic() + 300
        while not _connects(connect):
            if process.poll() is not None or time.monotonic() > deadline:
                pytest.fail(f"{command[0]} did not start:\n{log.read_text()[-4000:]}")
            time.sleep(0.2)
        yield
    finally:
        process.send_signal(signal.SIGINT)  # On SIGTERM, PostgreSQL waits for its clients.
        try:
            process.wait(30)
        finally:
            process.kill()


def _connects(connect):
    try:
        connect()
    except (psycopg.OperationalError, httpx.HTTPError):
        return False
    return True


def _embed(request):
    """Answer as OpenAI's embeddings do, with vectors that are near if texts share words."""
    given = request.body["input"]
    texts = [given] if isinstance(given, str) else given
    data = [{"index": index, "embedding": _vector(text)} for index, text in enumerate(texts)]
    return Reply(200, {"data": data, "usage": {"prompt_tokens": 0, "total_tokens": 0}})


def _vector(text, size=1536):
    slots = {zlib.crc32(word.encode()) % size for word in re.findall(r"\w+", text.lower())} or {0}
    return [1 / math.sqrt(len(slots)) if slot in slots else 0 for slot in range(size)]
