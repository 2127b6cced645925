"""The process's applications: one for each Hermes home, replaced when its settings change.

This is the one thing that lives outside a container, because Hermes builds each provider with no
arguments, and so something has to lead from a home to its container.
"""

import atexit
import threading
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from hermes_scope import hermes
from hermes_scope.containers.application import Application
from hermes_scope.core.errors import SettingsError
from hermes_scope.core.moving import UNFINISHED
from hermes_scope.hermes import dependencies
from hermes_scope.hermes.config import config_path, read_settings
from hermes_scope.runtime.agent import Agent
from hermes_scope.storage import side_files

# A gateway may serve many profiles. Those with no agent stay warm, up to this many.
_MAX_UNUSED = 8

Stamp = list[tuple[int, int] | None]


@dataclass(slots=True)
class _Kept:
    application: Application
    config: Stamp
    watched: Stamp


class Applications:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._current: dict[Path, _Kept] = {}
        self._superseded: list[Application] = []

    def get(self, home: Path) -> Application:
        """The application for the home's present settings. Live agents keep the one they have."""
        home = home.resolve()
        with self._lock:
            config = _stamp([config_path(home)])
            kept = self._current.get(home)
            same_config = kept is not None and kept.config == config
            settings = kept.application.settings() if kept and same_config else read_settings(home)
            if (
                not kept
                or kept.application.settings() != settings
                or kept.watched != _watched(kept.application)
            ):
                dependencies.ensure(*dependencies.for_journal(settings.journal))
                application = Application(
                    home=home, settings=settings, follow_settings=partial(self._follow, home)
                )
                application.toolbox()  # Mistakes in the settings show now, and nothing is kept.
                if kept:
                    self._supersede(kept.application, application)
                kept = _Kept(application, config, _watched(application))
            kept.config = config
            self._current.pop(home, None)
            self._current[home] = kept
            return kept.application

    def new_agent(self, home: Path, session: str, given: Mapping[str, Any]) -> Agent:
        """`given` holds the keywords of `initialize`. The application stays while it has agents."""
        with self._lock:
            application = self.get(home)
            agent = application.agent(
                tracker__caller=hermes.identify(home, session, given),
                tracker__session=session,
                tracker__parent=given.get("parent_session_id") or "",
                tracker__folder=str(given.get("cwd") or ""),
            )
            application.start()
            if side_files.exists(application.home(), UNFINISHED):
                from hermes_scope.operations.moving import finish_killed  # Seldom needed.

                application.background_tasks().submit(partial(finish_killed, application))
            for unwanted in self._take_unwanted():
                application.background_tasks().submit(unwanted.close)
        return agent

    def homes_in_use(self) -> set[Path]:
        with self._lock:
            return {each.home() for each in self._all() if each.live_agents()}

    def close(self, home: Path | None = None, *, drain: bool = False) -> None:
        """Close one home's applications, or all, as the end of the process would."""
        with self._lock:
            closing = [a for a in self._all() if home is None or a.home() == home.resolve()]
            self._forget(closing)
        with ExitStack() as steps:  # Each runs, whichever fail.
            for application in closing:
                steps.callback(application.close)
                if drain:
                    steps.callback(application.lifecycle().shut_down)

    def _follow(self, home: Path) -> None:
        """A process with no new agent must not go on delivering to an old server."""
        with self._lock, suppress(SettingsError):  # The next agent reports it.
            if (kept := self._current.get(home)) and kept.watched != _watched(kept.application):
                self.get(home)

    def _supersede(self, old: Application, new: Application) -> None:
        """The old one goes on serving its agents, but must not deliver to the old server."""
        self._superseded.append(old)
        if old.lifecycle().is_started:
            new.start()
            old.delivery().retire(new.backends())

    def _all(self) -> list[Application]:
        return [*self._superseded, *(kept.application for kept in self._current.values())]

    def _take_unwanted(self) -> list[Application]:
        current = (kept.application for kept in self._current.values())
        unused = [each for each in current if not each.live_agents()][:-_MAX_UNUSED]
        unwanted = [a for a in unused if a.delivery().is_idle or not a.lifecycle().is_started]
        unwanted += [a for a in self._superseded if not a.live_agents() and a.delivery().is_saved]
        self._forget(unwanted)
        return unwanted

    def _forget(self, gone: list[Application]) -> None:
        self._superseded = [each for each in self._superseded if each not in gone]
        self._current = {h: k for h, k in self._current.items() if k.application not in gone}


def _watched(application: Application) -> Stamp:
    return _stamp(path for backend in application.backends().values() for path in backend.watches)


def _stamp(paths: Iterable[Path]) -> Stamp:
    statuses = (path.stat() if path.exists() else None for path in paths)
    return [status and (status.st_mtime_ns, status.st_size) for status in statuses]


APPLICATIONS = Applications()
atexit.register(APPLICATIONS.close, drain=True)
