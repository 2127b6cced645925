"""The public API, which is imported from `hermes_scope` itself. It works without Hermes."""

from hermes_scope.containers.scoped import SessionKey, SessionScoped
from hermes_scope.containers.scopes import Lease, Scopes
from hermes_scope.core.backend import Backend, Finding, Recalled, Services, Session
from hermes_scope.core.entries import Accepted, Batch, Entry, Mirror, Retraction, Turn, Write
from hermes_scope.core.errors import OpenError, Rejected, ScopeError, Unavailable, WiringError
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.tools import Arguments, Tool, tool

__all__ = [
    "Accepted",
    "Arguments",
    "Backend",
    "Batch",
    "Entry",
    "Finding",
    "Lease",
    "Mirror",
    "OpenError",
    "Recalled",
    "Rejected",
    "Retraction",
    "ScopeError",
    "ScopeKey",
    "Scopes",
    "Services",
    "Session",
    "SessionKey",
    "SessionScoped",
    "Tool",
    "Turn",
    "Unavailable",
    "WiringError",
    "Write",
    "tool",
]
