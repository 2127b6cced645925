"""The socket guard, in the tests' own process."""

import sys

import pytest


def test_a_test_reaches_only_loopback():
    """The audit event that precedes a look-up is raised by hand, so nothing is looked up."""
    sys.audit("socket.getaddrinfo", "localhost", 80)

    with pytest.raises(OSError, match="only loopback"):
        sys.audit("socket.getaddrinfo", "example.invalid", 80)
