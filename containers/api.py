"""The public API, which is imported from `hermes_scope` itself. It works without Hermes."""

from hermes_scope.core.backend import Backend, Finding, Notices, Outbox, Services, Session
from hermes_scope.core.entries import (
    Accepted,
    Batch,
    Body,
    Entry,
    Forget,
    Mirror,
    Retraction,
    Turn,
    Write,
)
from hermes_scope.core.errors import (
    ArgumentError,
    OpenError,
    Rejected,
    ScopeError,
    SettingsError,
    Unavailable,
    WiringError,
)
from hermes_scope.core.forgetting import Excerpt, Trace
from hermes_scope.core.identity import Caller
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.maintenance import MemoryFilter, Merge, StoredMemory
from hermes_scope.core.moving import Mover
from hermes_scope.core.recall import Answer, Query, Recalled
from hermes_scope.core.tools import Arguments, Reply, Tool, tool
from hermes_scope.scoping.lease import Lease
from hermes_scope.scoping.scoped import SessionKey, SessionScoped
from hermes_scope.scoping.scopes import Scopes

__all__ = [
    "Accepted",
    "Answer",
    "ArgumentError",
    "Arguments",
    "Backend",
    "Batch",
    "Body",
    "Caller",
    "Entry",
    "Excerpt",
    "Finding",
    "Forget",
    "Lease",
    "MemoryFilter",
    "Merge",
    "Mirror",
    "Mover",
    "Notices",
    "OpenError",
    "Outbox",
    "Query",
    "Recalled",
    "Rejected",
    "Reply",
    "Retraction",
    "ScopeError",
    "ScopeKey",
    "Scopes",
    "Services",
    "Session",
    "SessionKey",
    "SessionScoped",
    "SettingsError",
    "StoredMemory",
    "Tool",
    "Trace",
    "Turn",
    "Unavailable",
    "WiringError",
    "Write",
    "tool",
]
