"""A scripted language model behind OpenAI's chat API, on loopback."""

import json
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from hermes_scope.testing.script import Exchange, Request

MODEL_NAME = "scripted"


class ScriptedModel(ThreadingHTTPServer):
    """Answers as `script` says while its `with` block lasts, and records every exchange."""

    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.exchanges: list[Exchange] = []
        self._arrival = threading.Condition()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def record(self, request: Request) -> Exchange:
        """Number a request and keep it."""
        with self._arrival:
            exchange = Exchange(len(self.exchanges), request)
            self.exchanges.append(exchange)
            self._arrival.notify_all()
        return exchange

    def turn(self, words: str, *, since: int = 0, timeout: float = 120) -> Exchange:
        """Wait for the exchange that ends a turn in which the user said `words`.

        Its request holds the turn's prompt, recalled memory and tool results. Exchanges numbered
        below `since` are passed over.
        """

        def ending() -> Exchange | None:
            for exchange in self.exchanges[since:]:
                request = exchange.request
                if request.tools and words in request.said and not exchange.tool_call:
                    return exchange
            return None

        with self._arrival:
            found = self._arrival.wait_for(ending, timeout)
        if found is None:
            raise TimeoutError(f"Hermes finished no turn with {words!r} in {timeout} s")
        return found


class _Handler(BaseHTTPRequestHandler):
    server: ScriptedModel

    def do_GET(self) -> None:
        # Hermes probes several paths to learn which kind of local server this is.
        self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path != "/v1/chat/completions":
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        exchange = self.server.record(Request(body))
        if body.get("stream"):
            chunk = json.dumps(_completion(exchange, "chat.completion.chunk", "delta"))
            self._send("text/event-stream", f"data: {chunk}\n\ndata: [DONE]\n\n")
        else:
            completion = json.dumps(_completion(exchange, "chat.completion", "message"))
            self._send("application/json", completion)

    def _send(self, content_type: str, text: str) -> None:
        payload = text.encode()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *_: object) -> None:
        """Keep the terminal for the caller."""


def _completion(exchange: Exchange, kind: str, field: str) -> dict[str, Any]:
    message: dict[str, Any] = {"role": "assistant", "content": exchange.reply}
    if tool_call := exchange.tool_call:
        message |= {"content": None, "tool_calls": [{"index": 0, **tool_call}]}
    finish = "tool_calls" if tool_call else "stop"
    return {
        "id": f"chatcmpl-{exchange.number}",
        "object": kind,
        "created": 0,
        "model": MODEL_NAME,
        "choices": [{"index": 0, field: message, "finish_reason": finish}],
    }
