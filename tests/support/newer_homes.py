"""Ways to give a test the changes in newer.py: in this process, or in a home's child processes."""

import importlib
import os
import shutil
from dataclasses import dataclass

import pytest

from hermes_scope.testing.home import ScratchHome
from support import newer

only_on_plain_hermes = pytest.mark.skipif(newer.is_installed(), reason="this is about Hermes 0.19")


def apply(monkeypatch, *changes):
    """Put changes onto the Hermes in this process, until the test ends."""
    for change in () if newer.is_installed() else changes:
        change(importlib.import_module(change.module), monkeypatch)


@dataclass(frozen=True)
class NewerHome(ScratchHome):
    """A home whose processes have every change, or only those that are named."""

    changes: tuple[str, ...] = ()

    def environment(self, **options):
        variables = super().environment(**options)
        folder, guard = self.root / "newer", variables["PYTHONPATH"]
        folder.mkdir(exist_ok=True)
        shutil.copyfile(newer.__file__, folder / "newer.py")
        # Python runs only the first sitecustomize, so this one has to run the guard's.
        (folder / "sitecustomize.py").write_text(
            "import newer, runpy\n"
            f"runpy.run_path({guard!r} + '/sitecustomize.py', run_name='sitecustomize')\n"
            f"newer.install(*{self.changes!r})\n"
        )
        return variables | {"PYTHONPATH": os.pathsep.join([str(folder), guard])}
