"""Merge a file that `export` wrote into its principal's memory here."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, TypeAdapter, ValidationError

from hermes_scope.containers.application import Application
from hermes_scope.core.entries import Body, Entry, Forget, Mirror, Retraction, Turn, Write
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.identity import OWNER, Caller
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.maintenance import Merge, Record
from hermes_scope.core.moving import Progress, unseen
from hermes_scope.journal import inspection
from hermes_scope.operations import backlog, export_file, owners, people
from hermes_scope.search.forgetting.cutter import cutter
from hermes_scope.storage.maintenance_lock import maintenance_lock

_UNDELIVERED = "undelivered"
_BODY: TypeAdapter[Body] = TypeAdapter(Body)


@dataclass(slots=True)
class Imported:
    principal: str
    counts: dict[str, Counter[str]] = field(default_factory=dict)
    """By store: how many memories were "added", were "present", or had been "forgotten"."""
    failures: dict[str, str] = field(default_factory=dict)
    """Why each back end that has records in the file did not take them."""
    uncounted: list[str] = field(default_factory=list)
    """The back ends that a preview would have started."""


class _Session(BaseModel):
    session: str
    platform: str
    parent: str
    project: str
    turns: int
    started_at: AwareDatetime
    active_at: AwareDatetime


class _Waiting(BaseModel):
    id: str
    session: str
    said_at: AwareDatetime


def import_file(
    application: Application, path: Path, *, apply: bool, progress: Progress = unseen
) -> Imported:
    """Safe to repeat. A file that is damaged or cut short is refused before anything is stored."""
    try:
        with progress("Reading"):
            merger = _Merger(application, path)
            imported = merger.run(apply=False)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise ScopeError(f"{path} has a record with a bad {place}: {first['msg']}") from None
    if not apply:
        return imported
    with progress("Importing"):
        imported = merger.run(apply=True)
    for write in backlog.deliver_own(
        application, imported.principal, application.backends(), progress
    ):
        imported.failures[write.backend] = f"{write.error or 'no answer yet'}; its writes wait"
    return imported


class _Merger:
    def __init__(self, application: Application, path: Path) -> None:
        self._application, self._path = application, path
        self._principal, self._stores = export_file.outline(path)
        if self._principal in owners.former_guests(application):
            self._principal = OWNER
        self._erasures = inspection.erasures(application.database())
        self._sessions = [
            _Session.model_validate(each) for each in export_file.items(path, "sessions")
        ]
        self._waiting = [
            (_Waiting.model_validate(each), _BODY.validate_python(each))
            for each in export_file.items(path, _UNDELIVERED)
        ]
        self._screen = _import_screen(
            application, self._principal, [body for _, body in self._waiting]
        )
        self._listed = {
            k.session: k for k in people.listed(application) if k.principal == self._principal
        }
        fresh = people.new_key(application, self._principal)
        described = {each.session: self._key(fresh, each) for each in self._sessions}
        self._keys = {"": fresh} | described | self._listed

    def run(self, *, apply: bool) -> Imported:
        application, imported = self._application, Imported(self._principal)
        with maintenance_lock(application.home()) if apply else nullcontext():
            # First, since the ledger is how `export` and `erase` tell whose a session is.
            if apply:
                self._list_sessions()
            for name in self._stores:
                backend = application.backends().get(name)
                if backend is None:
                    imported.failures[name] = "it is not in memory.scope.backends"
                elif backend.starts_on_use and not apply:
                    imported.uncounted.append(name)
                else:
                    self._merge(name, imported, apply=apply)
            outcomes = (self._restore(*each, apply=apply) for each in self._waiting)
            if counts := Counter(filter(None, outcomes)):
                imported.counts[_UNDELIVERED] = counts
        return imported

    def _list_sessions(self) -> None:
        ledger = self._application.ledger()
        with self._application.database().transaction() as connection:
            for each in self._sessions:
                if each.session not in self._listed and not self._was_erased(each.active_at):
                    key, began = self._keys[each.session], each.started_at.timestamp()
                    ledger.note(
                        connection, key, each.active_at.timestamp(), each.turns, since=began
                    )

    def _merge(self, name: str, imported: Imported, *, apply: bool) -> None:
        backend, erased = self._application.backends()[name], Counter[str]()

        def records() -> Iterator[Record]:
            for record in export_file.items(self._path, f"backends.{name}"):
                if not (
                    self._erasures
                    and self._was_erased(backend.said_at(record), backend.member_in(record))
                ):
                    yield record
                elif backend.describe(record)[1] != "other rows":
                    erased["forgotten"] += 1

        try:
            counts = backend.merge(Merge([*self._keys.values()], records(), self._screen, apply))
        except Unavailable as error:
            imported.failures[name] = str(error)
        else:
            if counts is None:
                imported.failures[name] = "it cannot import"
            else:
                imported.counts[name] = counts + erased

    def _restore(self, waiting: _Waiting, body: Body, *, apply: bool) -> str:
        """Queue a write that had not been delivered, if it adds something. Say how it went."""
        application, keys = self._application, [*self._keys.values()]
        names = [
            name
            for name, backend in application.backends().items()
            if backend.takes_past
            if not isinstance(body, Write)
            or ((saving := backend.saving("-")) and saving.action == body.action)
        ]
        if not (names and _adds(body)):
            return ""
        kept = _screened(body, lambda text: self._screen(waiting.id, text))
        if inspection.knows(application.database(), waiting.id):
            return "present"
        if kept is None or self._was_erased(waiting.said_at):
            return "forgotten"
        if any(
            each.is_local and each.memory(keys, waiting.id)
            for each in application.backends().values()
        ):
            return "present"
        if apply:
            key = self._keys.get(waiting.session) or replace(keys[0], session=waiting.session)
            application.delivery().restore(Entry(waiting.id, key, waiting.said_at, kept), names)
        return "added"

    def _was_erased(self, said_at: datetime | None, member: str | None = None) -> bool:
        times = (self._erasures.get(str(who)) for who in (self._principal, member))
        return any(at and (said_at is None or said_at.timestamp() <= at) for at in times)

    def _key(self, fresh: ScopeKey, each: _Session) -> ScopeKey:
        """A session goes where this home's settings would have put it."""
        caller = Caller(each.platform, agent_identity=fresh.caller.agent_identity)
        bank = self._application.settings().bank.fill(
            self._principal, each.session, caller, each.project
        )
        return ScopeKey(
            fresh.home, self._principal, bank, each.session, caller, each.parent, each.project
        )


