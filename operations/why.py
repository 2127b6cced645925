"""Why a principal's last message recalled what it did."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.entries import Turn
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.recall import Query, Recalled
from hermes_scope.hermes.messages import as_synced, flatten
from hermes_scope.hermes.recalled_block import recalled_block
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.operations.people import Person
from hermes_scope.operations.search import Result, Search, ask, scope_of
from hermes_scope.runtime.conversation import Conversation
from hermes_scope.search.render import entry

# Only a memory's first line starts with "- ", unless it is inside a fence of code.
_ENTRY = re.compile(r"^- .*(?:\n(?: .*|(`{3,}+).*\n(?s:.*?)^\1$))*", re.MULTILINE)
_SAME_START = 80
_GONE = "the same message no longer recalls it"
_WITHHELD = "- (not shown, as it may have been forgotten)"
_NEW = "the same message would recall it now"


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    """As the model was given it, unless something has been forgotten since."""
    reason: str
    memory: Result | None
    """None if it is no longer recalled."""


@dataclass(frozen=True, slots=True)
class Why:
    principal: str
    session: str
    message: str
    when: datetime
    block: str
    """As Hermes kept it, with the same exception. Empty if nothing was recalled."""
    lines: Sequence[Line]
    near_misses: Sequence[Result]
    failed: Mapping[str, str] = field(default_factory=dict)
    skipped: Mapping[str, str] = field(default_factory=dict)


def why(application: Application, person: Person, session: str = "") -> Why | None:
    """Explain the last message of a session, by default their latest. None if there is none.

    No reasons are stored. They come from asking again, in the conversation as it then was.
    """
    keys = {key.session: key for key in reversed(list(_scopes(application, person, session)))}
    with application.strict_transcript() as transcript:
        if (latest := transcript.last_asked(keys)) is None:
            return None
        when = datetime.fromtimestamp(latest[1], hermes.zone(application.home()))
        return _explain(application, person, keys[latest[0]], transcript, when)


def _scopes(application: Application, person: Person, session: str) -> Iterator[ScopeKey]:
    """Hermes does not record who sent each message, so a session that two have used is left out."""
    records = application.ledger().records()
    others = {record.session for record in records if record.principal != person.principal}
    if session:
        key = scope_of(application, person, session)
        if session in others:
            raise ScopeError("others have used that session too, so its last message may be theirs")
        yield key
    else:
        yield from (key for key in person.keys if key.session and key.session not in others)


def _explain(
    application: Application, person: Person, key: ScopeKey, transcript: Transcript, when: datetime
) -> Why:
    messages = transcript.context(key.session)
    last = max(place for place, message in enumerate(messages) if message["role"] == "user")
    sanitizer = application.sanitizer()
    conversation = Conversation(key, transcript)
    conversation.begin_turn(messages[:last], sanitizer, key.caller)
    message = sanitizer.spoken(key.caller, as_synced(messages[last]["content"]))
    # That turn has been stored since, and would be its own best answer.
    own = [message, *(sanitizer.text(flatten(later["content"])) for later in messages[last + 1 :])]
    query = Query(message, when, conversation.recent, conversation.visibility(*own))
    replay = ask(application, person, key, query)
    block = recalled_block(messages[last])
    lines = [_line(match[0], replay) for match in _ENTRY.finditer(block)]
    if (forgotten := application.forgotten()).has_any_since(key.principal, when):
        lines = [_as_it_is_now(line) for line in lines]
        block = "\n".join(line.text for line in lines)
        message = forgotten.screen(key, Turn(message, ""), when).user
    given = [line.memory for line in lines]
    near_misses = [
        replace(result, shown=False, reason=_NEW if result.shown else result.reason)
        for result in (*replay.results, *replay.near_misses)
        if result not in given and not _is_since(result, when, own)
    ]
    return Why(
        key.principal,
        key.session,
        message,
        when,
        block,
        lines,
        near_misses,
        replay.failed,
        replay.skipped,
    )


def _line(text: str, replay: Search) -> Line:
    """The block has no ids, so a line is known by its text: whole, or else as far as it was cut."""
    written = [(_as_written(result), result) for result in replay.results]
    same = [result for whole, result in written if text.partition("\n")[0] in whole.split("\n")]
    same += [result for whole, result in written if whole[:_SAME_START] == text[:_SAME_START]]
    return Line(text, same[0].reason, same[0]) if same else Line(text, _GONE, None)


def _as_it_is_now(line: Line) -> Line:
    """Hermes' transcript keeps what was forgotten, so its copy of a line is not shown."""
    return replace(line, text=_as_written(line.memory) if line.memory else _WITHHELD)


def _as_written(result: Result) -> str:
    def recalled(each: Result) -> Recalled:
        earlier = tuple(map(recalled, each.earlier))
        return Recalled(each.text, each.when, "", each.speaker, each.reply, each.project, earlier)

    return entry(recalled(result))


def _is_since(result: Result, when: datetime, own: Sequence[str]) -> bool:
    """Whether it was stored by that turn or after it, and so could not have been recalled."""
    if result.when is None:
        return False
    is_own = result.when.date() == when.date() and any(result.text.strip("… ") in t for t in own)
    return is_own or result.when > when
