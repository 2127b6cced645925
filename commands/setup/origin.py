"""Where a Git install came from. `hermes backup` leaves out `.git`, which an update needs."""

import os
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hermes_scope.core.moving import Dialogue
from hermes_scope.storage import side_files

_RECORD = "origin"
_SEARCHED = 500
"""How many commits back to look for the version that was restored."""


def keep(home: Path, folder: Path, say: Dialogue) -> None:
    """Note the clone's address, or make a restored plugin a clone again. No file of it changes."""
    if (folder / ".git").exists():
        with suppress(OSError, subprocess.SubprocessError):
            url = _git(folder, "remote", "get-url", "origin")
            side_files.save(home, _RECORD, re.sub(r"^(https?://)[^/]*@", r"\1", url))
    elif url := side_files.load(home, _RECORD):
        with (
            suppress(OSError, subprocess.SubprocessError),
            say.progress("Finding the plugin's origin"),
        ):
            if _attach(folder, url):
                say.did("`hermes plugins update scope` works again.")
                return
        say.note(f"To update the restored plugin, run `hermes plugins install {url} --force`.")


def _attach(folder: Path, url: str) -> bool:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        clone = Path(scratch)
        _git(clone, "clone", "--no-checkout", "--", url, ".")
        _git(clone, "config", "core.fileMode", "false")  # An archive does not keep it.
        for commit in _git(clone, "rev-list", f"--max-count={_SEARCHED}", "HEAD").split():
            _git(clone, f"--work-tree={folder}", "reset", commit)
            if not _git(clone, f"--work-tree={folder}", "status", "--porcelain", "-uno"):
                shutil.move(clone / ".git", folder / ".git")
                return True
    return False


def _git(folder: Path, *arguments: str) -> str:
    return subprocess.run(
        ["git", *arguments],
        cwd=folder,
        env=os.environ | {"GIT_TERMINAL_PROMPT": "0"},
        capture_output=True,
        check=True,
        text=True,
        timeout=120,
    ).stdout.strip()
