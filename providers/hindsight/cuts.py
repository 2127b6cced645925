"""Which sentences of a document state a fact that is to be forgotten."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from hermes_scope.core.entries import Forget, Turn
from hermes_scope.core.forgetting import Excerpt
from hermes_scope.providers.hindsight.document_text import DocumentText
from hermes_scope.search.forgetting.clauses import removed
from hermes_scope.search.forgetting.cutter import Cutter
from hermes_scope.search.terms import terms


@dataclass(frozen=True, slots=True)
class Cuts:
    forget: Forget
    is_source: bool
    """Whether the server drew the fact from this document, so that a looser likeness will do."""

    def note(self, text: str) -> str:
        cutter = Cutter.of(self.forget)
        rest = cutter.cut(text, "saved")
        is_reworded = self.is_source and rest == text
        return cutter.cut_turn(Turn(text, ""), "near").user if is_reworded else rest

    def transcript(self, document: DocumentText, *, is_group: bool) -> str:
        # In a group, one member's fact is not another's.
        labels = [f"[{name}] " if name and is_group else "" for name in document.speakers]
        labelled = [
            Turn(label + turn.user.removeprefix(label), turn.assistant)
            for label, turn in zip(labels, document.turns, strict=True)
        ]
        cutter = Cutter.of(self.forget)
        cut = [cutter.cut_turn(turn, "elsewhere") for turn in labelled]
        if self.is_source and cut == labelled:
            nearest = max(labelled, key=lambda turn: overlap(self.forget, turn.user))
            cut[labelled.index(nearest)] = cutter.cut_turn(nearest, "near")
        return document.with_turns(
            [
                new
                if old.user.startswith(label)
                else replace(new, user=new.user.removeprefix(label))
                for label, old, new in zip(labels, document.turns, cut, strict=True)
            ]
        )


def overlap(forget: Forget, text: str) -> int:
    return len(set(terms(text)).intersection(terms(" ".join(forget.statements))))


def differences(name: str, before: str, after: str) -> Iterator[Excerpt]:
    old, new = DocumentText(before).turns, DocumentText(after).turns
    if not old:
        yield Excerpt(name, "saved", " ".join(removed(before, after)) or before)
    users, replies = "\n".join(t.user for t in new), "\n".join(t.assistant for t in new)
    for at, turn in enumerate(old):
        if gone := removed(turn.user, users):
            yield Excerpt(name, "message", " ".join(gone), f"{name}/{at}")
        if gone := removed(turn.assistant, replies):
            yield Excerpt(name, "reply", " ".join(gone), f"{name}/{at}")
