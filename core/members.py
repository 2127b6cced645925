"""A person as a member of group chats, whose memory belongs to the chat and not to them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from hermes_scope.core.identity import Caller, principal_name
from hermes_scope.core.keys import ScopeKey


def member_of(caller: Caller) -> str | None:
    """The principal that a group's speaker is in a direct message, were they no owner."""
    user = caller.user_id_alt or caller.user_id
    return principal_name(caller.platform, "user", user) if caller.is_group and user else None


@dataclass(frozen=True, slots=True)
class Member:
    """What identifies one person's words in the groups that they may have spoken in."""

    principals: Collection[str]
    """What `member_of` gives for each of their accounts."""
    groups: Sequence[ScopeKey]
    """The scopes of the group chats on their platforms."""
    sessions: Collection[str]
    """Those in which only they spoke, since Hermes gave each member a session of their own."""
    names: Collection[str]
    """Their display names, which others may have too."""
