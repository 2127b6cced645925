"""Erases what one person said in groups, whose banks hold other people's words too."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from hermes_scope.core.errors import ScopeError
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.members import Member, member_of
from hermes_scope.providers.hindsight.documents import caller_of, is_original, metadata_of
from hermes_scope.providers.hindsight.principal_documents import PrincipalDocuments
from hermes_scope.providers.hindsight.server import Json, Server


def erase_member(
    member: Member, server: Server, documents_of: Callable[[Sequence[ScopeKey]], PrincipalDocuments]
) -> list[str]:
    """Returns what may stay on the server. Their turns in mixed batches are retracted later."""
    kept: list[str] = []
    mixed: list[str] = []
    for principal in sorted({key.principal for key in member.groups}):
        group = documents_of([key for key in member.groups if key.principal == principal])
        theirs = defaultdict(set)
        for bank, listed in group.listed():
            if _is_only_theirs(member, listed):
                theirs[bank].add(listed["id"])
            elif not is_original(listed) and _quotes(member, server.document(bank, listed["id"])):
                mixed.append(f"{bank}/{listed['id']}")
        for bank, names in theirs.items():
            kept += group.erase_from(bank, names, partial(_is_only_theirs, member))
    if mixed:
        raise ScopeError(
            "the stock provider stored their words together with other members', with no sure sign "
            f"of whose each is. Delete these documents on the server: {', '.join(mixed)}"
        )
    return kept


def _is_only_theirs(member: Member, stored: Json) -> bool:
    """The stock provider files a whole shared session under one of its speakers."""
    metadata = metadata_of(stored)
    has_one_speaker = is_original(stored) or metadata.get("message_count") == "1"
    is_speaker = member_of(caller_of(stored)) in member.principals
    return metadata.get("session_id") in member.sessions or (has_one_speaker and is_speaker)


def _quotes(member: Member, stored: Json) -> bool:
    """In a shared session, Hermes puts the sender's name before each message."""
    text = stored.get("original_text") or ""
    is_named = any(f"[{name}] " in text for name in member.names)
    return is_named or member_of(caller_of(stored)) in member.principals
