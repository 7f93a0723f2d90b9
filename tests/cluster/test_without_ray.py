"""What is settled before Ray is started. Nothing here may start it: this is no namespace."""

import os
import shutil
import socket
import sys
from pathlib import Path

import pytest
from helpers import DATA, journals, make_cases, write_lines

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


@pytest.mark.parametrize("command", ["eval", "per-rule", "scan", "audit"])
def test_a_missing_extra_names_the_install_command(cli, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "ray", None)
    ran = cli(command, "--ray", *(["."] if command in ("scan", "audit") else []))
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


@pytest.mark.parametrize(
    ("words", "address"),
    [
        (["--ray", "a.txt"], "local"),
        (["a.txt", "--ray"], "local"),
        (["--ray", "--json", "a.txt"], "local"),
        (["--ray", "auto", "a.txt"], "auto"),
        (["a.txt", "--ray=auto"], "auto"),
    ],
)
def test_the_flag_takes_an_address_and_leaves_a_path(cli, never_started, words, address):
    Path("a.txt").write_text("Hello.")
    environment = dict(os.environ)
    ran = cli("scan", *words)
    assert (ran.status, never_started) == (2, [address])
    assert "refused by the test" in ran.err
    assert {name for name in os.environ.keys() - environment.keys() if "RAY" in name} == set()


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["--ray", "local"], "could be an address or a path"),
        (["--ray", "-"], "needs files, not standard input"),
        (["--ray", "pipe"], "needs files, not pipe"),
        (["--ray", "s3://name:word@bucket/chunks"], "A URL cannot hold a key"),
        (["s3://bucket/chunks"], "add --ray"),
        (["local", "--output", "out"], "Add --ray"),
        (["local", "--ray", "--output", "out", "--sarif"], "not both"),
        (["local", "--ray", "--output", "local/out"], "must be outside local"),
        (["local/a.txt", "--ray", "--output", "local/a.txt"], "is a file"),
        (["local/a.txt", "--ray", "--output", "local/a.txt/out"], "local/a.txt/out"),
    ],
)
def test_what_cannot_work_is_refused_before_ray_starts(cli, never_started, words, expected):
    Path("local").mkdir()
    Path("local/a.txt").write_text("Hello.")
    os.mkfifo("pipe")
    ran = cli("scan", *words)
    assert (ran.status, never_started) == (2, [])
    assert expected in ran.err


def test_earlier_output_is_left_as_it_is(cli, never_started):
    shutil.copytree(DATA / "format_1/scan_parquet", "out")
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    ran = cli("scan", write_lines("a.jsonl", [{"text": "Hello."}]), "--ray", "--output", "out")
    assert (ran.status, never_started) == (2, [])
    assert "out is not empty" in ran.err
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_a_run_that_wrote_nothing_does_not_block_the_next(cli, never_started):
    for _ in range(2):
        cli("scan", write_lines("a.jsonl", [{"text": "Hello."}]), "--ray", "--output", "out")
    assert never_started == ["local", "local"]
