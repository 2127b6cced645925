"""Names that are safe, and distinct, on every file system."""

import hashlib
import re

MAX_LENGTH = 64

_SAFE = re.compile(r"[a-z0-9][a-z0-9_-]*")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_HASHED = re.compile(r"-h[0-9a-f]{16}\Z")
_HASH_LENGTH = len("-h") + 16


def hashed_name(stem: str, value: str, length: int = MAX_LENGTH) -> str:
    """A readable stem, then a hash of the value that the name stands for."""
    readable = re.sub(r"[^a-z0-9_]+", "-", stem[:200].lower()).lstrip("-_")
    digest = hashlib.sha256(value.encode(errors="surrogatepass")).hexdigest()[:16]
    return f"{readable[: length - _HASH_LENGTH].rstrip('-') or 'x'}-h{digest}"


def is_safe(name: str) -> bool:
    """Whether every file system keeps this name as it is."""
    return (
        len(name) <= MAX_LENGTH
        and _SAFE.fullmatch(name) is not None
        and _WINDOWS_DEVICE.fullmatch(name) is None
    )


def safe_name(value: str) -> str:
    """The value itself if it is safe, or else a name that no other value gets."""
    # A value that imitates a hashed name would otherwise share the name of the one it imitates.
    return value if is_safe(value) and not _HASHED.search(value) else hashed_name(value, value)
