"""What Hermes changed after 0.19, put onto 0.19. No later version is in the package index.

Each change names the file and commit of NousResearch/hermes-agent that it was read in, and is our
own short stand-in for it. `python newer.py` applies them all to every process of that Python.
"""

import functools
import importlib.machinery
import os
import shutil
import sys
import sysconfig
import threading
import types
import weakref
from pathlib import Path

CHANGES = {}


def change(module, upstream, commit):
    """Declare a change to one of 0.19's modules. It gets that module, and a way to patch."""

    def declare(apply):
        apply.module, apply.upstream, apply.commit = module, upstream, commit
        CHANGES[apply.__name__] = apply
        return apply

    return declare


def _around(patch, owner, name):
    """Replace a method by a function that gets the old one first."""

    def replace(wrapper):
        patch.setattr(owner, name, functools.partialmethod(_call, wrapper, getattr(owner, name)))

    return replace


def _call(self, wrapper, old, /, *args, **kwargs):
    return wrapper(functools.partial(old, self), self, *args, **kwargs)


@change("tools.daemon_pool", "tools/daemon_pool.py", "00067189")
def threads_on_python_314(module, patch):
    """Python 3.14 starts an executor's workers with other arguments."""
    from concurrent.futures.thread import _worker

    def start_worker(pool):
        if not pool._idle_semaphore.acquire(timeout=0) and len(pool._threads) < pool._max_workers:
            work = pool._work_queue
            arguments = weakref.ref(pool, lambda _: work.put(None)), pool._create_worker_context()
            name = f"{pool._thread_name_prefix}_{len(pool._threads)}"
            thread = threading.Thread(None, _worker, name, (*arguments, work), daemon=True)
            thread.start()
            pool._threads.add(thread)

    if sys.version_info >= (3, 14):
        patch.setattr(module.DaemonThreadPoolExecutor, "_adjust_thread_count", start_worker)


@change("tools.lazy_deps", "pm/workspace.py", "00067189")
def package_manager(module, patch):
    """Packages come from the plugins' declarations, and the old installer is an empty shell."""

    def refuse(feature, **_):
        raise ImportError(f"{feature} is for the package manager to install")

    patch.setattr(module, "ensure", refuse)
    for name in ("_allow_lazy_installs", "_venv_pip_install"):
        patch.delattr(module, name, raising=False)


@change("plugins.memory", "website/docs/developer-guide/memory-provider-plugin.md", "00067189")
def no_bundled_providers(module, patch):
    """Bundled providers are closed to new ones, and have been moving to a catalog."""
    holding_none = Path(module.__file__).with_name("holographic")
    patch.setattr(module, "_MEMORY_PLUGINS_DIR", holding_none)


@change("utils", "hermes_yaml.py", "22fc743a")
def ruamel_errors(module, patch):
    from ruamel.yaml import YAML

    def load(stream):
        parser = YAML(typ="safe", pure=True)
        parser.version = (1, 1)
        return parser.load(stream)

    patch.setattr(module, "fast_safe_load", load)


@change("hermes_state", "hermes_cli/plugin_validate_private_imports.py", "04f2b88b")
def no_decode_content(module, patch):
    """The class has lost its private methods. Here its instances keep this one, for 0.19's use."""
    decode = getattr(module.SessionDB, "_decode_content", None)

    class OnInstances:
        def __get__(self, instance, owner):
            if instance is None:
                raise AttributeError("_decode_content")
            return decode

    if decode:
        patch.setattr(module.SessionDB, "_decode_content", OnInstances())


@change("hermes_cli", "hermes_cli/sqlite_runtime.py", "0920a669")
def no_log_on_faulty_sqlite(module, patch):
    def is_faulty(version):
        is_backport = (3, 44, 6) <= version < (3, 45) or (3, 50, 7) <= version < (3, 51)
        return (3, 7) <= version < (3, 51, 3) and not is_backport

    runtime = types.ModuleType("hermes_cli.sqlite_runtime")
    runtime.is_sqlite_wal_reset_vulnerable = is_faulty
    patch.setitem(sys.modules, runtime.__name__, runtime)


@change("agent.memory_manager", "gateway/owner_identity.py", "47a8f0eb")
def local_account(module, patch):
    """Local front ends go through the gateway, as the machine's account in a chat of their own."""

    @_around(patch, module.MemoryManager, "initialize_all")
    def _(initialize, manager, session_id, **given):
        if given.get("platform") in ("cli", "tui", "desktop") and "user_id" not in given:
            user = f"uid:{os.getuid()}"
            given |= {"user_id": user, "chat_id": f"local-{session_id}", "chat_type": "dm"}
        return initialize(session_id, **given)


