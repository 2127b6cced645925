"""What `/scope` answers. Each action is on the caller's own memory, whatever its arguments say."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from hermes_scope import hermes
from hermes_scope.commands import output
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ArgumentError, ScopeError, unknown
from hermes_scope.core.identity import principal_of
from hermes_scope.core.text import fingerprint
from hermes_scope.core.wording import counted
from hermes_scope.hermes.invocation import Invocation, as_code_block
from hermes_scope.host.applications import APPLICATIONS
from hermes_scope.operations import people, search
from hermes_scope.operations.people import Person
from hermes_scope.operations.why import why
from hermes_scope.runtime.forgetting import Plan

_HELP = """\
/scope me: what is always remembered about you
/scope why: what your last message recalled, and why
/scope search WORDS: look in your memory
/scope forget WORDS: forget what holds these words, once you confirm
/scope off: talk off the record
/scope on: remember again"""
_SHOWN = 8
_WIDTH = 240
_CODE_LENGTH = 4


@dataclass(frozen=True, slots=True)
class _Request:
    application: Application
    person: Person
    asked: Invocation
    text: str

    @property
    def whom(self) -> str:
        return "this group" if self.asked.caller.is_group else "you"

    @property
    def words(self) -> str:
        if not self.text:
            raise ArgumentError("give some words after that, such as `/scope search dentist`")
        return self.text

    def quote(self, lines: Iterable[str]) -> str:
        """Stored text, which may not act on a terminal or a chat."""
        block = "\n".join(output.text(line).plain for line in lines)
        return as_code_block(block) if self.asked.is_in_chat else block


def reply(asked: Invocation, arguments: str) -> str:
    action, *rest = arguments.split(maxsplit=1) or ["help"]
    if (action := action.lower()) not in _ACTIONS:
        return f"{unknown('action', action[:20], _ACTIONS)}\n{_HELP}"
    if not asked.is_in_chat and APPLICATIONS.homes_in_use() - {asked.home.resolve()}:
        raise ScopeError("several profiles are open here, and Hermes does not say which is meant")
    application = APPLICATIONS.get(asked.home)
    application.start()
    return _ACTIONS[action](
        _Request(application, _person(application, asked), asked, "".join(rest))
    )


def _person(application: Application, asked: Invocation) -> Person:
    owners = hermes.canonical_owners(application.settings().owners)
    principal = principal_of(asked.caller, "", owners)
    new = people.new_key(application, principal, asked.caller)
    keys = [record.key(new.home) for record in application.ledger().records(principal)]
    # The ledger does not keep who spoke. A template may name the platform, so that comes first.
    here = [replace(k, caller=new.caller) for k in keys if k.caller.platform == new.caller.platform]
    return Person(principal, list(dict.fromkeys([*(here or [new]), *keys])))


def _me(request: _Request) -> str:
    lines = search.profile(request.application, request.person).lines
    said = [f"No lasting fact about {request.whom} is known yet."]
    if lines:
        said = [f"Every conversation starts with this about {request.whom}:"]
        said.append(request.quote(f"- {line.text}" for line in lines))
    if request.application.off_record().is_paused(request.person.principal):
        said.append("You are off the record. Type /scope on to be remembered again.")
    return "\n".join(said)


def _why(request: _Request) -> str:
    if (found := why(request.application, request.person)) is None:
        return "There is no message of yours to explain yet."
    said = [f"Your last message recalled {'this:' if found.lines else 'nothing.'}"]
    if found.lines:
        said.append(request.quote(_entries((e.text.lstrip("- "), e.reason) for e in found.lines)))
    if misses := found.near_misses[:3]:
        said += ["Near misses:", request.quote(_entries((_dated(m), m.reason) for m in misses))]
    return "\n".join([*said, *_unasked(found.failed)])


def _search(request: _Request) -> str:
    found = search.search(request.application, request.person, request.words)
    results = [*found.results, *found.elsewhere] or found.near_misses
    said = ["Nothing was found."]
    if results:
        said = [request.quote(_entries((_dated(each), each.reason) for each in results[:_SHOWN]))]
    return "\n".join([*said, *_unasked(found.failed)])


def _forget(request: _Request) -> str:
    plan = request.application.forgetter().plan(request.person.keys, text=request.words)
    if plan.unasked and not plan.is_found:  # With no preview there is nothing to confirm.
        return " ".join([*_unasked(plan.unasked), "Nothing was forgotten: try again later."])
    if not plan.is_found:
        return "Nothing that is remembered holds those words."
    removed = list(_entries((excerpt.text, "") for excerpt in plan.removed))
    more = [f"… and {len(removed) - _SHOWN:,} more"] * (len(removed) > _SHOWN)
    return "\n".join(
        [
            f"This would forget {counted(len(removed), 'passage')} for good:",
            request.quote(removed[:_SHOWN] + more),
            *_unasked(plan.unasked),
            "To go ahead, send:",
            request.quote([f"/scope confirm {_code(plan)} {request.words}"]),
        ]
    )


def _confirm(request: _Request) -> str:
    code, *rest = request.words.split(maxsplit=1)
    request = replace(request, text="".join(rest))
    forgetter = request.application.forgetter()
    plan = forgetter.plan(request.person.keys, text=request.words)
    if code.lower() != _code(plan) or not plan.is_found:
        return f"Nothing was forgotten, since that is not what you were shown.\n{_forget(request)}"
    notes = forgetter.apply(plan).notes
    return " ".join([f"Forgot {counted(len(plan.removed), 'passage')}.", *notes])


def _off(request: _Request) -> str:
    request.application.off_record().pause(request.person.principal)
    where = "in this group" if request.asked.caller.is_group else "in any of your conversations"
    return (
        f"Off the record. Nothing said {where} is remembered until you type /scope on. "
        "Hermes still keeps its own transcript."
    )


def _on(request: _Request) -> str:
    was_off = request.application.off_record().resume(request.person.principal)
    return "On the record again, from here on." if was_off else "You were on the record already."


def _code(plan: Plan) -> str:
    """Ties a confirmation to what was previewed, with nothing to keep in between."""
    return fingerprint(repr(sorted((each.id, each.text) for each in plan.removed)))[:_CODE_LENGTH]


def _dated(result: search.Result) -> str:
    day = f"{result.when:%Y-%m-%d} " if result.when else ""
    return day + result.text + (f" → {result.reply}" if result.reply else "")


def _entries(entries: Iterable[tuple[str, str]]) -> Iterable[str]:
    for text, reason in entries:
        yield f"- {text[:_WIDTH]}{'…' * (len(text) > _WIDTH)}"
        if reason:
            yield f"  ({reason})"


def _unasked(faults: Iterable[str]) -> list[str]:
    """Their messages name files and servers, which are no guest's business."""
    return [f"{name} could not be asked." for name in faults]


_ACTIONS: dict[str, Callable[[_Request], str]] = {
    "help": lambda request: _HELP,
    "me": _me,
    "why": _why,
    "search": _search,
    "forget": _forget,
    "confirm": _confirm,
    "off": _off,
    "on": _on,
}
