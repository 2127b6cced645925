"""Measure both errors of keeping off-record turns out of later replies. See docs/browsing.md.

    python benchmarks/off_record/measure.py CASES.txt CHATS.json.gz...

Each line of CASES.txt has a message, its reply, and later sentences that give it away. A model
wrote them. The chats are other people's. A turn from elsewhere is put into each, off the record, so
all that is then cut is lost. A session's own turn is the worst case: later replies do repeat it.
"""

import gzip
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

from hermes_scope.hermes.records import Said
from hermes_scope.runtime.withheld import Withheld
from hermes_scope.search.sentences import sentences

MESSAGES, SESSIONS = 24, 150


def withholding(before: Sequence[str], message: str, reply: str) -> Withheld:
    texts = [*before, message, reply]
    said = [Said(text, at, at % 2 == 0) for at, text in enumerate(texts)]
    return Withheld.of(said, lambda each: each.at == len(before))


def sessions(path: str) -> Iterator[list[str]]:
    for chat in json.loads(gzip.decompress(Path(path).read_bytes())):
        for session in chat["sessions"]:
            turns = session["turns"] if isinstance(session, dict) else session
            if len(turns) >= 8:
                yield [turn[-1] for turn in turns[:MESSAGES]]


def share_cut(chats: Sequence[list[str]], secrets: Iterator[Sequence[str]]) -> float:
    """Each session's second turn gives way to one that is off the record."""
    said = kept = 0
    for texts, secret in zip(chats, secrets, strict=False):
        withheld = withholding(texts[:2], *secret[:2])
        for message, reply in zip(texts[4::2], texts[5::2], strict=False):
            withheld.release(message)
            said += len(sentences(reply))
            kept += len(sentences(withheld.cut(reply)))
    return 1 - kept / said


def main(cases_path: str, *paths: str) -> None:
    cases = [line.split(" | ") for line in Path(cases_path).read_text("utf-8").splitlines()]
    echoes = [(withholding((), *case[:2]), echo) for case in cases for echo in case[2:]]
    leaks = [echo for withheld, echo in echoes if withheld.cut(echo)]
    print(*leaks, f"stored {len(leaks)} of {len(echoes)} sentences that give it away", sep="\n")
    for path in paths:
        chats = list(sessions(path))[:SESSIONS]
        others = [texts[2:4] for texts in chats[len(chats) // 2 :] + chats[: len(chats) // 2]]
        print(
            f"{Path(path).name}: cut {share_cut(chats, cycle(cases)):.1%} after these cases,",
            f"{share_cut(chats, iter(others)):.1%} after another session's turn,",
            f"{share_cut(chats, (texts[2:4] for texts in chats)):.1%} after its own",
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
