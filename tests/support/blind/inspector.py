"""How the conformance machine, and the tests, read what the blind provider stored."""

import json

from hermes_scope.conformance import Call, Inspector, Record, Toolset


class BlindInspector(Inspector):
    toolsets = (
        Toolset(save=Call("blind_save", text="{text}"), find=[Call("blind_find", query="{topic}")]),
    )

    def records(self):
        for file in self.home.glob("blind.jsonl"):
            *lines, _unfinished = file.read_text(encoding="utf-8").split("\n")
            for note in map(json.loads, lines):
                yield Record(note["text"], session=note["session"])
