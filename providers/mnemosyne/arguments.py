"""The types of arguments that several tools take."""

import re
from datetime import UTC, date, datetime
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field


def _moment(value: object) -> datetime:
    """Models give a year or a month where that is all they know."""
    text = str(value).strip()
    if partial := re.fullmatch(r"(\d{4})(-\d\d)?", text):
        text = f"{partial[1]}{partial[2] or '-01'}-01"
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise ValueError("give an ISO date, such as 2027-01-31") from None


def _on_the_clock(moment: datetime) -> datetime:
    """The calendar's first and last days stand for always and never, and overflow time zones."""
    if 1970 < moment.year < 3000:
        return moment
    return datetime(1971 if moment.year <= 1970 else 2999, 1, 1, tzinfo=UTC)


Moment = Annotated[datetime, BeforeValidator(_moment), AfterValidator(_on_the_clock)]
# "Until Friday" includes Friday.
Expiry = Annotated[
    Moment, BeforeValidator(lambda v: re.sub(r"^(\d{4}-\d\d-\d\d)$", r"\1T23:59:59", str(v)))
]
Day = Annotated[date, BeforeValidator(lambda value: _moment(value).date())]
Share = Annotated[float, Field(ge=0, le=1)]
_Veracities = Literal["stated", "inferred", "tool", "imported", "unknown"]
Veracity = Annotated[
    _Veracities,
    BeforeValidator(
        lambda v: "unknown" if isinstance(v, str) and v not in get_args(_Veracities) else v
    ),
]
