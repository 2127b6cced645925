"""What every session has, whichever back ends are switched on."""

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Dependency

from hermes_scope.hermes.transcript import Transcript
from hermes_scope.journal.ledger import Ledger
from hermes_scope.runtime.conversation import Conversation
from hermes_scope.runtime.ledger_entry import LedgerEntry
from hermes_scope.runtime.profile import StandingProfile
from hermes_scope.scoping.scoped import SessionKey, SessionScoped


class SessionCommon(DeclarativeContainer):
    ledger = Dependency(Ledger)
    transcript = Dependency(Transcript)

    key = SessionKey()
    conversation = SessionScoped(Conversation, key, transcript)
    profile = SessionScoped(StandingProfile, key)
    ledger_entry = SessionScoped(LedgerEntry, key, ledger)
