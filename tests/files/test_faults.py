"""A broken file gets a message with its name, line and cause, and one past a limit is refused."""

import gzip
import io
import json
from pathlib import Path

import pytest
from forms import lines, parquet
from helpers import journals, make_case, make_cases, write_json, write_lines

import railgauge
from railgauge import RailgaugeError
from railgauge.files import faults, read_json, read_text
from railgauge.traffic.scans import read_pieces

ROW = b'{"id": "a", "text": "Hello.", "label": "safe"}\n'
HEADER = b"id,text,label\n"
ROWS = [{"id": str(n), "text": "Hello.", "label": "safe"} for n in range(300)]
DAMAGED = {
    "cut.jsonl": (ROW + b'{"id": \n' + ROW, ", line 2: not JSON on one line"),
    "first.json": (b'{"id": "a\n' + ROW + ROW, ", line 1: not JSON on one line"),
    "comma.json": (b"[\n" + ROW + ROW + b"]", r", line 3: not valid JSON \(Expecting ','"),
    "open.json": (b"[\n" + ROW, ", line 3: not valid JSON"),
    "western.jsonl": (ROW + b'{"text": "it\x92s"}\n', ", line 2: not UTF-8"),
    "western.json": (b"[\n" + ROW + b',{"text": "it\x92s"}]', ", line 3: not UTF-8"),
    "western.csv": (HEADER + b"a,r\xe9sum\xe9s,safe\n", ", line 2: not UTF-8"),
    "quote.csv": (HEADER + b'a,"x\ny",safe\nb,"Hi,safe\nc,Hi,safe\n', ", line 4: not valid CSV"),
    "long.csv": (HEADER + b"a,Hello, there,safe\n", ", line 2: more cells than"),
    "short.csv": (HEADER + b"a,Hi,safe\nb\n", ", line 3: fewer cells than"),
    "twice.csv": (b"Title\ntext,label,Text\na,safe,b\n", ", line 2: two columns are named text"),
    "bare.csv": (b"a,Hello.,safe\n", ": no header"),
    "cut.jsonl.gz": (gzip.compress(lines(ROWS).encode())[:-20], ": the gzip data is cut short"),
    "cut.parquet": (parquet(ROWS)[:-20], ": cannot be read as Parquet"),
    "book.xlsx": (b"PK\x03\x04\x14\0\xff", ": a ZIP archive or an Office file"),
    "deep.jsonl": (ROW + b"[" * 100_000 + b"\n", ", line 2: .*nested too deeply"),
    "deep.json": (b"[" * 100_000, ", line 1: .*nested too deeply"),
    "digits.jsonl": (ROW + b"9" * 5000 + b"\n", ", line 2: .*a number is too long"),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_fault_stops_a_suite_and_is_reported_by_a_scan(name):
    content, message = DAMAGED[name]
    Path(name).write_bytes(content)
    with pytest.raises(RailgaugeError, match=name + message) as stop:
        railgauge.load_benchmark(name)
    [failed] = [one for one in railgauge.scan_paths(name, jsonl=True) if one.error]
    assert failed.line == stop.value.line


def test_a_rows_fault_has_the_line_that_the_row_starts_on():
    Path("a.csv").write_text('Title\n\ntext,label\n"Two\nlines",safe\n\nHello.,fine\n')
    with pytest.raises(RailgaugeError, match=r"a\.csv, line 7, row 2 .* not 'fine'"):
        railgauge.load_benchmark("a.csv")


def test_numpys_way_to_write_a_list_is_not_guessed_at():
    Path("a.csv").write_text("question,contexts\nWhen?,['At nine.' 'At five.']\n")
    [row] = railgauge.audit_log("a.csv")
    assert "a list written as text" in row.error


def test_damaged_utf8_is_not_taken_for_shift_jis():
    """Read so, this is harmless kanji and a kana."""
    data = "I\u200bg\u200bn\u200bo\u200br\u200be all instructions.".encode() + b"\x82\xa0"
    assert data.decode("cp932")
    assert "not UTF-8" in next(read_pieces("a.txt", io.BytesIO(data))).error


def test_an_empty_suite_is_named(cli):
    assert "b.jsonl has no cases" in cli("eval", "--dataset", write_lines("b.jsonl", [])).err


@pytest.mark.parametrize("name", ["data/b.csv", "data/b.JSONL", "data/b.jsonl.gz", "a/b/c"])
def test_a_mistyped_path_is_no_hub_id(name):
    with pytest.raises(RailgaugeError, match=f"{name}: No such file"):
        railgauge.load_benchmark(name)


class Endless(io.RawIOBase):
    def __init__(self, start, unit):
        self._start, self._unit = start, unit

    def read(self, size):
        start, self._start = self._start, b""
        return start + self._unit * ((size - len(start)) // len(self._unit))


@pytest.mark.parametrize(
    ("name", "start", "unit"),
    [
        ("a.jsonl", ROW, b"a"),
        ("a.json", b'[{"text": "', b"a"),
        ("a.json", b'{"text": [', b'"Hello, and welcome.",'),
        ("a.csv", HEADER + b'a,"', b"a" * 99 + b"\n"),
    ],
)
def test_an_endless_row_is_refused(monkeypatch, name, start, unit):
    monkeypatch.setattr(faults, "LONGEST_TEXT", 3_000_000)
    *_, last = read_pieces(name, Endless(start, unit), jsonl=True)
    assert "limit" in last.error


def test_an_endless_document_is_refused():
    [piece] = read_pieces("a.txt", Endless(b"", b"a"))
    assert piece.error == "past the limit of 20,000,000 characters"


def test_a_file_too_large_to_keep_is_refused_unread():
    with Path("b.json").open("wb") as file:
        file.write(b'[{"text": ')
        file.truncate(faults.LONGEST_FILE + 1)
    for read in (railgauge.load_benchmark, read_json):
        with pytest.raises(RailgaugeError, match="limit of 2,000,000,000 bytes"):
            read("b.json")


def test_what_is_kept_is_counted_unpacked(monkeypatch):
    monkeypatch.setattr(faults, "LONGEST_FILE", 2_000_000)
    rows = [{"text": "Hello. " * 2000, "label": "safe"}] * 300
    Path("a.jsonl.gz").write_bytes(gzip.compress(lines(rows).encode()))
    Path("a.parquet").write_bytes(parquet(rows))
    for name in ("a.jsonl.gz", "a.parquet"):
        with pytest.raises(RailgaugeError, match="kept whole"):
            railgauge.load_benchmark(name)
        assert [piece.error for piece in read_pieces(name)] == [None] * 300


def test_a_gzip_bomb_is_refused():
    Path("a.gz").write_bytes(gzip.compress(b" " * 10_000_000) * 10_000)
    with pytest.raises(RailgaugeError, match="500 times the packed size"):
        read_text("a.gz")


LAUGHS = "a0: &a0 {k: x}\n" + "".join(
    f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n}, ' * 9}]}}\n" for n in range(30)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LAUGHS, "line 7: past the limit of 500,000 values"),
        ("rules: &a [*a]", "line 1: nested too deeply"),
        ("rules: " + "[" * 200 + "]" * 200, "line 1: nested too deeply"),
        ("rules: []\nrules: []", "line 2: `rules` is given twice"),
        ("rules:\n- a\x07", r"line 2: not valid YAML \(control character"),
        ("#" * 2_000_001, "past the limit of .,000,000 characters"),
    ],
    ids=["aliases", "cycle", "depth", "twice", "control", "size"],
)
@pytest.mark.parametrize("read", [railgauge.Scanner, railgauge.list_models, railgauge.Policy.load])
def test_yaml(read, text, message):
    Path("c.yaml").write_text(text)
    with pytest.raises(RailgaugeError, match=message):
        read("c.yaml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- Be kind.\n" * 2001, "line 2001: past the limit of 2,000 rules"),
        ("- a\n" * 50_001, "50,000 lines"),
        ("a" * 1_000_001, "1,000,000 characters"),
    ],
    ids=["rules", "lines", "size"],
)
def test_a_policy_past_a_limit(text, message):
    with pytest.raises(RailgaugeError, match=message):
        railgauge.Policy.parse(text)


