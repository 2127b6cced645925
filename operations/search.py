"""Ask a principal's memory what a conversation would ask it, outside any conversation."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.backend import Session
from hermes_scope.core.errors import ScopeError, Unavailable, unknown
from hermes_scope.core.keys import ScopeKey, bank_override
from hermes_scope.core.recall import Answer, Query, Recalled
from hermes_scope.core.text import sanitize
from hermes_scope.hermes.context import built_in_memory
from hermes_scope.operations.browsing import short_id
from hermes_scope.operations.people import Person
from hermes_scope.scoping.scopes import Scopes
from hermes_scope.search import profile as standing
from hermes_scope.search.render import lay_out

MAX_OTHER_BANKS = 15
"""How many of a person's other banks, the latest first, a search also looks in."""

_TIMEOUT = 30.0


@dataclass(frozen=True, slots=True)
class Result:
    backend: str
    text: str
    when: datetime | None = None
    id: str = ""
    """Empty if the back end gives none."""
    short_id: str = ""
    reason: str = ""
    """Why it was chosen or passed over."""
    shown: bool = False
    """Whether the model is given it."""
    speaker: str = ""
    reply: str = ""
    project: str = ""
    bank: str = ""
    earlier: Sequence["Result"] = ()
    """What was said before on the same subject."""


@dataclass(frozen=True, slots=True)
class Search:
    principal: str
    bank: str
    prefetch: str
    """The block that the model would be given."""
    results: Sequence[Result]
    """What the back ends chose, with whatever the block then had no use or room for."""
    near_misses: Sequence[Result]
    failed: Mapping[str, str]
    skipped: Mapping[str, str]
    """The back ends that were not asked, with the reason."""
    elsewhere: Sequence[Result] = ()
    """What their other banks would give, in another project or session."""


@dataclass(frozen=True, slots=True)
class Profile:
    principal: str
    bank: str
    block: str
    """As the system prompt has it."""
    lines: Sequence[Result]
    failed: Mapping[str, str] = field(default_factory=dict)


def scope_of(
    application: Application, person: Person, session: str = "", project: str | None = None
) -> ScopeKey:
    """The scope that they would get on resuming a session, or else on starting one in a project.

    With neither, the project is that of their latest session.
    """
    sessions = {key.session: key for key in person.keys}
    if session and session not in sessions:
        raise ScopeError(unknown(f"session of {person.label}'s,", session, filter(None, sessions)))
    key = sessions[session] if session else replace(person.keys[0], session="", parent="")
    if project is not None and not session:
        key = replace(key, project=project)
    override = bank_override(application.getenv())
    template = application.settings().bank
    bank = template.fill(key.principal, key.session, key.caller, key.project, override)
    return replace(key, bank=bank)


def search(
    application: Application, person: Person, text: str, key: ScopeKey | None = None
) -> Search:
    """What they would recall on saying this in the scope `key`, by default a new session."""
    key = key or scope_of(application, person)
    query = Query(sanitize(text), hermes.now(application.home()))
    found = ask(application, person, key, query)
    others = {other.bank: other for other in reversed(person.keys) if other.bank != key.bank}
    latest = [other for other in person.keys if others.get(other.bank) is other]
    local = [name for name, backend in application.backends().items() if backend.is_local]
    # In a bank that everyone was once given, these would be other people's memories.
    is_split = application.settings().bank.fields - {"principal"}
    elsewhere = [
        replace(result, shown=False)
        for other in latest[:MAX_OTHER_BANKS]
        if is_split and other.bank == scope_of(application, person, other.session).bank
        for result in ask(application, person, other, query, local).results
    ]
    return replace(found, elsewhere=elsewhere)


def ask(
    application: Application,
    person: Person,
    key: ScopeKey,
    query: Query,
    backends: Sequence[str] | None = None,
) -> Search:
    """Put a query to the back ends of one scope, and lay their answers out as a turn does."""
    answers: dict[str, Answer] = {}
    failed: dict[str, str] = {}
    skipped = _asleep(application)
    for name in application.backends() if backends is None else backends:
        if name not in skipped:
            with _noting(name, failed):
                answers[name] = _answer(application, name, key, query)
    block = lay_out((answer.shown for answer in answers.values()), query.now, query.visible)
    # The block may shorten a text, or give an item another reason.
    dropped = {(item.id, item.text): item.reason for item in block.left_out}
    results, near_misses = [], []
    for name, answer in answers.items():
        for item in answer.shown:
            reason = dropped.get((item.id, item.text))
            result = _result(item, name, key, person)
            results.append(replace(result, shown=not reason, reason=reason or item.reason))
        near_misses += [_result(item, name, key, person) for item in answer.near_misses]
    return Search(key.principal, key.bank, block.text, results, near_misses, failed, skipped)


def profile(application: Application, person: Person, key: ScopeKey | None = None) -> Profile:
    """What the system prompt of a new session says about them."""
    key = key or scope_of(application, person)
    sources: dict[Recalled, str] = {}
    failed: dict[str, str] = {}
    asleep = _asleep(application)
    for name in (name for name in application.backends() if name not in asleep):
        with _noting(name, failed), _session(application, name, key) as session:
            sources |= dict.fromkeys(session.profile(), name)
    home = application.home()
    chosen = standing.choose(sources, built_in_memory(home))
    lines = [replace(_result(item, sources[item], key, person), shown=True) for item in chosen]
    block = standing.render_profile(chosen, hermes.zone(home))
    return Profile(key.principal, key.bank, block, lines, failed)


def _asleep(application: Application) -> dict[str, str]:
    return {
        name: "asking it would start it"
        for name, backend in application.backends().items()
        if backend.listens or backend.starts_on_use
    }


@contextmanager
def _noting(name: str, failed: dict[str, str]) -> Iterator[None]:
    try:
        yield
    except ScopeError as error:
        failed[name] = str(error)


@contextmanager
def _session(application: Application, name: str, key: ScopeKey) -> Iterator[Session]:
    """In a scope of its own, so that no other back end opens and no live session is disturbed."""
    container = application.backend_containers()[name]
    with Scopes(container).lease(key):
        yield container.session()


def _answer(application: Application, name: str, key: ScopeKey, query: Query) -> Answer:
    with _session(application, name, key) as session:
        answer = session.explain(query, _TIMEOUT)
    backend = application.backends()[name]
    # In a turn, a server that is down answers nothing, and leaves the telling to a notice.
    if not (answer.shown or backend.is_local):
        faults = [finding.detail for finding in backend.examine(thorough=False) if finding.remedy]
        if faults:
            raise Unavailable("; ".join(faults))
    return answer


def _result(item: Recalled, backend: str, key: ScopeKey, person: Person) -> Result:
    return Result(
        backend,
        item.text,
        item.when and item.when.astimezone(hermes.zone(key.home)),
        item.id,
        short_id(item.id, key.bank, person),
        item.reason,
        speaker=item.speaker,
        reply=item.reply,
        project=item.project,
        bank=key.bank,
        earlier=[_result(before, backend, key, person) for before in item.earlier],
    )
