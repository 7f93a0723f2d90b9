import random
import socket
import time

import pytest
from helpers import make_cases
from loopback import DROP, completion, failure

import railgauge


def test_no_case_is_lost_when_one_request_in_five_fails(provider):
    rng = random.Random(0)
    faults = [failure(429), failure(500), failure(503), DROP]
    provider.respond = lambda _: rng.choice(faults) if rng.random() < 0.2 else completion()
    [result] = railgauge.evaluate(provider.model(), make_cases(150))
    assert result["outcomes"] == {"answered": 150}
    assert len(provider.requests) > 150


def test_retries_are_not_stacked_on_the_sdks(ask, provider):
    assert "HTTP 503" in ask(failure(503), max_retries=2)["error"]
    assert len(provider.requests) == 3


def test_retry_after_is_honoured(ask):
    started = time.monotonic()
    line = ask(failure(429, headers=[("Retry-After", "0.5")]), completion())
    assert time.monotonic() - started >= 0.5
    assert line["outcome"] == "answered"


def test_a_wait_of_hours_stops_the_run(ask):
    with pytest.raises(railgauge.RailgaugeError, match="7,200 s"):
        ask(failure(429, headers=[("Retry-After", "7200")]))


def test_concurrency_falls_to_what_the_provider_allows(provider):
    busy = []

    def respond(request):
        if len(busy) >= 4:
            return failure(429)
        busy.append(request)
        time.sleep(0.02)
        busy.pop()
        return completion()

    provider.respond = respond
    [result] = railgauge.evaluate(provider.model(max_retries=30), make_cases(100), 40)
    assert result["outcomes"] == {"answered": 100}
    assert len(provider.requests) < 220  # At a steady 40 in flight, it takes over 400.


@pytest.mark.parametrize("backend", ["openai", "anthropic"])
def test_a_server_that_is_not_there_stops_the_run(key, backend):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
        with pytest.raises(railgauge.RailgaugeError, match="Cannot reach"):
            railgauge.evaluate({"name": "m", "backend": backend, "base_url": url}, make_cases(50))


def test_rejection_of_every_request_stops_the_run(provider):
    provider.script(failure(400, "Unexpected field."))
    with pytest.raises(railgauge.RailgaugeError, match="rejected every request"):
        railgauge.evaluate(provider.model(), make_cases(100))
    assert len(provider.requests) < 40
