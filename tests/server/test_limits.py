import asyncio
import json
import os
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection

import httpx2
import psutil
import pytest
from helpers import wait_until

import railgauge
from railgauge.server.access import Access
from railgauge.server.routes import create_app
from railgauge.server.service import Limits, Service

TEXT = {"text": "Hello."}
EXCHANGE = {"query": "When do you open?", "chunks": ["We open at nine."]}
LARGE = {"text": "It rains today. " * 5000}
SLOW = json.dumps({"text": "a\u200b" * 740_000}, ensure_ascii=False)
"""Takes the scanner many seconds."""


@pytest.fixture
def background():
    with ThreadPoolExecutor(4) as threads:
        yield threads.submit


def code(response):
    return response.status_code, response.json().get("code", "ok")


def check(number):
    return {"policy": "1. Never lie.", "conversation": f"Chatbot: {number}"}


def started(server, length, sent):
    """A connection on which a request has been begun."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    headers = {"Host": "localhost", "Content-Type": "application/json", "Content-Length": length}
    lines = "".join(f"{name}: {value}\r\n" for name, value in (headers | server.headers).items())
    connection.sendall(f"POST /v1/scan HTTP/1.1\r\n{lines}\r\n".encode() + b" " * sent)
    return connection


def have_ended(processes):
    try:
        return all(not one.is_running() or one.status() == "zombie" for one in processes)
    except psutil.NoSuchProcess:
        return False


def test_a_body_is_limited_with_or_without_its_length(strict):
    with started(strict, 3_000_001, sent=0) as connection:
        assert connection.recv(99).startswith(b"HTTP/1.1 413")
    assert code(strict.post("scan", iter([b" " * 100_000] * 31))) == (413, "too_large")
    assert code(strict.post("scan", iter([b" " * 2_999_988, b'{"text": ', b'""}']))) == (200, "ok")


def test_slow_bodies_block_no_small_input_and_are_cut_off(strict):
    with ExitStack() as stack:
        slow = [stack.enter_context(started(strict, 99_000, n)) for n in (1, 1, 1, 50_000)]
        strict.wait_for("large", 1)
        busy = strict.post("scan", LARGE)
        assert (code(busy), busy.headers["Retry-After"]) == ((429, "busy"), "1")
        assert code(strict.post("audit", EXCHANGE)) == (200, "ok")
        assert [one.makefile().read()[:12] for one in slow] == ["HTTP/1.1 408"] * 4
    assert code(strict.post("scan", LARGE)) == (200, "ok")


def test_scans_that_arrive_together_each_get_their_own_reply(server):
    texts = [f"{' ' * n}Badge EMP-402917." for n in range(35)]
    texts[7] = None
    connections = [HTTPConnection("127.0.0.1", server.port, timeout=30) for _ in texts]
    process = psutil.Process(server.process.pid)
    process.suspend()
    try:
        for connection, text in zip(connections, texts, strict=True):
            body = json.dumps({"text": text})
            connection.request("POST", "/v1/scan", body, {"Content-Type": "application/json"})
    finally:
        process.resume()
    replies = [json.load(one.getresponse()) for one in connections]
    assert replies.pop(7)["code"] == "bad_input"
    assert [one["findings"][0]["start"] - 6 for one in replies] == [*range(7), *range(8, 35)]


def test_a_sender_who_leaves_frees_the_slot(strict):
    with started(strict, 99_000, sent=50_000):
        strict.wait_for("large", 1)
    strict.wait_for("large", 0)
    assert "Traceback" not in strict.log.read_text()


def test_small_inputs_in_flight_are_limited(strict, background):
    workers = strict.workers()
    for worker in workers:
        worker.suspend()
    try:
        waiting = [background(strict.post, "audit", EXCHANGE) for _ in range(2)]
        strict.wait_for("small", 2)
        assert code(strict.post("audit", EXCHANGE)) == (429, "busy")
    finally:
        for worker in workers:
            worker.resume()
    assert [code(one.result()) for one in waiting] == [(200, "ok")] * 2


def test_a_slow_model_blocks_no_audit_and_is_not_paid_twice(strict, model, background):
    gate = threading.Event()
    model.says("1.breached", before=gate.wait)
    try:
        waiting = [background(strict.post, "check", check(number)) for number in range(2)]
        strict.wait_for("check", 2)
        assert code(strict.post("check", check(2))) == (429, "busy")
        assert code(strict.post("audit", EXCHANGE)) == (200, "ok")
        assert [code(one.result()) for one in waiting] == [(504, "timed_out")] * 2
    finally:
        gate.set()
    strict.wait_for("check", 0)
    assert [strict.post("check", check(n)).json()["violated"] for n in range(2)] == [[1], [1]]
    assert len(model.requests) == 2


def test_work_that_takes_too_long_is_stopped(strict):
    before = strict.workers()
    assert code(strict.post("scan", SLOW)) == (504, "timed_out")
    assert code(strict.post("audit", EXCHANGE)) == (200, "ok")
    assert code(strict.post("scan", LARGE)) == (200, "ok")
    assert len(set(before) - set(strict.workers())) == 1


def test_large_inputs_stall_nothing_and_dead_workers_are_replaced(server, background):
    slow = background(server.post, "scan", SLOW)
    server.wait_for("large", 1)
    spent = {worker: worker.cpu_times().user for worker in server.workers()}
    wait_until(lambda: any(one.cpu_times().user > then + 0.2 for one, then in spent.items()))
    queued = background(server.post, "scan", LARGE)
    server.wait_for("large", 2)
    small = {"scan": TEXT, "audit": EXCHANGE, "explain": {"policy": "1. Never lie."}}
    assert [code(server.post(*one)) for one in small.items()] == [(200, "ok")] * 3
    assert not slow.done() and not queued.done()

    for worker in spent:
        worker.kill()
    assert code(slow.result()) == (500, "checker_failed")
    assert code(queued.result()) == (200, "ok")
    assert code(server.post("audit", EXCHANGE)) == (200, "ok")
    assert server.metric("worker_restarts_total") == 2
    assert server.http.get("/health").json() == {"status": "ok"}


def test_a_checkers_exception_is_an_error_that_repeats_no_text(caplog):
    class Broken(railgauge.Scanner):
        def scan(self, text):
            raise KeyError(text)

    async def ask():
        app = create_app(Service(Broken(), None, Limits(2, 99, 1, 9)), Access("", "localhost", ()))
        transport = httpx2.ASGITransport(app)
        async with httpx2.AsyncClient(transport=transport, base_url="http://localhost") as http:
            return await http.post("/v1/scan", json=TEXT), await http.get("/health")

    reply, health = asyncio.run(ask())
    assert code(reply) == (500, "checker_failed")
    assert "KeyError" in caplog.text and "in scan" in caplog.text
    assert TEXT["text"] not in reply.text + caplog.text
    assert code(health) == (503, "unavailable")  # Its workers were never started.


def test_ctrl_c_lets_work_finish_and_leaves_nothing_running(start, background):
    with start() as server:
        assert code(server.post("check", check(0))) == (501, "no_model")
        workers = server.workers()
        for worker in workers:
            worker.suspend()
        waiting = background(server.post, "audit", EXCHANGE)
        server.wait_for("small", 1)
        os.killpg(server.process.pid, signal.SIGINT)
        wait_until(lambda: not listens(server.process.pid))
        for worker in workers:
            worker.resume()
        assert code(waiting.result()) == (200, "ok")
        assert server.process.wait(30) == 0
        assert have_ended(workers)
        assert len(server.log.read_text().splitlines()) == 1


def listens(pid):
    return any(one.status == "LISTEN" for one in psutil.Process(pid).net_connections("tcp4"))