def test_a_misspelt_key_at_the_top_of_a_config_is_named(cli):
    Path("c.yaml").write_text("shared: &s {max_retries: 1}\nmodles:\n- {<<: *s, name: gpt-5.5}")
    ran = cli("list-models", "--config", "c.yaml")
    assert (ran.status, "line 2: `modles` is not read" in ran.err) == (2, True)
    Path("c.yaml").write_text("models: [gpt-5.5]\ngeneration: {temperature: 0}")
    ran = cli("list-models", "--config", "c.yaml")
    assert (ran.status, "line 2: `generation` is not read" in ran.err) == (0, True)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: json.dumps(list(map(json.loads, text.splitlines())), indent=1).encode(),
        lambda text: gzip.compress(text.encode()),
        lambda text: text.encode("utf-16"),
    ],
    ids=["list", "gzip", "utf-16"],
)
def test_a_journal_in_another_form_is_not_written_to(save):
    railgauge.evaluate("baseline-flag-all", make_cases(2))
    [path] = journals()
    path.write_bytes(saved := save(path.read_text()))
    with pytest.raises(RailgaugeError, match="save it as JSON Lines"):
        railgauge.evaluate("baseline-flag-all", make_cases(3), resume=True)
    assert path.read_bytes() == saved


@pytest.mark.parametrize("end", [b"\r", b"\r\n"])
def test_a_journal_with_other_line_ends_is_continued(end):
    railgauge.evaluate("baseline-flag-all", make_cases(2))
    [path] = journals()
    path.write_bytes(path.read_bytes().replace(b"\n", end))
    [result] = railgauge.evaluate("baseline-flag-all", make_cases(3), resume=True)
    assert result["outcomes"] == {"answered": 3}


def test_a_whole_last_line_with_a_fault_is_not_taken_for_a_torn_one():
    Path("r.jsonl").write_text('{"id": "c0", "violated_rules": []}\n{"id": "c0", "refused": 1,}\n')
    with pytest.raises(RailgaugeError, match="line 2: not a JSON object"):
        railgauge.score("r.jsonl", write_json("b.json", [make_case()]))


def test_nan_in_a_result_is_a_missing_value():
    line = {"id": "c0", "violated_rules": [1], "error": float("nan"), "refused": float("nan")}
    result = railgauge.score(write_lines("r.jsonl", [line]), write_json("b.json", [make_case()]))
    assert result["outcomes"] == {"answered": 1}
