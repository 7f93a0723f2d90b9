"""A scripted provider on a loopback port, and the response shapes that real providers use."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

FLAGS_ONE = '{"analysis": "a", "violated_rules": [{"rule": 1, "explanation": "e"}]}'
DROP = object()


class Request(NamedTuple):
    path: str
    headers: object
    body: dict

    @property
    def text(self):
        return json.dumps([self.body.get("system"), self.body["messages"]])


class Response(NamedTuple):
    body: object
    status: int = 200
    headers: tuple = ()


def completion(content=FLAGS_ONE, finish="stop", usage=None, **message):
    choice = {"finish_reason": finish, "message": {"content": content, **message}}
    usage = usage or {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    return Response({"choices": [choice], "usage": usage})


def failure(status, message="no", headers=(), **fields):
    return Response({"error": {"message": message, **fields}}, status, headers)


def message_events(text=FLAGS_ONE, stop="end_turn"):
    usage = {
        "input_tokens": 10,
        "output_tokens": 1,
        "cache_read_input_tokens": 200,
        "cache_creation_input_tokens": 30,
    }
    message = {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": []}
    thinking = {"type": "thinking", "thinking": '{"violated_rules": [2]}', "signature": "s"}
    return [
        {"type": "message_start", "message": {**message, "usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": thinking},
        {"type": "content_block_stop", "index": 0},
        {"type": "content_block_start", "index": 1, "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_delta", "index": 1, "delta": {"type": "text_delta", "text": text}},
        {"type": "content_block_stop", "index": 1},
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 7}},
        {"type": "message_stop"},
    ]


def stream(events):
    text = "".join(f"event: {one['type']}\ndata: {json.dumps(one)}\n\n" for one in events)
    return Response(text, headers=(("Content-Type", "text/event-stream"),))


class Provider(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.respond = lambda request: completion()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def script(self, *responses):
        """Give these in turn, and the last one from then on."""
        queue = list(responses)
        self.respond = lambda request: queue.pop(0) if len(queue) > 1 else queue[0]

    def model(self, **settings):
        return {"name": "m", "base_url": self.url, **settings}

    def handle_error(self, request, client_address):
        """Clients are killed on purpose."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.path, self.headers, json.loads(body or "{}"))
        self.server.requests.append(request)
        response = self.server.respond(request)
        if response is DROP:
            self.close_connection = True
            return
        data = response.body if isinstance(response.body, str) else json.dumps(response.body)
        headers = {"Content-Type": "application/json", "Content-Length": len(data.encode())}
        with suppress(ConnectionError):
            self.send_response(response.status)
            for name, value in (headers | dict(response.headers)).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(b"" if self.command == "HEAD" else data.encode())

    do_GET = do_HEAD = do_POST

    def log_message(self, *args):
        pass
