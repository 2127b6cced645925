"""The kinds of argument that commands share. Like the parser, it needs no dependency."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import date
from pathlib import Path

Declare = Callable[[str, str], ArgumentParser]
"""Adds a command, given its name and its purpose. Its module has the same name."""

PRINCIPAL = "owner, an account such as telegram:12345, or a name that `sessions` shows"


def principal(parser: ArgumentParser) -> None:
    parser.add_argument("--principal", default="owner", help=f"{PRINCIPAL} (default: owner)")


def yes(parser: ArgumentParser) -> None:
    parser.add_argument("--yes", action="store_true", help="do it, and not only preview it")


def count(given: str) -> int:
    if not given.isdecimal() or int(given) < 1:
        raise ArgumentTypeError(f"{given!r} is not a whole number above 0")
    return int(given)


def text(given: str) -> str:
    try:
        given.encode()
    except UnicodeEncodeError:
        raise ArgumentTypeError(f"{given!a} has a byte that is not text in this locale") from None
    return given


def day(given: str) -> str:
    try:
        return date.fromisoformat(given).isoformat()
    except ValueError:
        raise ArgumentTypeError(f"{given!r} is not a date such as 2026-12-31") from None


def path(given: str) -> Path:
    try:
        return Path(given).expanduser()
    except RuntimeError:
        raise ArgumentTypeError(f"{given}: there is no such user's home") from None
