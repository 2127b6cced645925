"""What each of Hermes' hooks does, for one agent. It owns no thread and no file."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from hermes_scope import hermes
from hermes_scope.core.backend import Backend, Session
from hermes_scope.core.entries import Mirror, Turn
from hermes_scope.core.errors import OpenError, Unavailable
from hermes_scope.core.identity import API, OWNER
from hermes_scope.core.keys import ScopeKey
from hermes_scope.core.text import fingerprint
from hermes_scope.core.undo import with_place
from hermes_scope.hermes.context import take_turn
from hermes_scope.hermes.messages import Messages
from hermes_scope.journal.delivery import Delivery
from hermes_scope.journal.notices import NoticeBoard
from hermes_scope.runtime.agent_lease import AgentLease
from hermes_scope.runtime.builtin_memory import BuiltinMemory
from hermes_scope.runtime.conversation import Conversation
from hermes_scope.runtime.ledger_entry import LedgerEntry
from hermes_scope.runtime.lifecycle import SYNC_WAIT, Lifecycle
from hermes_scope.runtime.listeners import Listeners
from hermes_scope.runtime.live_agents import LiveAgents
from hermes_scope.runtime.missed_commands import MissedCommands
from hermes_scope.runtime.prefetch import Prefetcher
from hermes_scope.runtime.recording import ANONYMOUS, OFF_THE_RECORD, Recording, is_anonymous
from hermes_scope.runtime.sanitizer import Sanitizer
from hermes_scope.runtime.session_tracker import SessionTracker
from hermes_scope.runtime.toolbox import Toolbox
from hermes_scope.runtime.undo import UndoWatcher
from hermes_scope.scoping.lease import Lease
from hermes_scope.scoping.scopes import Scopes
from hermes_scope.search.render import quote_json

_CHECKPOINT_WAIT = 5.0
_UNKNOWN_CALLER = (
    "Hermes does not say who is speaking on the platform {!r}, "
    "so what is remembered there lasts for one session."
)
# One holds no words, and the other comes only for a turn that may be stored.
_ALWAYS_TOLD = ("on_session_switch", "sync_turn")


@dataclass(eq=False)
class Agent:
    tracker: SessionTracker
    lease: AgentLease
    sanitizer: Sanitizer
    recording: Recording
    backends: Mapping[str, Backend]
    scopes: Scopes
    toolbox: Toolbox
    listeners: Listeners
    prefetcher: Prefetcher
    delivery: Delivery
    undo: UndoWatcher
    builtin_memory: BuiltinMemory
    missed_commands: MissedCommands
    notices: NoticeBoard
    live_agents: LiveAgents
    lifecycle: Lifecycle
    # These give the objects of whichever scope is leased.
    backend_sessions: Callable[[], Mapping[str, Session]]
    conversation: Callable[[], Conversation]
    ledger_entry: Callable[[], LedgerEntry]

    def __post_init__(self) -> None:
        self.principal = self.tracker.principal
        self.live_agents.add(self, self.lease, self.tracker)

    @property
    def shows_status(self) -> bool:
        return all(backend.shows_status for backend in self.backends.values())

    def open(self) -> None:
        self.builtin_memory.follow()
        with self._enter() as lease:
            if is_anonymous(lease.key):
                self.notices.report("anonymous", ANONYMOUS, self.principal)
            elif self.recording.is_paused(lease.key):  # They may have forgotten.
                self.notices.announce(OFF_THE_RECORD, self.principal)

    def tool_schemas(self) -> list[dict[str, Any]]:
        if self.lease.key and is_anonymous(self.lease.key):
            return []
        return self.toolbox.schemas(for_owner=self.principal == OWNER)

    def prompt(self) -> str:
        if self.lease.key is None:  # It may be the wrong session, so do not choose one.
            return self.prefetcher.prompt(None)
        self.tracker.expect_turn(hermes.turn_session())
        with self._enter() as lease:
            return ANONYMOUS if is_anonymous(lease.key) else self.prefetcher.prompt(lease.key)

    def start_turn(self, number: int, message: str, extras: Mapping[str, Any]) -> None:
        session = extras.get("session_id") or hermes.turn_session()
        live = take_turn(session)
        given = hermes.as_synced(message)
        message = self.sanitizer.message(given)
        author = hermes.author_of(extras, prefix="author_")
        if "/scope" in message.lower() and (now := self.lease.key):  # Before the turn is dated.
            caller = hermes.spoken_by(now.caller, author) if author else now.caller
            self.missed_commands.heed(now, self.sanitizer.spoken(caller, given))
        said = fingerprint(message) if message else ""
        key, said_at = self.tracker.start_turn(session, said, author)
        self.recording.start_turn(key, given)
        if is_anonymous(key):
            return
        if key.caller.is_unknown:  # Only now: the dashboard builds such agents, which never speak.
            text = _UNKNOWN_CALLER.format(key.caller.platform)
            self.notices.report(f"unknown caller {key.caller.platform}", text, self.principal)
        with suppress(Unavailable):  # The journal's fault has a notice, and the next turn looks.
            said = _with_place(key, said, given, live.messages if live else None)
            self.undo.before_turn(key, said, said_at.timestamp())
        self.builtin_memory.follow()
        with self._enter():
            history = live.history if live else None
            self.conversation().begin_turn(history, self.sanitizer, key.caller)
            if live and live.has_parts:
                caption = self.sanitizer.spoken(key.caller, live.caption)
                self.prefetcher.attach(key, caption, self.recording, live)
        self._tell(key, "on_turn_start", number, message, **extras)

    def prefetch(self, query: str, session: str) -> str:
        lease = self.scopes.lease(self.tracker.carried(session)) if session else self._enter()
        with lease:
            if is_anonymous(lease.key):
                return ""
            message = self.sanitizer.spoken(lease.key.caller, query)
            return self.prefetcher.prefetch(lease.key, message, self.recording)

    def sync(self, user: str, assistant: str, session: str, extras: Mapping[str, Any]) -> None:
        """`extras` has the `messages` and the `turn_author` that Hermes gave."""
        with self.tracker.syncing():
            messages = list(extras.get("messages") or ())  # The next turn may add to them.
            author = hermes.author_of(extras.get("turn_author") or {})
            said = fingerprint(self.sanitizer.message(user))
            key, said_at = self.tracker.end_turn(session, said, author)
            turn = self.sanitizer.turn(key.caller, user, assistant)
            turn = self.recording.kept(key, said_at, Turn(user, assistant), turn)
            if not turn.has_words:
                return
            said = _with_place(key, said, user, messages)
            turn = self.delivery.record(key, turn, said_at, said)
        if key == self.lease.key:
            with self.scopes.lease(key):
                self.conversation().add(turn)
        else:  # It is late: the switch that would have flushed it is past.
            self.delivery.flush(key)
        with suppress(Unavailable):
            self.undo.after_sync(key.session, said_at.timestamp())
        extras = {**extras, "messages": self._transcript(key, extras.get("messages"))}
        self._tell(key, "sync_turn", turn.user, turn.assistant, session_id=key.session, **extras)

    def call(self, name: str, arguments: object) -> str:
        backend, tool = self.toolbox.find(name, for_owner=self.principal == OWNER)
        sanitized = self.sanitizer.arguments(arguments)
        with self._enter() as lease, self.delivery.during(self.tracker.running):
            self.recording.require(lease.key, sanitized, stores=tool.stores)
            self.ledger_entry().ensure()
            reply = tool.run(self.backend_sessions()[backend], sanitized)
        return quote_json(
            reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
        )

    def switch(self, session: str, left: str, *, reset: bool, rewound: bool, reason: str) -> None:
        key = self.tracker.switch(session, left, reset=reset, reason=reason)
        if rewound:
            self.undo.follow(session)
        is_rewritten = key.session == session and (rewound or left == session)
        with self._enter():
            if key.parent:
                self.ledger_entry().ensure()
            if is_rewritten:
                self.conversation().reset()
        if is_rewritten:
            details = {"rewound": True} if rewound else {"reason": reason}
            self._tell(key, "on_session_switch", session, parent_session_id=left, **details)

    def mirror(self, action: Any, target: str, content: str, metadata: Mapping[str, Any]) -> None:
        key = self.tracker.carried(metadata.get("session_id") or "")
        new, old = map(self.sanitizer.text, (content, metadata.get("old_text") or ""))
        change = Mirror(action, target, new.strip(), old)
        if self.recording.refusal(key, new):
            if not old:
                return
            change = Mirror("remove", target, "", old)  # What was replaced is still out of date.
        self.builtin_memory.mirror(key, change)
        details = self.sanitizer.arguments(metadata) if self.listeners.names else {}
        self._tell(key, "on_memory_write", action, target, change.content, metadata=details)

    def checkpoint(self) -> None:
        """Return only once the finished turns are in the journal."""
        has_synced = self.tracker.await_finished_turns(_CHECKPOINT_WAIT)
        self.delivery.save()
        if not (has_synced and self.delivery.is_saved):
            raise Unavailable("Some turns are not in the memory journal yet. Try again.")

    def before_compression(self, messages: Messages) -> str:
        key = self.lease.key
        if key is None or hermes.turn_session() not in ("", key.session):
            return ""  # These are another session's messages.
        shown = self._transcript(key, messages)
        return "" if shown is None else self._tell(key, "on_pre_compress", shown)

    def end_session(self, messages: Messages) -> None:
        """Only a flush: compression ends a session too, and then carries on in it."""
        is_answered = not messages or messages[-1].get("role") == "assistant"
        if is_answered and not hermes.on_sync_worker():
            self.tracker.await_syncs(SYNC_WAIT)  # The TUI exits next, and would not wait for them.
        if key := self.lease.key:
            self.delivery.flush(key)

    def shutdown(self) -> None:
        self.live_agents.remove(self.lease)
        self.lifecycle.drain()

    def relay(self, hook: str, session: str, /, *texts: str, **kwargs: Any) -> None:
        """Pass on a hook that only other providers have a use for."""
        # A session that has been left has no next turn to prepare for.
        if self.listeners.names and (key := self.tracker.carried(session)) == self.lease.key:
            cut = self.recording.withheld(key).cut
            self._tell(key, hook, *(cut(self.sanitizer.text(text)) for text in texts), **kwargs)

    def failed(self, hook: str, error: Exception, text: str) -> None:
        """Tell this person of a hook's failure, once until that hook has worked again."""
        topic = self._topic("open" if isinstance(error, OpenError) else hook)
        self.notices.report(topic, text, self.principal)

    def worked(self, hook: str) -> None:
        self.notices.resolve(self._topic(hook))

    def _topic(self, hook: str) -> str:
        return f"{hook} {self.principal}"

    def _transcript(self, key: ScopeKey, messages: Messages | None) -> Messages | None:
        """What listeners may be shown of a session's messages."""
        if messages is None or not (self.listeners.names and self.recording.shows_transcript(key)):
            return None
        return self.sanitizer.without_ignored(key.caller, messages, self.recording.withheld(key))

    def _tell(self, key: ScopeKey, hook: str, /, *args: Any, **kwargs: Any) -> str:
        if not self.listeners.names:
            return ""
        if hook not in _ALWAYS_TOLD and self.recording.refusal(key):
            with self.scopes.lease(key):
                self.ledger_entry().ensure()  # So it is known that this session began before.
            return ""
        answer = self.listeners.tell(key, hook, *args, **kwargs)
        self.lease.expect(self.tracker.awaited)
        return answer

    def _enter(self) -> Lease:
        """Lease the current scope, and move this agent's own lease to it."""
        with self.tracker.changed:  # Or a slower thread could move it back.
            key, left = self.tracker.current(), self.lease.key
            lease = self.lease.enter(key)
        self.worked("open")
        if left and left != key:
            self.delivery.flush(left)
        return lease


def _with_place(key: ScopeKey, said: str, message: str, messages: Messages | None) -> str:
    """An API client may begin two conversations alike, and they then share a session."""
    return with_place(
        said, "" if key.caller.platform == API else hermes.place_of(message, messages)
    )
