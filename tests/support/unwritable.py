"""Talk through a spell in which nothing can be written, and print what came of it."""

import resource
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from support.chat import Profile


@contextmanager
def full(profile):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    yield
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(profile):
    profile.restart()  # Open files stay writable.
    paths = [profile.home, *profile.home.rglob("*")]
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    yield
    for path in paths:
        path.chmod(0o700 if path.is_dir() else 0o600)


with tempfile.TemporaryDirectory() as folder:
    profile = Profile(Path(folder, "home"))
    chat = profile.chat()
    chat.say("before", "")
    chat.shut_down()
    with {"full": full, "read-only": read_only}[sys.argv[1]](profile):
        chat = profile.chat()
        chat.say("during", "")
        print(chat.call("mnemosyne_remember", content="refused")["error"])
        print(chat.warnings[0])
    chat.say("after", "")
    chat.shut_down()
    print([text for *_, text in profile.memories()])
    profile.restart()
