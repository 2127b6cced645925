"""Measure both errors of redaction on other people's text. docs/settings.md has the results.

    python benchmarks/redaction/measure.py examples RULES.json
    python benchmarks/redaction/measure.py formats RULES.json      # needs `rstr`
    python benchmarks/redaction/measure.py chats FILE.json.gz...
    python benchmarks/redaction/measure.py source hermes-agent

RULES.json is the output of `kingfisher rules list --format json`. Release 1.112 has examples for
its rules, and release 2.14 has the formats of Betterleaks. Other detectors' rules can be put
in that form: `id`, `name`, `visible`, `examples`, and a `pattern` whose group TOKEN is the secret.
The last two commands print every change, for a reader to judge.
"""

import gzip
import json
import random
import re
import sys
import time
from collections.abc import Iterable, Iterator
from importlib.metadata import files
from pathlib import Path
from typing import NamedTuple

import regex

from hermes_scope.core.credentials import spans

NOT_SECRET = re.compile(
    r"publishable|public (?:api )?(?:key|token)|\bid$|identifier|username", re.I
)
NOT_SECRET_ID = re.compile(r"public|publishable|\bpub\b|-id\b|username|-url\b|-host\b|endpoint")
SAMPLES_PER_FORMAT = 5


class Sample(NamedTuple):
    rule: str
    text: str
    secret: range
    has_parts: bool
    """Whether the range holds more than the secret, as a connection string does."""

    def is_found(self) -> bool:
        """Four fifths of a token must go, which lets its prefix stay."""
        gone = {index for span in spans(self.text) for index in range(*span)} & {*self.secret}
        return bool(gone) if self.has_parts else len(gone) * 5 >= len(self.secret) * 4


def sample(rule: dict, text: str) -> Iterator[Sample]:
    """Let the rule's own pattern say where the secret is."""
    if not (match := regex.search(rule["pattern"], text)):
        return
    taken = [number for number, group in enumerate(match.groups(), 1) if group]
    group = "TOKEN" if "TOKEN" in match.groupdict() else taken[0] if len(taken) == 1 else 0
    has_parts = (group == 0 and bool(taken)) or bool(re.search(r"://|[;&{\s]", match[group]))
    yield Sample(rule["id"], text, range(*match.span(0 if has_parts else group)), has_parts)


def examples(rules: list[dict]) -> Iterator[Sample]:
    for rule in rules:
        if rule["visible"] and not NOT_SECRET.search(rule["name"]):
            for text in rule["examples"]:
                yield from sample(rule, text)


def formats(rules: list[dict]) -> Iterator[Sample]:
    """Draw random secrets from each format: bare, or in a setting where the rule wants a name."""
    from rstr.xeger import Xeger

    draw = Xeger(random.Random(0)).xeger
    for rule in rules:
        if not rule["visible"] or NOT_SECRET_ID.search(rule["id"]):
            continue
        pattern = rule["pattern"].replace("(?i)", "").replace("(?-i:", "(?:").replace(r"\z", "$")
        pattern = pattern.replace("[:alnum:]", "A-Za-z0-9").replace(r"\s", " ")
        name = rule["id"].partition(".")[2].replace("-", "_")
        for _ in range(SAMPLES_PER_FORMAT):
            try:
                drawn = [*sample(rule, draw(pattern))]
            except (re.error, regex.error, KeyError, ValueError):
                break  # The pattern uses syntax that Python does not have.
            for one in drawn:
                secret = one.text[one.secret.start : one.secret.stop]
                before = f'{name} = "' if "=>" in pattern else ""
                where = range(len(before), len(before) + len(secret))
                text = before + secret + before[-1:]
                yield from (
                    sample(rule, text) if one.has_parts else [one._replace(text=text, secret=where)]
                )


def report_found(samples: Iterable[Sample]) -> None:
    results = [(one, one.is_found()) for one in samples]
    for one, is_found in results:
        if not is_found:
            print("missed", one.rule, ascii(one.text[:100]))
    found, rules = sum(is_found for _, is_found in results), {one.rule for one, _ in results}
    print(f"found {found} of {len(results)} ({found / len(results):.1%}), from {len(rules)} rules")


def report_changes(texts: list[str]) -> None:
    began = time.process_time()
    found = [(text, spans(text)) for text in texts]
    seconds = time.process_time() - began
    for text, where in found:
        for start, stop in where:
            before = text[max(start - 50, 0) : start].rpartition("\n")[2].lstrip()
            print("changed", ascii(f"{before}<<{text[start:stop][:60]}>>"))
    changed, size = sum(bool(where) for _, where in found), sum(map(len, texts))
    print(f"changed {changed} of {len(texts)} texts")
    print(f"{seconds / size * 1e9:.0f} microseconds of CPU time per 1,000 characters")


def messages(path: str) -> Iterator[str]:
    for chat in json.loads(gzip.decompress(Path(path).read_bytes())):
        for session in chat["sessions"]:
            turns = session["turns"] if isinstance(session, dict) else session
            yield from (turn[-1] for turn in turns)


def main(command: str, *given: str) -> None:
    if command == "chats":
        report_changes([text for path in given for text in messages(path)])
    elif command == "source":
        paths = [path for name in given for path in files(name) or () if path.suffix == ".py"]
        report_changes([path.read_text("utf-8") for path in paths])
    else:
        read = {"examples": examples, "formats": formats}[command]
        report_found(read(json.loads(Path(given[0]).read_bytes())))


if __name__ == "__main__":
    main(*sys.argv[1:])
