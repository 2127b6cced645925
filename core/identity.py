"""Who is speaking: from what Hermes says of a caller to the principal that owns the memories."""

from collections.abc import Collection
from dataclasses import dataclass

from hermes_scope.core.names import hashed_name

OWNER = "owner"
API = "api_server"
CRON = "cron"
LOCAL_PLATFORMS = frozenset({"cli", "tui", "desktop", "acp", "local"})

_SUBAGENT = "subagent"
_HANDOFF_USER = "system:handoff"
# Short enough that a bank's name can hold a principal's and still say something of its own.
_NAME_LENGTH = 44


@dataclass(frozen=True, slots=True)
class Caller:
    """What Hermes tells a provider about one agent, under the names that `initialize` uses."""

    platform: str = "cli"
    user_id: str = ""
    user_id_alt: str = ""
    user_name: str = ""
    chat_id: str = ""
    chat_name: str = ""
    chat_type: str = ""
    thread_id: str = ""
    gateway_session_key: str = ""
    agent_identity: str = "default"
    agent_workspace: str = "hermes"
    agent_context: str = "primary"

    @property
    def is_local(self) -> bool:
        """Whether this is the owner, at a front end on their own machine."""
        identified = self.user_id or self.user_id_alt or self.chat_id
        return self.platform in LOCAL_PLATFORMS and not identified

    @property
    def is_signed_in(self) -> bool:
        """Whether this is someone at a local front end, with a `user_id` such as `basic:alice`."""
        is_alone = self.chat_type in ("", "dm") and self.user_id != _HANDOFF_USER
        return self.platform in LOCAL_PLATFORMS and ":" in self.user_id and is_alone

    @property
    def is_anonymous(self) -> bool:
        """Whether this is an API client with no session key, who cannot be told from any other."""
        return self.platform == API and not self.gateway_session_key

    @property
    def is_unknown(self) -> bool:
        """Whether nothing here outlasts the session, so that its memories cannot either."""
        return not self.is_local and _subject(self) is None

    @property
    def is_person(self) -> bool:
        """Whether the turns are someone's words, and not a cron job's or a subagent's prompt."""
        return self.agent_context == "primary" and self.platform not in {CRON, _SUBAGENT}

    @property
    def is_direct_message(self) -> bool:
        """Whether one user alone reads the replies."""
        if self.platform == "slack" and not self.chat_id.startswith("D"):
            return False  # Slack calls a group conversation a "dm" too.
        user = self.user_id_alt or self.user_id
        is_dm = self.chat_type == "dm" and bool(user) and self.user_id != _HANDOFF_USER
        return is_dm or self.is_signed_in

    @property
    def is_group(self) -> bool:
        """Whether several people may speak in this chat."""
        return bool(self.chat_id) and not (self.is_direct_message or self.is_local)

    @property
    def accounts(self) -> tuple[str, ...]:
        """The entries of `owners` that would make this caller the owner."""
        if self.platform == API:
            return (API,)
        if self.is_signed_in:
            return (self.user_id,)
        users = (self.user_id_alt, self.user_id) if self.is_direct_message else ()
        return tuple(f"{self.platform}:{user}" for user in users if user)


@dataclass(frozen=True, slots=True)
class Author:
    """Who wrote one turn. An agent's caller is only whoever wrote its first."""

    id: str
    name: str
    is_bot: bool = False


def principal_name(platform: str, kind: str, identifier: str) -> str:
    """The name of a principal other than the owner."""
    # A session key may be the only secret that an API client has: keep it out of folder names.
    stem = f"{platform}-{kind}" if kind == "key" else f"{platform}-{identifier}"
    return hashed_name(stem, repr((platform, kind, identifier)), _NAME_LENGTH)


def principal_of(caller: Caller, session: str, owners: Collection[str] = ()) -> str:
    """Decide whose memory a caller uses."""
    if caller.is_local or any(account in owners for account in caller.accounts):
        return OWNER
    return principal_name(*(_subject(caller) or (caller.platform, "session", session)))


def _subject(caller: Caller) -> tuple[str, str, str] | None:
    """What a guest's memories belong to: a platform, a kind and an id. The first rule wins."""
    platform = caller.platform
    if platform == API:
        return platform, "key", caller.gateway_session_key
    if platform in {"webhook", CRON} and caller.user_id:
        return platform, "job" if platform == CRON else "route", caller.user_id
    if caller.is_direct_message:  # Whichever front end they signed in to.
        realm, _, user = caller.accounts[0].partition(":")
        return realm, "user", user
    if caller.chat_id:
        return platform, "chat", caller.chat_id
    if caller.gateway_session_key:
        return platform, "key", caller.gateway_session_key
    if platform in LOCAL_PLATFORMS and caller.user_id not in ("", _HANDOFF_USER):
        return "local", "user", caller.user_id
    return None
