"""What the installed Hermes can do. Versions from Git have no number to go by, so look."""

import importlib
import logging
from contextlib import suppress
from functools import partial, reduce

from hermes_scope.hermes import installers


def lacking() -> list[str]:
    """What a user goes without, for each thing that this Hermes lacks."""
    in_providers = partial(_has, "agent.memory_provider")
    present = {
        "a line that says when memory was recalled": in_providers("MemoryProvider.recall_status"),
        "checkpoints before compression": in_providers("PRE_COMPRESS_CHECKPOINT_API_VERSION"),
        "new settings in open gateway chats": in_providers("MemoryProvider.identity_signature"),
        "a record of the TUI's /undo": _has("hermes_state_rewind") or _has("persistence"),
        "each turn's session, so that one just after /new may be misfiled": _tags_records(),
        "the repair of missing packages without a restart": not installers.is_managed(),
    }
    return [feature for feature, is_present in present.items() if not is_present]


def _has(module: str, name: str = "__name__") -> bool:
    with suppress(ImportError, AttributeError):
        reduce(getattr, name.split("."), importlib.import_module(module))
        return True
    return False


def _tags_records() -> bool:
    return _has("hermes_logging") and hasattr(logging.makeLogRecord({}), "session_tag")
