"""All that we know of Hermes. The modules behind these names need only what Hermes installs.

They import Hermes late, so that a name which some Hermes lacks costs one feature at most.
"""

from hermes_scope.hermes.callers import (
    account_caller,
    account_of,
    author_of,
    caller_of,
    canonical_owners,
    canonical_user,
    spoken_by,
)
from hermes_scope.hermes.clock import now, zone
from hermes_scope.hermes.cron_jobs import identify
from hermes_scope.hermes.messages import as_synced, place_of
from hermes_scope.hermes.profiles import current_home, profile_context, profile_name, setting
from hermes_scope.hermes.threads import daemon_pool, on_sync_worker, turn_session, working_folder
from hermes_scope.hermes.wal import journal_mode

__all__ = [
    "account_caller",
    "account_of",
    "as_synced",
    "author_of",
    "caller_of",
    "canonical_owners",
    "canonical_user",
    "current_home",
    "daemon_pool",
    "identify",
    "journal_mode",
    "now",
    "on_sync_worker",
    "place_of",
    "profile_context",
    "profile_name",
    "setting",
    "spoken_by",
    "turn_session",
    "working_folder",
    "zone",
]
