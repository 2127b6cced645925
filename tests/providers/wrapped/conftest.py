from contextlib import ExitStack
from dataclasses import replace

import pytest

from hermes_scope.containers.wrapped import Wrapped
from hermes_scope.providers.wrapped.limits import Limits
from support.recorder import Recorder

# A loaded machine must not make a sound provider look slow.
PATIENT = Limits(loading=60, answer=60, earlier_call=60, hung=60)


@pytest.fixture(autouse=True)
def limit():
    """Call it before the first agent, to change some of the limits."""
    with ExitStack() as overrides:

        def change(**limits):
            overrides.enter_context(Wrapped.limits.override(replace(PATIENT, **limits)))

        change()
        yield change


@pytest.fixture
def recorder(profile):
    """The provider `recorder`, as the profile's only back end."""
    installed = Recorder(profile.home)
    profile.configure(backends=["recorder"])
    yield installed
    installed.freed.set()
