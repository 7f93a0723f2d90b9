"""What is settled before Ray is started. Nothing here may start it: this is no namespace."""

import socket
import sys

import pytest
from helpers import journals, make_cases

import railgauge


@pytest.fixture(autouse=True)
def never_started(monkeypatch):
    """The addresses that Ray was asked to join."""
    asked = []

    def refuse(address, **_):
        asked.append(address)
        raise ConnectionError("refused by the test")

    monkeypatch.setattr(pytest.importorskip("ray"), "init", refuse)
    monkeypatch.delenv("RAY_ADDRESS", raising=False)
    return asked


@pytest.mark.parametrize("command", ["eval", "per-rule"])
def test_a_missing_extra_names_the_install_command(cli, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "ray", None)
    ran = cli(command, "--ray")
    assert ran.status == 2
    assert "pip install '.[ray]'" in ran.err


def test_an_api_model_and_a_baseline_stay_in_this_process(provider, key, never_started, caplog):
    results = railgauge.evaluate([provider.model(), "baseline-flag-all"], make_cases(3), ray=True)
    assert [result["outcomes"] for result in results] == [{"answered": 3}] * 2
    assert caplog.text.count("not on Ray") == 2
    assert never_started == []


def test_a_cluster_that_does_not_answer_is_named_at_once(cli):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        ran = cli("eval", "--ray", address)
    assert (ran.status, journals()) == (2, [])
    assert f"No Ray cluster answers at {address}" in ran.err


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["--ray", "ray://127.0.0.1:10001"], "the head's HOST:PORT"),
        (["--ray=127.0.0.1:99999"], "the head's HOST:PORT"),
        (["--ray", "127.0.0.1"], "neither a file nor an address"),
    ],
)
def test_a_wrong_address_is_explained(cli, words, expected):
    ran = cli("eval", *words)
    assert ran.status == 2
    assert expected in ran.err
