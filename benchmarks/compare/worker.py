"""One contender's process: does what Hermes would, through its MemoryManager, and times it.

It reads [action, argument…] from each line of stdin, and answers [seconds, result].
"""

import json
import os
import sys
import time
from pathlib import Path

from agent.memory_manager import MemoryManager
from hermes_logging import set_session_context
from plugins.memory import load_memory_provider

_BUSY = 0.05


class Hermes:
    def __init__(self, provider):
        self._provider = provider

    def start(self, session):
        self._session, self._manager = session, MemoryManager()
        self._manager.add_provider(load_memory_provider(self._provider))
        self._manager.initialize_all(session, platform="cli", warning_callback=print)
        return self.system_prompt()

    def system_prompt(self):
        return self._manager.build_system_prompt()

    def prefetch(self, text):
        set_session_context(self._session)
        self._manager.on_turn_start(1, text)
        return self._manager.prefetch_all(text)

    def call(self, tool, arguments):
        return self._manager.handle_tool_call(tool, arguments)

    def end_turn(self, text, reply):
        self._manager.sync_all(text, reply, session_id=self._session)
        self._manager.queue_prefetch_all(text, session_id=self._session)

    def flush(self):
        """Wait for Hermes' sync worker, as a turn never does."""
        if not self._manager.flush_pending(600):
            raise TimeoutError("the sync worker is stuck")

    def switch(self, session):
        left, self._session = self._session, session
        self._manager.on_session_switch(session, parent_session_id=left, reason="resume")

    def stop(self):
        self._manager.on_session_end([])
        self._manager.shutdown_all()

    def schema_bytes(self):
        return len(json.dumps(self._manager.get_all_tool_schemas()))

    def rebuild(self, bank):
        """What a switch costs a provider that builds Mnemosyne's objects anew."""
        from mnemosyne.core.memory import Mnemosyne
        from mnemosyne.core.triples import TripleStore

        Mnemosyne(session_id="rebuilt", db_path=Path(bank))
        TripleStore(db_path=Path(bank))

    def rest(self, lull):
        """Wait until no thread has worked for `lull` seconds, and return all the CPU time used."""
        while True:
            before = time.process_time()
            time.sleep(lull)
            if time.process_time() - before < _BUSY * lull:
                return time.process_time()


def main():
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    if "MNEMOSYNE_EMBEDDING_MODEL" in os.environ:
        import support.minilm  # noqa: F401 - importing it registers the model
    hermes = Hermes(sys.argv[1])
    for action, *arguments in map(json.loads, sys.stdin):
        began = time.perf_counter()
        result = getattr(hermes, action)(*arguments)
        print(json.dumps([time.perf_counter() - began, result]), file=answers)


if __name__ == "__main__":
    main()
