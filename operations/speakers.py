"""Who spoke in each session: by Hermes' record, and by our copy, which outlasts its deletions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from hermes_scope.core.identity import Caller
from hermes_scope.core.speakers import Speakers
from hermes_scope.hermes.records import Session
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.storage import side_files

_RECORD = "speakers"


def sessions(home: Path) -> list[Session]:
    """Hermes' sessions, oldest first. Raises `Unavailable` if its record cannot be read."""
    with Transcript(home) as transcript:
        return transcript.sessions()


def read(home: Path, recorded: Sequence[Session] | None = None) -> Speakers:
    by_id: dict[str, Caller | None] = dict(_remembered(home))
    by_key = defaultdict(list)
    for session in sessions(home) if recorded is None else recorded:
        caller = session.caller
        if caller and not (caller.is_person or caller.chat_id):
            caller = Caller()  # A cron job or a subagent, working on the owner's machine.
        by_id[session.id] = caller
        if caller and session.key:
            by_key[session.key].append(caller)
    return Speakers(by_id, dict(by_key))


def remember(home: Path, speakers: Speakers, names: Iterable[str]) -> None:
    """Keep who spoke in these sessions, whose rows `hermes sessions delete` would leave unowned."""
    known = {
        name: caller for name in names if (caller := speakers.of(name)) and not caller.is_local
    }
    _save(home, _remembered(home) | known)


def forget(home: Path, is_theirs: Callable[[Caller], bool]) -> None:
    _save(home, {name: each for name, each in _remembered(home).items() if not is_theirs(each)})


def _remembered(home: Path) -> dict[str, Caller]:
    return {name: Caller(**each) for name, each in (side_files.load(home, _RECORD) or {}).items()}


def _save(home: Path, callers: dict[str, Caller]) -> None:
    unnamed = {name: replace(each, user_name="", chat_name="") for name, each in callers.items()}
    if unnamed != _remembered(home):
        side_files.save(home, _RECORD, {name: asdict(each) for name, each in unnamed.items()})
