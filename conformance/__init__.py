"""A state machine that holds any Hermes memory provider to the promises. See docs/checking.md."""

from hermes_scope.conformance.inspector import Call, Inspector, Toolset
from hermes_scope.conformance.report import CannotCheck, Promise, Report, Status, Verdict
from hermes_scope.conformance.runner import check
from hermes_scope.testing.record import Record

__all__ = [
    "Call",
    "CannotCheck",
    "Inspector",
    "Promise",
    "Record",
    "Report",
    "Status",
    "Toolset",
    "Verdict",
    "check",
]
