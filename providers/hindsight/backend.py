"""The Hindsight back end: what one process keeps for one Hermes home."""

from dataclasses import dataclass

from hermes_scope.core.backend import Backend, Services
from hermes_scope.core.entries import Accepted, Batch, Body, Forget, Mirror, Retraction, Turn
from hermes_scope.core.forgetting import Trace
from hermes_scope.core.identity import OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.providers.hindsight.background import in_background
from hermes_scope.providers.hindsight.config import settings_files
from hermes_scope.providers.hindsight.delivery import DocumentDelivery
from hermes_scope.providers.hindsight.maintenance import HindsightMaintenance
from hermes_scope.providers.hindsight.pending_removals import note_removal
from hermes_scope.providers.hindsight.removal import Removal
from hermes_scope.providers.hindsight.tools import TOOLS

_PROMPT = (
    "Hindsight holds long-term memory: hindsight_recall searches it, hindsight_reflect "
    "reasons over it, and hindsight_retain adds to it."
)


@dataclass(eq=False, repr=False)
class HindsightBackend(HindsightMaintenance, Backend):
    services: Services
    delivery: DocumentDelivery
    removal: Removal

    concurrency = 8
    forgets = True

    def __post_init__(self) -> None:
        self.batch_size = self.settings.retain_every_n_turns
        self.shows_status = self.settings.recall_indicator
        self.starts_on_use = self.settings.is_embedded
        self.watches = settings_files(self.services.home)
        if self.settings.memory_mode != "context":
            self.tools, self.prompt = TOOLS, _PROMPT

    def start(self) -> None:
        if unhonoured := self.settings.unhonoured:
            self.services.notices.report("hindsight settings", "; ".join(unhonoured), OWNER)
        in_background(self.server.refresh_health)

    def address(self, key: ScopeKey, body: Body) -> str | None:
        is_automatic = isinstance(body, Turn) or (
            isinstance(body, Mirror) and body.action != "clear"
        )
        if is_automatic and not self.settings.auto_retain:
            return None
        return self.banks.bank_for(key)

    def deliver(self, batch: Batch) -> Accepted | None:
        if isinstance(batch.entries[0].body, Retraction | Forget):
            note_removal(self.services.home, batch.address)
        return self.delivery.deliver(batch)

    def trace(self, key: ScopeKey, forget: Forget) -> Trace:
        return self.removal.trace(key, forget)
