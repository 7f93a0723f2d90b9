"""A scripted provider on a loopback port, and the response shapes that real providers use."""

import json
import math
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

    @property
    def asked(self):
        """The state and the questions, on any of the three decision routes."""
        if self.path.endswith("/systemone"):
            return self.body["state"], [q["instructions"] for q in self.body["questions"].values()]
        if self.path.endswith("/decisions"):
            return self.body["input"], [q["instructions"] for q in self.body["questions"]]
        state, _, question = self.body["messages"][-1]["content"].rpartition("\n\nQuestion: ")
        return state, [question.rpartition("\n")[0]]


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


def first_token(chances, usage=None):
    """A completion of one token, with the logprobs of the tokens in `chances`."""
    listed = [{"token": token, "logprob": math.log(p)} for token, p in chances.items() if p]
    response = completion(max(chances, key=chances.get), "length", usage)
    response.body["choices"][0]["logprobs"] = {"content": [{**listed[0], "top_logprobs": listed}]}
    return response


def decisions(request, probability):
    """The response of whichever decision route was called. A probability of None is a refusal."""
    state, questions = request.asked
    values = [probability(state, question) for question in questions]
    tokens = len(state + "".join(questions)) // 4
    if request.path.endswith("/chat/completions"):
        usage = {"prompt_tokens": tokens, "completion_tokens": 1}
        if values[0] is None:
            return completion(None, usage=usage, refusal="Not this.")
        return first_token({"Yes": values[0], "No": 1 - values[0]}, usage)
    named = request.body["questions"]
    kind, field = ("noul", "noul") if isinstance(named, dict) else ("predicate", "probability")
    answers = [{"type": "refusal"} if p is None else {"type": kind, field: p} for p in values]
    if isinstance(named, dict):
        answers = dict(zip(named, answers, strict=True))
    else:
        answers = [{**a, "name": q["name"]} for a, q in zip(answers, named, strict=True)]
    return Response({"answers": answers, "usage": {"input_tokens": tokens, "output_tokens": 0}})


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

    def decide(self, probability):
        """Serve the three decision routes from `probability(state, question)`."""
        self.respond = lambda request: decisions(request, probability)

    def decider(self, backend="typesafe", **settings):
        return self.model(type="decision", backend=backend, **settings)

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
