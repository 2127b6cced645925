"""`hermes import` over a home that is in use. test_new_user.py has a new machine."""

import pytest

from hermes_scope.testing.home import ScratchHome
from support.frontends.command import hermes, one_shot
from support.frontends.stored import Stored

pytestmark = pytest.mark.slow


def test_import_goes_back_to_the_backup(tmp_path, model):
    """Hermes replaces a database but not its log, so we must leave nothing there to replay."""
    home, archive = ScratchHome.create(tmp_path / "user", model.url), tmp_path / "backup.zip"
    stored = Stored(home.hermes_home)
    one_shot(home, model, "My boat is called Marigold")
    hermes(home, "backup", "--output", archive)
    one_shot(home, model, "My cat is called Miso")

    hermes(home, "import", "--force", archive)

    assert stored.holding("Marigold")
    assert not stored.holding("Miso")
