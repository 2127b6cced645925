"""The application container: all that one Hermes home has, and how long each thing lives.

| Declared as | Lives | Ends |
| --- | --- | --- |
| `ProcessScoped` | from its first use | at `close()`, newest first |
| `Factory`, under `agent` | as long as one of Hermes' agents | when Hermes drops that agent |
| `SessionScoped`, in the containers that this one holds | for one session | with its last lease |

Building one starts no thread and touches no file. The provider calls `start()`; commands need not.
"""

import os
from pathlib import Path

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import (
    Callable,
    Container,
    Dependency,
    Factory,
    List,
    Object,
    Self,
    Singleton,
)

from hermes_scope import hermes
from hermes_scope.containers.backends import (
    choose_containers,
    hindsight_container,
    open_backends,
    session_scopes,
    sessions_of,
)
from hermes_scope.containers.mnemosyne import Mnemosyne
from hermes_scope.containers.session import SessionCommon
from hermes_scope.core import heap
from hermes_scope.core.backend import Services
from hermes_scope.core.settings import Settings
from hermes_scope.hermes.transcript import Transcript
from hermes_scope.journal import inspection
from hermes_scope.journal.database import open_database
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.forgotten import Forgotten
from hermes_scope.journal.ledger import Ledger
from hermes_scope.journal.notices import NoticeBoard
from hermes_scope.journal.off_record import OffRecord
from hermes_scope.journal.outbox import BackendOutbox
from hermes_scope.journal.rewinds import Rewinds
from hermes_scope.journal.writer import Writer
from hermes_scope.runtime.agent import Agent
from hermes_scope.runtime.agent_lease import AgentLease
from hermes_scope.runtime.background_tasks import BackgroundTasks
from hermes_scope.runtime.builtin_memory import BuiltinMemory
from hermes_scope.runtime.forget_tool import forget_tool
from hermes_scope.runtime.forgetting import Forgetter
from hermes_scope.runtime.lifecycle import Lifecycle
from hermes_scope.runtime.lineage import Lineages
from hermes_scope.runtime.listeners import Listeners
from hermes_scope.runtime.live_agents import LiveAgents
from hermes_scope.runtime.missed_commands import MissedCommands
from hermes_scope.runtime.prefetch import Prefetcher
from hermes_scope.runtime.recording import Recording
from hermes_scope.runtime.sanitizer import Sanitizer
from hermes_scope.runtime.session_tracker import SessionTracker
from hermes_scope.runtime.toolbox import Toolbox
from hermes_scope.runtime.undo import UndoWatcher
from hermes_scope.runtime.withheld import Withholding
from hermes_scope.scoping.lease import leased_key
from hermes_scope.scoping.scope import closing
from hermes_scope.scoping.scoped import ProcessScoped, close_container
from hermes_scope.search.forgetting.cutter import Cutter


class Application(DeclarativeContainer):
    __self__ = Self()

    home = Dependency(Path)
    settings = Dependency(Settings)
    getenv = Object(os.getenv)
    follow_settings = Object(lambda: None)  # Its host replaces it once its settings files change.

    # The journal, and Hermes' own record.
    database = ProcessScoped(
        closing(open_database), home, settings.provided.journal, Callable(hermes.journal_mode, home)
    )
    ledger = ProcessScoped(Ledger, database)
    rewinds = ProcessScoped(Rewinds, database)
    off_record = ProcessScoped(OffRecord, database)
    forgotten = ProcessScoped(Forgotten, database, Cutter)
    writer = ProcessScoped(Writer, database, ledger, forgotten, off_record)
    notices = ProcessScoped(NoticeBoard, database)
    transcript = ProcessScoped(closing(Transcript), home, notices)
    strict_transcript = Factory(Transcript, home)  # For commands: it raises what it cannot read.

    # The back ends that the settings switch on, by name, and the way to them.
    backend_containers = ProcessScoped(choose_containers, __self__)
    backends = ProcessScoped(open_backends, backend_containers)
    delivery = ProcessScoped(
        closing(Delivery), home, backends, database, writer, forgotten, notices
    )
    outbox = Factory(
        BackendOutbox,
        database=database,
        ledger=ledger,
        delivery=delivery.provider,
        call_key=leased_key,
    )
    services = Factory(Services, home, settings, outbox=outbox, notices=notices)
    mnemosyne = Container(Mnemosyne, services=Singleton(services, outbox__backend="mnemosyne"))
    hindsight = Singleton(hindsight_container, Factory(services, outbox__backend="hindsight"))

    # A scope holds all that is `SessionScoped` in `session` and in those back ends' containers.
    session = Container(SessionCommon, ledger=ledger, transcript=transcript)
    scopes = ProcessScoped(session_scopes, __self__)
    backend_sessions = Factory(sessions_of, backend_containers)

    # What all agents share.
    used_backends = ProcessScoped(inspection.backends, database)
    forgetter = ProcessScoped(
        Forgetter, backends, delivery, database, forgotten, used_backends.provider
    )
    builtin_memory = ProcessScoped(BuiltinMemory, home, ledger, delivery)
    toolbox = ProcessScoped(
        Toolbox, backends, settings, notices, Callable(forget_tool, forgetter, leased_key)
    )
    listeners = ProcessScoped(Listeners, backends, scopes, backend_sessions.provider)
    prefetcher = ProcessScoped(
        closing(Prefetcher),
        home,
        backends,
        scopes,
        backend_sessions.provider,
        session.conversation.provider,
        session.profile.provider,
        notices,
    )
    lineages = ProcessScoped(Lineages, ledger, transcript)
    undo = ProcessScoped(UndoWatcher, home, transcript, ledger, rewinds, writer, delivery)
    background_tasks = ProcessScoped(
        closing(BackgroundTasks),
        notices,
        every_second=List(delivery.provided.save, notices.provided.save, follow_settings),
        every_minute=List(heap.trim, undo.provided.sweep),
    )
    live_agents = ProcessScoped(closing(LiveAgents), delivery, background_tasks)
    lifecycle = ProcessScoped(
        closing(Lifecycle), backends, delivery, database, notices, background_tasks, live_agents
    )

    # What each agent has to itself. It owns no thread or file, since Hermes may never close it.
    session_tracker = Factory(SessionTracker, home, settings, getenv, lineages)
    agent_lease = Factory(AgentLease, scopes)
    sanitizer = Factory(Sanitizer, settings)
    recording = Factory(Recording, settings, off_record, ledger, Factory(Withholding, transcript))
    agent = Factory(
        Agent,
        tracker=session_tracker,
        lease=agent_lease,
        sanitizer=sanitizer,
        recording=recording,
        backends=backends,
        scopes=scopes,
        backend_sessions=backend_sessions.provider,
        conversation=session.conversation.provider,
        ledger_entry=session.ledger_entry.provider,
        toolbox=toolbox,
        listeners=listeners,
        prefetcher=prefetcher,
        delivery=delivery,
        undo=undo,
        builtin_memory=builtin_memory,
        missed_commands=Factory(MissedCommands, off_record, notices),
        notices=notices,
        live_agents=live_agents,
        lifecycle=lifecycle,
    )

    start = lifecycle.provided.start.call()
    drain = lifecycle.provided.drain.call()
    close = Callable(close_container, __self__)
