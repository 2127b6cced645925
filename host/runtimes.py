"""The process's runtimes: one for each Hermes home, replaced when its settings change."""

import atexit
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from hermes_scope.hermes import dependencies
from hermes_scope.hermes.config import config_path, read_settings
from hermes_scope.host.runtime import Runtime
from hermes_scope.runtime.agent_lease import AgentLease

# A gateway may serve many profiles. Those with no agent stay warm, up to this many.
_MAX_UNUSED = 8

Stamp = list[tuple[int, int] | None]


@dataclass(slots=True)
class _Kept:
    runtime: Runtime
    config: Stamp
    watched: Stamp


class Runtimes:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._current: dict[Path, _Kept] = {}
        self._superseded: list[Runtime] = []

    def get(self, home: Path) -> Runtime:
        """The runtime for the home's present settings. Live agents keep the one they have."""
        home = home.resolve()
        with self._lock:
            config = _stamp([config_path(home)])
            kept = self._current.get(home)
            same_config = kept is not None and kept.config == config
            settings = kept.runtime.settings if kept and same_config else read_settings(home)
            if (
                not kept
                or kept.runtime.settings != settings
                or kept.watched != _watched(kept.runtime)
            ):
                dependencies.ensure(*dependencies.for_journal(settings.journal))
                runtime = Runtime(home, settings)
                self._superseded += [kept.runtime] if kept else []
                kept = _Kept(runtime, config, _watched(runtime))
            kept.config = config
            self._current.pop(home, None)
            self._current[home] = kept
            return kept.runtime

    def join(self, home: Path) -> tuple[Runtime, AgentLease]:
        """Admit an agent. Its runtime stays until the hold is released."""
        with self._lock:
            runtime = self.get(home)
            hold = runtime.application.hold()
            runtime.holds.add(hold)
            runtime.start()
            for unwanted in self._take_unwanted():
                runtime.janitor.submit(unwanted.close)
        return runtime, hold

    def close(self, home: Path | None = None, *, hand_over: bool = False) -> None:
        """Close one home's runtimes, or all, as the end of the process would."""
        with self._lock:
            everything = [*self._superseded, *(kept.runtime for kept in self._current.values())]
            closing = [r for r in everything if home is None or r.home == home.resolve()]
            self._forget(closing)
        for runtime in closing:
            if hand_over:
                runtime.wind_up()
            runtime.close()

    def _take_unwanted(self) -> list[Runtime]:
        unused = [kept.runtime for kept in self._current.values() if not kept.runtime.holds]
        unwanted = [r for r in unused[:-_MAX_UNUSED] if r.delivery.is_idle or not r.is_started]
        unwanted += [r for r in self._superseded if not r.holds and r.delivery.is_saved]
        self._forget(unwanted)
        return unwanted

    def _forget(self, runtimes: list[Runtime]) -> None:
        self._superseded = [r for r in self._superseded if r not in runtimes]
        self._current = {h: k for h, k in self._current.items() if k.runtime not in runtimes}


def _watched(runtime: Runtime) -> Stamp:
    return _stamp(path for backend in runtime.backends.values() for path in backend.watches)


def _stamp(paths: Iterable[Path]) -> Stamp:
    statuses = (path.stat() if path.exists() else None for path in paths)
    return [status and (status.st_mtime_ns, status.st_size) for status in statuses]


RUNTIMES = Runtimes()
atexit.register(RUNTIMES.close, hand_over=True)
