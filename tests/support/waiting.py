"""Waiting for a condition, which tests do in place of sleeping."""

import time


def wait_until(condition, timeout=60):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not true after {timeout} s"
        time.sleep(0.02)
    return value
