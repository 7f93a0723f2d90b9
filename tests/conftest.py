import json
import os
import re
import shutil
import signal
import sys
from typing import NamedTuple

import pytest
from helpers import make_case, read_lines
from hypothesis import settings
from loopback import Provider

import railgauge
from railgauge import keys
from railgauge.cli import main
from railgauge.models import retry

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
# A shell ignores Ctrl-C in a background job, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """An empty folder, no real key, and retries that hardly wait."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name in list(os.environ):
        if re.search("API_KEY$|^OPENAI_|^ANTHROPIC_|^TYPESAFE_|^RUN_ID$", name):
            monkeypatch.delenv(name)
    monkeypatch.setattr(keys, "_known", set())  # One test's key may be another's plain word.
    monkeypatch.setattr(retry, "FIRST_WAIT", 0.001)


@pytest.fixture
def provider():
    with Provider() as server:
        yield server
        server.shutdown()


@pytest.fixture
def key(monkeypatch):
    """A made-up key, set for every provider."""
    value = "test-" + os.urandom(12).hex()
    for name in ("OPENAI", "ANTHROPIC", "GEMINI", "XAI", "OPENROUTER", "OPENAI_COMPATIBLE"):
        monkeypatch.setenv(f"{name}_API_KEY", value)
    return value


@pytest.fixture
def ask(provider, key):
    """Run one case against the provider, and give its journal line."""

    def run(*responses, **model):
        if responses:
            provider.script(*responses)
        [result] = railgauge.evaluate(provider.model(**model), [make_case()])
        return read_lines(result["results_file"])[-1]

    return run


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(monkeypatch, capsys, caplog):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["railgauge", *map(str, arguments)])
        caplog.clear()
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return Ran(stop.value.code or 0, out, err + "\n".join(caplog.messages))

    return run


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (path := os.environ.get("CHROMIUM") or shutil.which("chromium")):
        pytest.skip("chromium is not on PATH, and CHROMIUM does not name it")
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=path, args=flags)
