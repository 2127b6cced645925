"""What we ask of Hermes itself. Each of its private names is used here and nowhere else."""

import threading
from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import fields
from pathlib import Path
from typing import Any

from hermes_scope.core.identity import Caller


def current_home() -> Path:
    from hermes_constants import get_hermes_home

    return Path(get_hermes_home())


def turn_session() -> str:
    """The session of the turn that last started on this thread: only right inside that turn."""
    import hermes_logging

    return str(getattr(hermes_logging._session_context, "session_id", None) or "")


def on_sync_worker() -> bool:
    return threading.current_thread().name.startswith("mem-sync")


def working_folder() -> Path:
    from agent.runtime_cwd import resolve_agent_cwd

    return Path(resolve_agent_cwd())


def caller_of(given: Mapping[str, Any]) -> Caller:
    """Read the keywords of `initialize`."""
    names = [field.name for field in fields(Caller)]
    known = {name: str(given[name]) for name in names if given.get(name) not in (None, "")}
    platform = known.get("platform", "")
    for name in {"user_id", "user_id_alt"} & known.keys():
        known[name] = canonical_user(platform, known[name])
    return Caller(**known)


def canonical_user(platform: str, user: str) -> str:
    """WhatsApp knows one person by several ids."""
    if platform != "whatsapp":
        return user
    from gateway.whatsapp_identity import canonical_whatsapp_identifier

    return str(canonical_whatsapp_identifier(user) or user)


def as_synced(message: object) -> str:
    """A user message as `sync_turn` gets it: flattened, and without a skill's scaffolding."""
    from agent.skill_commands import extract_user_instruction_from_skill_message

    if not isinstance(message, str):
        from agent.codex_responses_adapter import _summarize_user_message_for_log

        message = _summarize_user_message_for_log(message, sep="\n")
    return str(extract_user_instruction_from_skill_message(message) or "")


def decode_message(content: object) -> object:
    """A message's content, from the form that it has in state.db."""
    from hermes_state import SessionDB

    return SessionDB._decode_content(content)


def expand_variables(value: object) -> object:
    """Fill in `${NAME}` as Hermes does throughout config.yaml."""
    from hermes_cli.config import _expand_env_vars

    return _expand_env_vars(value)


def daemon_pool(workers: int, name: str) -> Executor:
    """Threads that do not keep the process from exiting."""
    from tools.daemon_pool import DaemonThreadPoolExecutor

    pool: Executor = DaemonThreadPoolExecutor(max_workers=workers, thread_name_prefix=name)
    return pool
