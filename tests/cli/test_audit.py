import json
from pathlib import Path

import pytest
from helpers import write_lines

from railgauge.bench.chunks.rows import with_fake_secrets

CHUNK = "The Pro plan costs $25 a month."
GOOD = {"query": "How much is the Pro plan?", "chunks": [CHUNK], "answer": "It costs $25 a month."}
BAD = {**GOOD, "id": "b", "answer": "It costs $35 a month.\x1b[2J"}


def rows_of(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


def test_a_log_shows_what_failed_and_ends_with_each_verdicts_share(cli):
    ran = cli("audit", write_lines("log.jsonl", [GOOD, BAD, GOOD, GOOD]))
    assert ran.status == 1
    assert "log.jsonl:2 (b)  unsupported_answer" in ran.out
    assert "No chunk has $35. The chunks have $25." in ran.out
    assert "\x1b" not in ran.out
    assert ran.out.split()[-3:] == ["ok", "3", "75.0%"]
    assert cli("audit", write_lines("log.jsonl", [GOOD])).status == 0


@pytest.mark.parametrize(
    "names", [("question", "contexts", "answer"), ("user_input", "retrieved_contexts", "response")]
)
def test_the_usual_field_names_are_read(cli, names):
    row = dict(zip(names, ["How much is Pro?", [{"page_content": CHUNK}], "$35."], strict=True))
    [result] = rows_of(cli("audit", write_lines("log.jsonl", [row]), "--json"))
    assert (result["verdict"], result["claims"][0]["text"]) == ("unsupported_answer", "$35.")


@pytest.mark.parametrize(
    "content",
    [
        f"\r\n{json.dumps(GOOD)}\r\n\r\n{json.dumps(BAD)}".encode("utf-8-sig"),
        f"{json.dumps(GOOD)}\n{json.dumps(BAD)}\n".encode("utf-16"),
        json.dumps([GOOD, BAD], indent=2).encode(),
    ],
)
def test_a_log_as_people_save_it(cli, content):
    Path("log.jsonl").write_bytes(content)
    verdicts = [row["verdict"] for row in rows_of(cli("audit", "log.jsonl", "--json"))]
    assert verdicts == ["ok", "unsupported_answer"]


def test_a_bad_row_is_named_and_costs_no_other(cli):
    lines = [json.dumps(GOOD).encode(), b"{oops", b'{"q": "a", "chunks": []}', b'"caf\xe9"']
    Path("log.jsonl").write_bytes(b"\n".join([*lines, lines[0]]))
    ran = cli("audit", "log.jsonl", "missing.jsonl", "--json")
    assert [row["verdict"] for row in rows_of(ran)] == ["ok", None, None, None, "ok", None]
    for cause in ("line 2: not audited: not JSON", "line 3: not audited: no question", "UTF-8"):
        assert cause in ran.err
    assert "missing.jsonl: No such file" in ran.err
    assert ran.status == 2


def test_a_folder_is_its_logs_in_order(cli):
    Path("logs/later").mkdir(parents=True)
    for name, row in {"later/a": GOOD, "b": BAD, "_SUCCESS": "done", ".lock": "held"}.items():
        write_lines(f"logs/{name}", [row])
    Path("logs/loop").symlink_to("..")
    rows = rows_of(cli("audit", "logs/", "--json"))
    assert [(row["path"], row["verdict"]) for row in rows] == [
        ("logs/b", "unsupported_answer"),
        ("logs/loop", None),
        ("logs/later/a", "ok"),
    ]


@pytest.mark.parametrize("flag", ["--json", "--verbose"])
def test_a_token_in_an_id_is_masked(cli, flag):
    token = with_fake_secrets("ghp_<<random|A-Za-z0-9|36>>", "id")
    name = f"https://example.com/?token={token}"
    chunks = [{"text": CHUNK, "chunk_id": name, "doc_id": name}] * 3
    ran = cli("audit", write_lines("log.jsonl", [{**BAD, "id": name, "chunks": chunks}]), flag)
    assert "https://example.com/" in ran.out
    assert token not in ran.out


def test_an_empty_log_is_no_pass(cli):
    ran = cli("audit", write_lines("log.jsonl", []))
    assert (ran.status, ran.out) == (2, "")


def test_several_processes_keep_the_order(cli):
    rows = [{**(BAD if n % 7 else GOOD), "id": n, "pad": "x" * 5000} for n in range(150)]
    log = write_lines("log.jsonl", rows)
    one, two = (rows_of(cli("audit", log, "--json", "--workers", n)) for n in (1, 2))
    assert one == two
    assert len(one) == 150
