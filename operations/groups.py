"""Take one person's words out of the memory of the groups that they spoke in."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ScopeError
from hermes_scope.core.identity import OWNER, principal_of
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.members import Member, member_of
from hermes_scope.journal import inspection, repairs
from hermes_scope.operations import people, speakers
from hermes_scope.operations.people import Person
from hermes_scope.search.forgetting.clauses import labelled
from hermes_scope.search.terms import words


def identify(application: Application, person: Person) -> Member:
    """The owner is a member under each of the accounts in `owners`."""
    accounts = people.places(application).owners if person.principal == OWNER else ()
    principals = {principal_of(hermes.account_caller(account), "") for account in accounts}
    principals |= {person.principal} - {OWNER}
    recorded = speakers.sessions(application.home())
    known = speakers.read(application.home(), recorded)
    theirs = [
        caller
        for caller in known.callers
        if (member_of(caller) or principal_of(caller, "")) in principals
    ]
    # Unless told otherwise, Hermes gives each member a session, and ends its key with their id.
    keys = {s.id: s.key for s in recorded} | {name: name for name in known.by_id if ":" in name}
    sessions = {
        name
        for id_, key in keys.items()
        if (caller := known.by_id[id_]) and member_of(caller) in principals
        if key.endswith((f":{caller.user_id}", f":{caller.user_id_alt or caller.user_id}"))
        for name in (id_, key)
    }
    platforms = {principal.partition("-")[0] for principal in principals}
    users = {principal_of(caller, "") for caller in known.callers if caller.is_direct_message}
    groups = [
        key
        for key in people.everyone(application, known)
        if key.principal.partition("-")[0] in platforms and key.principal not in users | principals
    ]
    return Member(principals, groups, sessions, {c.user_name for c in theirs if c.user_name})


def erase(application: Application, member: Member) -> tuple[dict[str, str], list[str]]:
    """Return why each back end that failed did, and sentences on what is beyond our reach."""
    journal, failures, kept = application.database(), {}, list[str]()
    repairs.drop(journal, inspection.waiting_by(journal, member))
    turns = inspection.turns_by(journal, member)
    names = list(_names(application, member, turns))  # Their turns are about to go.
    for name, backend in application.backends().items() if member.groups else ():
        try:
            kept += backend.erase_member(member)
        except ScopeError as error:
            failures[name] = str(error)
    application.delivery().retract(application.home(), turns)
    try:
        for keys, name in names:
            _forget_in_replies(application, keys, name)
    except ScopeError as error:
        failures["groups"] = str(error)
    return failures, kept


def _names(
    application: Application, member: Member, turns: Collection[str]
) -> Iterator[tuple[list[ScopeKey], str]]:
    """The scopes of each group that they spoke in, with each name that they had there."""
    for principal in sorted({key.principal for key in member.groups}):
        keys, names = [key for key in member.groups if key.principal == principal], set[str]()
        for name, backend in application.backends().items():
            filed = inspection.turns_of(application.database(), name, principal)
            for turn in [turn.id for turn in filed if turn.id in turns][-1:]:
                names.update(member.names)
                with suppress(ScopeError):  # Erasing will report it.
                    if backend.is_local and (memory := backend.memory(keys, turn)):
                        names.add(labelled(memory.text)[0])
        yield from ((keys, " ".join(name.split())) for name in sorted(names))


def _forget_in_replies(application: Application, keys: Sequence[ScopeKey], name: str) -> None:
    """A reply to another member may tell of them by name. What others said themselves stays."""
    forgetter = application.forgetter()
    for first in words(name)[:1]:
        forgetter.apply(forgetter.plan(keys, text=first, speaker=name, ask_servers=False))
