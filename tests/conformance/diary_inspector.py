import json

from hermes_scope.conformance import Inspector, Record


class DiaryInspector(Inspector):
    def records(self):
        for file in self.home.glob("diary.jsonl"):
            for page in map(json.loads, file.read_text().splitlines()):
                yield Record(page["text"], session=page["session"])
