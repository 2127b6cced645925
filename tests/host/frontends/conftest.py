import pytest

from hermes_scope.testing.home import ScratchHome
from hermes_scope.testing.model import ScriptedModel
from support.frontends.stored import Stored


@pytest.fixture
def model():
    with ScriptedModel() as running:
        yield running


@pytest.fixture
def home(tmp_path, model):
    return ScratchHome.create(tmp_path / "user", model.url)


@pytest.fixture
def stored(home):
    return Stored(home.hermes_home)
