"""What Hermes knows about the calling thread, and threads of its kind."""

import logging
import threading
from concurrent.futures import Executor
from pathlib import Path


def turn_session() -> str:
    """The session of the turn that last started on this thread: only right inside that turn."""
    # Hermes tags each log record with " [session]".
    return str(getattr(logging.makeLogRecord({}), "session_tag", ""))[2:-1]


def on_sync_worker() -> bool:
    return threading.current_thread().name.startswith("mem-sync")


def working_folder() -> Path:
    from agent.runtime_cwd import resolve_agent_cwd

    return Path(resolve_agent_cwd())


def daemon_pool(workers: int, name: str) -> Executor:
    """Threads that do not keep the process from exiting."""
    from tools.daemon_pool import DaemonThreadPoolExecutor

    pool: Executor = DaemonThreadPoolExecutor(max_workers=workers, thread_name_prefix=name)
    return pool
