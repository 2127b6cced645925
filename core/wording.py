"""Counts, ages and times, as reports write them."""

import time
from datetime import datetime

_AGES = ((86400, "d"), (3600, "h"), (60, "min"))


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def memories(number: int, kind: str = "") -> str:
    return counted(number, f"{kind} memory".strip(), f"{kind} memories".strip())


def age(moment: float) -> str:
    seconds = max(0.0, time.time() - moment)
    length, unit = next((step for step in _AGES if seconds >= step[0]), (1, "s"))
    return f"{seconds // length:.0f} {unit}"


def iso(moment: float) -> str:
    return datetime.fromtimestamp(moment).astimezone().isoformat(timespec="seconds")
