"""Who is speaking: from what Hermes says of a caller to the principal that owns the memories."""

from collections.abc import Collection
from dataclasses import dataclass

from hermes_scope.core.names import hashed_name

OWNER = "owner"
API = "api_server"

_LOCAL_PLATFORMS = frozenset({"cli", "tui", "desktop", "acp"})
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
        return self.platform in _LOCAL_PLATFORMS and not identified

    @property
    def is_anonymous(self) -> bool:
        """Whether this is an API client with no session key, who cannot be told from any other."""
        return self.platform == API and not self.gateway_session_key

    @property
    def is_person(self) -> bool:
        """Whether the turns are someone's words, and not a cron job's or a subagent's prompt."""
        return self.agent_context == "primary" and self.platform not in {"cron", "subagent"}

    @property
    def is_direct_message(self) -> bool:
        """Whether one user alone reads the replies."""
        if self.platform == "slack" and not self.chat_id.startswith("D"):
            return False  # Slack calls a group conversation a "dm" too.
        user = self.user_id_alt or self.user_id
        return self.chat_type == "dm" and bool(user) and self.user_id != _HANDOFF_USER

    @property
    def is_group(self) -> bool:
        """Whether several people may speak in this chat."""
        return bool(self.chat_id) and not (self.is_direct_message or self.is_local)


def principal_name(platform: str, kind: str, identifier: str) -> str:
    """The name of a principal other than the owner."""
    # A session key may be the only secret that an API client has: keep it out of folder names.
    stem = f"{platform}-{kind}" if kind == "key" else f"{platform}-{identifier}"
    return hashed_name(stem, repr((platform, kind, identifier)), _NAME_LENGTH)


def principal_of(caller: Caller, session: str, owners: Collection[str] = ()) -> str:
    """Decide whose memory a caller uses. The first rule that applies wins."""
    platform = caller.platform
    if caller.is_local:
        return OWNER
    if platform == API:
        if platform in owners:
            return OWNER
        return principal_name(platform, "key", caller.gateway_session_key)
    if platform == "webhook" and caller.user_id:
        return principal_name(platform, "route", caller.user_id)
    if caller.is_direct_message:
        ids = [user for user in (caller.user_id_alt, caller.user_id) if user]
        if any(f"{platform}:{user}" in owners for user in ids):
            return OWNER
        return principal_name(platform, "user", ids[0])
    if caller.chat_id:
        return principal_name(platform, "chat", caller.chat_id)
    if caller.gateway_session_key:
        return principal_name(platform, "key", caller.gateway_session_key)
    return principal_name(platform, "session", session)
