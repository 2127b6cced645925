"""Keeps other people's documents in the owner's bank out of the owner's answers.

The stock provider filed every gateway user there. The server can leave out memories by tag, and
gives each observation the tags of its sources, so a guest's session tag withholds all of it.
"""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta

from hermes_scope.core.backend import Services
from hermes_scope.core.errors import ScopeError, Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.names import hashed_name
from hermes_scope.providers.hindsight.background import in_background
from hermes_scope.providers.hindsight.bank_locator import BankLocator
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.documents import metadata_of
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.settings import HindsightSettings
from hermes_scope.storage.files import private_file

CHOICES = (
    "run `hermes scope setup --move-users`, or accept that you recall them by setting "
    "recall_guest_documents to true in hindsight/config.json"
)
_FILTERS_SINCE = (0, 6)
_FORMAT = 1
# A document is listed only some time after the date that it bears.
_OVERLAP = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Survey:
    tags: list[str] = field(default_factory=list)
    """Memories with any of these are a guest's."""
    exposed: int = 0
    """How many guests' documents the server cannot withhold."""
    until: str = ""
    """Every document that changed before this time has been looked at."""


class GuestFilter:
    """For one scope. It surveys the bank once, going on from where the last survey stopped."""

    def __init__(
        self,
        key: ScopeKey,
        services: Services,
        settings: HindsightSettings,
        banks: Banks,
        server: Server,
    ) -> None:
        self._key = key
        self._bank = banks.bank_for(key)
        self._services = services
        self._banks = banks
        self._server = server
        self._applies = key.is_owner and not (banks.is_common or settings.recall_guest_documents)
        self._survey: Future[Survey] | None = None
        # The file's name changes with its format, and with all that decides who is a guest.
        facts = _FORMAT, settings.host, self._bank, sorted(services.settings.owners)
        name = hashed_name("guests", repr(facts))
        self._file = services.home / "scope" / "hindsight" / f"{name}.json"

    def withheld(self) -> Sequence[str]:
        """The tags to leave out of answers. Raises `ScopeError` if no tags would do."""
        if not self._applies:
            return ()
        if self._survey is None or (self._survey.done() and self._survey.exception()):
            self._survey = in_background(self._update)
        # Reading a large bank's list takes seconds, so only the first survey ever is waited for.
        survey = self._saved() or self._survey.result()
        if survey.exposed:
            raise ScopeError(
                f"Hindsight's bank {self._bank} holds other people's conversations, which the "
                f"server cannot leave out of your answers; {CHOICES}"
            )
        return survey.tags

    def exposed(self, keys: Sequence[ScopeKey]) -> int:
        """Survey the whole bank afresh, given everyone's scopes. Count what cannot be withheld."""
        return self._extend(Survey(), lambda: keys).exposed if self._applies else 0

    def _update(self) -> Survey:
        saved, services = self._saved(), self._services
        known = saved if saved and not saved.exposed else Survey()
        return self._extend(known, lambda: services.outbox.scopes(services.home))

    def _extend(self, known: Survey, scopes: Callable[[], Sequence[ScopeKey]]) -> Survey:
        listed = self._server.documents(self._bank, since=known.until)
        # Only the scopes tell whether an account is the owner's under another id.
        guests = (suspects := self._guests(listed, ())) and self._guests(suspects, scopes())
        tags = list(map(self._tag, guests))
        times = [datetime.fromisoformat(each["updated_at"]) for each in listed]
        survey = Survey(
            tags=sorted({*known.tags, *filter(None, tags)}),
            exposed=tags.count(None),
            until=(max(times) - _OVERLAP).isoformat() if times else known.until,
        )
        if listed or self._file.exists():
            with suppress(OSError):  # It only saves the next session time.
                private_file(self._file).write_text(json.dumps(asdict(survey)), "utf-8")
        return survey

    def _guests(self, listed: Sequence[Json], keys: Sequence[ScopeKey]) -> list[Json]:
        locator = BankLocator([self._key, *keys], self._banks, self._services.settings.owners)
        return list(filter(locator.is_guests, listed))

    def _tag(self, listed: Json) -> str | None:
        """The tag that all memories from a document carry. None if there can be no such tag."""
        tag = f"session:{metadata_of(listed).get('session_id') or listed['id']}"
        if self._server.version() < _FILTERS_SINCE:
            return None
        if _is_confined(listed, tag):
            return tag
        try:
            self._server.retag(self._bank, listed["id"], sorted({*listed["tags"], tag}))
        except Unavailable:
            raise
        except ScopeError:
            return None
        return tag if _is_confined(self._server.document(self._bank, listed["id"]), tag) else None

    def _saved(self) -> Survey | None:
        with suppress(OSError, ValueError, TypeError):
            return Survey(**json.loads(self._file.read_bytes()))
        return None


def _is_confined(stored: Json, tag: str) -> bool:
    """Under any other rule, observations are also filed without some of a document's tags."""
    rule = (stored.get("retain_params") or {}).get("observation_scopes") or "combined"
    return rule == "combined" and tag in stored.get("tags", ())
