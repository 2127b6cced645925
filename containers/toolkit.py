"""Helpers for those who write a back end. docs/backends.md describes them."""

from hermes_scope.core.errors import explain, unknown
from hermes_scope.core.identity import OWNER, principal_of
from hermes_scope.core.keys import DEFAULT_BANK, BankTemplate
from hermes_scope.core.names import hashed_name, safe_name
from hermes_scope.core.redaction import redact_named
from hermes_scope.core.text import fingerprint
from hermes_scope.core.text import sanitize_value as admit_value
from hermes_scope.search.forgetting.cutter import cutter
from hermes_scope.storage.files import (
    empty_log,
    file_lock,
    identity,
    private_file,
    private_folder,
    unavailable,
)

__all__ = [
    "DEFAULT_BANK",
    "OWNER",
    "BankTemplate",
    "admit_value",
    "cutter",
    "empty_log",
    "explain",
    "file_lock",
    "fingerprint",
    "hashed_name",
    "identity",
    "principal_of",
    "private_file",
    "private_folder",
    "redact_named",
    "safe_name",
    "unavailable",
    "unknown",
]
