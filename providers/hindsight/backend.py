"""The Hindsight back end: what one process keeps for one Hermes home."""

from collections.abc import Iterable, Iterator, Sequence

from hermes_scope.core.backend import Backend, Finding, Services
from hermes_scope.core.entries import Accepted, Batch, Body, Mirror, Retraction, Turn
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.hindsight.background import in_background
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.config import settings_files
from hermes_scope.providers.hindsight.delivery import DocumentDelivery
from hermes_scope.providers.hindsight.document_migration import DocumentMigration
from hermes_scope.providers.hindsight.embedded import Daemon
from hermes_scope.providers.hindsight.maintenance import PrincipalDocuments
from hermes_scope.providers.hindsight.pending_removals import PendingRemovals
from hermes_scope.providers.hindsight.server import Json, Server
from hermes_scope.providers.hindsight.settings import HindsightSettings
from hermes_scope.providers.hindsight.tools import TOOLS

_PROMPT = (
    "Hindsight holds long-term memory: hindsight_recall searches it, hindsight_reflect "
    "reasons over it, and hindsight_retain adds to it."
)


class HindsightBackend(Backend):
    concurrency = 8

    def __init__(
        self,
        services: Services,
        settings: HindsightSettings,
        banks: Banks,
        server: Server,
        delivery: DocumentDelivery,
        removals: PendingRemovals,
        daemon: Daemon | None,
    ) -> None:
        self._services = services
        self._settings = settings
        self._banks = banks
        self._server = server
        self._removals = removals
        self._daemon = daemon
        self._delivery = delivery
        self.refiler = DocumentMigration(services, settings, banks, server, self._delivery)
        self.batch_size = settings.retain_every_n_turns
        self.shows_status = settings.recall_indicator
        self.watches = settings_files(services.home)
        if settings.memory_mode != "context":
            self.tools, self.prompt = TOOLS, _PROMPT

    def start(self) -> None:
        if unhonoured := self._settings.unhonoured:
            self._services.notices.report("hindsight settings", "; ".join(unhonoured), OWNER)
        in_background(self._server.look)

    def address(self, key: ScopeKey, body: Body) -> str | None:
        if isinstance(body, Turn | Mirror) and not self._settings.auto_retain:
            return None
        return self._banks.bank_for(key)

    def deliver(self, batch: Batch) -> Accepted | None:
        if isinstance(batch.entries[0].body, Retraction):
            self._removals.note_delivery()
        return self._delivery.deliver(batch)

    def examine(self, *, thorough: bool) -> Iterator[Finding]:
        try:
            yield Finding("Hindsight server", self._health())
        except Unavailable as error:
            remedy = "start the server, or mend its settings; writes wait until then"
            yield Finding("Hindsight server", str(error), remedy)
        for note in self._settings.unhonoured:
            yield Finding("Hindsight settings", note, "correct or remove it")

    def export(self, keys: Sequence[ScopeKey]) -> Iterable[Json]:
        return self._documents_of(keys).export()

    def erase(self, keys: Sequence[ScopeKey]) -> list[str]:
        return self._documents_of(keys).erase()

    def close(self) -> None:
        self._server.close()

    def _health(self) -> str:
        if self._daemon:  # Asking it would start it.
            self._daemon.python()
            return f"embedded, as profile {self._settings.profile!r}; it starts when it is needed"
        self._server.probe()
        return f"{self._settings.host} answers"

    def _documents_of(self, keys: Sequence[ScopeKey]) -> PrincipalDocuments:
        return PrincipalDocuments(keys, self._services, self._banks, self._server)
