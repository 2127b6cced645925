"""Who a cron job acts as. Hermes names only the run's session, so the rest is from the job."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import CRON, Caller
from hermes_scope.hermes.callers import caller_of

_RUN = re.compile(r"cron_(?P<job>.+?)_\d{8}_\d{6}.*")

Job = Mapping[str, Any]


def identify(home: Path, session: str, given: Mapping[str, Any]) -> Caller:
    """Who an agent serves, from the keywords of `initialize`."""
    caller = caller_of(given)
    if caller.platform != CRON or not (run := _RUN.fullmatch(session)):
        return caller
    profile = {"agent_identity": caller.agent_identity, "agent_workspace": caller.agent_workspace}
    actor = _sole_reader(home, run["job"]) or Caller(CRON, user_id=run["job"])
    return replace(actor, agent_context=CRON, **profile)


def _sole_reader(home: Path, job_id: str) -> Caller | None:
    """The person who made a job, if its output goes to them and to no one else."""
    jobs = _jobs(home)
    job = next((job for job in jobs if job.get("id") == job_id), {})
    origin = job.get("origin")
    if not (isinstance(origin, dict) and origin.get("user_id") and origin.get("chat_id")):
        return None
    if any(job_id in _names(other.get("context_from")) for other in jobs if other is not job):
        return None  # Another job is given its output.
    maker = _in_private_chat(home, caller_of(origin))
    if maker is None:
        return None
    # "local" is a file in the home. A bare platform may mean its home channel.
    private = {"origin", f"{origin['platform']}:{origin['chat_id']}"}
    targets = _names(job.get("deliver") or "local")
    targets |= _names(job.get("failure_deliver")) - {"local"}
    return (
        maker if targets - {"local"} <= private and (maker.is_local or targets & private) else None
    )


def _in_private_chat(home: Path, origin: Caller) -> Caller | None:
    """The caller that this user is in this chat, if it is theirs alone."""
    from hermes_scope.hermes.transcript import Transcript

    if origin.is_local:
        return origin
    # A job does not record the kind of chat, nor the second id that some platforms go by.
    seen: list[Caller] = []
    with suppress(Unavailable), Transcript(home) as transcript:
        seen = transcript.callers_in(origin.platform, origin.chat_id)
    if not seen and origin.platform == "telegram" and origin.chat_id == origin.user_id:
        origin = replace(origin, chat_type="dm")  # Only a private chat has its user's id.
    seen = seen or [origin]
    is_theirs = all(each.is_direct_message and each.user_id == origin.user_id for each in seen)
    return seen[-1] if is_theirs else None


def _jobs(home: Path) -> Sequence[Job]:
    # If they cannot be read, the job is a principal of its own, which is safe.
    with suppress(ImportError, OSError, RuntimeError):
        from cron.jobs import load_jobs, use_cron_store

        with use_cron_store(home):
            return [job for job in load_jobs() if isinstance(job, dict)]
    return []


def _names(value: object) -> set[str]:
    """A list, which Hermes may also keep as one text with commas."""
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value or "")
    return {name.strip() for name in text.split(",")} - {""}
