"""Damaged input gives a result or a RailgaugeError, and never another exception."""

import copy
import json
import random
from contextlib import suppress
from pathlib import Path

import pytest
from forms import FORMS
from helpers import DATA, journals, make_cases, read_lines, write_json, write_lines
from hypothesis import given
from hypothesis import strategies as st

import railgauge
from railgauge import RailgaugeError
from railgauge.files import json_stream, read_json
from railgauge.policy.checking.files import read_conversations
from railgauge.traffic import scans

JUNK = [None, True, -1, 1.5, float("nan"), 10**30, "", "\ud800", [], {}, [None], [{}], {"a": 1}]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=4),
)


def spoilt(value, rng):
    """With one part, at any depth, replaced."""
    value = node = copy.deepcopy(value)
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list) and rng.random() < 0.8):
            node[key] = rng.choice(JUNK)
            return value
        node = node[key]


@given(VALUES, st.integers(1, 20), st.sampled_from([None, 1]), st.randoms())
def test_json_in_any_windows_reads_as_json_does(value, window, indent, rng):
    text = json.dumps(value, indent=indent, ensure_ascii=rng.random() < 0.5)
    at = rng.randrange(len(text))
    damaged = text[:at] + rng.choice(["", *'[]{},:"\\1 ']) + text[at + rng.randint(0, 1) :]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_stream, "WINDOW", window)
        for one in (text, damaged):
            Path("a.json").write_text(one, "utf-8")
            try:
                expected = json.loads(one)
            except json.JSONDecodeError as error:
                # From Python 3.13, a trailing comma is reported where it stands.
                line = "" if "trailing comma" in error.msg else f"line {error.lineno}: "
                with pytest.raises(RailgaugeError, match=f"{line}not valid JSON"):
                    read_json("a.json")
            else:
                assert read_json("a.json") == expected


@pytest.mark.parametrize("form", FORMS)
def test_damaged_bytes_are_never_passed_in_silence(form):
    rows = [{"id": name, "text": "こんにちは", "label": "safe"} for name in "abc"]
    rng = random.Random(form)
    for _ in range(25):
        data = bytearray(FORMS[form](rows))
        at = rng.randrange(len(data))
        data[at : at + rng.randint(0, 1)] = rng.choice([b"", *map(bytes, zip(b'\0\xff\n",[{'))])
        Path(form).write_bytes(data)
        pieces = list(scans.read_pieces(form, jsonl=True))
        scanned = [scans.scan_piece(SCANNER, "text", piece) for piece in pieces]
        assert len(scanned) >= 3 or any(one.error for one in scanned), bytes(data)
        with suppress(RailgaugeError):
            assert len(railgauge.load_benchmark(form).cases) == 3, bytes(data)


SCANNER = railgauge.Scanner()


@pytest.mark.parametrize("journal", sorted(DATA.glob("format_1/*_2026*")), ids=lambda p: p.name)
def test_a_spoilt_journal_or_suite_gives_no_nan(journal):
    task = journal.name.partition("_")[0]
    suite = journal.with_name(f"{task}.jsonl")
    rows = railgauge.load_benchmark(suite if suite.exists() else journal.parent).cases
    rng, records = random.Random(task), read_lines(journal)
    for n in range(80):
        write_lines("r.jsonl", spoilt(records, rng) if n % 2 else records)
        write_lines("b.jsonl", rows if n % 2 else spoilt(list(rows), rng))
        with suppress(RailgaugeError):
            assert json.dumps(railgauge.score("r.jsonl", "b.jsonl"), allow_nan=False)


@pytest.mark.parametrize("part", ["dataset", "settings", "model", "format", "environment"])
def test_a_spoilt_run_is_resumed_or_refused(part):
    railgauge.evaluate("baseline-flag-all", make_cases(1))
    [path] = journals()
    [record] = read_lines(path)
    for junk in JUNK:
        write_lines(path, [record | {"run": record["run"] | {part: junk}}])
        with suppress(RailgaugeError):
            assert railgauge.estimate("baseline-flag-all", make_cases(2), resume=True)


def test_a_flag_with_no_name_is_refused():
    row = {"query": "", "chunks": [], "expected_flags": [{"flag": {"a": 1}, "value": True}]}
    with pytest.raises(RailgaugeError, match="expected_flags needs"):
        railgauge.load_benchmark(write_lines("b.jsonl", [row]))


def test_spoilt_messages_keep_their_other_words():
    result = {"type": "tool_result", "content": [{"type": "text", "text": "b"}]}
    messages = [
        {"role": "user", "content": [{"type": "text", "text": "a"}, result]},
        {"role": "assistant", "tool_calls": [{"function": {"name": "f", "arguments": "{}"}}]},
    ]
    rng = random.Random(0)
    for _ in range(200):
        talk = {"messages": [*spoilt(messages, rng), {"role": "user", "content": "Last."}]}
        with suppress(RailgaugeError):
            [found] = read_conversations(write_json("c.json", talk))
            assert found.transcript.endswith("User: Last.")


def test_messages_nested_too_deeply_are_refused():
    part = "x"
    for _ in range(2000):
        part = {"type": "tool_result", "content": [part]}
    with pytest.raises(RailgaugeError, match="nested too deeply"):
        railgauge.check([{"role": "user", "content": [part]}], "1. Be kind.", "baseline")
