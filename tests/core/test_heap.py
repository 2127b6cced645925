"""An import that pauses the garbage collector leaves it as it was."""

import gc
import sys
import weakref

import pytest

from hermes_scope.core.heap import import_uncollected


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def module(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path / "imported_uncollected.py"
    sys.modules.pop("imported_uncollected", None)


def test_what_was_alive_meanwhile_can_still_be_collected(module):
    """Hermes' first agent is, and only its collection releases its scope."""
    module.write_text("import gc; assert not gc.isenabled()")
    agent = Cycle()
    alive = weakref.ref(agent)
    import_uncollected(module.stem)
    del agent
    gc.collect()
    assert gc.isenabled()
    assert alive() is None


def test_a_failed_import_leaves_the_collector_on(module):
    """A package may be missing, and Hermes runs on."""
    module.write_text("raise ImportError('a dependency is missing')")
    with pytest.raises(ImportError, match="missing"):
        import_uncollected(module.stem)
    assert gc.isenabled()
