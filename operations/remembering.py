"""Save a text that a person dictates, by the path that the tools' writes take."""

from dataclasses import dataclass, replace

from hermes_scope.containers.application import Application
from hermes_scope.core.entries import Write
from hermes_scope.core.errors import ArgumentError, ScopeError
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.names import hashed_name
from hermes_scope.core.text import sanitize_arguments
from hermes_scope.journal import inspection
from hermes_scope.operations.browsing import by_preference, short_id
from hermes_scope.operations.people import Person
from hermes_scope.operations.search import scope_of

_DELIVERY_WAIT = 10.0


@dataclass(frozen=True, slots=True)
class Saved:
    id: str
    """Empty for a server, which gives its memories ids of its own."""
    short_id: str
    text: str
    """As it is stored."""
    redacted: bool
    backend: str
    bank: str
    session: str
    pending: bool
    """Whether it still waits in the journal, where it is safe."""


def storable_text(text: str) -> str:
    """A text as a tool would store it."""
    if not text.strip():
        raise ArgumentError("the text is empty")
    return str(sanitize_arguments({"content": text.strip()})["content"])


def remember(
    application: Application, person: Person, text: str, key: ScopeKey | None = None
) -> Saved:
    """One back end is enough, since recall asks them all. One on this machine comes first."""
    clean = storable_text(text)
    key = _filed(application, person, key or scope_of(application, person))
    name, write, address = _route(application, key, clean)
    backend = application.backends()[name]
    delivery = application.delivery()
    id_ = delivery.write(name, key, write)
    if backend.deduplicates:
        delivery.settle(name, address)
    else:
        delivery.start()
        delivery.drain(_DELIVERY_WAIT)
    waiting = inspection.waiting(application.database(), key.principal)
    pending = any(entry.id == id_ for entry in waiting)
    id_ = id_ if backend.is_local else ""
    short = short_id(id_, address, person)
    return Saved(id_, short, clean, clean != text.strip(), name, address, key.session, pending)


def _route(application: Application, key: ScopeKey, text: str) -> tuple[str, Write, str]:
    backends = by_preference(application)
    for name, backend in backends.items():
        if (write := backend.saving(text)) and (address := backend.address(key, write)):
            return name, write, address
    raise ScopeError(
        f"{' and '.join(backends)} cannot save a text from outside a conversation; "
        "tell it to Hermes in a chat"
    )


def _filed(application: Application, person: Person, key: ScopeKey) -> ScopeKey:
    """Outside a session, a text holds everywhere that the `bank` setting lets it."""
    fields = application.settings().bank.fields
    if key.session:
        return key
    if "session" in fields:
        raise ScopeError("each session has a bank of its own, so say which session this is for")
    # Rows are told apart by session, so no two principals or projects may share this one.
    project = key.project if "project" in fields else ""
    session = hashed_name("remember", f"{person.principal} {project}")
    return replace(key, session=session, project=project)
