"""One contender's process: does what Hermes would, through its MemoryManager, and times it.

It reads [action, argument…] from each line of stdin, and answers [seconds, result].
"""

import json
import os
import runpy
import sys
import time
from functools import cached_property

from agent.memory_manager import MemoryManager
from hermes_logging import set_session_context
from plugins.memory import load_memory_provider

_BUSY = 0.05


class Hermes:
    def __init__(self, provider):
        self._provider = provider
        self._gateway_agents = {}

    def start(self, session, who=None):
        """A new agent: the CLI's, or else a gateway user's, which is kept."""
        self._session, self._manager = session, MemoryManager()
        self._manager.add_provider(load_memory_provider(self._provider))
        self._manager.initialize_all(
            session, **who or {"platform": "cli", "warning_callback": print}
        )
        if who:
            self._gateway_agents[session] = self._manager
        return self.system_prompt()

    def resume(self, session):
        self._session, self._manager = session, self._gateway_agents[session]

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

    def create_state_db(self):
        from hermes_state import SessionDB

        SessionDB().close()

    def dashboard(self, route, arguments):
        return self._dashboard.post(f"/{route}", json=arguments).raise_for_status().json()

    @cached_property
    def _dashboard(self):
        from fastapi import FastAPI
        from fastapi.testclient import TestClient

        app = FastAPI()
        routes = f"{os.environ['HERMES_HOME']}/plugins/scope/dashboard/plugin_api.py"
        app.include_router(runpy.run_path(routes)["router"])
        return TestClient(app)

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
    if "MNEMOSYNE_EMBEDDING_MODEL" in os.environ and sys.argv[1] != "mempalace":
        import support.minilm  # noqa: F401 - importing it registers the model
    hermes = Hermes(sys.argv[1])
    for action, *arguments in map(json.loads, sys.stdin):
        began = time.perf_counter()
        result = getattr(hermes, action)(*arguments)
        print(json.dumps([time.perf_counter() - began, result]), file=answers)


if __name__ == "__main__":
    main()
