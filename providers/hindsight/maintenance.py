"""What the commands ask of the Hindsight back end."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from hermes_scope.core.entries import Write
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.maintenance import (
    Finding,
    Maintenance,
    MemoryFilter,
    Merge,
    Record,
    StoredMemory,
)
from hermes_scope.core.members import Member
from hermes_scope.core.moving import Config, Dialogue, MoveIn
from hermes_scope.providers.hindsight import documents, group_members, moving_in
from hermes_scope.providers.hindsight.banks import Banks
from hermes_scope.providers.hindsight.browsing import Browser
from hermes_scope.providers.hindsight.document_text import DocumentText
from hermes_scope.providers.hindsight.embedded import Daemon
from hermes_scope.providers.hindsight.exports import Importer
from hermes_scope.providers.hindsight.principal_documents import PrincipalDocuments
from hermes_scope.providers.hindsight.server import Server
from hermes_scope.providers.hindsight.settings import HindsightSettings

Keys = Sequence[ScopeKey]


@dataclass(eq=False, repr=False)
class HindsightMaintenance(Maintenance):
    settings: HindsightSettings
    banks: Banks
    server: Server
    daemon: Daemon | None
    documents_of: Callable[[Keys], PrincipalDocuments]
    browser: Callable[[PrincipalDocuments], Browser]
    importer: Importer
    setup: moving_in.MovingIn

    def examine(self, *, thorough: bool) -> Iterator[Finding]:
        try:
            yield Finding("Hindsight server", self._health())
        except Unavailable as error:
            remedy = "start the server, or mend its settings; writes wait until then"
            yield Finding("Hindsight server", str(error), remedy)
        for note in self.settings.unhonoured:
            yield Finding("Hindsight settings", note, "correct or remove it")

    def memories(
        self, keys: Keys, chosen: MemoryFilter, limit: int, offset: int = 0
    ) -> Sequence[StoredMemory]:
        return self.browser(self.documents_of(keys)).page(chosen, limit, offset)

    def memory(self, keys: Keys, id_: str) -> StoredMemory | None:
        return self.browser(self.documents_of(keys)).one(id_)

    def counts_by_day(self, keys: Keys, chosen: MemoryFilter) -> Mapping[date, int]:
        return self.browser(self.documents_of(keys)).counts_by_day(chosen)

    def saving(self, text: str) -> Write:
        return documents.note(text)

    def export(self, keys: Keys) -> Iterable[Record]:
        return self.documents_of(keys).export()

    def merge(self, merge: Merge) -> Counter[str]:
        return self.importer.merge(merge)

    def erase(self, keys: Keys) -> Sequence[str]:
        return self.documents_of(keys).erase()

    def erase_member(self, member: Member) -> Sequence[str]:
        return group_members.erase_member(member, self.server, self.documents_of)

    def inherited_messages(self, key: ScopeKey, chat_key: str) -> Collection[str]:
        tag, server = f"session:{key.session}", self.server
        texts = (
            server.document(bank, listed["id"]).get("original_text") or ""
            for bank in {self.banks.stock_bank_for(key), self.banks.bank_for(key)}
            for listed in server.documents(bank, tag=tag)
            if tag in listed["tags"] and not documents.is_original(listed)
        )
        return [turn.user for text in texts for turn in DocumentText(text).turns]

    @classmethod
    def adopt_settings(cls, home: Path, config: Config, say: Dialogue) -> None:
        moving_in.adopt_settings(home, config, say)

    def move_in(self, setup: MoveIn) -> None:
        self.setup.run(setup)

    def _health(self) -> str:
        if self.daemon:  # Asking it would start it.
            self.daemon.python()
            return f"embedded, as profile {self.settings.profile!r}; it starts when it is needed"
        self.server.probe()
        return f"{self.settings.host} answers"