def _import_screen(
    application: Application, principal: str, waiting: Sequence[Body]
) -> Callable[[str, str], str]:
    """Leave out what was forgotten here, and what the other home had yet to remove."""
    screen = application.forgotten().import_screen(principal)
    forgets = [body for body in waiting if isinstance(body, Forget) and not body.is_confined]
    cutters = list(map(cutter, forgets))
    removed = {body.turn for body in waiting if isinstance(body, Retraction)}
    removed |= {body.memory_id for body in forgets if body.memory_id and not body.replacement}
    removed |= {
        str(b.values.get("memory_id"))
        for b in waiting
        if isinstance(b, Write) and b.action == "forget"
    }

    def screened(id_: str, text: str) -> str:
        if id_ in removed or id_.removesuffix("-reply") in removed:
            return ""
        for cut in cutters:
            text = cut(text)
        return screen(id_, text)

    return screened


def _adds(body: Body) -> bool:
    match body:
        case Turn() | Mirror("add" | "replace") | Write(values={"content": str()}):
            return True
    return False


def _screened(body: Body, screen: Callable[[str], str]) -> Body | None:
    """What may be stored of a write that adds something."""
    if isinstance(body, Turn):
        turn = body.map(screen)
        return turn if turn.user or turn.assistant else None
    if isinstance(body, Mirror):
        return Mirror("add", body.target, text) if (text := screen(body.content)) else None
    assert isinstance(body, Write)
    text = screen(body.values["content"])
    return replace(body, values=body.values | {"content": text}) if text else None
