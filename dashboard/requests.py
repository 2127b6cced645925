"""What the tab asks for. Each request is a class: its arguments, and the operation that answers."""

from dataclasses import asdict, replace
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from pydantic_core import to_json

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import ArgumentError, ScopeError, unknown
from hermes_scope.core.identity import OWNER, Caller, principal_of
from hermes_scope.core.maintenance import MemoryFilter
from hermes_scope.core.text import storable
from hermes_scope.core.tools import Arguments
from hermes_scope.host.applications import APPLICATIONS
from hermes_scope.operations import browsing, people, search, sessions, status
from hermes_scope.operations.editing import edit
from hermes_scope.operations.forgetting import forget
from hermes_scope.operations.people import Person
from hermes_scope.operations.remembering import remember

EXCERPT = 400
"""Characters of each text in a list. `show` gives all of it."""
ROOTS = 30
"""Trees of sessions on one page."""

Text = Annotated[str, AfterValidator(storable)]


class Request(Arguments):
    principal: Text = OWNER

    @cached_property
    def application(self) -> Application:
        return APPLICATIONS.get(hermes.current_home())

    @cached_property
    def person(self) -> Person:
        return people.find(self.application, self.principal)

    def answer(self) -> object:
        raise NotImplementedError


class People(Request):
    """Who has a memory here. It quotes none of them."""

    def answer(self) -> object:
        names = people.names(self.application)
        others = dict.fromkeys(key.principal for key in people.everyone(self.application))
        return {
            "is_active": _is_active(),
            "others": [
                {"principal": who, "account": people.label(who), "name": names.get(who, "")}
                for who in others
                if who != OWNER
            ],
        }


class Filtered(Request):
    kind: Text = ""
    period: Text = ""
    project: Text = ""
    session: Text = ""

    @property
    def chosen(self) -> MemoryFilter:
        kinds = [self.kind] if self.kind else []
        chosen = browsing.choose(self.application, self.person, kinds, self.period, self.project)
        return replace(chosen, sessions=[self.session]) if self.session else chosen


class Memories(Filtered):
    offset: int = Field(0, ge=0)

    def answer(self) -> object:
        page = browsing.page(self.application, self.person, self.chosen, offset=self.offset)
        cut = [replace(m, text=_excerpt(m.text), reply=_excerpt(m.reply)) for m in page.memories]
        return replace(page, memories=cut)


class Days(Filtered):
    def answer(self) -> object:
        return {
            "days": browsing.days(self.application, self.person, self.chosen),
            "projects": browsing.projects(self.person),
        }


class Search(Request):
    text: Text

    def answer(self) -> object:
        application = self.application
        backends = application.backends().values()
        # That loads the embedding model in the background, as a chat would, but it starts all else.
        if _is_active() and not any(each.starts_on_use or each.listens for each in backends):
            application.start()
        return search.search(
            application, people.find_listed(application, self.principal), self.text
        )


class Profile(Request):
    def answer(self) -> object:
        return search.profile(self.application, self.person)


class Remember(Request):
    text: Text

    def answer(self) -> object:
        return remember(self.application, self.person, self.text)


class Show(Request):
    id: Text

    def answer(self) -> object:
        memory = browsing.find(self.application, self.person, self.id)
        triple = memory.triple
        history = browsing.history(self.application, self.person, *triple[:2]) if triple else []
        title = self.application.transcript().title(memory.session) if memory.session else ""
        return asdict(memory) | {"history": history, "title": title}


class Edit(Request):
    id: Text
    text: Text
    reply: bool = False
    apply: bool = False

    def answer(self) -> object:
        memory = browsing.find(self.application, self.person, self.id)
        return edit(
            self.application, self.person, memory, self.text, reply=self.reply, apply=self.apply
        )


class Forget(Request):
    id: Text
    apply: bool = False

    def answer(self) -> object:
        done = forget(self.application, self.person, memory_id=self.id, apply=self.apply)
        return {
            "removed": [
                asdict(excerpt) | {"backend": backend, "text": _excerpt(excerpt.text)}
                for backend, excerpt in done.removed
            ],
            "unasked": done.plan.unasked,
            "notes": done.outcome.notes if done.outcome else [],
        }


class Sessions(Request):
    offset: int = Field(0, ge=0)

    def answer(self) -> object:
        trees: list[list[tuple[str, sessions.Line]]] = []
        for twig, line in sessions.tree(sessions.lines(self.application, self.person.principal)):
            if not twig:
                trees.append([])
            trees[-1].append((twig, line))
        trees.sort(key=lambda tree: -max(line.record.active_at for _, line in tree))
        end = self.offset + ROOTS
        return {
            "sessions": [
                line.document() | {"depth": len(twig) // 2}
                for tree in trees[self.offset : end]
                for twig, line in tree
            ],
            "next_offset": end if end < len(trees) else None,
        }


class Health(Request):
    """It opens the home by itself, so that broken settings are a finding and not an error."""

    def answer(self) -> object:
        with status.examined(hermes.current_home(), thorough=False) as found:
            return found.document()


REQUESTS: dict[str, type[Request]] = {
    kind.__name__.lower(): kind
    for kind in (
        People,
        Memories,
        Days,
        Search,
        Profile,
        Remember,
        Show,
        Edit,
        Forget,
        Sessions,
        Health,
    )
}


def answer(name: str, arguments: dict[str, Any], account: str = "") -> bytes:
    """As JSON, for the home that is current. `account` is whoever has signed in, if anyone."""
    if name not in REQUESTS:
        raise ArgumentError(unknown("request", name, REQUESTS))
    request = REQUESTS[name].parse(arguments)
    if account and (guest := _guest(request.application, account)):
        if isinstance(request, People):
            return to_json({"is_active": _is_active(), "others": []})
        if isinstance(request, Health) or not request.application.ledger().records(guest, 1):
            raise ScopeError(
                f"You are signed in as {account}, and can see only that account's memories. If "
                f"this Hermes is yours, run `hermes scope setup --owner {account} --yes`."
            )
        request = REQUESTS[name].parse(arguments | {"principal": guest})
    return to_json(request.answer())


def _guest(application: Application, account: str) -> str:
    """The principal of a login, unless it is the owner's."""
    owners = hermes.canonical_owners(application.settings().owners)
    principal = principal_of(Caller(platform="desktop", user_id=account), "", owners)
    return "" if principal == OWNER else principal


def _is_active() -> bool:
    return bool(hermes.setting(None, "memory", "provider") == "scope")


def _excerpt(text: str) -> str:
    return text if len(text) <= EXCERPT else f"{text[:EXCERPT].rstrip()}…"
