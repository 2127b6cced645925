"""What importing the containers costs, and what it leaves for other users of the library."""

import subprocess
import sys

import pytest

PROGRAM = """
import sys
import hermes_scope.containers.application
assert not {"fastapi", "numpy", "httpx", "dateparser", "mnemosyne"} & sys.modules.keys()
assert "dependency_injector.wiring" not in sys.modules

from dependency_injector import containers, providers
from dependency_injector.wiring import Provide, inject
from fastapi import Depends

class Theirs(containers.DeclarativeContainer):
    number = providers.Object(7)

@inject
def route(number=Depends(Provide[Theirs.number])):
    return number

theirs = Theirs()
theirs.wire(modules=[__name__])
assert route() == 7
theirs.unwire()
assert route() != 7
"""
MEANWHILE = """
import sys

theirs = {}

def interrupt(event, arguments):
    if event == "import" and arguments[0] == "dependency_injector.containers" and not theirs:
        assert type(sys.modules["dependency_injector.wiring"]).__name__ == "_DeferredWiring"
        exec(sys.argv[1], theirs)

sys.addaudithook(interrupt)
import hermes_scope.containers.application
from dependency_injector import wiring

assert theirs["Provide"] is wiring.Provide
assert sys.modules["dependency_injector.wiring"] is wiring
"""


def run(folder, *arguments):
    command = [sys.executable, "-c", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_slow_libraries_wait_and_wiring_still_works(tmp_path):
    """The containers import no slow library, and another plugin can still wire FastAPI routes."""
    run(tmp_path, PROGRAM)


@pytest.mark.slow
@pytest.mark.parametrize(
    "statement",
    [
        "from dependency_injector.wiring import Provide",
        "from dependency_injector.wiring import *",
        "import dependency_injector.wiring as w; Provide = w.Provide",
    ],
)
def test_whoever_imports_the_wiring_meanwhile_gets_the_real_one(tmp_path, statement):
    """Another plugin's thread may do so in the moment that the stand-in is there."""
    run(tmp_path, MEANWHILE, statement)
