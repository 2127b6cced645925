"""A Hermes provider that writes down each call, and does whatever a test has planned for a hook."""

import threading
import weakref
from dataclasses import dataclass
from functools import partial

from hermes_constants import get_hermes_home

HOOKS = {
    "initialize",
    "system_prompt_block",
    "on_turn_start",
    "prefetch",
    "queue_prefetch",
    "sync_turn",
    "handle_tool_call",
    "on_memory_write",
    "on_delegation",
    "on_pre_compress",
    "on_session_switch",
    "on_session_end",
    "shutdown",
}

_BY_HOME = weakref.WeakValueDictionary()


def install(home, name, source):
    """Put a plugin of one file in a home."""
    folder = home / "plugins" / name
    folder.mkdir(parents=True)
    (folder / "__init__.py").write_text(f"# A MemoryProvider\n{source}", encoding="utf-8")


class Recorder:
    """Installs the provider `recorder`. Its instances find it by the home that they load in."""

    def __init__(self, home):
        self.instances = []
        self.plans = {}
        self.tools = ["recorder_ask"]
        self.available = True
        self.freed = threading.Event()
        _BY_HOME[home] = self
        install(home, "recorder", "from support.recorder import register")

    def hang(self, *args, **kwargs):
        """A plan that lasts until `freed` is set."""
        self.freed.wait()

    def of(self, session):
        """The only instance that a session has had."""
        [instance] = [each for each in self.instances if each.session == session]
        return instance


@dataclass(frozen=True)
class Heard:
    hook: str
    args: tuple
    kwargs: dict


class Instance:
    name = "recorder"

    def __init__(self, recorder):
        self.calls = []
        self._recorder = recorder

    @property
    def session(self):
        return self.calls[0].kwargs["session_id"]

    @property
    def hooks(self):
        return [call.hook for call in self.calls]

    def heard(self, hook):
        return [call for call in self.calls if call.hook == hook]

    def is_available(self):
        return self._recorder.available

    def get_tool_schemas(self):
        if plan := self._recorder.plans.get("get_tool_schemas"):
            plan()
        return [{"name": name, "parameters": {}} for name in self._recorder.tools]

    def __getattr__(self, hook):
        if hook not in HOOKS:
            raise AttributeError(hook)
        return partial(self._hear, hook)

    def _hear(self, hook, /, *args, **kwargs):
        self.calls.append(Heard(hook, args, kwargs))
        if hook == "initialize":
            self._recorder.instances.append(self)
        if plan := self._recorder.plans.get(hook):
            return plan(*args, **kwargs)
        return f'"{hook} of {self.session}"'


def register(context):
    context.register_memory_provider(Instance(_BY_HOME[get_hermes_home()]))
