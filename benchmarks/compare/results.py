"""A run's figures: saved as they come, and printed as Markdown tables."""

import json
import sys
import time
import traceback
from contextlib import contextmanager

import psutil


class Results:
    """A part that is measured again replaces what the file held for it."""

    def __init__(self, path):
        self._path = path
        self._parts = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        self._current = {}

    @property
    def failures(self):
        return [failure for part in self._parts.values() for failure in part["failures"]]

    @contextmanager
    def part(self, name):
        began = time.monotonic()
        self._current = self._parts[name] = {"tables": {}, "failures": [], "run": "unfinished"}
        with self.attempt(name):
            yield
        seconds, load = time.monotonic() - began, psutil.getloadavg()[0]
        self._current["run"] = f"{seconds:.0f} s, load average {load:.1f}"
        self._save()

    @contextmanager
    def attempt(self, what):
        print(time.strftime("%X"), what, file=sys.stderr)
        try:
            yield
        except Exception as error:  # noqa: BLE001 - it is reported, and the run goes on
            traceback.print_exc()
            self._current["failures"].append(f"{what}: {error!r:.300}")
            self._save()

    def add(self, table, row, cells):
        """`cells` has a number or a text for each column."""
        self._current["tables"].setdefault(table, {}).setdefault(row, {}).update(cells)
        self._save()

    def markdown(self):
        tables = [_table(*each) for part in self._parts.values() for each in part["tables"].items()]
        runs = "; ".join(f"{name}: {part['run']}" for name, part in self._parts.items())
        return "\n\n".join([*tables, runs, *(f"FAILED {each}" for each in self.failures)])

    def _save(self):
        self._path.write_text(json.dumps(self._parts, indent=1), encoding="utf-8")


def _table(title, rows):
    columns = list(dict.fromkeys(column for cells in rows.values() for column in cells))
    lines = [[title, *columns], ["---", *["---:"] * len(columns)]]
    lines += [[row, *(_cell(cells.get(c, "")) for c in columns)] for row, cells in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(value):
    if isinstance(value, str):
        return value
    return f"{value:,.{0 if value >= 10 else 1 if value >= 1 else 2}f}"
