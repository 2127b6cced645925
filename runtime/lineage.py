"""What a session inherits: its true parent, and the project that it began in."""

from dataclasses import dataclass
from pathlib import Path

from hermes_scope import hermes
from hermes_scope.core.errors import Unavailable
from hermes_scope.core.text import storable_id
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.journal.ledger import Ledger


@dataclass(frozen=True, slots=True)
class Lineage:
    parent: str = ""
    project: str = ""


@dataclass(frozen=True, slots=True)
class Lineages:
    ledger: Ledger
    transcript: Transcript

    def trace(self, principal: str, session: str, parent: str = "", folder: str = "") -> Lineage:
        """The ledger knows a session that has written. Hermes' word or record places a new one."""
        origin = self.transcript.origin(session)
        parent = parent or origin.branched_from or origin.continues
        try:
            if records := self.ledger.of_session(principal, session):
                return Lineage(records[0].parent, records[0].project)
            if parent and (records := self.ledger.of_session(principal, parent)):
                return Lineage(parent, records[0].project)
        except Unavailable:  # The turn can wait in memory, but only if it has a place to go.
            folder = self.transcript.folder(parent or session) or folder
        return Lineage(parent, project_of(Path(origin.folder or folder or hermes.working_folder())))


def project_of(folder: Path) -> str:
    """The Git root above a folder, or else the folder."""
    folder = folder.resolve()
    root = next((f for f in (folder, *folder.parents) if (f / ".git").exists()), folder)
    return storable_id(str(root))