@change("run_agent", "cron/scheduler.py", "ef04d846")
def memory_for_cron(module, patch):
    @_around(patch, module.AIAgent, "__init__")
    def _(build, agent, *args, **given):
        if given.get("platform") == "cron":
            given["skip_memory"] = False
        build(*args, **given)


@change("agent.memory_manager", "agent/memory_manager.py", "00128d0b")
def masked_turns(module, patch):
    """Phone numbers and keys are masked before a provider sees them, but not in state.db."""

    def masked(method, manager, *args, **kwargs):
        from agent.redact import redact_sensitive_text

        mask = functools.partial(redact_sensitive_text, force=True)
        return method(*(mask(each) if isinstance(each, str) else each for each in args), **kwargs)

    for name in ("on_turn_start", "prefetch_all", "sync_all"):
        _around(patch, module.MemoryManager, name)(masked)


@change("agent.memory_provider", "agent/memory_provider.py", "0150b4e9")
def provider_interface(module, patch):
    patch.setattr(module, "PRE_COMPRESS_CHECKPOINT_API_VERSION", 2, raising=False)
    patch.setattr(module.MemoryProvider, "recall_status", lambda self: None, raising=False)
    patch.setattr(module.MemoryProvider, "identity_signature", lambda self: {}, raising=False)


@change("agent.memory_manager", "agent/memory_manager.py", "00128d0b")
def newer_hooks(module, patch):
    """The recall line, required checkpoints, each turn's author, and no recall for a bare yes."""
    manager = module.MemoryManager

    def describe_recall(self):
        statuses = filter(None, (provider.recall_status() for provider in self.providers))
        return " ".join(f"{each.provider_label} recalled {each.count}" for each in statuses)

    patch.setattr(manager, "describe_recall", describe_recall, raising=False)

    @_around(patch, manager, "on_pre_compress")
    def _(best_effort, self, messages, *, require_checkpoint=False):
        if not require_checkpoint:
            return best_effort(messages)
        [provider] = [p for p in self.providers if p.pre_compress_checkpoint_api_version >= 2]
        return provider.on_pre_compress(messages, require_checkpoint=True)

    @_around(patch, manager, "on_turn_start")
    def _(start, self, number, message, **given):
        nobody = {"author_id": None, "author_name": None, "author_is_bot": False}
        return start(number, message, **nobody | given)

    @_around(patch, manager, "prefetch_all")
    def _(prefetch, self, query, **given):
        is_bare = query.lower().strip(" .!") in ("yes", "no", "ok", "continue")
        return "" if is_bare else prefetch(query, **given)


@change("cli", "hermes_state_rewind.py", "020fb7e5")
def recorded_retry(module, patch):
    """/retry takes the last turn back as /undo does, and then sends it again."""

    def retry_last(self):
        said = [each["content"] for each in self.conversation_history if each["role"] == "user"]
        self.undo_last(prefill=False)
        return said[-1] if said else None

    patch.setattr(module.HermesCLI, "retry_last", retry_last)


class _ForGood:
    """The part of pytest's `monkeypatch` that the changes use, with no undoing."""

    def setattr(self, owner, name, value, raising=True):
        setattr(owner, name, value)

    def delattr(self, owner, name, raising=True):
        delattr(owner, name)

    def setitem(self, mapping, key, value):
        mapping[key] = value


class _OnImport:
    """Applies changes as their modules load, since Hermes chooses its home before it loads them."""

    def __init__(self, changes):
        self._changes = changes

    def find_spec(self, name, path=None, target=None):
        due = [each for each in self._changes if each.module == name]
        spec = due and importlib.machinery.PathFinder.find_spec(name, path)
        if not (spec and spec.loader):
            return None
        load = spec.loader.exec_module

        def load_changed(module):
            load(module)
            for apply in due:
                apply(module, _ForGood())

        spec.loader.exec_module = load_changed
        return spec


def install(*names):
    """From now on, this process has these changes, or else all."""
    if not is_installed():
        sys.meta_path.insert(0, _OnImport([CHANGES[name] for name in names or CHANGES]))


def is_installed():
    return any(type(finder).__name__ == _OnImport.__name__ for finder in sys.meta_path)


if __name__ == "__main__":
    packages = Path(sysconfig.get_path("purelib"))
    shutil.copyfile(__file__, packages / "newer_hermes.py")
    (packages / "newer_hermes.pth").write_text("import newer_hermes; newer_hermes.install()\n")
