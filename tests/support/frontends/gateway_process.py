"""A program: Hermes' real `GatewayRunner`, whose chat platforms are JSON-RPC on standard streams.

Only the wire to Telegram and Slack is replaced. Messages take the base adapter's usual path.
"""

import asyncio
import json
import os
import sys
import uuid
from collections import defaultdict
from functools import partial

from gateway.config import Platform
from gateway.platform_registry import PlatformEntry, platform_registry
from gateway.platforms.base import BasePlatformAdapter, MessageEvent, SendResult
from gateway.run import GatewayRunner
from hermes_cli.plugins import discover_plugins
from hermes_logging import setup_logging


class InMemoryAdapter(BasePlatformAdapter):
    """A platform that keeps what the gateway sends."""

    def __init__(self, platform, config):
        super().__init__(config, platform)
        self._sent = defaultdict(list)

    async def connect(self, *, is_reconnect=False):
        self._mark_connected()
        return True

    async def disconnect(self):
        self._mark_disconnected()

    async def get_chat_info(self, chat_id):
        return {"name": chat_id}

    async def send(self, chat_id, content, reply_to=None, metadata=None):
        self._sent[chat_id].append(content)
        return SendResult(success=True, message_id=uuid.uuid4().hex)

    async def receive(self, text, source, quoting):
        """Handle one message to its end, and return what its chat was sent meanwhile."""
        sent = self._sent[source["chat_id"]]
        start, finished = len(sent), asyncio.get_running_loop().create_future()
        await self.handle_message(
            MessageEvent(
                text=text,
                source=self.build_source(**source),
                message_id=uuid.uuid4().hex,
                reply_to_text=quoting,
                reply_to_message_id=quoting and uuid.uuid4().hex,
                raw_message=finished,
            )
        )
        await finished
        return "\n".join(sent[start:])

    async def on_processing_complete(self, event, outcome):
        # The chat stays busy until this task ends, and the next message would interrupt it.
        if finished := event.raw_message:
            asyncio.current_task().add_done_callback(finished.set_result)


async def answer(runner, request, output):
    params = request["params"]
    if request["method"] == "api_port":
        result = runner.adapters[Platform.API_SERVER]._runner.addresses[0][1]
    else:
        source = params["source"]
        platform, profile = Platform(source.pop("platform")), source.pop("profile", None)
        adapter = runner._authorization_adapter(platform, profile)
        result = await adapter.receive(**params)
    print(json.dumps({"id": request["id"], "result": result}), file=output, flush=True)


async def serve(output):
    setup_logging(mode="gateway")
    # Hermes registers its own adapters on discovery, and the last registration wins.
    discover_plugins()
    for platform in (Platform.TELEGRAM, Platform.SLACK):
        factory = partial(InMemoryAdapter, platform)
        platform_registry.register(PlatformEntry(platform.value, "Test", factory, lambda: True))
    runner = GatewayRunner()
    assert await runner.start()
    async with asyncio.TaskGroup() as tasks:
        while line := await asyncio.to_thread(sys.stdin.readline):
            tasks.create_task(answer(runner, json.loads(line), output))
    await runner.stop()
    os._exit(0)  # as the real gateway does, skipping atexit


if __name__ == "__main__":
    protocol, sys.stdout = sys.stdout, sys.stderr
    asyncio.run(serve(protocol))
