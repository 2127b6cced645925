"""The application container: all that one Hermes home has, and how long each thing lives.

`Singleton`s last as long as the process. Each back end's container adds `SessionScoped` objects,
which are built together when a session's scope opens and dropped together when it closes.
"""

import os
from pathlib import Path

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Container, Dependency, Factory, Object, Singleton

from hermes_scope.containers.hindsight import Hindsight
from hermes_scope.containers.mnemosyne import Mnemosyne
from hermes_scope.core.backend import Services
from hermes_scope.core.settings import Settings
from hermes_scope.journal.database import open_database
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.ledger import Ledger
from hermes_scope.journal.notices import NoticeBoard
from hermes_scope.journal.writer import Writer
from hermes_scope.runtime.agent_lease import AgentLease
from hermes_scope.scoping.scopes import Scopes


class Application(DeclarativeContainer):
    home = Dependency(Path)
    settings = Dependency(Settings)
    getenv = Object(os.getenv)

    database = Singleton(open_database, home, settings.provided.journal)
    ledger = Singleton(Ledger, database)
    writer = Singleton(Writer, database, ledger)
    notices = Singleton(NoticeBoard, database)
    delivery = Singleton(Delivery, database, writer, notices)

    # Each back end that is switched on gets its own, with its own outbox.
    services = Factory(Services, home, settings, notices=notices)
    mnemosyne = Container(Mnemosyne)
    hindsight = Container(Hindsight)

    scopes = Singleton(Scopes)
    hold = Factory(AgentLease, scopes)
