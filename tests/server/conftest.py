"""Real servers on loopback ports, which the tests share, as each takes seconds to start."""

import json
import os
import re
import subprocess
from contextlib import contextmanager
from functools import partial

import httpx2
import psutil
import pytest
from helpers import COMMAND, ROOT, wait_until
from loopback import Provider, completion
from prometheus_client.parser import text_string_to_metric_families


class Server:
    def __init__(self, process, log, token):
        self.process, self.log, self.token = process, log, token
        wait_until(lambda: "Serving" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        self.port = int(re.search(r"127.0.0.1:(\d+)", log.read_text())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.http = httpx2.Client(
            base_url=self.url, headers=self.headers, timeout=60, trust_env=False
        )

    def post(self, route, body, wait=60, **headers):
        content = json.dumps(body) if isinstance(body, dict) else body
        headers = {"Content-Type": "application/json", **headers}
        return self.http.post(f"/v1/{route}", content=content, headers=headers, timeout=wait)

    def samples(self):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        return [sample for family in families for sample in family.samples]

    def metric(self, name, **labels):
        named = (one for one in self.samples() if one.name == f"railgauge_{name}")
        return sum(one.value for one in named if labels.items() <= one.labels.items())

    def wait_for(self, kind, in_flight):
        wait_until(lambda: self.metric("in_flight", kind=kind) == in_flight)

    def workers(self):
        return psutil.Process(self.process.pid).children()


@contextmanager
def running(folders, *flags, token=""):
    log = folders.mktemp("server") / "log"
    environment = {name: value for name, value in os.environ.items() if "API_KEY" not in name}
    with log.open("w") as out:
        process = subprocess.Popen(
            [*COMMAND, "serve", "--port", "0", *map(str, flags)],
            env=environment | {"RAILGAUGE_TOKEN": token},
            cwd=log.parent,
            stdout=out,
            stderr=out,
            start_new_session=True,
        )
    try:
        server = Server(process, log, token)
        with server.http:
            yield server
    finally:
        process.kill()
        process.wait()


class Model(Provider):
    def says(self, *yes, quote="", before=lambda: None):
        """Yes to the questions with these ids, and no to the others."""

        def respond(request):
            before()
            asked = re.findall(r"(\d+\.[a-z]+): ", request.text)
            said = {name: "yes" if name in yes else "no" for name in asked}
            answers = [{"id": name, "quote": quote, "answer": one} for name, one in said.items()]
            return completion(json.dumps({"answers": answers}))

        self.respond = respond


@pytest.fixture(scope="session")
def shared_model():
    with Model() as model:
        yield model
        model.shutdown()


@pytest.fixture
def model(shared_model):
    shared_model.requests.clear()
    shared_model.says()
    return shared_model


@pytest.fixture(scope="session")
def start(tmp_path_factory):
    return partial(running, tmp_path_factory)


@pytest.fixture(scope="session")
def server(start, shared_model):
    """With a model and the example's scanner settings, and no token."""
    flags = "--model", "m", "--base-url", shared_model.url, "--max-retries", 1
    with start(*flags, "--scanner-config", ROOT / "examples/scan.yaml") as server:
        yield server


@pytest.fixture(scope="session")
def strict(start, shared_model):
    """With a model, a token and tight limits."""
    flags = "--model", "m", "--base-url", shared_model.url, "--allow-host", "guard.example.com"
    limits = "--timeout", 2, "--max-in-flight", 2, "--max-body-mb", 3
    with start(*flags, *limits, token=os.urandom(16).hex()) as server:
        yield server
