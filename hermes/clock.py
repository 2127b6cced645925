"""The time where the user is. Hermes 0.19's own clock keeps one zone for all homes."""

import os
from contextlib import suppress
from datetime import datetime, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from hermes_scope.hermes.profiles import serves_several, setting


def zone(home: Path | None = None) -> tzinfo:
    """HERMES_TIMEZONE, or else the home's `timezone`, or else the machine's, as in Hermes."""
    name = "" if serves_several() else os.environ.get("HERMES_TIMEZONE", "").strip()
    if name := name or str(setting(home, "timezone") or "").strip():
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):  # Hermes warns of a bad name.
            return ZoneInfo(name)
    from dateutil.tz import tzlocal

    # Today's offset alone would be wrong for dates across a change of clocks.
    local: tzinfo = tzlocal()
    return local


def now(home: Path | None = None) -> datetime:
    return datetime.now(zone(home))
