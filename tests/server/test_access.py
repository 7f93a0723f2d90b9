import os
import socket
import sys

import pytest
from helpers import ROOT

TEXT = {"text": "Hello."}


def code(response):
    return response.json().get("code", "ok")


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        *((host, "ok") for host in ("localhost", "LOCALHOST:9", "127.0.0.1:1", "[::1]:8484")),
        *((host, "bad_host") for host in ("example.com", "localhost.example.com", "", "[::1")),
        *((host, "bad_host") for host in ("127.0.0.1.example.com", "localhost@example.com")),
    ],
)
def test_only_addresses_and_known_names_are_served(server, host, expected):
    assert code(server.post("scan", TEXT, Host=host)) == expected
    assert server.http.get("/", headers={"Host": host}).is_success == (expected == "ok")


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_probe_needs_no_host(strict, method):
    with socket.create_connection(("127.0.0.1", strict.port), timeout=30) as connection:
        connection.sendall(f"{method} /health HTTP/1.0\r\n\r\n".encode())
        assert connection.recv(99).startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("origin", ["https://example.com", "null", "", "http://127.0.0.1:1"])
def test_pages_of_other_origins_are_refused(server, origin):
    reply = server.post("scan", TEXT, Origin=origin)
    assert (reply.status_code, code(reply)) == (403, "bad_origin")
    asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    assert "access-control" not in str(server.http.options("/v1/scan", headers=asking).headers)


def test_its_own_origin_is_served_and_so_is_a_proxys(server, strict):
    assert code(server.post("scan", TEXT, Origin=server.url)) == "ok"
    assert code(strict.post("scan", TEXT, Host="guard.example.com:443")) == "ok"
    assert code(strict.post("scan", TEXT, Origin="https://guard.example.com")) == "ok"
    assert code(strict.post("scan", TEXT, Origin="https://example.com")) == "bad_origin"


def test_what_a_form_can_send_is_refused(server):
    for kind in ("text/plain", "application/x-www-form-urlencoded", "text/plain;application/json"):
        assert server.post("scan", TEXT, **{"Content-Type": kind}).status_code == 415
    assert server.http.post("/v1/scan", content='{"text": ""}').status_code == 415
    assert server.post(
        "scan", TEXT, **{"Content-Type": "Application/JSON; charset=utf-8"}
    ).is_success


def test_the_token_guards_everything_but_three_paths(strict, model):
    token = strict.token
    for given in ("", "Bearer", token, f"Basic {token}", f"Bearer {token[:-1]}", b"Bearer \xe9"):
        for route in ("scan", "scan/batch", "audit", "explain", "check"):
            reply = strict.post(route, TEXT, Authorization=given)
            assert (reply.status_code, reply.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert code(strict.post("scan", TEXT, Authorization=f"bearer {token}")) == "ok"
    paths = "/", "/health", "/openapi.json", "/metrics"
    replies = [strict.http.get(path, headers={"Authorization": ""}) for path in paths]
    assert [one.status_code for one in replies] == [200, 200, 200, 401]
    assert replies[2].json()["paths"]["/v1/scan"]["post"]["security"] == [{"token": []}]
    assert token not in "".join(one.text for one in replies) + strict.log.read_text()


@pytest.mark.parametrize(
    ("token", "flags", "cause"),
    [
        ("", ["--host", "0.0.0.0"], "0.0.0.0 is not loopback, and so needs a bearer token"),
        (" ", ["--host", "::"], "set RAILGAUGE_TOKEN"),
        ("", ["--allow-host", "guard.example.com"], "needs a bearer token"),
        ("short", [], "16 or more"),
        (os.urandom(16).hex(), ["--allow-host", "https://guard.example.com"], "a bare name"),
        ("", ["--workers", 1], "one is kept for small inputs"),
        ("", ["--timeout", 0], "above 0"),
        ("", ["--max-body-mb", "nan"], "above 0"),
        ("", ["--timeout", "inf"], "above 0"),
        ("", ["--votes", 3], "need --model"),
        ("", ["--config", ROOT / "examples/models.yaml"], "serve takes one model"),
        ("", ["--scanner-config", "none.yaml"], "none.yaml"),
        ("", ["--model", "gpt-5.5"], "OPENAI_API_KEY"),
        ("", ["--model", "./none"], "no such model folder"),
    ],
    ids=lambda value: " ".join(map(str, value))[:30] if isinstance(value, list) else "",
)
def test_it_does_not_start_when_badly_set_up(cli, monkeypatch, token, flags, cause):
    monkeypatch.setenv("RAILGAUGE_TOKEN", token)
    ran = cli("serve", "--port", 0, *flags)
    assert (ran.status, cause in ran.err) == (2, True), ran.err


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = cli("serve", "--port", port)
    assert ran.status == 2
    assert f"port {port}: Address already in use. Choose another with --port" in ran.err


@pytest.mark.parametrize("package", ["fastapi", "uvicorn", "prometheus_client"])
def test_a_missing_extra_names_the_install_command(cli, monkeypatch, package):
    for name in [name for name in sys.modules if name.startswith("railgauge.server.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, package, None)
    ran = cli("serve")
    assert (ran.status, "pip install '.[server]'" in ran.err) == (2, True)
