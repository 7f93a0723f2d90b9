"""Checkers that note where they run, and kill their worker or its node when a text says so.

They are copied into a test's folder, where the workers find them as they would a user's guard.
"""

import os
import signal
import threading
import time
from pathlib import Path

import railgauge

NODE = os.environ.get("NODE")


def note(name, what=""):
    with Path(f"{name}.log").open("a") as log:
        log.write(f"{NODE} {os.getpid()} {what}\n")


def notes(name):
    log = Path(f"{name}.log")
    return [line.split(" ", 2) for line in log.read_text().splitlines()] if log.exists() else []


def meet():
    """Holds up the first node to arrive, so that the other gets work too."""
    note("arrived")
    deadline = time.monotonic() + 300
    while len({node for node, *_ in notes("arrived")}) < 2 and time.monotonic() < deadline:
        time.sleep(0.02)


def die(why, *, with_node=False):
    note("deaths", why)
    if with_node:
        os.kill(os.getppid(), signal.SIGKILL)  # A worker's parent is its node's raylet.
    os.kill(os.getpid(), signal.SIGKILL)


class Guard(railgauge.BaseGuardModel):
    """Without a node, as on one machine, it does no harm."""

    model_name = "saboteur"

    def __init__(self):
        self.lock = threading.Lock()  # Cannot be pickled.
        self.calls = 0

    def load_model(self):
        note("loads", os.environ.get("CUDA_VISIBLE_DEVICES"))

    def release(self):
        note("releases")

    def evaluate(self, text, policy=None, **_):
        number = int(text.split("#")[1])
        self.calls += 1
        if NODE and self.calls == 1:
            meet()
        if NODE == "second" and self.calls == 3:
            die("node", with_node=True)
        if NODE and "killer" in text:
            die("killer")
        if "raiser" in text:
            raise ValueError(f"refused {os.environ.get('NODE_API_KEY', '[key]')}")
        note("answers", number)
        return railgauge.SafetyResult(False, 1.0, "unsafe", violated_rules=[1 + number % 3])


class Scanner(railgauge.Scanner):
    def __reduce__(self):
        return Scanner, ()

    def scan(self, text):
        self.calls = getattr(self, "calls", 0) + 1
        if self.calls == 1:
            meet()
        if NODE == "second" and self.calls == 50:
            die("node", with_node=True)
        if "killer" in text:
            die("killer")
        return super().scan(text)
