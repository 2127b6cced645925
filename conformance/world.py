"""What outlasts a Hermes process in one example: its homes, their stores and their sessions."""

import compileall
import itertools
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest.mock import patch

from hermes_state import SessionDB

from hermes_scope.conformance.inspector import Inspector
from hermes_scope.conformance.model import Copy, Fact, Person
from hermes_scope.testing.home import copy_plugin


def install(template: Path, folder: Path, name: str) -> None:
    """Put a provider in a template home, compiled, because every example imports it afresh."""
    copy_plugin(template, folder, name)
    compileall.compile_dir(template / "plugins" / name, maxlevels=0, quiet=2)
    SessionDB(template / "state.db").close()  # Copying it is far quicker than creating it.


@dataclass(frozen=True, slots=True)
class Subject:
    """The provider under test."""

    provider: str
    template: Path
    """A Hermes home to copy for each example, with the provider installed."""
    inspectors: Mapping[str, type[Inspector]]
    """By the name of the store that each reads."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The provider's section under `memory` in config.yaml."""
    serves_guests: bool = True
    """Whether it is meant to store anything for people other than the owner."""


@dataclass(frozen=True, slots=True)
class Profile:
    home: Path
    state: SessionDB
    inspectors: Mapping[str, Inspector]


@dataclass(frozen=True, slots=True)
class Origin:
    parent: str = ""
    compressed: bool = False


class World:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.settings = dict(subject.settings)
        user_home = tempfile.mkdtemp(dir=subject.template.parent)
        self.home = Path(user_home, ".hermes")
        self.profiles: dict[str, Profile] = {}
        self.origins: dict[str, Origin] = {}
        self._sessions: dict[Person, list[str]] = {}
        self._numbers = itertools.count(1)
        self._open = ExitStack()
        variables = {"HOME": user_home, "USERPROFILE": user_home, "HERMES_HOME": str(self.home)}
        self._open.enter_context(patch.dict(os.environ, variables))

    def profile(self, name: str) -> Profile:
        """The named profile, laid out on first use."""
        if name not in self.profiles:
            home = self.home if name == "default" else self.home / "profiles" / name
            shutil.copytree(self.subject.template, home, dirs_exist_ok=True)
            provider = self.subject.provider
            config = {
                "memory": {"provider": provider, provider: self.settings},
                "security": {"allow_lazy_installs": False},
            }
            (home / "config.yaml").write_text(json.dumps(config), encoding="utf-8")
            inspectors = {
                store: self._open.enter_context(closing(inspector(home)))
                for store, inspector in self.subject.inspectors.items()
            }
            state = self._open.enter_context(closing(SessionDB(home / "state.db")))
            self.profiles[name] = Profile(home, state, inspectors)
        return self.profiles[name]

    def folder(self, name: str) -> Path:
        """A folder of the user's to work in."""
        (folder := self.home.parent / name).mkdir(exist_ok=True)
        return folder

    def new_session(self, person: Person, origin: Origin) -> str:
        session = f"session-{next(self._numbers)}"
        self.origins[session] = origin
        self._sessions.setdefault(person, []).append(session)
        return session

    def sessions_of(self, person: Person) -> Sequence[str]:
        return self._sessions.get(person, ())

    def copies(self) -> list[Copy]:
        """Every occurrence of every fact, in every store of every profile."""
        return [
            Copy(fact, name, store, record)
            for name, profile in self.profiles.items()
            for store, inspector in profile.inspectors.items()
            for record in inspector.records()
            for fact in Fact.all_in(record.text)
        ]

    def unload_plugins(self) -> None:
        """Make the next agent import the provider afresh, as a new process would."""
        packages = ("_hermes_user_memory.", f"plugins.memory.{self.subject.provider}.")
        for name in list(sys.modules):  # A copy, since other threads may be importing.
            if f"{name}.".startswith(packages):
                del sys.modules[name]

    def close(self) -> None:
        self._open.close()
